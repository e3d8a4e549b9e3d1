## Answers to a key or a click.

editor-draft-is-back = Revoici votre brouillon. { $key } en commence un nouveau.
editor-earlier-draft = Votre ancien brouillon n’est pas perdu : { $key } le rétablit.
editor-win-is-proof = Votre victoire prouve que le niveau est faisable, et reste enregistrée avec lui tant qu’elle est valable.
editor-dead-tiles =
    { $is_level ->
        [yes] D’une case barrée, aucune caisse n’atteint de cible.
       *[no] D’une case barrée, aucune caisse n’atteint de cible. Les croix apparaîtront quand ce sera un niveau.
    }
editor-nothing-to-undo = Il n’y a rien à annuler.
editor-nothing-to-redo = Il n’y a rien à rétablir.
editor-largest = Le plateau ne peut plus s’agrandir dans ce sens.
editor-smallest = Le plateau ne peut plus rétrécir dans ce sens.
editor-no-solution-yet = La solution s’affichera dès qu’il y en aura une.
editor-unreadable-paste = Aucun niveau du presse-papiers n’est lisible.
editor-nothing-to-grab = Il n’y a rien à prendre ici.
editor-maze-edge = Le bord du labyrinthe est toujours un mur.
editor-maze-needs-side = Maj et une flèche dressent le mur de ce côté, ou l’abattent.
editor-not-a-level = Ce n’est pas encore un niveau : { $lacks }.
editor-saved = Enregistré dans Mes niveaux sous le nom « { $title } ».
editor-my-levels = Mes niveaux
editor-copied = Le niveau est dans le presse-papiers.
editor-no-clipboard = Le presse-papiers du système est inaccessible. Exportez plutôt un fichier.

## How to go on.

editor-advice-carry = Déplacez avec les flèches, puis posez avec { $key }.
editor-advice-resize = Une flèche ajoute une ligne de son côté. Avec Maj, elle en ôte une.
editor-advice-fill-end = Allez au coin opposé et appuyez sur Espace.
editor-advice-maze-keys = Maj et une flèche dressent ce mur, ou l’abattent.
editor-advice-maze-mouse = Un clic sur un côté dresse un mur, un autre l’abat.
editor-advice-fill-keys = Appuyez sur Espace à un coin du rectangle.
editor-advice-fill-mouse = Glissez d’un coin à l’autre. Le bouton droit vide un rectangle.
editor-advice-keys = Espace peint. Maj et une flèche peignent en avançant.
editor-advice-mouse = Glissez pour peindre ou déplacer un objet. Le bouton droit efface.
editor-advice-arrow-keys = Maj+flèche pose des flèches dans ce sens. Espace en tourne une.
editor-advice-arrow-mouse = Les flèches suivent votre geste. Un clic en tourne une.
editor-advice-parcel =
    { $label ->
       *[wardrobe] Deux armoires font une porte. Choisissez encore pour un tapis.
        [rug] Un tapis déroule de la moquette. Choisissez encore pour un frigo.
        [fridge] Un frigo gèle le sol. Choisissez encore pour un tapis de course.
        [treadmill] Un tapis de course pose une bande. Choisissez encore pour une armoire.
    }
editor-advice-ice = Choisissez encore cette case pour la moquette.
editor-advice-carpet = La moquette est un sol. Choisissez encore pour la glace.
editor-advice-mover = Choisissez encore cette case pour une lettre perdue.
editor-advice-letter = Cachez la lettre là où les solutions simples ne passent pas.
editor-advice-hole = Choisissez encore cette case pour un trou bouché.
editor-advice-filled-hole = Choisissez encore cette case pour un trou ouvert.
editor-advice-sofa-keys = Espace pose un canapé. Maj+flèche le pose dans ce sens.
editor-advice-sofa-mouse = Cliquez pour poser un canapé, glissez pour l’orienter.

## The heading, the keys and the commands.

editor-caption = Éditeur · { $game } · { $width } × { $height }
editor-untitled = Sans titre
editor-help-title = L’éditeur
editor-arrows = Flèches
editor-shift-arrow = Maj+flèche
editor-grow = Étendre
editor-shrink = Réduire
editor-cursor = Curseur
editor-wall = Mur
editor-paint = Peindre
editor-erase = Effacer
editor-grab = Prendre
editor-done = Fini
editor-cancel = Renoncer
editor-back = Retour
editor-fill = Rectangles pleins
editor-resize = Taille
editor-rotate = Pivoter
editor-mirror = Miroir
editor-flip = Tête en bas
editor-show-dead-tiles = Cases mortes
editor-show-solution = Voir la solution
editor-notes = Titre et notes
editor-export = Exporter
editor-new-level = Nouveau niveau
editor-choose-tile = Case, puis variantes
editor-test-play = Tester
editor-save = Sauver
editor-paste = Coller un niveau
editor-mover-rules = Règles : Mr. Mover
editor-classic-rules = Règles : classiques
editor-clues = Chiffres

## The palette.

brush-floor = Sol
brush-wall = Mur
brush-ice = Glace
brush-arrow = Flèche
brush-carpet = Moquette
brush-home = Cible
brush-hole = Trou
brush-filled-hole = Bouché
brush-box = Caisse
brush-parcel =
    { $label ->
       *[wardrobe] Armoire
        [rug] Tapis
        [fridge] Frigo
        [treadmill] Course
    }
brush-letter = Lettre
brush-sofa = Canapé
brush-mover = Joueur
brush-choice = Choix
brush-start = Départ
brush-finish = Arrivée
brush-eraser = Gomme
brush-warp-arrow =
    { $dir ->
        [up] Haut
        [right] Droite
        [down] Bas
       *[left] Gauche
    }

## Dialogs.

editor-export-file = En fichier de niveau
editor-export-clipboard = Vers le presse-papiers
editor-export-sokoban-file = En fichier Sokoban
editor-export-sokoban-clipboard = En texte Sokoban, vers le presse-papiers
editor-replace-title = Remplacer le niveau enregistré ?
editor-replace-lead = Le brouillon peut remplacer celui-ci dans Mes niveaux :
editor-replace = Remplacer
editor-keep-both = Garder les deux
editor-save-title = Enregistrer dans Mes niveaux
editor-not-now = Plus tard
editor-title = Titre
editor-author = Auteur
editor-author-blank = Votre nom
editor-tip = Conseil
editor-tip-blank = Une ligne affichée en jeu
editor-nudge = Piste
editor-nudge-blank = Premier indice : l’idée, en une question
editor-from-puzzle = Un défi de difficulté { $difficulty }
editor-start = Commencer
editor-from-empty = Un plateau vide
editor-start-from = Point de départ
editor-making = Création du défi…
editor-undo-brings-back = Annuler vous rendra votre brouillon actuel.
editor-none-made = Aucun plateau n’a pu être créé.

## Areas, cropping, and starting from a game.

editor-select = Choisir une zone
editor-take-area = Prendre
editor-drop-area = Poser
editor-advice-mark = Tracez une zone à la souris, ou étirez-la avec les flèches et prenez-la.
editor-advice-move-area = Déplacez la zone à la souris ou avec les flèches.
editor-advice-copy-area = C’est une copie. Déplacez-la à la souris ou avec les flèches.
control-area = De la rangée { $top }, colonne { $left } à la rangée { $bottom }, colonne { $right }
editor-crop = Rogner à la pièce
editor-crop-needs-mover = Placez d’abord le joueur : la pièce, c’est là où il peut aller.
editor-nothing-to-crop = Il n’y a rien à rogner. Fermez d’abord la pièce avec ses propres murs.
editor-from-position = Modifier d’ici
editor-position-is-no-level = L’éditeur ne peut pas partir de cette position.
