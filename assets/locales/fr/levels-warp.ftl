warp-client = { town-ice-rink-client }
warp-request = Cours de patinage ! Six leçons, puis le Gala d’hiver. Genoux non fournis.
warp-greeting = Mon meilleur élève ! Les canards demandent sans cesse quand tu repasses.
warp-farewell = Un aveu : je n’ai jamais patiné de ma vie. Je glisse sur le ventre. Tu me donnes des cours ?
warp-job-request = Glace neuve, programme neuf ! File au drapeau avant les canards.
warp-job-thanks = Jolies carres ! Demain, même heure, et apporte du pain pour le jury.

warp-sliding-name = Glissades
warp-sliding-opening = Bienvenue à l’étang ! Première leçon : s’élancer.
warp-sliding-story-1 = Tu es resté debout ! D’habitude, mes élèves la font assis, celle-là.
warp-sliding-story-2 = Les canards sont venus voir. Ignore-les. Ils ont la dent dure.
warp-sliding-story-3 = S’arrêter en s’écrasant, c’est toujours s’arrêter.
warp-sliding-story-4 = Te montrer ? Pas aujourd’hui. Mes patins sont à l’affûtage.
warp-sliding-story-5 = Un canard a levé un deux. C’est sur dix, hélas.
warp-sliding-story-6 = Écarte les bras ! Non, tu ne portes pas une armoire.
warp-sliding-story-7 = Première leçon validée ! Je t’ai inscrit au Gala d’hiver.

warp-arrows-name = Flèches
warp-arrows-opening = Leçon deux : les virages. On ne te demande pas ton avis.
warp-arrows-story-1 = J’ai peint ces flèches moi-même. Certaines exprès.
warp-arrows-story-2 = Penche-toi vers l’intérieur ! L’autre intérieur.
warp-arrows-story-3 = Ce cri était presque en rythme avec la musique.
warp-arrows-story-4 = Moi ? J’adorerais, mais mes patins sont au pressing.
warp-arrows-story-5 = Les canards sont montés à quatre. L’un d’eux tenait le carton d’un ami.
warp-arrows-story-6 = Tu as pris ce virage avant ton bonnet.
warp-arrows-story-7 = Virages validés ! Le Gala a vendu son premier billet. À moi.

warp-choice-tiles-name = Cases de choix
warp-choice-tiles-opening = Leçon trois : s’arrêter exprès.
warp-choice-tiles-story-1 = Tu t’es arrêté, et rien n’a cassé ! Ça fait quoi ?
warp-choice-tiles-story-2 = À l’arrêt, prends la pose. Pas celle-là.
warp-choice-tiles-story-3 = Les canards ont formé un comité.
warp-choice-tiles-story-4 = Mes patins ? Un héron me les a empruntés.
warp-choice-tiles-story-5 = J’ai choisi ta musique. C’est surtout du tuba.
warp-choice-tiles-story-6 = Le comité te met cinq, et demande s’il y a du pain.
warp-choice-tiles-story-7 = Arrêts validés ! Bon, parlons de ton costume.

warp-at-rest-name = À l’arrêt
warp-at-rest-opening = Leçon quatre : ne pas bouger, avec panache.
warp-at-rest-story-1 = La flèche a dit va, et tu as dit non. Ça, c’est de l’art !
warp-at-rest-story-2 = Ne bouge pas, je prends tes mesures. Tu aimes les plumes ?
warp-at-rest-story-3 = Tu seras en cygne. Un cygne à bonnet de laine.
warp-at-rest-story-4 = Un vrai cygne l’a appris, et voudrait te dire deux mots.
warp-at-rest-story-5 = Une démonstration ? Avec ma cheville ? Si, les manchots en ont.
warp-at-rest-story-6 = Le cygne est entré au jury. C’est mauvais signe.
warp-at-rest-story-7 = Validé ! Et le cygne a baissé les yeux le premier.

warp-no-way-back-name = Sans retour
warp-no-way-back-opening = Leçon cinq : se lancer. Les affiches sont collées.
warp-no-way-back-story-1 = Ne te retourne jamais ! Pour le style, et un peu à cause du cygne.
warp-no-way-back-story-2 = Toute la ville sera là. Bruno fait une fournée pour le jury.
warp-no-way-back-story-3 = Ce n’est pas un pot-de-vin. C’est un buffet.
warp-no-way-back-story-4 = Le héron a rapporté mes patins. Vite, cache-les.
warp-no-way-back-story-5 = Un sept des canards ! Le bec plein !
warp-no-way-back-story-6 = Le trac ? Parfait. Moi, je perds mes plumes depuis mardi.
warp-no-way-back-story-7 = Validé ! Allume les lampions. Le Gala, c’est ce soir.

warp-loops-name = Boucles
warp-loops-opening = Le Gala ! Les pirouettes, et comment en sortir.
warp-loops-story-1 = Tourne, tourne et SORS ! Mon dernier élève tourne encore.
warp-loops-story-2 = Tu entends ? C’est la foule. Et le tuba.
warp-loops-story-3 = Ton croupion s’est décroché. Garde le sourire !
warp-loops-story-4 = Un huit ! Un neuf ! Un canard s’est évanoui !
warp-loops-story-5 = Le cygne pleure. Il dit que c’est le froid.
warp-loops-story-6 = Une dernière figure. Pense à tout ce que je ne t’ai jamais montré.
warp-loops-story-7 = Dix partout ! Va saluer. Ensuite, j’ai quelque chose à te dire.

## 01-sliding

warp-thin-ice-title = Briser la glace
warp-thin-ice-tip = Tu glisses jusqu’à ce qu’une caisse ou le bord t’arrête. Rejoins l’arrivée.
warp-buffer-stop-title = Butoir
warp-buffer-stop-tip = Glisse contre une caisse pour t’arrêter dans la bonne rangée ou colonne.
warp-bullseye-title = Dans le mille
warp-bullseye-tip = L’arrivée t’arrête toute seule : il suffit de passer dessus pour gagner.
warp-hook-title = Crochet
warp-backhand-title = Revers
warp-open-rink-title = Séance publique
warp-three-boxes-title = Trois caisses

## 02-arrows

warp-this-way-title = Par ici
warp-this-way-tip = Une flèche te fait tourner sans t’arrêter. Suis-la des yeux avant de partir.
warp-zigzag-title = Zigzag
warp-rebound-title = Rebond
warp-signposts-title = Parcours fléché
warp-pinball-title = Flipper
warp-bobsleigh-title = Bobsleigh
warp-ricochet-title = Ricochet

## 03-choice-tiles

warp-pit-stop-title = Arrêt au stand
warp-pit-stop-tip = Une case de choix t’arrête net, et tu en repars dans le sens que tu veux.
warp-stepping-stones-title = Pas japonais
warp-so-near-title = Si près du but
warp-crossroads-title = Carrefour
warp-change-here-title = Changement de quai
warp-over-the-fence-title = Faire le mur
warp-connections-title = Correspondances

## 04-at-rest

warp-against-the-grain-title = À contresens
warp-against-the-grain-tip = Une caisse ou le bord peut t’arrêter sur une flèche. À l’arrêt, tu peux l’ignorer.
warp-ledges-title = Corniches
warp-park-bench-title = Banc public
warp-contrary-title = Tête de mule
warp-footholds-title = Points d’appui
warp-upstream-title = Vers l’amont
warp-sleeping-arrows-title = Flèches dormantes

## 05-no-way-back

warp-one-way-street-title = Sens unique
warp-one-way-street-tip = Certaines glissades sont sans retour. Cherche la sortie avant d’entrer.
warp-lobster-pot-title = La nasse
warp-trapdoors-title = Chausse-trapes
warp-black-hole-title = Trou noir
warp-undertow-title = Lame de fond
warp-tightrope-title = Corde raide
warp-last-exit-title = Dernière sortie

## 06-loops

warp-roundabout-title = Rond-point
warp-roundabout-tip = Une glissade qui tournerait sans fin est refusée. Traverse autrement.
warp-whirlpool-title = Tourbillon
warp-orbit-title = Orbite
warp-carousel-title = Manège
warp-clockwork-title = Horlogerie
warp-dizzy-title = Tournis
warp-maelstrom-title = Maelström
