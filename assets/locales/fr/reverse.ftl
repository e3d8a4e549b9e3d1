no-reverse =
    { $why ->
        [no-boxes] Seule une pièce avec des caisses se joue à rebours.
        [elements] Cette pièce ne se joue pas à rebours : elle n’a pas que des murs, des caisses simples et des cibles.
        [lock] Cette pièce ne se joue pas à rebours tant que ses cibles verrouillent.
       *[spare-homes] Cette pièce ne se joue pas à rebours : elle a plus de cibles que de caisses.
    }
reverse-switch-rules = { $why } { $key } passe aux règles classiques.

reverse-caption = À rebours · { $caption }
reverse-help-title = Jouer à rebours
reverse-legend-jump = Avant d’avoir tiré, vous traversez les caisses.
reverse-legend-pull = Tirez chaque caisse sur une cible. Gardez l’accès à l’anneau.
reverse-legend-meet = Ou rejoignez votre partie à l’endroit.
reverse-key-forward = À l’endroit
reverse-key-join = Relier
reverse-key-finish = Finir
reverse-key-pull = Tirer
count-pulls =
    { $count ->
        [one] traction
       *[other] tractions
    }

reverse-begin = Avant d’avoir tiré, vous traversez les caisses. Tirez avec Maj+flèche, ou faites glisser une caisse.
reverse-goal = Tirez chaque caisse sur une cible, en gardant un chemin vers l’anneau vert.
reverse-choose-tile = Choisissez une case éclairée pour y tirer la caisse.
reverse-no-route = Impossible d’y tirer la caisse.
reverse-box-stuck = Pour l’instant, on ne peut tirer cette caisse nulle part.
reverse-forward-only = Indices et solutions sont réservés au jeu à l’endroit. { $key } y ramène.
reverse-pasted-forward = Ce sont des coups à l’endroit. { $key } ramène au jeu à l’endroit.
reverse-pasted = Ajouté à vos parties à rebours. { $key } passe à rebours, où vous le retrouverez.

reverse-shut-off = Les caisses sont bien placées, mais vous ne pouvez pas rejoindre l’anneau vert, le point de départ.
reverse-lost-stranded =
    { $boxes ->
        [1] Cette caisse ne pourra jamais être tirée sur une cible.
       *[other] Ces caisses ne pourront jamais être tirées sur une cible.
    } Annulez pour continuer.
reverse-lost-shut-in = Vous ne pouvez plus tirer aucune caisse. Annulez pour continuer.
reverse-lost-hopeless = D’ici, aucune traction ne ramène au départ. Annulez pour continuer.

reverse-won = Gagné à rebours ! À l’endroit, cela fait { $counts }. { $key } termine le niveau.
reverse-games-meet = Vos parties à l’endroit et à rebours se rejoignent ! { $key } les relie en une solution : { $counts }.
