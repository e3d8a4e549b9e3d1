settings-title = Réglages
settings-page-play = Jeu
settings-page-look = Affichage
settings-page-keys = Touches
settings-key-choose = Choisir
settings-key-change = Changer
settings-key-new = Autre touche
settings-key-default = Par défaut
settings-key-next-page = Page suivante
settings-key-back = Retour

## Names and values.

setting-switch =
    { $is_on ->
        [yes] Oui
       *[no] Non
    }
setting-percent = { $percent } %
setting-language = Langue
setting-language-of-system = Automatique ({ $language })
setting-language-no-font = Cet ordinateur n’a pas de police pour cette langue ({ $language }). Installez { $font }, puis relancez le jeu.
setting-language-faulty = Une partie de votre propre traduction est ignorée. { $cause }
setting-coach = Signaler une partie perdue
setting-coach-at-once = Aussitôt
setting-coach-after-a-while = Un peu après
setting-coach-never = Jamais
setting-sound = Son
setting-volume = Volume des effets
setting-music = Volume de la musique
setting-animation = Vitesse d’animation
setting-reduced-motion = Animations réduites
setting-dialogs = Explorateur du système
setting-routes = Souris (pièces du jeu)
setting-routes-value =
    { $is_full ->
        [yes] Trouve un trajet
       *[no] Pousse tout droit
    }
setting-routes-explained = Faire glisser une caisse la pousse tout droit, ou trouve pour vous tout le trajet, virages compris.
setting-drag-aim = La souris privilégie
setting-drag-aim-value =
    { $is_pushes ->
        [yes] Moins de poussées
       *[no] Moins de coups
    }
setting-drag-aim-explained = Décide du trajet d’une caisse glissée, quand il y en a plusieurs.
setting-show-walks = Voir où marcher
setting-show-walks-explained = Les cases vertes sont accessibles sans rien pousser.
setting-show-pushes = Voir quoi pousser
setting-show-pushes-explained = Un anneau vert marque chaque objet que vous pouvez aller pousser.
setting-show-dead-tiles = Voir les cases mortes
setting-show-dead-tiles-explained = Une croix marque chaque case d’où aucune caisse n’atteint de cible.
setting-theme = Thème
setting-theme-dark = Sombre
setting-theme-light = Clair
setting-theme-high-contrast = Contraste élevé
setting-text-size = Taille du texte
setting-window-size = Taille de la fenêtre
setting-preset = Lettres pour bouger
setting-repeat = Répétition des touches
setting-repeat-value =
    { $times ->
        [0] Jamais
        [one] { $times } fois par seconde
       *[other] { $times } fois par seconde
    }

## Choosing a command's key.

binding-fixed = ou { $key }
binding-taken = prise par { $command } ; utilisez { $key }
binding-prompt = Appuyez sur la nouvelle touche pour « { $command } ».
binding-reserved = { $key } sert toujours à « { $command } ». Choisissez une autre touche.
binding-unusable = { $key } est inutilisable. Choisissez une lettre, un chiffre, un signe ou Espace.
binding-moved = { $key } était la touche de « { $command } », qui passe sur { $other }.
