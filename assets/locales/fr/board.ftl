## Under the figures.

count-moves =
    { $count ->
        [one] coup
       *[other] coups
    }
count-pushes =
    { $count ->
        [one] poussée
       *[other] poussées
    }
count-bumps =
    { $count ->
        [one] choc
       *[other] chocs
    }
count-par = par
count-room = salle

status-boxes-home =
    { $home ->
        [one] { $home } caisse livrée sur { $all }
       *[other] { $home } caisses livrées sur { $all }
    }
status-sofas-home =
    { $home ->
        [one] { $home } canapé livré sur { $all }
       *[other] { $home } canapés livrés sur { $all }
    }
status-pieces-home =
    { $home ->
        [one] { $home } livré sur { $all }
       *[other] { $home } livrés sur { $all }
    }
status-warp = Une glissade, un coup
status-maze = Or : aucun coup gâché
status-clue-maze = Or : aucun choc

## Where a level stands.

place-in-chapter = { $chapter } · { $number } sur { $all }
place-extra-room = { $building } · bonus { $number }
place-in-collection = { $number } sur { $all } · { $collection }
place-todays-job = Mission du jour
place-daily-job = Mission quotidienne
place-difficulty = Difficulté { $difficulty }
place-seed = Graine { $seed }
place-clipboard = Du presse-papiers

mover-name = Mr. Mover

## Unpacking.

furniture-sofa = le canapé
furniture-parcel =
    { $label ->
       *[wardrobe] l’armoire
        [rug] le tapis
        [fridge] le frigo
        [treadmill] le tapis de course
    }
unpacking-1 = Et voilà { $furniture } à bon port.
unpacking-2 = Voici { $furniture }, sans une rayure !
unpacking-3 = C’est donc { $furniture } qui pesait si lourd.

## The pointer.

pointer-choose-for-box = Choisissez une case éclairée pour y pousser la caisse.
pointer-choose-for-sofa = Choisissez une case éclairée pour y pousser le canapé.
pointer-no-way-through = D’ici, vous ne pouvez pas traverser cette armoire.
pointer-box-locked = Cette caisse est verrouillée sur sa cible.
pointer-sofa-locked = Ce canapé est verrouillé sur ses cibles.
pointer-open-hole = Il faut d’abord une caisse dans ce trou.
pointer-walk-too-far = Trop loin à calculer en une fois. Faites d’abord un bout du chemin.
pointer-no-stop = Impossible de s’arrêter là.
pointer-no-slide = Impossible d’y aller, à pied ou en glissant.
pointer-no-walk = Impossible d’y aller à pied.
pointer-only-dead-corner = D’ici, on ne peut pousser cela que dans un coin sans issue.
pointer-box-stuck = Pour l’instant, on ne peut pousser cette caisse nulle part.
pointer-sofa-stuck = Pour l’instant, on ne peut pousser ce canapé nulle part.
pointer-no-route-for-box = Impossible d’y pousser la caisse.
pointer-no-route-for-sofa = Impossible d’y pousser le canapé.
pointer-not-straight = La souris pousse sur une ligne droite à la fois, et aucune ne mène là.
pointer-too-far = Trop loin à calculer en une fois. Faites d’abord un bout du trajet.
pointer-only-dead-tiles = Où qu’on la pousse d’ici, cette caisse n’atteindra jamais de cible.
pointer-dead-tile = De là, la caisse n’atteindrait jamais de cible.
pointer-dead-corner = Dans ce coin, ce serait coincé pour de bon.
