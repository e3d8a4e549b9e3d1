odd-jobs-small-jobs-name = Bricoles
odd-jobs-the-lock-name = Le verrou
odd-jobs-building-walls-name = Monter des murs
odd-jobs-homes-in-the-way-name = Cibles gênantes
odd-jobs-spare-homes-name = Cibles en trop
odd-jobs-the-big-move-name = Le grand départ
odd-jobs-tricky-floors-name = Sols traîtres
odd-jobs-old-addresses-name = Anciennes adresses
odd-jobs-return-visits-name = Second passage

## 01-small-jobs

odd-jobs-reference-only-title = Ne pas déplacer
odd-jobs-reference-only-tip = Une caisse déjà livrée vaut un mur.
odd-jobs-reference-only-nudge = La caisse verrouillée ne bougera jamais. Comment la contourner ?
odd-jobs-two-stops-title = Deux arrêts
odd-jobs-two-stops-tip = À chaque caisse sa cible. Si l’une se coince, annulez autant que vous voulez.
odd-jobs-overshoot-title = Un cran trop loin
odd-jobs-side-street-title = Rue de traverse
odd-jobs-three-in-a-row-title = Rang d’oignons
odd-jobs-next-door-title = La porte à côté
odd-jobs-tea-for-two-title = Thé pour deux
odd-jobs-tea-for-two-nudge = Une caisse est à une poussée de sa cible. Quand elle y sera, l’autre pourra-t-elle encore tourner ?
odd-jobs-junction-title = Embranchement

## 02-the-lock

odd-jobs-here-to-stay-title = J’y suis, j’y reste
odd-jobs-here-to-stay-tip = Sur une cible, une caisse est verrouillée pour de bon. Elle bloque comme un mur.
odd-jobs-false-start-title = Faux départ
odd-jobs-not-this-one-title = Pas celle-là
odd-jobs-not-this-one-nudge = La cible du fond est derrière la plus proche. Une caisse peut-elle se glisser entre les deux ?
odd-jobs-wait-your-turn-title = Chacun son tour
odd-jobs-wait-your-turn-nudge = Deux caisses veulent la même cible. Laquelle peut aller ailleurs ?
odd-jobs-right-of-way-title = Priorité
odd-jobs-the-scenic-route-title = Chemin des écoliers
odd-jobs-chimney-title = Cheminée
odd-jobs-packing-list-title = Inventaire

## 03-building-walls

odd-jobs-side-alley-title = Ruelle
odd-jobs-side-alley-tip = Chaque livraison dresse un mur. Soyez du bon côté à ce moment-là.
odd-jobs-bricked-up-title = Emmuré
odd-jobs-roadworks-title = Attention, travaux
odd-jobs-fire-escape-title = Issue de secours
odd-jobs-diversion-title = Déviation
odd-jobs-closing-time-title = On ferme !
odd-jobs-burning-bridges-title = Couper les ponts

## 04-homes-in-the-way

odd-jobs-pothole-title = Nid-de-poule
odd-jobs-pothole-tip = Une cible vide retient toute caisse qui passe dessus. Contournez-la.
odd-jobs-mind-the-gap-title = Gare à la marche
odd-jobs-flypaper-title = Attrape-mouches
odd-jobs-slalom-title = Slalom
odd-jobs-minefield-title = Terrain miné
odd-jobs-the-long-haul-title = Au long cours

## 05-spare-homes

odd-jobs-odd-one-out-title = Cherchez l’intrus
odd-jobs-odd-one-out-tip = Certaines cibles resteront vides. Trouvez lesquelles avant d’en occuper une.
odd-jobs-to-let-title = À louer
odd-jobs-house-hunting-title = Cherche logement
odd-jobs-vacancies-title = Chambres libres
odd-jobs-red-herrings-title = Fausses pistes
odd-jobs-empty-promises-title = Promesses en l’air

## 06-the-big-move

odd-jobs-cellar-steps-title = Descente de cave
odd-jobs-cellar-steps-tip = Toute une maison. Une livraison peut condamner une porte : prévoyez l’ordre des pièces.
odd-jobs-back-kitchen-title = Arrière-cuisine
odd-jobs-old-town-title = Vieille ville
odd-jobs-moving-day-title = Le jour J
odd-jobs-guest-wing-title = L’aile des invités
odd-jobs-courtyard-title = Cour intérieure
odd-jobs-long-gallery-title = Grande galerie
odd-jobs-town-house-title = Maison de ville
odd-jobs-service-hatch-title = Passe-plat
odd-jobs-the-manor-title = Le manoir

## 07-tricky-floors

odd-jobs-wrong-trench-title = Erreur de tranchée
odd-jobs-wrong-trench-tip = On retrouve ici les trous, les flèches, la glace et les canapés découverts en ville.
odd-jobs-wrong-trench-nudge = Chaque trou avalerait la première caisse. Sur lequel faut-il se tenir ?
odd-jobs-sorting-hatch-title = Guichet de tri
odd-jobs-sorting-hatch-nudge = La bande vous fait rater le guichet. Comment la faire finir une case plus tôt ?
odd-jobs-encore-lap-title = Tour d’honneur
odd-jobs-encore-lap-nudge = Une caisse libre est aussi un frein. Va-t-elle manquer, une fois livrée ?
odd-jobs-after-you-darling-title = Après vous, chéri
odd-jobs-after-you-darling-nudge = Le canapé est à une poussée du but. Qui doit passer avant qu’il s’installe ?
odd-jobs-dry-rot-title = Plancher vermoulu
odd-jobs-dry-rot-nudge = Il faut boucher le trou avant que le canapé traverse. Où peut-il attendre que la caisse passe ?
odd-jobs-stage-door-title = Entrée des artistes
odd-jobs-stage-door-nudge = Une seule porte est assez large pour le canapé. Où la caisse peut-elle attendre qu’il passe ?
odd-jobs-double-act-title = Numéro de duettistes
odd-jobs-double-act-nudge = Chaque canapé, une fois livré, barre la route à l’autre. Jusqu’où les approcher avant d’en livrer un ?
odd-jobs-open-house-title = Portes ouvertes
odd-jobs-open-house-nudge = Une caisse qui fait le tour de la maison file sur la dernière cible. Quel butoir pourrait l’y attendre ?

## 08-old-addresses

odd-jobs-either-shelf-title = Rayon au choix
odd-jobs-either-shelf-tip = Plus de cibles que de caisses, alors choisissez : une cible peut rester vide.
odd-jobs-either-shelf-nudge = La caisse verrouillée vaut un mur. De quel côté la contourner ?
odd-jobs-firm-footing-title = De pied ferme
odd-jobs-firm-footing-nudge = Pour passer derrière la caisse du fond, il faut franchir l’angle. Que faut-il pour cela ?
odd-jobs-two-trenches-title = Deux tranchées
odd-jobs-two-trenches-nudge = Chaque trou avalerait une caisse. Sur lequel faut-il passer ?
odd-jobs-return-to-sender-title = Retour à l’envoyeur
odd-jobs-return-to-sender-nudge = Ici, impossible de passer derrière la caisse. Jusqu’où doit-elle aller pour le permettre ?
odd-jobs-twin-beds-title = Lits jumeaux
odd-jobs-twin-beds-nudge = Impossible de passer sous la caisse de gauche. Comment la mettre au lit autrement, et en poussant d’où ?
odd-jobs-think-twice-title = Mûre réflexion
odd-jobs-think-twice-nudge = Pour occuper la cible du haut, il faut se tenir sur l’autre. Peut-on d’abord préparer les deux caisses ?
odd-jobs-round-the-block-title = Pâté de maisons
odd-jobs-round-the-block-nudge = Chaque livraison coupe le circuit. Jusqu’où avancer chaque caisse avant de devoir en livrer une ?

## 09-return-visits

odd-jobs-sitting-tenant-title = Locataire à vie
odd-jobs-sitting-tenant-tip = Ces pièces reposent sur le verrou : chaque livraison devient un mur.
odd-jobs-sitting-tenant-nudge = La cible du haut est derrière la caisse verrouillée. Quelle caisse aligner en dessous, et comment ?
odd-jobs-pecking-order-title = Préséance
odd-jobs-pecking-order-nudge = La caisse du bas n’a qu’une façon d’entrer. Quelle cible peut-elle atteindre, et qui doit lui dégager la voie ?
odd-jobs-loading-dock-title = Quai de chargement
odd-jobs-loading-dock-nudge = Où garer une caisse dans la réserve, pour pouvoir encore faire tourner la dernière ?
odd-jobs-near-miss-title = À un cheveu
odd-jobs-near-miss-nudge = Chaque caisse part près de la cible qu’il faut à l’autre. Peuvent-elles échanger leurs places sans toucher de cible ?
odd-jobs-show-home-title = Maison témoin
odd-jobs-show-home-nudge = La caisse du bas doit descendre l’escalier. Où la mettre d’abord, pour pouvoir ressortir ?
odd-jobs-last-things-first-title = La fin d’abord
odd-jobs-last-things-first-nudge = Imaginez la toute dernière poussée. Où serez-vous, et pourrez-vous encore y aller ?
odd-jobs-eggshells-title = Sur des œufs
odd-jobs-eggshells-nudge = Seule la rangée du milieu est sûre. Comment y décaler trois caisses pour pouvoir passer ?
