harbour-name = Port

harbour-carpet-shop-chat-1 = Tout ce quai réclame un tapis rouge, trésor.
harbour-carpet-shop-chat-2 = Quelle largeur fait votre porte d’entrée ? Oh, pour rien.
harbour-fish-market-chat-1 = Un jour, j’ai pêché un frigo, matelot. Plein de poissons, qu’il était.
harbour-fish-market-chat-2 = J’ai dit un frigo ? C’en était tout un banc.
harbour-gym-chat-1 = Dix tours du camion ! Toi, pas moi !
harbour-gym-chat-2 = Huit kilomètres ce matin ! Sur place ! Vue superbe !
harbour-lighthouse-chat-1 = Je me dépêche, fiston. Ça ressemble à ça.
harbour-lighthouse-chat-2 = Quatre-vingt-dix ans que je guette ce soleil. Pas un retard.
harbour-cottage-chat-1 = Je m’occupe du jardin, mon petit. Celui de qui ? Vous êtes bien curieux.
harbour-cottage-chat-2 = L’air marin ! Ça vous passe entre les piquants.
harbour-bakery-chat-1 = Je n’ai apporté qu’un pain, et je connais déjà chaque mouette par son nom.
harbour-bakery-chat-2 = Toute cette eau salée ? Et personne n’a mis la farine ?
harbour-library-chat-1 = J’ai tout lu sur la voile. De quel côté est l’avant ?
harbour-library-chat-2 = Je suis sorti d’une armoire, et me voici. Fort instructif.
harbour-ice-rink-chat-1 = Toute cette eau, et rien de gelé. Quel gâchis !
harbour-ice-rink-chat-2 = Donne-moi deux frigos, et je t’emmène au phare en patins.
harbour-building-site-chat-1 = Le plus gros trou que j’aie vu, et ils l’ont laissé se remplir d’eau.
harbour-building-site-chat-2 = Ça mord pas. Moi si, dans le ponton.
harbour-parcel-depot-chat-1 = Dernière maison de la tournée. Je l’attendais avec impatience.
harbour-parcel-depot-chat-2 = Si vous voyez traîner une lettre, c’est qu’elle se repose. Ramassez-la donc.
harbour-theatre-chat-1 = Je joue la figure de proue, chéri. C’est un rôle muet.
harbour-theatre-chat-2 = Ce lever de soleil ! Qui fait vos lumières ?
harbour-manor-chat-1 = Mon yacht, mon cher. Il était plus grand sur le catalogue.
harbour-manor-chat-2 = Une seule rame. On revoit beaucoup le même paysage.

## 01-carpet-shop

harbour-carpet-shop-name = Boutique de tapis
harbour-carpet-shop-lit = La Boutique de tapis s’illumine
harbour-carpet-shop-client = Mlle Pompon

harbour-carpet-shop-request = Un plancher tout nu, trésor ! Je n’ose pas regarder.
harbour-carpet-shop-thanks = Divin ! Ce petit paillasson ? Il dit Bienvenue. Vous verrez à qui il est.
harbour-carpet-shop-greeting = Essuyez vos pieds, trésor. Non, pas sur celui-ci. Ni sur celui-là.
harbour-carpet-shop-farewell = Baissez les yeux devant votre porte, trésor.

harbour-carpet-shop-story-1 = Tout est de ma propre laine, vous savez. Le printemps fut frisquet.
harbour-carpet-shop-story-2 = J’ai une commande secrète à tisser. Un paillasson, tout petit.
harbour-carpet-shop-story-3 = Il le faut orange. Orange ! J’ai dû m’allonger.
harbour-carpet-shop-story-4 = Ne bougez pas, trésor. Je compare avec votre bonnet.
harbour-carpet-shop-story-5 = J’ai manqué de laine pour le paillasson. Ne regardez pas mon dos.
harbour-carpet-shop-story-6 = Pour qui ? Pour personne. Vous chaussez du combien ?
harbour-carpet-shop-story-7 = Le dernier nœud est fait ! Sortez, trésor, et admirez-moi.
harbour-carpet-shop-extra-1 = J’en cracherais ! Chez nous, c’est le plus beau des compliments.

harbour-carpet-shop-unpacking-1 = Ah, { $furniture } ! Gare aux franges, trésor.
harbour-carpet-shop-unpacking-2 = Voici { $furniture } ! Ça jure avec tout, c’est voulu.
harbour-carpet-shop-unpacking-3 = Oh, { $furniture }. J’ai pleuré en faisant le carton.

harbour-carpet-shop-furniture-cushions = la pile de coussins
harbour-carpet-shop-furniture-samovar = le samovar
harbour-carpet-shop-furniture-sewing-machine = la machine à coudre
harbour-carpet-shop-furniture-spinning-wheel = le rouet
harbour-carpet-shop-furniture-till = le tiroir-caisse
harbour-carpet-shop-furniture-yarn-basket = le panier à laine

harbour-roll-it-out-title = Tapis rouge
harbour-roll-it-out-tip = Un tapis se déroule dans le sens où on le pousse, trésor, et couvre les trous.
harbour-roll-it-out-nudge = Que couvrira le tapis, s’il se déroule depuis sa cible ?
harbour-hall-runner-title = Tapis de couloir
harbour-hall-runner-tip = Un tapis ne gêne jamais. Il fait disparaître sa cible, et l’on marche sur les deux.
harbour-hall-runner-nudge = Pour passer derrière la caisse, il faut franchir l’angle. Depuis quelle cible le tapis irait-il jusque-là ?
harbour-wax-and-polish-title = Ciré de frais
harbour-wax-and-polish-tip = Je viens de faire cirer cette case, trésor. Profitez-en tant que ça dure.
harbour-wax-and-polish-nudge = Une caisse ne traverse cette cible que tant qu’elle est gelée. Qui doit passer avant la pose du tapis ?
harbour-not-over-that-title = Pas là-dessus
harbour-not-over-that-tip = On ne met pas de la moquette partout, trésor. Cela s’appelle la retenue.
harbour-not-over-that-nudge = La caisse a besoin de ce trou. De quel côté amener le tapis pour le laisser ouvert ?
harbour-against-the-pile-title = À rebrousse-poil
harbour-against-the-pile-tip = Ces flèches étaient vendues avec les murs, trésor. Elles jurent avec tout.
harbour-against-the-pile-nudge = Le tapis doit se dérouler vers la gauche, or on ne peut pas se tenir à sa droite. Qu’est-ce qui le ferait tourner ?
harbour-cut-to-size-title = Sur mesure
harbour-cut-to-size-tip = Celui-ci est bien trop long, trésor, et j’ai égaré mes ciseaux.
harbour-cut-to-size-nudge = Il faut couvrir un trou et garder l’autre. Qu’est-ce qui arrêterait le tapis à mi-chemin ?
harbour-wall-to-wall-title = Grande largeur
harbour-wall-to-wall-tip = Mon canapé, en vitrine, de l’autre côté de ça. Soignez son entrée !
harbour-wall-to-wall-nudge = Le canapé est large de deux cases, un tapis d’une seule. Peut-on dérouler les deux dans le même sens ?
harbour-deep-pile-title = Haute laine
harbour-deep-pile-tip = Le tapis va sur la cible gelée, trésor. Si seulement quelque chose l’y arrêtait.
harbour-deep-pile-nudge = Il faut au tapis un butoir derrière sa cible gelée. Comment arrêter ce butoir, puis le sortir de la glace ?

## 02-fish-market

harbour-fish-market-name = Criée
harbour-fish-market-lit = La Criée s’illumine
harbour-fish-market-client = Capitaine Quenotte

harbour-fish-market-request = Du nerf, matelot. Le poisson tiédit.
harbour-fish-market-thanks = Tout est paré ! Je mets une bouillabaisse de côté. On parle d’une crémaillère.
harbour-fish-market-greeting = Je t’ai parlé du déménageur que j’ai connu ? Grand comme ça, qu’il était.
harbour-fish-market-farewell = Jette l’ancre, matelot. Te voilà à bon port.

harbour-fish-market-story-1 = Je t’ai parlé de celui qui m’a échappé ? Long comme ma nageoire.
harbour-fish-market-story-2 = Long comme ton camion, ce poisson. J’ai dit nageoire ?
harbour-fish-market-story-3 = Il m’a traîné deux fois autour du phare. Lamèche a tout vu.
harbour-fish-market-story-4 = Ne demande pas à Lamèche.
harbour-fish-market-story-5 = C’était une sardine. Je l’ai relâchée. Elle avait le mal du pays.
harbour-fish-market-story-6 = À chacun son port d’attache, même aux sardines. Tous sur le pont !
harbour-fish-market-extra-1 = Celle-là, je la raconterai des années, et sans rien rajouter.
harbour-fish-market-extra-2 = Cette pièce était grande comme une baleine. J’y étais.

harbour-fish-market-unpacking-1 = Ohé, { $furniture } en vue !
harbour-fish-market-unpacking-2 = Ah, { $furniture }. Ça a passé deux fois le cap Horn.
harbour-fish-market-unpacking-3 = Voilà { $furniture }. L’odeur finira par partir.

harbour-fish-market-furniture-anchor = l’ancre
harbour-fish-market-furniture-aquarium = l’aquarium
harbour-fish-market-furniture-barrel = le tonneau
harbour-fish-market-furniture-chowder-pot = la marmite
harbour-fish-market-furniture-lobster-pot = le casier à homards
harbour-fish-market-furniture-scales = la balance

harbour-on-ice-title = Au frais
harbour-on-ice-tip = Un frigo gèle le pont devant lui, matelot. Cibles comprises.
harbour-on-ice-nudge = Que fait une caisse sur une cible gelée, s’il y a de la place derrière ?
harbour-flying-fish-title = Poisson volant
harbour-flying-fish-tip = Un jour, j’ai vu un hareng sauter par-dessus un chalutier. Deux chalutiers.
harbour-flying-fish-nudge = La cible proche retient tout ce qui vise celle du fond. Dans quel sens orienter le frigo ?
harbour-live-bait-title = Pêche au vif
harbour-live-bait-tip = On appâte le maquereau à la sardine. Moi, c’est au requin.
harbour-live-bait-nudge = Gelée, la cible proche n’arrête plus aucune caisse. Et si la première n’était pas encore rangée ?
harbour-the-big-thaw-title = Le grand dégel
harbour-the-big-thaw-tip = Un tapis, dans une criée ! Mlle Pompon n’a rien voulu savoir.
harbour-the-big-thaw-nudge = La caisse peut glisser par-dessus la cible, mais il faut la suivre. Quel colis laisse la voie libre ?
harbour-drop-anchor-title = Jeter l’ancre
harbour-drop-anchor-tip = Le premier imbécile venu sait prendre le large, matelot. J’ai été cet imbécile.
harbour-drop-anchor-nudge = Pour passer de l’autre côté, il faut tourner sur la glace, mais ça glisse. Comment s’y arrêter ?
harbour-round-the-horn-title = Le cap Horn
harbour-round-the-horn-tip = Garde le cap à l’est, et tu rentres par l’ouest. Je l’ai fait deux fois.
harbour-round-the-horn-nudge = Où finit la glace, s’il y a une armoire à chaque bout ?
harbour-against-the-tide-title = Vents et marées
harbour-against-the-tide-tip = Un marin ne lutte pas contre le courant. Il attend qu’il gèle.
harbour-against-the-tide-nudge = Les flèches barrent l’accès à la caisse près du mur. De quel côté le frigo pourrait-il en geler une ?
harbour-cold-current-title = Courant froid
harbour-cold-current-tip = Mes moustaches annoncent un coup de froid. Elles ne disent jamais d’où.
harbour-cold-current-nudge = Le frigo ne peut pas viser la cible à geler. Où va le givre quand les armoires sont ouvertes ?

## 03-gym

harbour-gym-name = Gymnase
harbour-gym-lit = Le Gymnase s’illumine
harbour-gym-client = Coach Lebond

harbour-gym-request = Du jarret, champion ! Tu pousses, je crie. L’esprit d’équipe !
harbour-gym-thanks = Record battu ! Et maintenant, l’exercice le plus dur, champion : s’asseoir.
harbour-gym-greeting = Jour de repos, champion ? J’en ai enchaîné neuf cents.
harbour-gym-farewell = Dernier tour, champion ! Repos ! C’est un ordre !

harbour-gym-story-1 = Échauffement fini ! Je te montrerais bien, mais je tiens le sifflet.
harbour-gym-story-2 = Faut que ça brûle ! Je le sens d’ici.
harbour-gym-story-3 = Moi, sauter ? Quand je veux. Pas aujourd’hui. Pas le bon short.
harbour-gym-story-4 = Ça fait combien de caisses, champion ? Sans jamais t’asseoir ?
harbour-gym-story-5 = Bon, d’accord. Je n’ai jamais sauté. Ça a l’air si haut.
harbour-gym-story-6 = Ce petit bond, à chaque caisse livrée ? C’était moi ?
harbour-gym-story-7 = J’ai sauté ! Je saute depuis le début ! Dehors, viens voir !
harbour-gym-extra-1 = Une série de plus ! De l’or, champion ! J’ai avalé mon sifflet.

harbour-gym-unpacking-1 = Allez, { $furniture } ! Plie les genoux !
harbour-gym-unpacking-2 = Et hop, { $furniture } ! Et on souffle !
harbour-gym-unpacking-3 = Oh, { $furniture } ! État neuf. Jamais servi.

harbour-gym-furniture-ball-cart = le chariot à ballons
harbour-gym-furniture-barbell = l’haltère
harbour-gym-furniture-podium = le podium
harbour-gym-furniture-pommel-horse = le cheval d’arçons
harbour-gym-furniture-punchball = le punching-ball
harbour-gym-furniture-water-cooler = la fontaine à eau

harbour-warm-up-title = Échauffement
harbour-warm-up-tip = Un tapis de course déroule sa bande droit devant ! Les caisses la suivent ! Allez, champion !
harbour-warm-up-nudge = Impossible de passer derrière la caisse pour la faire tourner. Qu’est-ce qui pourrait s’en charger ?
harbour-going-nowhere-title = Surplace
harbour-going-nowhere-tip = Cours, cours, et droit dans le mur ! C’est ça, l’entraînement !
harbour-going-nowhere-nudge = La bande ne mène à aucune cible. D’où pourrait-on pousser la caisse vers l’une d’elles ?
harbour-resistance-title = Résistance
harbour-resistance-tip = Trop vite, champion ! Décompose ! Faut que ça tire !
harbour-resistance-nudge = De combien avance une caisse poussée contre une bande ?
harbour-cross-training-title = Entraînement croisé
harbour-cross-training-tip = Deux tapis de course, champion ! Deux fois plus de sueur ! Zéro attente !
harbour-cross-training-nudge = Une caisse doit filer droit, l’autre tourner. Laquelle part avant la pose de la seconde bande ?
harbour-take-a-breather-title = Temps mort
harbour-take-a-breather-tip = Gare au trou ! Bouche le trou ! Pas forcément tout de suite !
harbour-take-a-breather-nudge = Une bande recouvre un trou bouché, mais saute un trou ouvert. Lequel laisserait une caisse la quitter en route ?
harbour-couch-potato-title = Sport de canapé
harbour-couch-potato-tip = Aucune bande n’a jamais fait courir un canapé, champion ! J’ai testé ! Tous les jours !
harbour-couch-potato-nudge = La bande emmène la caisse trop loin. Que poser dessus qui ne soit pas emporté ?
harbour-the-relay-title = Le relais
harbour-the-relay-tip = De la bande à l’armoire ! De l’armoire à l’armoire ! Lâche pas le témoin !
harbour-the-relay-nudge = La bande peut livrer une armoire. Où ressortira ce qui l’empruntera ensuite ?
harbour-cool-down-title = Douche froide
harbour-cool-down-tip = Garde l’œil sur ce que tu lances, champion ! J’ai une bosse qui le prouve !
harbour-cool-down-nudge = Une caisse ne fait que glisser sur la cible gelée. Et si la bande la renvoyait aussitôt à l’expéditeur ?

## 04-lighthouse

harbour-lighthouse-name = Phare
harbour-lighthouse-lit = Le Phare s’illumine
harbour-lighthouse-client = Père Lamèche

harbour-lighthouse-request = Rien ne presse, fiston. La lampe n’est éteinte que depuis mes 90 ans.
harbour-lighthouse-thanks = Voilà. Maintenant, suis le faisceau. Cette petite maison éteinte porte ton nom.
harbour-lighthouse-greeting = J’ai commencé à redescendre. Attends-moi pour le printemps.
harbour-lighthouse-farewell = Je laisserai la lumière allumée pour toi.

harbour-lighthouse-story-1 = Deux cents marches. Passe devant. Moi, je suis parti en mars.
harbour-lighthouse-story-2 = Je suis né tout emménagé, tu sais. Ça économise des caisses.
harbour-lighthouse-story-3 = Le poisson de Quenotte ? Je l’ai vu. Il m’a fallu la longue-vue.
harbour-lighthouse-story-4 = La moitié. J’ai laissé un thé ici, autrefois. Il a dû refroidir.
harbour-lighthouse-story-5 = D’ici, j’ai vu la ville s’allumer. Fenêtre après fenêtre.
harbour-lighthouse-story-6 = Chaque nuit, un camion garé dans le chemin. Et quelqu’un qui dort dedans.
harbour-lighthouse-story-7 = Tu as porté la maison de tout le monde, fiston, sauf la tienne.
harbour-lighthouse-story-8 = Le sommet, et j’ai une allumette. Sors voir où pointe le phare.
harbour-lighthouse-extra-1 = Soixante ans que je remettais cette pièce au lendemain. Ça illumine mon siècle.

harbour-lighthouse-unpacking-1 = Tiens, { $furniture }. Je viens d’emballer ça. Il y a quarante ans.
harbour-lighthouse-unpacking-2 = Ah, { $furniture }. Laisse-moi le temps de me réjouir.
harbour-lighthouse-unpacking-3 = Voilà { $furniture }. Plus jeune que moi, et ça grince plus.

harbour-lighthouse-furniture-bell = la cloche de bord
harbour-lighthouse-furniture-foghorn = la corne de brume
harbour-lighthouse-furniture-great-lamp = la grande lampe
harbour-lighthouse-furniture-rocking-chair = le fauteuil à bascule
harbour-lighthouse-furniture-ship-in-a-bottle = le bateau en bouteille
harbour-lighthouse-furniture-telescope = la longue-vue

harbour-round-the-world-title = Tour du monde
harbour-round-the-world-tip = Une bande entre par une armoire et sort par l’autre. Le givre aussi. Et la moquette.
harbour-round-the-world-nudge = Si la bande continue vers l’est, où finit-elle par arriver ?
harbour-arms-length-title = Le bras long
harbour-arms-length-tip = Un canapé ne passe pas par une armoire. Je lui ai laissé onze ans.
harbour-arms-length-nudge = Le canapé est trop gros pour les armoires. Mais des bras, ça passe ?
harbour-the-brink-title = Au bord du gouffre
harbour-the-brink-tip = Quatre-vingt-dix ans sur une falaise, et je me suis toujours arrêté au bord.
harbour-the-brink-nudge = Une fois le sol gelé, comment s’arrêter devant le passage vers le bas ?
harbour-turn-of-the-tide-title = Flux et reflux
harbour-turn-of-the-tide-tip = La mer descend, la mer remonte. Il suffit d’être prêt chaque fois.
harbour-turn-of-the-tide-nudge = Une caisse doit filer à l’est, l’autre à l’ouest, sur le même sol. Quelle marée doit venir d’abord ?
harbour-overboard-title = Par-dessus bord
harbour-overboard-tip = Deux tapis, fiston. Je ne sais pas encore où je les veux. Laisse-moi un an.
harbour-overboard-nudge = Le tapis doit se dérouler vers les cibles du canapé. Sur quoi se tenir pour le pousser dans ce sens ?
harbour-round-the-point-title = Doubler la pointe
harbour-round-the-point-tip = J’ai acheté ce tapis de course pour ralentir. Il a d’autres usages.
harbour-round-the-point-nudge = Impossible de pousser le tapis dans le sens où il doit se dérouler. Qu’est-ce qui le ferait tourner en route ?
harbour-the-gangplank-title = La planche
harbour-the-gangplank-tip = Il y a un trou dans le plancher. Il faudra que je pense à tomber dedans.
harbour-the-gangplank-nudge = Une armoire va donner sur le trou. Qu’est-ce qui doit passer avant tout le reste ?
harbour-breakwater-title = Brise-lames
harbour-breakwater-tip = Tout finit par s’échouer, pourvu qu’il y ait un obstacle.
harbour-breakwater-nudge = La caisse doit s’arrêter sur la cible gelée, sous le canapé. Qu’est-ce qui pourrait lui servir de butoir ?
harbour-ships-that-pass-title = Routes croisées
harbour-ships-that-pass-tip = Une armoire seule n’est qu’un mur. J’ai connu de très bons murs.
harbour-ships-that-pass-nudge = La première armoire ne sert de butoir que jusqu’à la livraison de sa jumelle. Que doit-elle arrêter d’ici là ?

## 05-movers-house

harbour-movers-house-name = Chez Mr. Mover
harbour-movers-house-lit = La maison de Mr. Mover s’illumine
harbour-movers-house-client = Fragile le chat

harbour-movers-house-request = J’ai choisi cette maison. Tu peux y vivre aussi. Apporte les caisses.
harbour-movers-house-thanks = C’était la dernière caisse, et c’était la tienne. Une fois à ta place, tu y restes.
harbour-movers-house-greeting = Tu es en retard. J’ai pris ton fauteuil, pour le tenir au chaud.
harbour-movers-house-farewell = Entre et ferme la porte. On est chez nous.

harbour-movers-house-story-1 = Fragile. C’était écrit sur la caisse où on m’a trouvé. Tu l’as portée bien droite.
harbour-movers-house-story-2 = Celles-ci étaient au fond du camion depuis le début. Elles sont à ton nom.
harbour-movers-house-story-3 = Le camion est vide. Va dehors. Je ne ronronne pas, c’est la tuyauterie.

harbour-movers-house-unpacking-1 = Voilà { $furniture }. C’est à toi. Donc à moi.
harbour-movers-house-unpacking-2 = Tiens, { $furniture }. Je dormirai dessus.
harbour-movers-house-unpacking-3 = Oui, oui, { $furniture }. Garde la caisse.

harbour-movers-house-furniture-cat-basket = le panier du chat
harbour-movers-house-furniture-easy-chair = la bergère
harbour-movers-house-furniture-fireplace = la cheminée
harbour-movers-house-furniture-hat-stand = le portemanteau
harbour-movers-house-furniture-sack-barrow = le diable
harbour-movers-house-furniture-tea-table = le guéridon

harbour-the-back-stairs-title = Le petit escalier
harbour-the-back-stairs-tip = Ce tapis de course me gêne. Mets-le ailleurs. Non, pas là non plus.
harbour-the-back-stairs-nudge = La bande doit aller vers l’ouest. Comment aborder le tapis de course par l’autre côté ?
harbour-topsy-turvy-title = Sens dessus dessous
harbour-topsy-turvy-tip = Des armoires dans les portes. Bien. Peu m’importe où mène une porte.
harbour-topsy-turvy-nudge = Une caisse sort d’une armoire dans le sens où elle est entrée. Où chaque pièce à l’est peut-elle envoyer la sienne ?
harbour-home-at-last-title = Enfin chez soi
harbour-home-at-last-tip = Garde le paillasson et la caisse du perron pour la fin. Ensuite, tu pourras entrer.
harbour-home-at-last-nudge = Une poussée peut mener la dernière caisse de la porte au grenier. Que poser sur sa route, et dans quel ordre ?
