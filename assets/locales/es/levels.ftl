## Games and kinds of puzzle.

game-mover = Mr. Mover
game-classic = Sokoban
game-warp = Warp
game-maze = Laberinto
kind-house = Obstáculos
kind-parcels = Paquetes
kind-clue-maze = Lógica

level-numbered = Nivel { $number }
level-pasted = Nivel pegado
clipboard-as-file = El portapapeles

## Elements, with their articles, for verdict.ftl. cause-element has them without.

element-ice = el hielo
element-arrows = las flechas
element-holes = los hoyos
element-sofas = los sofás
element-carpet = el alfombrado
element-parcels =
    { $label ->
       *[wardrobe] los armarios
        [rug] las alfombras
        [fridge] las neveras
        [treadmill] las caminadoras
    }

## What a draft lacks.

lack-mover = sin personaje
lack-box = sin cajas
lack-home = sin metas
lack-boxes =
    { $count ->
        [one] { $count } caja
       *[other] { $count } cajas
    }
lack-sofas =
    { $count ->
        [one] { $count } sofá
       *[other] { $count } sofás
    }
lack-homes =
    { $count ->
        [one] { $count } meta
       *[other] { $count } metas
    }
lack-wardrobes = { $count } armarios (el máximo es dos)
lack-holes =
    { $count ->
        [one] { $count } hoyo
       *[other] { $count } hoyos
    }
lack-start = sin inicio
lack-finish = sin llegada
lack-second-row = una sola fila
lack-maze-size = un laberinto tiene de 2 a 26 celdas por lado

## Why no puzzle was made.

generate-difficulty = la dificultad debe ser de 1 a 5, no { $given }
generate-size = el tamaño del laberinto debe ser de 2 a 26, no { $given }
generate-walls = un laberinto de { $size }×{ $size } admite de 0 a { $most } paredes, no { $given }
generate-not-a-code = eso no es un código de puzle; un código es así: 1M37-KQ27
generate-mistyped-code = ese código tiene un error; revisa cada carácter
generate-newer-code = ese código es de una versión más reciente de Mr. Mover; actualiza para jugarlo
generate-no-fair-maze =
    { $walls ->
        [one] no salió ningún laberinto lógico justo de { $size }×{ $size } con { $walls } pared; prueba otra semilla o menos paredes
       *[other] no salió ningún laberinto lógico justo de { $size }×{ $size } con { $walls } paredes; prueba otra semilla o menos paredes
    }
generate-cancelled = cancelado
