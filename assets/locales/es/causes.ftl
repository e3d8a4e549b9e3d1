## Causes that hold others.

cause-in-file = { $file }: { $cause }
cause-in-file-at-line = { $file }, línea { $line }: { $cause }
cause-at-line = línea { $line }: { $cause }
cause-both = { $first } y { $second }
cause-verbatim = { $text }

## Files and folders.

cause-no-level = no se encontró ningún nivel; se esperaba un texto con una sala, un mapa de Warp, un laberinto o tableros de Sokoban
cause-no-file-to-read = no se puede leer: no existe ese archivo o carpeta; revisa la ruta
cause-no-folder-to-write-in = no se puede escribir: no existe ese archivo o carpeta; revisa la ruta
cause-unreadable = no se puede leer: { $error }
cause-unwritable = no se puede escribir: { $error }
cause-not-fluent = esto no es un mensaje de Fluent; escribe su id, un signo igual y su texto
cause-cancelled = se canceló la lectura
cause-is-folder = es una carpeta; indica uno de sus archivos
cause-not-regular = no es un archivo normal; no se admiten tuberías ni dispositivos
cause-read-only = no se puede escribir: es de solo lectura; elige otro nombre
cause-no-level-in-folder =
    { $is_zip ->
        [yes] no se encontró ningún nivel en este archivo zip
       *[no] no se encontró ningún nivel en esta carpeta
    }
cause-left-out =
    { $files ->
        [one] se omitió { $files } archivo sin niveles
       *[other] se omitieron { $files } archivos sin niveles
    }
cause-zip-damaged = el archivo zip está dañado o incompleto; consigue una copia entera o descomprímelo tú
cause-not-unpacked = no se puede descomprimir: { $error }
cause-zip-not-made = no se puede crear el archivo zip: { $error }
cause-gzip-damaged = el archivo gzip está dañado o incompleto; consigue una copia entera
cause-archive = es un archivo { $kind }; descomprímelo y abre su contenido o, si es una hoja de cálculo, guárdala como CSV
cause-binary =
    no se encontró ningún nivel: esto es { $kind ->
        [sqlite] una base de datos SQLite
        [png] una imagen PNG
        [jpeg] una imagen JPEG
        [gif] una imagen GIF
        [pdf] un documento PDF
        [office] un documento de Office
        [program] un programa
       *[other] un archivo binario
    }, y los niveles son texto
cause-unmarked-utf16 = parece UTF-16 sin marca de orden de bytes; guarda el archivo como UTF-8

## Limits.

cause-empty = está vacío; no contiene ningún nivel
cause-too-many-bytes = supera el límite de 32 MiB; divídelo en archivos más pequeños
cause-too-many-levels = supera el límite de 100 000 niveles; repártelos en varios archivos
cause-too-many-tiles = los niveles superan el límite de 64 millones de casillas en total; repártelos en varios archivos
cause-board-too-large = el tablero supera el límite de { $side }×{ $side } casillas; redúcelo
cause-folder-too-full = la carpeta supera el límite de 100 000 archivos; elige una más pequeña
cause-zip-too-full = el zip supera el límite de 100 000 archivos; divídelo
cause-zip-too-large = descomprimido, supera el límite de 32 MiB; divídelo en archivos más pequeños
cause-xml-too-deep = los elementos XML superan el límite de anidamiento, que es 32
cause-groups-too-deep = los grupos de repetición superan el límite de anidamiento, que es 32; usa menos paréntesis
cause-too-many-moves = la lista supera el límite de 10 millones de pasos
cause-too-many-moves-in-all = las listas del archivo superan varias veces el límite de 10 millones de pasos
cause-too-many-blocks = se omitieron los bloques de movimientos que superan el límite de { $most } por nivel
cause-blocks-too-long = se omitió una solución guardada: las listas de movimientos del archivo son demasiado largas en total

## Rooms.

cause-no-room-tile = { $tile } no es una casilla; usa X, B, H, A o un espacio
cause-parts-out-of-order = { $tile } no es una casilla; pon terreno, marca y pieza en ese orden, como en IH, >B o HL1
cause-element-without-commas = { $tile } no es una casilla; usa X, B, H, A o un espacio; para hielo, flechas, hoyos, sofás y paquetes, separa las celdas con comas
cause-in-cell = { $cell }: { $cause }
cause-on-wall = no puede haber nada sobre una pared; quita la pared o lo que tiene encima
cause-home-on-arrow = una meta no puede estar sobre una flecha; ponla en suelo (H) o en hielo (IH)
cause-hole-on-slippery-ground = un hoyo no puede estar en hielo ni en una flecha; escribe solo U o P
cause-piece-on-hole = no puede haber nada sobre un hoyo abierto; muévelo o rellena el hoyo con P
cause-hole-in-carpet = un hoyo no puede estar en el alfombrado; escribe solo U o P
cause-rug-on-home = una alfombra no puede empezar en una meta, donde ya se habría desenrollado; pon BR fuera de la meta o escribe R para alfombrado
cause-third-wardrobe = la sala tiene un tercer armario; deja dos, que forman una puerta
cause-bare-label =
    { $label ->
        [fridge] { $tile } no es una casilla; usa BF para un paquete con nevera
        [treadmill] { $tile } no es una casilla; usa BT para un paquete con caminadora
       *[wardrobe] { $tile } no es una casilla; usa BW para un paquete con armario, o X para una pared
    }
cause-no-classic-rules = una sala con paquetes o alfombrado no admite las reglas clásicas; se aplican las reglas mover
cause-letter-misplaced = una carta no puede estar en una pared, un hoyo o el inicio, ni fuera del tablero; se omitió
cause-spaces-as-gaps = uno de cada dos espacios se tomó como separación, no como suelo; con comas no hay duda
cause-spaces-as-floor = las casillas no están alineadas, así que todos los espacios se tomaron como suelo
cause-second-avatar = la sala tiene un segundo personaje; deja una sola A o +, y una sala por archivo
cause-no-avatar = la sala no tiene personaje; añade uno con A
cause-empty-rows-dropped = las filas de celdas vacías se tomaron como líneas en blanco, no como suelo
cause-closing-separator = el separador que cierra cada fila se tomó como una columna más de suelo
cause-long-row = esta fila es más larga que las demás, que se completaron con suelo
cause-short-rows =
    { $more ->
        [0] esta fila es corta y se completó con suelo
       *[other] esta fila y { $more } más son cortas y se completaron con suelo
    }
cause-taken-as-text = { $text } se tomó como texto, no como fila
cause-quote-as-arrow = el > que abre cada fila se tomó como flecha, no como marca de cita de un correo; ">" entre comillas es una flecha
cause-arrow-as-quote = el > que abre cada fila se tomó como marca de cita de un correo, no como flecha; ">" entre comillas es una flecha
cause-sofa-apart = las mitades del sofá L{ $number } están separadas; ponlas una al lado de la otra, o una encima de la otra
cause-sofa-third-half = el sofá L{ $number } tiene una tercera mitad; dale a cada sofá su propio número
cause-sofa-one-half = el sofá L{ $number } solo tiene una mitad; añade otra L{ $number } a su lado
cause-bare-sofa-one-half = un sofá solo tiene una mitad; escribe dos L juntas
cause-sofas-unclear = no está claro qué mitades de sofá van juntas; numéralas L1, L1, L2, L2
cause-no-box =
    { $is_sokoban ->
        [yes] no hay cajas en la zona del jugador; añade una con $
       *[no] la sala no tiene cajas; añade una con B
    }
cause-half-sofa = un sofá solo tiene una mitad
cause-avatar-misplaced = el personaje no está sobre suelo ni sobre una meta
cause-too-few-homes-and-holes = la sala tiene más cajas y mitades de sofá ({ $boxes }) que metas y hoyos abiertos ({ $homes }); añade una H o una U
cause-too-few-homes =
    { $is_sokoban ->
        [yes] la zona del jugador tiene más cajas que metas ({ cause-boxes }, { cause-homes }); añade una meta con un punto o quita una caja
       *[no] la sala tiene más cajas que metas ({ cause-boxes }, { cause-homes }); añade una meta con H o quita una caja
    }
cause-boxes =
    { $boxes ->
        [one] { $boxes } caja
       *[other] { $boxes } cajas
    }
cause-homes =
    { $homes ->
        [one] { $homes } meta
       *[other] { $homes } metas
    }
cause-opens-as-won = todas las cajas están ya en una meta, así que el nivel se abre ganado
cause-unknown-rules = { $name } no es mover ni classic; se aplican las reglas { $rules }

## Warp maps.

cause-no-warp-tile = { $tile } no es una casilla; usa ., X, C, <, >, ^, v, S o F
cause-place-without-trail = estos números se tomaron como la posición del jugador en una partida guardada, aunque no hay rastro
cause-place-off-map = el jugador está fuera del mapa o sobre una caja; indica su fila y su columna contando desde 0
cause-too-few-rows = un mapa necesita al menos dos filas
cause-not-square = un mapa escrito en una línea debe ser cuadrado, y este tiene { cause-tiles }; pon cada fila en su propia línea
cause-tiles =
    { $tiles ->
        [one] { $tiles } casilla
       *[other] { $tiles } casillas
    }
cause-uneven-row = esta fila tiene { cause-tiles } y la primera, { $width }; haz todas las filas igual de largas
cause-second-end =
    { $is_start ->
        [yes] el mapa tiene un segundo inicio S; deja solo uno
       *[no] el mapa tiene una segunda llegada F; deja solo una
    }
cause-corner-taken =
    { $is_start ->
        [yes] { $by_box ->
            [yes] el mapa no tiene inicio S, y una caja ocupa la esquina que serviría; añade un inicio S
           *[no] el mapa no tiene inicio S, y la llegada F ocupa la esquina que serviría; añade un inicio S
        }
       *[no] { $by_box ->
            [yes] el mapa no tiene llegada F, y una caja ocupa la esquina que serviría; añade una llegada F
           *[no] el mapa no tiene llegada F, y el inicio S ocupa la esquina que serviría; añade una llegada F
        }
    }
cause-tile-as-quote = el > que abre cada fila se tomó como marca de cita de un correo, no como casilla

## Mazes.

cause-no-maze-room = { $word } no es una celda; una pared se escribe así: a1|a2
cause-outside-maze = la celda { $word } está fuera del laberinto, que va de a1 a { $last }
cause-half-wall = { $word } es solo media pared; una pared se escribe así: a1|a2
cause-not-neighbours = las celdas { $first } y { $second } no son vecinas; una pared va entre celdas que se tocan
cause-not-the-size = { $text } se tomó como texto, no como el tamaño
cause-no-maze-size = al laberinto le falta un tamaño de 2 a 26; empieza con una línea como «maze 4» o «maze 6 clues»
cause-wrong-maze-size = el tamaño { $size } no está entre 2 y 26; empieza con una línea como «maze 4» o «maze 6 clues»
cause-wall-twice = la pared { $wall } aparece dos veces y cuenta una sola
cause-second-maze = aquí empieza un segundo laberinto; deja uno por archivo
cause-cheese-cut-off = las paredes aíslan el queso, así que este laberinto no tiene solución

## Sokoban text and XML.

cause-no-sokoban-tile = { $tile } no es una casilla; usa #, $, ., *, @, + o un espacio
cause-second-player = el tablero tiene un segundo jugador; deja un solo @ o +
cause-no-player = el tablero no tiene jugador; añade uno con @
cause-numbered-rows = las filas están numeradas; quita los números
cause-puzzle-script = es un juego de PuzzleScript, con reglas y casillas propias; juégalo en PuzzleScript
cause-other-game = es un nivel de { $game }, no de Sokoban; ábrelo con un programa para ese juego
cause-not-a-row = esto no se tomó como fila del tablero; una fila lleva algún # y nada más que casillas
cause-bad-margin = el margen no consta de cuatro números dentro de los límites; se ignoró
cause-xml-damaged = el XML está dañado o incompleto: { $cause }; consigue una copia entera
cause-xml-given-up = está dañado en tantos sitios que no se leyó el resto
cause-xml-quote-missing = faltan unas comillas
cause-xml-cut-short = termina antes de tiempo, así que pueden faltar niveles

## Moves and stored solutions.

cause-bad-packing = hay un número sin nada que repetir o un paréntesis sin pareja
cause-no-move = { $letter } no es un movimiento; usa u, d, l y r
cause-reverse-game = se omitió una partida inversa, porque este nivel no se puede jugar al revés
cause-later-jump = una partida inversa solo admite saltos cuando empieza
cause-solution-skipped = se omitió una solución guardada: { $cause }
cause-move-refused = no gana, y su paso { $number } es imposible
cause-no-way-to-square = indica una casilla a la que no se puede llegar
cause-solution-not-used = esto parece una solución, pero no se usó; pon sus movimientos debajo del tablero, bajo Solution
cause-solution-cut = una versión anterior cortó la solución a los 4096 pasos, así que cuenta como instantánea
cause-solution-does-not-win = la solución no gana, así que cuenta como instantánea

## Saves.

cause-history-dropped = se descartó el historial, y con él la opción de deshacer: { $cause }
cause-not-of-board = no encaja con el tablero
cause-not-of-map = no lleva a la posición del jugador
cause-not-of-maze = no encaja con el laberinto
cause-note-cut = una versión anterior recortó la nota { $note } de esta partida; { $consequence }
cause-later-moves-lost = se sigue desde el paso 4096, y los posteriores se pierden
cause-undo-lost = se sigue desde la posición guardada, sin poder deshacer
cause-rest-of-list-lost = el resto de esa lista se pierde
cause-newer-save = esta partida es de una versión más reciente; puede que se omita una parte
cause-count-too-low = el recuento de { $counted } es menor que el del historial, { $made }, que se usó en su lugar
cause-no-count = { $text } no es una cantidad, así que se ignoró { $note }
cause-note-ignored = se ignoró { $note }: { $cause }
cause-history-against-rules = el historial no es posible con las reglas { $rules }; se sigue desde la posición guardada

## Exporting, and replacing a file.

cause-not-a-room =
    { $game ->
        [warp] un nivel de Warp no se puede escribir como texto de Sokoban
       *[maze] un laberinto no se puede escribir como texto de Sokoban
    }
cause-has-elements = esta sala tiene { $elements }, algo que el texto de Sokoban no admite
cause-element =
    { $name ->
        [ice] hielo
        [arrows] flechas
        [holes] hoyos
        [sofas] sofás
        [carpet] alfombrado
        [wardrobes] armarios
        [rugs] alfombras
        [fridges] neveras
        [treadmills] caminadoras
       *[other] { $name }
    }
cause-no-room-for-wall = el texto de Sokoban necesita una pared exterior, y esta sala es demasiado grande para añadírsela
cause-needs-zip = { $cause }; exporta con un nombre que acabe en .zip
cause-nothing-to-export = el texto de Sokoban no admite ninguno de los niveles, así que no se escribió nada
cause-export-too-large = el resultado superaría los límites de 32 MiB y 100 000 niveles; expórtalo por partes
cause-name-taken = ya hay un archivo con este nombre; elige otro o añade --overwrite
cause-no-copy-kept = se dejó como estaba, porque no se pudo guardar una copia en la carpeta de datos: { $error }
cause-is-source = este es el archivo que se está exportando; elige otro nombre o añade --overwrite
cause-level-would-be-lost = se dejó como estaba, porque se perdería un nivel
cause-solutions-would-be-lost = este es el archivo que se está exportando, y perdería sus soluciones; elige otro nombre
cause-other-format = no tiene el formato de la exportación, y se perdería; elige otro nombre
cause-would-not-read-back = se dejó como estaba, porque un nivel cambiaría al volver a leerlo
