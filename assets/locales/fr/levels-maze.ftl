maze-client = Inspectrice Grignote
maze-request = J’inspecte le fromage, ici. Pas un mot au boulanger : il ne se doute de rien.
maze-greeting = C’est officiel, j’ai un insigne. C’était un biscuit, j’ai donc un demi-insigne.
maze-farewell = Il savait tout ! C’est Bruno qui sort le fromage et trace les chiffres. Je commence lundi.
maze-job-request = Un nouveau fromage est arrivé, et il ne va pas s’inspecter tout seul. Guidez-moi !
maze-job-thanks = Inspecté, approuvé et, hélas, disparu. Demain, même heure ?

maze-the-standard-maze-name = Le modèle standard
maze-the-standard-maze-opening = Grignote, inspection des fromages. Vous guidez, je flaire.
maze-the-standard-maze-story-1 = Du comté. Conforme. Chut ! Ces pas, c’est Bruno Lamiche, le boulanger.

maze-clue-mazes-name = Labyrinthes chiffrés
maze-clue-mazes-opening = On a tracé des chiffres à la craie sur mon sol.
maze-clue-mazes-story-1 = Du brie. Conforme. J’ai dû tout goûter, par souci d’équité.
maze-clue-mazes-story-2 = Qui trace ces chiffres ? La patte est énorme.
maze-clue-mazes-story-3 = De l’édam. Oublié sur une soucoupe. Quel étourdi.
maze-clue-mazes-story-4 = Celui-ci avait une serviette. Une toute petite serviette.
maze-clue-mazes-story-5 = Bruno fredonne là-haut. Il ne soupçonne rien.
maze-clue-mazes-story-6 = De l’emmental. Quelqu’un l’a déjà inspecté par endroits.
maze-clue-mazes-story-7 = J’ai éternué, et le plafond a dit « À vos souhaits ». Ces vieilles maisons…
maze-clue-mazes-story-8 = Du roquefort, et un grain de raisin. Qui perd UN grain de raisin ?
maze-clue-mazes-story-9 = Il vient de demander, bien fort, si quelqu’un aimait le gouda. J’ai fait oui.
maze-clue-mazes-story-10 = Du gouda ! Quelle chance. Je suis vraiment la discrétion même.

maze-in-the-dark-name = Dans le noir
maze-in-the-dark-opening = L’arrière-cave. Pas de craie ici, rien que mon museau.
maze-in-the-dark-story-1 = Trouvé grâce à mon museau. Les murs aussi, d’ailleurs.
maze-in-the-dark-story-2 = Je n’ai pas peur du noir. Mes moustaches font toujours ça.
maze-in-the-dark-story-3 = On a attaché de petits coussins dans les angles.
maze-in-the-dark-story-4 = Ça, c’était une bougie. Non conforme.
maze-in-the-dark-story-5 = Bruno a fait tomber une mini-écharpe par la trappe. À ma taille ! Quel ours maladroit.
maze-in-the-dark-story-6 = Le plafond me dit que je chauffe.
maze-in-the-dark-story-7 = Je commence à soupçonner qu’on soupçonne quelque chose.
maze-in-the-dark-story-8 = Un mot : « Plus qu’un, inspectrice. » D’où connaît-il mon grade ?
maze-in-the-dark-story-9 = Une meule entière, avec mon nom en raisins secs. La trappe s’ouvre…

## 01-the-standard-maze

maze-first-sniff-title = À vue de nez
maze-first-sniff-tip = Les murs sont cachés. Heurtez-en un, et il reste sur le plan.

## 02-clue-mazes

maze-count-the-walls-title = Le compte est bon
maze-count-the-walls-tip = Un chiffre compte les murs de sa salle, sans le pourtour. Nul besoin de se cogner.
maze-pencil-marks-title = Au crayon
maze-pencil-marks-tip = Marquez les côtés certains. Quand une salle a tous ses murs, le reste est ouvert.
maze-corners-first-title = Les coins d’abord
maze-chain-reaction-title = Réaction en chaîne
maze-paper-trail-title = Jeu de piste
maze-dominoes-title = Dominos
maze-what-if-title = Et si…
maze-what-if-tip = Si compter ne suffit plus, supposez un mur et déduisez jusqu’à ce qu’un chiffre proteste.
maze-long-division-title = Calcul mental
maze-second-thoughts-title = Réflexion faite
maze-the-big-cheese-title = Tout un fromage

## 03-in-the-dark

maze-larder-title = Garde-manger
maze-larder-tip = Pour l’étoile d’or, ne heurtez aucun mur deux fois et ne tournez pas en rond.
maze-wrong-turn-title = Fausse route
maze-shelves-title = Étagères
maze-four-rooms-title = Quatre-pièces
maze-snail-shell-title = Colimaçon
maze-back-stairs-title = Escalier dérobé
maze-the-comb-title = Le peigne
maze-onion-title = L’oignon
maze-the-warren-title = Le terrier
