game-mover = Mr. Mover
game-classic = Sokoban
game-warp = Warp
game-maze = Labyrinthe
kind-house = Obstacles
kind-parcels = Colis
kind-clue-maze = Chiffres

level-numbered = Niveau { $number }
level-pasted = Niveau collé
clipboard-as-file = Le presse-papiers

## With their article, for verdict.ftl.

element-ice = la glace
element-arrows = les flèches
element-holes = les trous
element-sofas = les canapés
element-carpet = la moquette
element-parcels =
    { $label ->
       *[wardrobe] les armoires
        [rug] les tapis
        [fridge] les frigos
        [treadmill] les tapis de course
    }

## What a draft lacks.

lack-mover = pas de joueur
lack-box = pas de caisse
lack-home = pas de cible
lack-boxes =
    { $count ->
        [one] { $count } caisse
       *[other] { $count } caisses
    }
lack-sofas =
    { $count ->
        [one] { $count } canapé
       *[other] { $count } canapés
    }
lack-homes =
    { $count ->
        [one] { $count } cible
       *[other] { $count } cibles
    }
lack-wardrobes = { $count } armoires (deux au maximum)
lack-holes =
    { $count ->
        [one] { $count } trou
       *[other] { $count } trous
    }
lack-start = pas de départ
lack-finish = pas d’arrivée
lack-second-row = une seule rangée
lack-maze-size = un labyrinthe a de 2 à 26 salles de côté

## Why no puzzle was made.

generate-difficulty = la difficulté va de 1 à 5 ; { $given } ne convient pas
generate-size = la taille d’un labyrinthe va de 2 à 26 ; { $given } ne convient pas
generate-walls = un labyrinthe de { $size }×{ $size } peut avoir de 0 à { $most } murs, pas { $given }
generate-not-a-code = ce n’est pas un code de défi ; un code ressemble à 1M37-KQ27
generate-mistyped-code = ce code contient une erreur ; vérifiez chaque caractère
generate-newer-code = ce code vient d’une version plus récente de Mr. Mover ; mettez le jeu à jour
generate-no-fair-maze =
    { $walls ->
        [one] aucun labyrinthe chiffré équitable de { $size }×{ $size } à { $walls } mur n’a été trouvé ; essayez une autre graine ou moins de murs
       *[other] aucun labyrinthe chiffré équitable de { $size }×{ $size } à { $walls } murs n’a été trouvé ; essayez une autre graine ou moins de murs
    }
generate-cancelled = annulé
