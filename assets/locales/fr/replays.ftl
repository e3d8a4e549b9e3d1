## Watching.

watch-best-game = Votre meilleure partie
watch-solution-from-start = Une solution depuis le début
watch-solution-from-here = Une solution à partir d’ici
watch-improved = La solution améliorée

watch-progress = { $what } : coup { $at } sur { $all } · { $speed }
watch-paused = { $what } : coup { $at } sur { $all } · en pause
watch-began-midway = Cette partie a commencé en route : ses coups ne font pas une solution à copier.

watch-key-again = Revoir
watch-key-play = Lecture
watch-key-pause = Pause
watch-key-back = Reculer
watch-key-step = Avancer
watch-key-copy = Copier
watch-key-slower = Ralentir
watch-key-faster = Accélérer
watch-key-leave = Votre partie

## What a shorter solution saves.

saved-count-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
saved-count-pushes =
    { $pushes ->
        [one] { $pushes } poussée
       *[other] { $pushes } poussées
    }
saved-both = { saved-count-moves } et { saved-count-pushes } de moins
saved-moves = { saved-count-moves } de moins
saved-pushes = { saved-count-pushes } de moins
saved-moves-for-pushes = { saved-count-moves } de moins, pour { saved-count-pushes } de plus
saved-pushes-for-moves = { saved-count-pushes } de moins, pour { saved-count-moves } de plus
saved-nothing = aucun gain en soi

## The search.

improve-looking =
    { $metric ->
        [pushes] Recherche d’une solution en moins de poussées.
       *[moves] Recherche d’une solution en moins de coups.
    }
improve-so-far = La recherche continue. Pour l’instant, { $saved }.
improve-yours-is-best =
    { $metric ->
        [pushes] Aucune solution n’a moins de poussées que la vôtre.
       *[moves] Aucune solution n’a moins de coups que la vôtre.
    }
improve-none-found =
    { $metric ->
        [pushes] Aucune solution trouvée en moins de poussées, mais il en existe peut-être.
       *[moves] Aucune solution trouvée en moins de coups, mais il en existe peut-être.
    }
improve-found = { $saved } !
improve-found-best =
    { $metric ->
        [pushes] { $saved } ! Aucune solution n’a moins de poussées.
       *[moves] { $saved } ! Aucune solution n’a moins de coups.
    }
improve-only-shortcut = Le raccourci va du coup { $from } au coup { $to }.
improve-shortcut = Raccourci { $number } sur { $all }, du coup { $from } au coup { $to } : { $saved }.
improve-other-way = Le trajet change de votre coup { $from } au coup { $to }. En voici l’étape { $part } sur { $parts }.
improve-record-stays = Vous avez déjà un record aussi bon : il est conservé.
improve-kept =
    { $records ->
        [both] C’est votre record de coups et de poussées, noté comme optimisé.
        [pushes] C’est votre record de poussées, noté comme optimisé.
       *[moves] C’est votre record de coups, noté comme optimisé.
    } Seul votre propre jeu vaut une médaille.

improve-moves = Coups
improve-pushes = Poussées
improve-yours = AVANT
improve-new = APRÈS
improve-extra-steps = Vos pas en trop
improve-shorter-way = Le raccourci
improve-lines = Trait fin rouge : vos pas en trop. Trait large violet : le raccourci.

improve-key-next = Suivant
improve-key-watch = Voir
improve-key-go-on = Continuer
improve-key-by-moves = En coups
improve-key-by-pushes = En poussées
improve-key-cancel = Annuler
improve-key-discard = Rejeter
improve-key-back = Retour
improve-key-stop = Arrêter là
improve-key-keep = Garder
