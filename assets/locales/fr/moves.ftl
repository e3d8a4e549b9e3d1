refused =
    { $dir ->
        [up] Là, je ne peux pas monter !
        [down] Là, je ne peux pas descendre !
        [left] Là, je ne peux pas aller à gauche !
       *[right] Là, je ne peux pas aller à droite !
    }
refused-two-pieces = { refused } Je ne pousse qu’une chose à la fois.
refused-sofa-at-hole = { refused } Un canapé ne franchit pas un trou ouvert.
refused-sofa-at-wardrobe = { refused } Un canapé ne passe pas par une armoire.
refused-locked =
    { refused } { $piece ->
        [sofa] Ce canapé est verrouillé sur ses cibles.
       *[box] Cette caisse est verrouillée sur sa cible.
    }
refused-locked-in-the-way =
    { refused } { $piece ->
        [sofa] Un canapé verrouillé barre la route.
       *[box] Une caisse verrouillée barre la route.
    }
refused-hole = { refused } Il faut d’abord une caisse dans ce trou.
refused-push-in-reverse = { refused } À rebours, je ne peux que tirer.
refused-nothing-to-pull = Il n’y a pas de caisse à tirer derrière moi.
refused-pull-on-a-box = Je dois descendre de cette caisse avant de tirer.
refused-bump = mur

refused-endless-loop =
    { $dir ->
        [up] Glisser vers le haut ferait tourner en rond sans fin.
        [down] Glisser vers le bas ferait tourner en rond sans fin.
        [left] Glisser vers la gauche ferait tourner en rond sans fin.
       *[right] Glisser vers la droite ferait tourner en rond sans fin.
    }
already-won = Le niveau est déjà gagné.
won =
    { $moves ->
        [one] Bravo ! Vous avez gagné en { $moves } coup.
       *[other] Bravo ! Vous avez gagné en { $moves } coups.
    }
forfeited =
    { $moves ->
        [one] Vous abandonnez cette partie pour l’instant, après { $moves } coup.
       *[other] Vous abandonnez cette partie pour l’instant, après { $moves } coups.
    } { $is_kept ->
        [yes] Votre position est gardée.
       *[no] Votre position n’a pas pu être enregistrée.
    }
