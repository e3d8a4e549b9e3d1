### For a screen reader. The coach's "target" is "destination", since "cible" is a home.

reader-pair = { $first } : { $second }

## Screens and medals.

reader-screen-menu = Menu
reader-screen-won = Résolu
reader-screen-replay = Lecture de la partie
reader-screen-editor = Éditeur
reader-screen-ending = Fin
reader-text = Texte
reader-key = touche { $key }
reader-medal =
    { $medal ->
        [gold] étoile d’or
        [star] étoile
       *[tick] résolu
    }

## The commands that read the board.

command-cursor = Lire les cases
command-list = Situer les objets
command-look-around = Regarder autour
reader-key-stop = Ne plus lire
reader-keys = { $list } situe les objets, { $around } décrit les alentours, et { $cursor } lit case par case. { $help } donne les règles.
reader-cursor-on = Les flèches lisent maintenant les cases. { $cursor } pour arrêter.
reader-cursor-off = Les flèches vous déplacent de nouveau.
reader-more =
    { $count ->
       *[other] encore { $count } : rappuyez sur { $key }.
    }

## Places.

reader-side =
    { $dir ->
        [up] en haut
        [down] en bas
        [left] à gauche
       *[right] à droite
    }
reader-way =
    { $dir ->
        [up] haut
        [down] bas
        [left] gauche
       *[right] droite
    }
reader-tiles-away =
    { $dir ->
        [up] { $count } en haut
        [down] { $count } en bas
        [left] { $count } à gauche
       *[right] { $count } à droite
    }
reader-offset = { $across } et { $along }
reader-here = ici
reader-row-and-column = rangée { $row }, colonne { $column }
reader-row = rangée { $row }
reader-board-size =
    { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }, { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    }
reader-times =
    { $count ->
       *[other] { $tile } { $count } fois
    }
reader-and-so-on = et cetera
reader-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
reader-par = le par est de { $par }

## Tiles.

reader-you = vous
reader-floor = sol
reader-wall = mur
reader-edge = bord
reader-outside = dehors
reader-ice = glace
reader-carpet = moquette
reader-arrow =
    { $dir ->
        [up] flèche vers le haut
        [down] flèche vers le bas
        [left] flèche vers la gauche
       *[right] flèche vers la droite
    }
reader-home = cible
reader-hole = trou
reader-filled-hole = trou bouché
reader-letter = lettre
reader-box =
    { $is_locked ->
        [yes] caisse verrouillée
       *[no] caisse
    }
reader-sofa =
    { $is_locked ->
        [yes] canapé verrouillé
       *[no]
            { $dir ->
                [up] canapé prolongé vers le haut
                [down] canapé prolongé vers le bas
                [left] canapé prolongé à gauche
               *[right] canapé prolongé à droite
            }
    }
reader-parcel =
    { $label ->
       *[wardrobe] colis armoire
        [rug] colis tapis
        [fridge] colis frigo
        [treadmill] colis tapis de course
    }
reader-unpacked =
    { $label ->
        [fridge] frigo verrouillé
        [treadmill] tapis de course verrouillé
       *[wardrobe] armoire verrouillée
    }
reader-open-wardrobe = armoire ouverte
reader-on =
    { $ground ->
       *[home] { $thing } sur cible
        [ice] { $thing } sur glace
        [up] { $thing } sur flèche vers le haut
        [down] { $thing } sur flèche vers le bas
        [left] { $thing } sur flèche vers la gauche
        [right] { $thing } sur flèche vers la droite
    }
reader-start = départ
reader-finish = arrivée
reader-choice = choix

## A maze's room.

reader-side-marked-wall = marqué mur
reader-side-marked-open = marqué ouvert
reader-side-walked = déjà franchi
reader-side-unmarked = sans marque
reader-cheese = fromage
reader-clue = chiffre { $number }
reader-clue-contradicted = Vos marques le contredisent.

## What a move did.

reader-moved = trajet : { $route }
reader-slid = glissade : { $place }
reader-through-wardrobes = par les armoires : { $place }
reader-pushed =
    { $dir ->
        [up] poussé en haut
        [down] poussé en bas
        [left] poussé à gauche
       *[right] poussé à droite
    }
reader-pulled =
    { $dir ->
        [up] tiré en haut
        [down] tiré en bas
        [left] tiré à gauche
       *[right] tiré à droite
    }
reader-box-stopped = caisse arrêtée : { $place }
reader-hole-filled = trou bouché
reader-laid =
    { $label ->
       *[rug] moquette posée
        [fridge] glace posée
        [treadmill] flèches posées
    } : { $count ->
        [1] une case
       *[other] { $count } cases
    } { the-way }, début : { $place }
reader-letter-found = lettre trouvée
reader-undone = annulé : { $what }
reader-you-would-stop = votre arrêt prévu : { $place }
reader-it-would-stop = arrêt prévu de l’objet : { $place }

## The coach's marks.

reader-mark-subject = marqué
reader-mark-fault = problème
reader-mark-destination = destination
reader-mark-ghost = case en pointillé
reader-mark-ghost-mover = vous seriez
reader-mark-stand = se placer
reader-mark-stop = s’arrêter
reader-mark-route = tracé
reader-mark-wrong-move =
    { $dir ->
        [up] mauvais coup vers le haut
        [down] mauvais coup vers le bas
        [left] mauvais coup vers la gauche
       *[right] mauvais coup vers la droite
    }
reader-mark-blocked =
    { $dir ->
        [up] bloqué vers le haut
        [down] bloqué vers le bas
        [left] bloqué vers la gauche
       *[right] bloqué vers la droite
    }
reader-mark-within = cases colorées
reader-mark-beyond = cases hachurées
reader-area =
    { $count ->
       *[other] { $count } en tout, coins : { $first }, { $last }
    }
reader-mark-unpacks = déballage
