### What a screen reader says.

reader-pair = { $first }: { $second }

## Screens and medals.

reader-screen-menu = Menú
reader-screen-won = Resuelto
reader-screen-replay = Repetición
reader-screen-editor = Editor
reader-screen-ending = Fin
reader-text = Texto
reader-key = tecla { $key }
reader-medal =
    { $medal ->
        [gold] estrella de oro
        [star] estrella
       *[tick] resuelto
    }

## The commands that read the board.

command-cursor = Leer casillas
command-list = Dónde está todo
command-look-around = Mirar alrededor
reader-key-stop = Dejar de leer
reader-keys = { $list } dice dónde está todo, { $around } mira alrededor y { $cursor } lee casilla a casilla. { $help } explica las reglas.
reader-cursor-on = Ahora las flechas leen casillas. { $cursor } para terminar.
reader-cursor-off = Las flechas vuelven a moverte.
reader-more =
    { $count ->
       *[other] { $count } más: pulsa { $key } otra vez.
    }

## Places.

reader-side =
    { $dir ->
        [up] arriba
        [down] abajo
        [left] izquierda
       *[right] derecha
    }
reader-way =
    { $dir ->
        [up] arriba
        [down] abajo
        [left] izquierda
       *[right] derecha
    }
reader-tiles-away =
    { $dir ->
        [up] { $count } arriba
        [down] { $count } abajo
        [left] { $count } izquierda
       *[right] { $count } derecha
    }
reader-offset = { $across } { $along }
reader-here = aquí
reader-row-and-column = fila { $row }, columna { $column }
reader-row = fila { $row }
reader-board-size =
    { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }, { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }
reader-times =
    { $count ->
       *[other] { $tile } { $count } veces
    }
reader-and-so-on = etcétera
reader-moves =
    { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
reader-par = par { $par }

## Tiles.

reader-you = tú
reader-floor = suelo
reader-wall = pared
reader-edge = borde
reader-outside = exterior
reader-ice = hielo
reader-carpet = alfombrado
reader-arrow =
    { $dir ->
        [up] flecha arriba
        [down] flecha abajo
        [left] flecha izquierda
       *[right] flecha derecha
    }
reader-home = meta
reader-hole = hoyo
reader-filled-hole = hoyo relleno
reader-letter = carta
reader-box =
    { $is_locked ->
        [yes] caja fija
       *[no] caja
    }
reader-sofa =
    { $is_locked ->
        [yes] sofá fijo
       *[no]
            { $dir ->
                [up] sofá hacia arriba
                [down] sofá hacia abajo
                [left] sofá hacia la izquierda
               *[right] sofá hacia la derecha
            }
    }
reader-parcel =
    { $label ->
       *[wardrobe] paquete con armario
        [rug] paquete con alfombra
        [fridge] paquete con nevera
        [treadmill] paquete con caminadora
    }
reader-unpacked =
    { $label ->
        [fridge] nevera fija
        [treadmill] caminadora fija
       *[wardrobe] armario fijo
    }
reader-open-wardrobe = armario abierto
reader-on =
    { $ground ->
       *[home] { $thing } en meta
        [ice] { $thing } en hielo
        [up] { $thing } en flecha arriba
        [down] { $thing } en flecha abajo
        [left] { $thing } en flecha izquierda
        [right] { $thing } en flecha derecha
    }
reader-start = inicio
reader-finish = llegada
reader-choice = parada

## A maze's room.

reader-side-marked-wall = marcado como pared
reader-side-marked-open = marcado como abierto
reader-side-walked = recorrido
reader-side-unmarked = sin marca
reader-cheese = queso
reader-clue = número { $number }
reader-clue-contradicted = Tus marcas no cuadran con él.

## What a move did.

reader-moved = avanzas: { $route }
reader-slid = te deslizas: { $place }
reader-through-wardrobes = por los armarios: { $place }
reader-pushed =
    { $dir ->
        [up] empuje arriba
        [down] empuje abajo
        [left] empuje izquierda
       *[right] empuje derecha
    }
reader-pulled =
    { $dir ->
        [up] tirón arriba
        [down] tirón abajo
        [left] tirón izquierda
       *[right] tirón derecha
    }
reader-box-stopped = caja detenida: { $place }
reader-hole-filled = hoyo rellenado
reader-laid =
    { $label ->
       *[rug] nuevo alfombrado
        [fridge] nuevo hielo
        [treadmill] nuevas flechas
    }: { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    } { the-way }, desde: { $place }
reader-letter-found = carta encontrada
reader-undone = deshecho: { $what }
reader-you-would-stop = te detendrías: { $place }
reader-it-would-stop = se detendría: { $place }

## The coach's marks.

reader-mark-subject = marca
reader-mark-fault = problema
reader-mark-destination = destino punteado
reader-mark-ghost = casilla punteada
reader-mark-ghost-mover = estarías
reader-mark-stand = ponte
reader-mark-stop = detente
reader-mark-route = camino
reader-mark-wrong-move =
    { $dir ->
        [up] error hacia arriba
        [down] error hacia abajo
        [left] error hacia la izquierda
       *[right] error hacia la derecha
    }
reader-mark-blocked =
    { $dir ->
        [up] sin paso arriba
        [down] sin paso abajo
        [left] sin paso a la izquierda
       *[right] sin paso a la derecha
    }
reader-mark-within = casillas sombreadas
reader-mark-beyond = casillas a rayas
reader-area =
    { $count ->
       *[other] { $count } en total, esquinas: { $first }, { $last }
    }
reader-mark-unpacks = se abre
