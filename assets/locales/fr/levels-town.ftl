town-name = Ville

town-cottage-chat-1 = Ce fauteuil est à vous dès que vos pieds le réclament, mon petit.
town-cottage-chat-2 = Vous dormez dans ce camion ? Mais oui, hein ? Prenez une madeleine.
town-bakery-chat-1 = Une souris dans ma cave ? Mais non. C’est mon inspectrice des fromages.
town-bakery-chat-2 = J’ai essayé la boule carrée. Ça s’empile, mais ça roule mal.
town-library-chat-1 = Je suis entré prendre un gilet, et ressorti au grenier.
town-library-chat-2 = Quelqu’un a rangé le chat au rayon Romans.
town-ice-rink-chat-1 = Leçons sur l’étang ! D’abord on tombe, ensuite on tombe avec style.
town-ice-rink-chat-2 = La marche ! C’est donc ça. Qu’est-ce que c’est lent.
town-building-site-chat-1 = J’ai compté les trous. Il en manque un. On me l’a piqué.
town-building-site-chat-2 = Joli pont. Moi, j’aurais mis plus de branches.
town-parcel-depot-chat-1 = Ma sacoche n’est pas trouée. Elle est aérée.
town-parcel-depot-chat-2 = Tout le monde a une adresse, sauf vous. Ce n’est pas réglementaire.
town-theatre-chat-1 = Pas d’autographes, chéri. Oh, soit. Où ça ?
town-theatre-chat-2 = Le canapé a eu de meilleures critiques que moi.
town-manor-chat-1 = Encore trouvé une pièce ce matin. Il y avait une tante dedans.
town-manor-chat-2 = Quarante pièces, mon cher, et nous vivons tous à la cuisine.
town-fish-market-chat-1 = Ça, une rivière ? J’en essore plus de mes chaussettes.
town-fish-market-chat-2 = Il y a là-dessous une truite longue comme le pont. Hier, elle était plus longue.
town-gym-chat-1 = Je suis monté en courant ! Enfin. On m’a déposé.
town-gym-chat-2 = Soulève avec les jambes, champion ! Comment ça, tu ne fais que pousser ?

## 01-cottage

town-cottage-name = Chaumière
town-cottage-lit = La Chaumière s’illumine
town-cottage-client = Mamie Picot

town-cottage-request = Vous voilà, mon petit ! Il n’y a qu’à pousser un peu.
town-cottage-thanks = Chaque tasse est à sa place. Restez donc pour une part de gâteau, mon petit !
town-cottage-greeting = Il y a toujours du thé pour vous, mon petit.
town-cottage-farewell = Entrez, mon petit. On vous a gardé une chaise.
town-cottage-job-request = Juste quelques caisses du grenier, mon petit. Je mets l’eau à chauffer.
town-cottage-job-thanks = Tout est rangé, et le thé est encore chaud. Merci, mon petit !

town-cottage-story-1 = Je fais du thé dès qu’on retrouve la bouilloire.
town-cottage-story-2 = Nous sommes les premiers en ville, vous savez. Il y fait si noir.
town-cottage-story-3 = Ce n’était pas la bouilloire non plus.
town-cottage-story-4 = Il paraît qu’un boulanger s’installe à côté.
town-cottage-story-5 = Je vais faire un gâteau, tiens, pour quand vous aurez fini.
town-cottage-story-6 = Toujours pas de bouilloire. Le gâteau gonfle bien.
town-cottage-story-7 = Plus qu’une pièce. Elle y est forcément.
town-cottage-story-8 = La bouilloire ! Elle était dans mon sac à main. Venez voir les lampes.
town-cottage-extra-1 = Il ne fallait pas, mon petit, mais ça me fait bien plaisir.
town-cottage-extra-2 = J’avais fait une croix sur cette pièce.

town-cottage-unpacking-1 = Oh, { $furniture } ! Ça m’avait manqué.
town-cottage-unpacking-2 = Voilà donc où se cachait { $furniture }.
town-cottage-unpacking-3 = Voici { $furniture }, sans une rayure, mon petit.

town-cottage-furniture-armchair = le fauteuil
town-cottage-furniture-bathtub = la baignoire
town-cottage-furniture-bed = le lit
town-cottage-furniture-bookcase = la bibliothèque
town-cottage-furniture-sewing-machine = la machine à coudre
town-cottage-furniture-stove = le fourneau
town-cottage-furniture-teapot = la théière
town-cottage-furniture-television = la télévision

town-front-door-title = Porte d’entrée
town-front-door-tip = Avancez contre la caisse, mon petit, et poussez-la sur sa cible verte.
town-front-door-nudge = Dans quel sens marcher pour que la caisse avance devant vous ?
town-round-the-corner-title = Au tournant
town-round-the-corner-tip = Pour faire tourner une caisse, trottez autour et poussez d’un autre côté.
town-round-the-corner-nudge = Où se placer pour envoyer la caisse vers le haut ?
town-turning-bay-title = Demi-tour
town-turning-bay-tip = On ne tire pas, voyons. Si une caisse se coince, annulez tant que vous voulez.
town-turning-bay-nudge = La caisse doit dépasser sa cible avant de tourner vers elle. Où y a-t-il la place de passer derrière ?
town-one-at-a-time-title = Une à la fois
town-one-at-a-time-tip = Deux d’un coup ? Et votre dos, mon petit ! Une caisse à la fois.
town-one-at-a-time-nudge = Peut-on séparer les deux caisses avant d’en livrer une ?
town-the-long-hall-title = Le long couloir
town-the-long-hall-tip = Ici, plus de cibles que de caisses, mon petit. L’une peut rester vide.
town-the-long-hall-nudge = La caisse du haut doit être poussée depuis la droite. Qu’est-ce qui doit vous précéder dans le couloir ?
town-left-hanging-title = En suspens
town-left-hanging-tip = Rien ne presse. Moi, je ne finis jamais une chose avant d’en commencer une autre.
town-left-hanging-nudge = Peut-on pousser une caisse du mauvais côté, et revenir la chercher plus tard ?
town-wallflower-title = Raser les murs
town-wallflower-tip = Trois, cette fois, mon petit. L’une d’elles a toujours rasé les murs.
town-wallflower-nudge = Une caisse contre un mur ne peut que le longer. Quelle cible est donc réservée ?
town-broom-cupboard-title = Placard à balais
town-broom-cupboard-tip = On est à l’étroit ici, même en rentrant mes piquants.
town-broom-cupboard-nudge = Les deux caisses sont à côté de leur cible. Et si chacune s’en écartait d’abord d’un pas ?
town-musical-chairs-title = Chaises musicales
town-musical-chairs-tip = Si vous avez le temps, mon petit. Ma sœur et moi adorons changer de chaise.
town-musical-chairs-nudge = Les caisses se barrent la route. Où l’une peut-elle attendre que l’autre passe ?
town-the-attic-title = Le grenier
town-the-attic-tip = Quarante ans de bric-à-brac, là-haut. Je n’ose pas regarder.
town-the-attic-nudge = Au départ, les caisses vous cernent. Laquelle dégager, en la laissant juste avant sa cible ?

## 02-bakery

town-bakery-name = Boulangerie
town-bakery-lit = La Boulangerie s’illumine
town-bakery-client = Bruno Lamiche

town-bakery-request = C’est comme une recette : on met tout, dans le bon ordre.
town-bakery-thanks = Les fours sont allumés, et le premier pain est pour vous. Attention, c’est chaud !
town-bakery-greeting = Il y aura toujours un pain chaud pour vous.
town-bakery-farewell = J’ai fait un gâteau gros comme une caisse !
town-bakery-job-request = Une livraison, et j’ai les pattes dans le pétrin. Vous voulez bien ?
town-bakery-job-thanks = Doré à point ! Prenez une brioche. Prenez-en deux.

town-bakery-story-1 = Bien ! J’ai une pâte qui lève dans le camion, alors on enchaîne.
town-bakery-story-2 = Je suis allé voir la pâte. Elle a doublé.
town-bakery-story-3 = La pâte a quitté son saladier.
town-bakery-story-4 = La pâte a pris votre place au volant. Désolé.
town-bakery-story-5 = Un professeur est passé nous prier de pétrir moins fort.
town-bakery-story-6 = Encore une pièce, et vite. La pâte a trouvé le klaxon.
town-bakery-story-7 = Juste à temps ! Aidez-moi à enfourner cette pâte.
town-bakery-extra-1 = Un vrai mille-feuille, celle-là : couche sur couche.
town-bakery-extra-2 = C’est la cerise sur le gâteau.

town-bakery-unpacking-1 = Tiens, { $furniture } ! Il y a encore de la farine dessus.
town-bakery-unpacking-2 = Ah, { $furniture }. Ça prend comme du caramel.
town-bakery-unpacking-3 = Et on démoule { $furniture } !

town-bakery-furniture-bread-rack = l’étagère à pain
town-bakery-furniture-cake = le gâteau
town-bakery-furniture-cake-counter = la vitrine à gâteaux
town-bakery-furniture-mixer = le pétrin
town-bakery-furniture-oven = le four

town-set-in-place-title = C’est cuit
town-set-in-place-tip = Une caisse sur une cible, c’est comme le pain au four : on n’y touche plus.
town-set-in-place-nudge = La première caisse ne bougera plus. Peut-on la contourner ?
town-after-you-title = Après vous
town-after-you-tip = La farine d’abord, ou le sucre ? En boulange, c’est l’ordre qui fait tout.
town-after-you-nudge = Faut-il se tenir sur la cible du haut avant de l’occuper ?
town-no-take-backs-title = Posé, c’est posé
town-no-take-backs-tip = Une caisse colle à la première cible qu’elle touche. Comme mon caramel.
town-no-take-backs-nudge = La caisse la plus proche pourrait prendre la cible voisine. Mais laquelle atteindrait alors celle du fond ?
town-shut-the-door-title = La porte !
town-shut-the-door-tip = Chaque livraison dresse un mur. Et fermez la porte, mes brioches vont retomber !
town-shut-the-door-nudge = L’une des cibles est aussi un passage. Que faire avant de le bloquer ?
town-room-to-spare-title = Du rab
town-room-to-spare-tip = Trois plaques pour deux pains. L’une n’est là que pour la vitrine.
town-room-to-spare-nudge = Quelle cible n’est là que pour vous tenter ?
town-double-booked-title = Coup double
town-double-booked-tip = Deux noces le même samedi, deux pièces montées. Sur l’agenda, c’était tout simple.
town-double-booked-nudge = Une seule des cibles du haut pourra être occupée. Comment passer derrière l’autre caisse ?
town-zip-title = La tresse
town-zip-tip = Mon chef-d’œuvre, c’est la brioche tressée : dessus, dessous, dessus.
town-zip-nudge = Pour livrer une caisse, il faut se tenir là où une autre se verrouillera. Laquelle d’abord ?
town-upstairs-title = À l’étage
town-upstairs-tip = La bonne farine va à l’étage, là où la souris ne peut pas la compter.
town-upstairs-nudge = Une cible est au pied de l’escalier. Une caisse montée pourrait-elle redescendre ?
town-baking-tray-title = La fournée
town-baking-tray-tip = Quatre brioches, une plaque, et une fois posées, pas touche. Pour mitrons aguerris !
town-baking-tray-nudge = La plaque vide sert aussi de passage. Peut-on aligner toutes les caisses tant qu’il est libre ?

## 03-library

town-library-name = Bibliothèque
town-library-lit = La Bibliothèque s’illumine
town-library-client = Professeur Plume

town-library-request = Mes armoires sont là. Ne vous effrayez pas de ce qu’il y a au fond.
town-library-thanks = Démontré, et publié ! J’en hululerais, si c’était permis ici.
town-library-greeting = J’ai pris le raccourci pour déjeuner, et j’en suis sorti en manteau.
town-library-farewell = Cela figurera dans les annales de la ville.
town-library-job-request = J’ai commandé un tout petit livre. Voici sans doute ses notes de bas de page.
town-library-job-thanks = Tout est bien classé. Je vous citerai.

town-library-story-1 = J’étudie les armoires. On entre par l’une, on sort par l’autre. Nul ne sait pourquoi.
town-library-story-2 = Chapitre premier de mon traité : Où est passé mon sandwich ?
town-library-story-3 = Le sandwich a reparu, dans l’autre armoire.
town-library-story-4 = Mes confrères n’y voyaient que des manteaux. Ha !
town-library-story-5 = Je vous ai consacré une note de bas de page.
town-library-story-6 = J’ai regardé dedans, et vu un hibou de dos. Fort distingué.
town-library-story-7 = La note est devenue un chapitre. J’ai hâte d’en connaître la fin.
town-library-story-8 = Ce qu’il fallait démontrer ! Sortons. Par la porte, pour une fois.
town-library-extra-1 = Cela ira en annexe, à la rubrique Prouesses.

town-library-unpacking-1 = Article suivant : { $furniture }. C’est catalogué.
town-library-unpacking-2 = Voici { $furniture }. Affaire classée.
town-library-unpacking-3 = Ah, { $furniture }. Je craignais un emprunt.

town-library-furniture-book-trolley = le chariot à livres
town-library-furniture-bookcase = le rayonnage
town-library-furniture-card-index = le fichier
town-library-furniture-desk = le bureau
town-library-furniture-globe = le globe
town-library-furniture-reading-chair = le fauteuil de lecture

town-the-short-cut-title = Le raccourci
town-the-short-cut-tip = Livrez ma seconde armoire, puis entrez-y tout droit. Ayez confiance.
town-the-short-cut-nudge = Une fois les deux armoires en place, où mène le fond de celle-ci ?
town-closed-stacks-title = La réserve
town-closed-stacks-tip = Les caisses passent aussi, et ressortent dans le sens où elles sont entrées.
town-closed-stacks-nudge = Ce qui prend la cible proche mure celle du fond. Et si ce mur était une porte ?
town-inside-knowledge-title = Source interne
town-inside-knowledge-tip = C’est parmi les manteaux que je travaille le mieux.
town-inside-knowledge-nudge = Une armoire sera juste là où il faudrait se tenir. Que pourrait-il en sortir ?
town-after-hours-title = Nocturne
town-after-hours-tip = Une porte bloquée est affaire d’opinion, comme je dis toujours.
town-after-hours-nudge = La caisse doit revenir sur le seuil. Si vous vous enfermez dehors, quel autre chemin reste-t-il ?
town-double-doors-title = À deux battants
town-double-doors-tip = Deux armoires côte à côte. Mes confrères se demandent à quoi bon.
town-double-doors-nudge = Une caisse n’est pas dans l’allée de sa cible. Entrée par une porte, où ressort-elle ?
town-back-to-front-title = Recto verso
town-back-to-front-tip = Rapprochez assez deux armoires, et l’on peut se dépasser soi-même.
town-back-to-front-nudge = La caisse doit venir vers vous. Que devient une poussée faite entre deux armoires ?
town-dog-eared-title = Page cornée
town-dog-eared-tip = Ne désespérez jamais d’un coin avant de savoir de quoi ses murs sont faits.
town-dog-eared-nudge = Un coin près d’une armoire n’est pas un piège. Où la caisse ressort-elle, et où la seconde fois ?
town-cross-reference-title = Références croisées
town-cross-reference-tip = Trois rayons, et aucun n’est accessible. Ce sera mon ultime chapitre.
town-cross-reference-nudge = Au croisement, une armoire a trois sorties. Peut-on garder libres trois côtés de l’autre ?
town-interlibrary-loan-title = Prêt extérieur
town-interlibrary-loan-tip = Les volumes prêtés à l’aile orientale reviennent toujours. Rarement par la même porte.
town-interlibrary-loan-nudge = La première caisse ne peut pas tourner ici. Pourrait-elle passer dans la pièce voisine, et revenir d’un autre côté ?

## 04-ice-rink

town-ice-rink-name = Patinoire
town-ice-rink-lit = La Patinoire s’illumine
town-ice-rink-client = Coach Flip

town-ice-rink-request = Sur la glace, partir, c’est facile. Le sport, c’est de s’arrêter !
town-ice-rink-thanks = Quelle glisse ! Quel final ! Note maximale de tout le jury.
town-ice-rink-greeting = Voilà mon champion ! Plie les genoux !
town-ice-rink-farewell = Un tour d’honneur ! Allez, file !
town-ice-rink-job-request = Du matériel tout neuf ! Range-le, ça fera l’échauffement.
town-ice-rink-job-thanks = Quel programme ! J’ai failli avaler mon sifflet.

town-ice-rink-story-1 = Trois sur dix. Bras tendus, menton levé !
town-ice-rink-story-2 = Quatre sur dix. Tu vacilles avec émotion.
town-ice-rink-story-3 = Cinq ! Je t’ai inscrit aux régionales.
town-ice-rink-story-4 = Six ! Je t’ai dit que les régionales, c’est ce soir ?
town-ice-rink-story-5 = Sept ! Je couds des paillettes sur ton bonnet.
town-ice-rink-story-6 = Huit ! Les maçons ont posé leurs outils pour regarder.
town-ice-rink-story-7 = Neuf ! Plus qu’un programme. Respire.
town-ice-rink-story-8 = Dix ! Dix ! Va saluer ton public !
town-ice-rink-extra-1 = Onze ! Il n’existe même pas de carton pour ça.
town-ice-rink-extra-2 = Je n’ai plus rien à t’apprendre.

town-ice-rink-unpacking-1 = Réception parfaite pour { $furniture } !
town-ice-rink-unpacking-2 = Et on applaudit { $furniture } !
town-ice-rink-unpacking-3 = Oh, { $furniture } ! J’espère que ça aime le froid.

town-ice-rink-furniture-cocoa-urn = la chocolatière
town-ice-rink-furniture-jukebox = le juke-box
town-ice-rink-furniture-resurfacer = la surfaceuse
town-ice-rink-furniture-skate-rack = le casier à patins
town-ice-rink-furniture-trophy-stand = l’étagère à trophées

town-first-glide-title = Première glisse
town-first-glide-tip = Tu glisses jusqu’au bout de la glace ou jusqu’à un obstacle. Les caisses aussi. Youhou !
town-first-glide-nudge = Où la glace finit-elle, pour pouvoir s’arrêter derrière la seconde caisse ?
town-skate-past-title = Sans arrêt
town-skate-past-tip = Une caisse ne se verrouille qu’à l’arrêt. Elle peut filer par-dessus une cible !
town-skate-past-nudge = Une caisse doit traverser la cible proche. Le pourra-t-elle, une fois l’autre dessus ?
town-pairs-skating-title = En couple
town-pairs-skating-tip = Les meilleurs couples finissent côte à côte.
town-pairs-skating-nudge = Rien n’arrête encore une caisse sur la cible proche. Que placer là pour le faire ?
town-overshot-title = Trop d’élan
town-overshot-tip = Pas de freins sur la glace, champion ! Mais après une poussée, tu restes sur place, même ici.
town-overshot-nudge = D’où envoyer la caisse pour qu’un mur l’arrête sur sa cible ?
town-hold-the-rail-title = Tiens la rampe
town-hold-the-rail-tip = Les débutants s’accrochent à ce qu’ils trouvent. Il n’y a pas de honte !
town-hold-the-rail-nudge = Sur la glace, impossible de s’arrêter près de la caisse. Et s’il y avait un obstacle juste après ?
town-the-catch-title = Réception
town-the-catch-tip = Un bon partenaire est là pour te rattraper, puis il s’éclipse.
town-the-catch-nudge = Une caisse pourrait-elle servir de butoir au bord, avant de rejoindre sa cible ?
town-figure-of-eight-title = Le grand huit
town-figure-of-eight-tip = Tourne, tourne, champion, et arrête-toi pile !
town-figure-of-eight-nudge = Deux cibles en pleine glace, sans mur derrière. Chaque caisse peut-elle servir à son tour de butoir à l’autre ?
town-triple-axel-title = Triple axel
town-triple-axel-tip = Trois dans le même programme. Réussis ça, et la patinoire ouvre !
town-triple-axel-nudge = Chacune des trois caisses doit en arrêter une autre. Qui rattrape qui ?
town-black-ice-title = Verglas
town-black-ice-tip = Un peu de rab, si ça te dit. Pas un bout de terre ferme !
town-black-ice-nudge = Sans sol, seuls une poussée, un mur ou une caisse permettent de s’arrêter. Quel coin occuper en premier ?
town-gold-medal-title = Médaille d’or
town-gold-medal-tip = La finale ! Respire à fond. Je n’ose pas regarder.
town-gold-medal-nudge = Il faut aux deux cibles gelées un butoir au bord opposé. Quelle caisse peut s’en charger, puis repartir ?

## 05-building-site

town-building-site-name = Chantier
town-building-site-lit = Le Chantier s’illumine
town-building-site-client = Chef Bouleau

town-building-site-request = Gaffe aux trous. On a pas encore attaqué les planchers.
town-building-site-thanks = Du solide, et en avance. Je t’embauche quand tu veux.
town-building-site-greeting = Pas un grincement, ces planchers. Beau boulot.
town-building-site-farewell = Du solide, de la cave au toit.
town-building-site-job-request = On nous a déchargé ça au mauvais endroit. Tu nous le bouges ?
town-building-site-job-thanks = D’équerre et de niveau. Ça, c’est une journée de boulot.

town-building-site-story-1 = L’inspecteur passe vendredi. On est large.
town-building-site-story-2 = En fait, on est vendredi.
town-building-site-story-3 = Il est à la grille. Je l’ai envoyé chercher un casque.
town-building-site-story-4 = Il est revenu. Je l’ai envoyé en chercher un plus dur.
town-building-site-story-5 = Il saute sur tes planchers. Ça tient.
town-building-site-story-6 = Il veut voir encore une pièce. Aie l’air occupé.
town-building-site-story-7 = C’est signé ! Viens dehors, on met le jus.
town-building-site-extra-1 = Celle-là, elle était même pas sur les plans.

town-building-site-unpacking-1 = Voilà { $furniture }. Ça bougera plus.
town-building-site-unpacking-2 = C’est donc là que traînait { $furniture }.
town-building-site-unpacking-3 = Allez, on boulonne { $furniture }.

town-building-site-furniture-cement-mixer = la bétonnière
town-building-site-furniture-generator = le groupe électrogène
town-building-site-furniture-stepladder = l’escabeau
town-building-site-furniture-wheelbarrow = la brouette
town-building-site-furniture-workbench = l’établi

town-mind-the-hole-title = Gare au trou
town-mind-the-hole-tip = Une caisse dans un trou, ça fait du plancher. Et ça compte comme livré !
town-mind-the-hole-nudge = Que faudrait-il pour traverser à pied ?
town-footbridge-title = Passerelle
town-footbridge-tip = Un trou bouché, ça porte tout : toi, une caisse, toute mon équipe.
town-footbridge-nudge = La cible est au point de départ. Une fois le pont posé, qu’est-ce qui peut revenir par là ?
town-queue-jumper-title = Coupe-file
town-queue-jumper-tip = Le plus près passe pas toujours en premier. Parole de contremaître.
town-queue-jumper-nudge = Une caisse est juste à côté du trou. Et si elle s’écartait pour y laisser tomber l’autre ?
town-foundations-title = Fondations
town-foundations-tip = Les bonnes fondations, ça se monte de bas en haut.
town-foundations-nudge = La tranchée profonde demande deux caisses à la file. Où se placer pour les y engager ?
town-backfill-title = Remblai
town-backfill-tip = Trois charges, une fosse, et l’inspecteur qui passe à midi.
town-backfill-nudge = Une caisse ne se pousse que depuis le mur de gauche. Comment y aller, une fois la cible proche occupée ?
town-side-entrance-title = Entrée de service
town-side-entrance-tip = T’emmure jamais. Ça m’est arrivé. Tout un hiver à ronger pour sortir.
town-side-entrance-nudge = Une livraison va bloquer l’unique porte. Peut-on d’abord en ouvrir une autre ?
town-the-cofferdam-title = Le batardeau
town-the-cofferdam-tip = On a creusé large, et l’inspecteur veut que l’autre côté soit fini.
town-the-cofferdam-nudge = Une caisse a la voie libre vers la cible du bas. Ne serait-elle pas plus utile comme pavé ?
town-topping-out-title = Bouquet final
town-topping-out-tip = Dernier boulot du chantier. Finis-le, et on hisse le drapeau sur la grue.
town-topping-out-nudge = Deux trous font une rocade autour du pilier. Quelles caisses la pavent, et lesquelles l’empruntent ?

## 06-parcel-depot

town-parcel-depot-name = Centre de tri
town-parcel-depot-lit = Le Centre de tri s’illumine
town-parcel-depot-client = Facteur Ramier

town-parcel-depot-request = Ici, tout suit les flèches. C’est le règlement !
town-parcel-depot-thanks = Signé, tamponné, livré. Comme une lettre à la poste, Mr. Mover !
town-parcel-depot-greeting = Rien pour vous aujourd’hui, sinon mes remerciements.
town-parcel-depot-farewell = Dernier envoi : un déménageur, pour la Chaumière.
town-parcel-depot-job-request = Le courrier du matin est arrivé d’un bloc. Pourriez-vous le trier ?
town-parcel-depot-job-thanks = Signé, tamponné, livré. Comme une lettre à la poste !

town-parcel-depot-story-1 = Voyons, j’ai là une lettre dont l’adresse a bavé.
town-parcel-depot-story-2 = Le nom commence par un M. Pas le Manoir : j’ai demandé.
town-parcel-depot-story-3 = Pas Madame Vesper non plus. Elle n’accepte que les fleurs.
town-parcel-depot-story-4 = Pas Mamie Picot. Il est écrit « Mr. ».
town-parcel-depot-story-5 = La deuxième ligne dit « Le Camion ». Ce n’est pas réglementaire.
town-parcel-depot-story-6 = Qui donc, en ville, habite un camion ? Ouvrez l’œil.
town-parcel-depot-story-7 = Après la prochaine pièce, je l’ouvre à la vapeur.
town-parcel-depot-story-8 = Elle est pour vous ! Une fête, quand la ville sera illuminée. Venez dehors.
town-parcel-depot-extra-1 = Il va falloir que j’ajoute un article au règlement.
town-parcel-depot-extra-2 = Vous mériteriez un timbre à votre effigie.

town-parcel-depot-unpacking-1 = Contenu : { $furniture }. Aucun retour.
town-parcel-depot-unpacking-2 = Bien reçu { $furniture }. Signez ici.
town-parcel-depot-unpacking-3 = Un coup de tampon sur { $furniture }, et on classe.

town-parcel-depot-furniture-luggage = la pile de bagages
town-parcel-depot-furniture-mail-sacks = le tas de sacs postaux
town-parcel-depot-furniture-postbox = la boîte aux lettres
town-parcel-depot-furniture-scales = la balance
town-parcel-depot-furniture-sorting-rack = le casier de tri

town-on-the-belt-title = Ça roule
town-on-the-belt-tip = Les bandes fléchées emportent colis et usagers. Tenez bien votre bonnet !
town-on-the-belt-nudge = Le colis suit la bande tout seul. Et vous, où vous mène-t-elle ?
town-redirected-title = Faire suivre
town-redirected-tip = Le courrier mal adressé finit toujours par nous revenir.
town-redirected-nudge = Impossible de passer derrière le colis. La bande pourrait-elle le ramener derrière vous ?
town-last-collection-title = Dernière levée
town-last-collection-tip = Une fois sur cette bande, pas de retour à pied. Vous n’oubliez rien ?
town-last-collection-nudge = La bande est sans retour. Que faut-il faire, et expédier, avant de partir ?
town-against-the-flow-title = À contre-courant
town-against-the-flow-tip = Poussé contre la bande, un colis avance d’une case, puisque vous le retenez.
town-against-the-flow-nudge = On ne remonte pas la bande les mains vides. Et avec quelque chose à pousser ?
town-held-for-postage-title = Poste restante
town-held-for-postage-tip = Quand un colis attend au bout, tout ce qui suit attend aussi.
town-held-for-postage-nudge = Il faut rester immobile sur la bande. Qu’est-ce qui pourrait vous y retenir ?
town-no-standing-title = Arrêt interdit
town-no-standing-tip = Deux colis, chacun à un pas de son guichet. Que pourrait-il bien arriver ?
town-no-standing-nudge = Impossible de se tenir sur une bande pour pousser. Où va donc la caisse, et qui prend sa cible ?
town-stamp-of-approval-title = Lu et approuvé
town-stamp-of-approval-tip = Une seule flèche dans ce bureau, et on l’a toujours dans les pattes.
town-stamp-of-approval-nudge = Il faut se tenir sur la flèche, mais elle vous emporte. Qu’est-ce qui vous y retiendrait pour de bon ?
town-backlog-title = En souffrance
town-backlog-tip = Tout colis arrêté sur la bande y attend d’être poussé. Article 12 !
town-backlog-nudge = Les colis font la queue sur la bande. Quelle place de la file est en face de la cible du bas ?
town-the-carousel-title = Le carrousel
town-the-carousel-tip = Les objets trouvés tournent en rond. Réservé au personnel, sauf si vous insistez.
town-the-carousel-nudge = Un colis garé sur la boucle vous arrête devant une autre porte. Laquelle vous faut-il ?
town-christmas-rush-title = Rush de Noël
town-christmas-rush-tip = Deux bandes, trois colis, pas de pause café. Notre heure de gloire !
town-christmas-rush-nudge = Un colis doit traverser dans le sens de la bande, un autre à contresens. Comment se croisent-ils ?

## 07-theatre

town-theatre-name = Théâtre
town-theatre-lit = Le Théâtre s’illumine
town-theatre-client = Madame Vesper

town-theatre-request = On joue ce soir, chéri, et les canapés sont en coulisses !
town-theatre-thanks = Bravo, chéri ! Le décor est planté, et le premier rang est à vous.
town-theatre-greeting = Ma vedette ! C’est complet jusqu’au printemps.
town-theatre-farewell = Venez saluer, chéri !
town-theatre-job-request = Les accessoires sont là, et le rideau se lève dans une heure. Sauvez-moi !
town-theatre-job-thanks = Bravo ! Le spectacle continue, et je vous dois tout.

town-theatre-story-1 = Quel sens du rythme ! Avez-vous jamais songé aux planches ?
town-theatre-story-2 = Mon jeune premier est enrhumé. Ce n’est rien.
town-theatre-story-3 = Mon jeune premier n’a plus de voix.
town-theatre-story-4 = Mon jeune premier est rentré chez lui. Combien mesurez-vous ?
town-theatre-story-5 = C’est un petit rôle. Vous entrez, vous poussez un canapé.
town-theatre-story-6 = J’ai tout récrit. Trois actes, rien que du canapé.
town-theatre-story-7 = Le baron Tesson est au premier rang. En scène, chéri !
town-theatre-story-8 = Ils sont debout ! Filez à la sortie des artistes.
town-theatre-extra-1 = Un rappel ! Ils lancent des coussins.
town-theatre-extra-2 = La critique a pleuré, chéri. Pleuré.

town-theatre-unpacking-1 = Entre en scène { $furniture } !
town-theatre-unpacking-2 = Ciel, { $furniture } ! Que de tournées ensemble, chéri.
town-theatre-unpacking-3 = Ah, { $furniture }. Quelle présence.

town-theatre-furniture-costumes = la garde-robe
town-theatre-furniture-dressing-table = la coiffeuse
town-theatre-furniture-drums = la batterie
town-theatre-furniture-gramophone = le gramophone
town-theatre-furniture-harp = la harpe
town-theatre-furniture-piano = le piano

town-curtain-up-title = Lever de rideau
town-curtain-up-tip = Un canapé fait deux cases, chéri, et veut une cible sous chaque bout.
town-curtain-up-nudge = Il se pousse en long et en travers. Par quoi commencer ?
town-stage-left-title = Côté cour
town-stage-left-tip = Poussez le bout qu’il vous plaira : un canapé ne tourne jamais. Moi non plus.
town-stage-left-nudge = Où y a-t-il la place de contourner l’autre bout ?
town-top-billing-title = Tête d’affiche
town-top-billing-tip = Un seul bout sur une cible ? Il passe, superbe. Il ne se pose qu’avec les deux.
town-top-billing-nudge = Une seule paire de cibles peut accueillir le canapé. Quelle cible reste donc pour la caisse ?
town-tight-corner-title = Au pied du mur
town-tight-corner-tip = Une caisse dans un coin est finie, chéri. Un canapé a toujours un second acte.
town-tight-corner-nudge = Avec un bout dans un coin, le canapé se pousse-t-il encore par l’autre ?
town-the-understudy-title = La doublure
town-the-understudy-tip = Cinq cibles sur ma scène, et seulement trois à pourvoir. Quel dilemme !
town-the-understudy-nudge = Le canapé peut traverser les cibles qui retiendraient la caisse. Qui doit aller où ?
town-role-reversal-title = Rôles inversés
town-role-reversal-tip = Chacun est à un pas de sa marque, chéri. Quoi de plus simple ?
town-role-reversal-nudge = Impossible de passer sous le canapé de droite. Les deux pourraient-ils échanger leurs places ?
town-front-row-title = Premier rang
town-front-row-tip = Quatre places au premier rang, pour deux couples. Nul ne s’assoit seul, chéri.
town-front-row-nudge = Les places du milieu condamneraient un canapé. Si celui du haut prend un bout du rang, l’autre peut-il entrer ?
town-quick-change-title = Changement à vue
town-quick-change-tip = On entre, on sort, on rentre, sans le temps de respirer.
town-quick-change-nudge = Le canapé bouche le passage. Peut-on le pousser à un bout, puis à l’autre, pour laisser passer la caisse ?
town-dress-rehearsal-title = La générale
town-dress-rehearsal-tip = Tout ce qui peut mal tourner tournera mal. Ne restez que si vous aimez le drame.
town-dress-rehearsal-nudge = Pour gagner le fond de scène, le canapé traverse la cible d’une caisse. Où les deux caisses attendent-elles ?
town-opening-night-title = Soir de première
town-opening-night-tip = Salle comble, deux canapés et mes nerfs en pelote. Éblouissez-moi !
town-opening-night-nudge = La caisse gêne le canapé du haut. Peut-elle s’éclipser vers le bas, et remonter derrière lui ?

## 08-manor

town-manor-name = Manoir
town-manor-lit = Le Manoir s’illumine
town-manor-client = Baron Tesson

town-manor-request = Trois équipes ont déjà renoncé. On vous dit plus tenace.
town-manor-thanks = Épatant ! La vieille demeure revit. Voilà qui mérite une fête, avec toute la ville.
town-manor-greeting = Ma porte vous est ouverte, mon cher. À toute heure.
town-manor-farewell = Vous êtes attendu à la Chaumière. Nous le sommes tous.
town-manor-job-request = Encore des souvenirs de famille. On ne sait jamais d’où cela sort.
town-manor-job-thanks = Remarquable. On en serait presque transporté.

town-manor-story-1 = Hum. La première équipe était arrivée jusque-là, elle aussi.
town-manor-story-2 = C’est ici que la première équipe a renoncé. L’un d’eux pleurait.
town-manor-story-3 = Nul n’a vécu ici depuis ma tendre enfance.
town-manor-story-4 = Vous voilà plus loin que la deuxième équipe.
town-manor-story-5 = J’ai appris à glisser dans ce corridor. Je l’avais oublié.
town-manor-story-6 = La troisième équipe est peut-être encore dans les murs.
town-manor-story-7 = Plus qu’une pièce. Il semble que j’aie une poussière dans l’œil.
town-manor-story-8 = Sapristi, vous avez réussi. Allons voir cela de la pelouse.
town-manor-extra-1 = J’ignorais posséder cette pièce.
town-manor-extra-2 = Ah, voici la troisième équipe. Ouvrez-leur donc.

town-manor-unpacking-1 = Juste ciel, { $furniture }.
town-manor-unpacking-2 = Tiens, { $furniture } de grand-tante. Une horreur.
town-manor-unpacking-3 = Ah, { $furniture }. J’espérais ne jamais revoir cela.

town-manor-furniture-armour = l’armure
town-manor-furniture-dining-table = la grande table
town-manor-furniture-four-poster = le lit à baldaquin
town-manor-furniture-tall-clock = l’horloge
town-manor-furniture-throne = le trône
town-manor-furniture-vase = le vase

town-the-drive-title = La grande allée
town-the-drive-tip = Parquets cirés, bandes à bagages de Père, un trou ou deux. Rien de neuf pour vous, n’est-ce pas ?
town-the-drive-nudge = Où la caisse va-t-elle finir, et à quoi cela vous servira-t-il ?
town-trapdoor-title = L’oubliette
town-trapdoor-tip = L’oubliette de Grand-père. On s’arrête net au bord, ai-je remarqué.
town-trapdoor-nudge = Un trou ouvert arrête votre glissade. Doit-il servir de frein avant d’être bouché ?
town-stepping-stone-title = Passage à gué
town-stepping-stone-tip = Le bassin aux nénuphars a gelé, sauf en un point. J’y pêchais jadis.
town-stepping-stone-nudge = Impossible de s’arrêter dans la rangée de la cible. Qu’y apporterait un trou bouché ?
town-the-ballroom-title = La salle de bal
town-the-ballroom-tip = Les caisses dérapent sur cette cire. Le canapé est bien trop lourd : une case par poussée.
town-the-ballroom-nudge = Un canapé ne glisse pas sur la glace. Où pourrait-il servir de butoir, chemin faisant ?
town-billiard-room-title = Le billard
town-billiard-room-tip = Un rebond, et dans la poche. À vous de jouer, mon cher.
town-billiard-room-nudge = Les coins font tourner une caisse autour de la table. Laquelle empocher d’abord pour arrêter l’autre ?
town-coal-chute-title = Le soupirail
town-coal-chute-tip = Tout droit à la cave à charbon. Le sol y est quelque peu lacunaire.
town-coal-chute-nudge = Le soupirail ne dessert qu’un trou. Celui-ci bouché, où peut aller la caisse suivante ?
town-the-ice-house-title = La glacière
town-the-ice-house-tip = Nous y sommes presque, mon cher. Les invités voudront des glaçons.
town-the-ice-house-nudge = Une caisse qui dépasse les deux cibles peut servir de butoir. Comment l’en ressortir ?
town-housewarming-title = La crémaillère
town-housewarming-tip = Toute la ville sera là. Une dernière pièce, et du panache !
town-housewarming-nudge = Sur ses cibles, un canapé ferme l’accès depuis la bande. Qui doit faire le tour avant ?
town-servants-stairs-title = L’office
town-servants-stairs-tip = Si vous êtes désœuvré, mon cher, l’office est dans un état épouvantable.
town-servants-stairs-nudge = Une caisse pave la route du canapé, l’autre la barre. La bande pourrait-elle garder celle-ci un moment ?
town-the-orangery-title = L’orangerie
town-the-orangery-tip = Gelée à cœur depuis la mort de la chaudière. Celle-ci, c’est pour le sport.
town-the-orangery-nudge = Le trou est votre frein, le canapé celui de la caisse. Lequel doit servir avant qu’on en finisse avec lui ?
