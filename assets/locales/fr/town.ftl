town-play = Jouer
town-quote = « { $words } »
town-rooms-done =
    { $done ->
        [one] { $done } pièce sur { $all }
       *[other] { $done } pièces sur { $all }
    }
town-extras-done = Illuminé · { $done } bonus sur { $all }
town-new-rooms =
    { $new ->
        [one] Illuminé · { $new } nouveauté
       *[other] Illuminé · { $new } nouveautés
    }
town-caption = { $address } · { $progress }

town-room-new = Nouvelle
town-room-next = Prochaine
town-room-extra = Bonus corsé
town-extra-tag = Bonus

odd-jobs = Bricoles
odd-jobs-blurb = De petits déménagements, quand le cœur vous en dit.
odd-jobs-tally = { $done } sur { $all }
odd-jobs-done = Toutes les bricoles sont faites
odd-jobs-thanks = Le carnet de commandes est vide. C’est l’heure du thé.

## A building is finished.

town-all-lit = { $news } · toute la ville aussi
town-harbour-lit = { $news } · tout le port aussi
town-still-dark =
    { $dark ->
        [one] { $news } · plus que { $dark } bâtiment
       *[other] { $news } · encore { $dark } bâtiments
    }
town-drive-on = En route
town-to-the-party = À la fête
town-to-the-door = Vers la porte
town-stay = Faire les bonus

## The street party.

finale-title = Chacun est chez soi
finale-thanks = Merci, Mr. Mover.
finale-moves =
    { $moves ->
        [one] Toute une ville déménagée en { $moves } coup. Soufflez un peu, maintenant.
       *[other] Toute une ville déménagée en { $moves } coups. Soufflez un peu, maintenant.
    }
finale-rooms-won =
    { $won ->
        [one] { $won } pièce sur { $all }
       *[other] { $won } pièces sur { $all }
    }
finale-stars = { $won } sans indice
finale-gold-stars = { $won } dans le par
finale-skip = Passer

## The true ending.

homecoming-title = Mr. Mover est chez lui
homecoming-mat = Bienvenue
homecoming-next = Suite
homecoming-all-letters = Les douze lettres, et enfin une adresse qui se tient tranquille. Vous savez donc qui a bâti la maison. La clé est sous le paillasson.
homecoming-some-letters =
    { $found ->
        [0] J’avais douze lettres pour vous, et je les ai posées quelque part. Fouillez donc les pièces. Elles expliquent bien des choses.
       *[other] Lettres remises : { $found }. En souffrance dans les pièces : { $missing }. Elles expliquent bien des choses.
    }
homecoming-thanks = Une fois à sa place, il y reste.
homecoming-moves =
    { $moves ->
        [one] Il vous a fallu { $moves } coup pour rentrer.
       *[other] Il vous a fallu { $moves } coups pour rentrer.
    }

## News of the harbour.

news-caption = Pli spécial
news-harbour = La route va désormais jusqu’au port, et là-bas, les caisses ont des étiquettes !
news-harbour-and-rooms = La route va désormais jusqu’au port ! Et côté { $building }, il y a de nouvelles pièces.
news-tag = Nouveau

## The cat.

cat-name = Le chat
cat-1 = Mrraou.
cat-2 = Je ne te suis pas. J’allais par là.
cat-3 = Tu t’en sers, de cette caisse ?
cat-4 = Trop de courants d’air, ce toit. Le bon, je le reconnaîtrai.
cat-5 = Ça ira. Tu peux retourner travailler.
