## Answers to a key or a click.

editor-draft-is-back = Aquí está el borrador que dejaste. { $key } empieza uno nuevo.
editor-earlier-draft = Tu borrador anterior no se perdió: { $key } lo recupera.
editor-win-is-proof = Tu victoria prueba que tiene solución, y se guarda con el nivel mientras sirva.
editor-dead-tiles =
    { $is_level ->
        [yes] Desde una casilla tachada, ninguna caja llega a una meta.
       *[no] Desde una casilla tachada, ninguna caja llega a una meta. Se verán cuando esto sea un nivel.
    }
editor-nothing-to-undo = No hay nada que deshacer.
editor-nothing-to-redo = No hay nada que rehacer.
editor-largest = El tablero no puede crecer más por ahí.
editor-smallest = El tablero no puede reducirse más por ahí.
editor-no-solution-yet = La solución aparecerá en cuanto haya una.
editor-unreadable-paste = No se puede leer ningún nivel del portapapeles.
editor-nothing-to-grab = Aquí no hay nada que levantar.
editor-maze-edge = El borde del laberinto siempre es pared.
editor-maze-needs-side = Mayús con una flecha pone o quita la pared de ese lado.
editor-not-a-level = Aún no es un nivel: { $lacks }.
editor-saved = Guardado en Mis niveles como «{ $title }».
editor-my-levels = Mis niveles
editor-copied = El nivel está en el portapapeles.
editor-no-clipboard = No hay acceso al portapapeles del sistema. Exporta a un archivo.

## How to go on.

editor-advice-carry = Llévalo con las flechas y pulsa { $key } para soltarlo.
editor-advice-resize = Una flecha añade una línea por su lado. Con Mayús, la quita.
editor-advice-fill-end = Ve a la esquina opuesta y pulsa Espacio.
editor-advice-maze-keys = Mayús con una flecha pone o quita esa pared.
editor-advice-maze-mouse = Un clic en un lado pone una pared, y otro la quita.
editor-advice-fill-keys = Pulsa Espacio en una esquina del rectángulo.
editor-advice-fill-mouse = Arrastra de esquina a esquina. El botón derecho vacía un rectángulo.
editor-advice-keys = Espacio pinta. Mayús con una flecha pinta al avanzar.
editor-advice-mouse = Arrastra para pintar o mover una pieza. El botón derecho borra.
editor-advice-arrow-keys = Mayús con una flecha pone flechas hacia ahí. Espacio gira una.
editor-advice-arrow-mouse = Las flechas apuntan adonde arrastres. Un clic gira una.
editor-advice-parcel =
    { $label ->
       *[wardrobe] Dos armarios forman una puerta. Elígelo otra vez: alfombra.
        [rug] La alfombra se desenrolla. Elígela otra vez: nevera.
        [fridge] La nevera pone hielo. Elígela otra vez: caminadora.
        [treadmill] La caminadora pone una cinta. Elígela otra vez: armario.
    }
editor-advice-ice = Elígelo otra vez para poner alfombrado.
editor-advice-carpet = El alfombrado es suelo. Elígelo otra vez para poner hielo.
editor-advice-mover = Elígelo otra vez para poner una carta perdida.
editor-advice-letter = Esconde la carta donde no pasen las soluciones normales.
editor-advice-hole = Elígelo otra vez para poner un hoyo relleno.
editor-advice-filled-hole = Elígelo otra vez para poner un hoyo abierto.
editor-advice-sofa-keys = Espacio pone un sofá. Mayús con una flecha lo pone hacia ahí.
editor-advice-sofa-mouse = Un clic pone un sofá. Arrastra para orientarlo.

## The heading, the keys and the commands.

editor-caption = Editor · { $game } · { $width } × { $height }
editor-untitled = Sin título
editor-help-title = El editor
editor-arrows = Flechas
editor-shift-arrow = Mayús+flecha
editor-grow = Ampliar
editor-shrink = Reducir
editor-cursor = Cursor
editor-wall = Pared
editor-paint = Pintar
editor-erase = Borrar
editor-grab = Levantar
editor-done = Listo
editor-cancel = Cancelar
editor-back = Volver
editor-fill = Pintar rectángulos
editor-resize = Tamaño
editor-rotate = Girar
editor-mirror = Reflejar
editor-flip = Voltear
editor-show-dead-tiles = Casillas muertas
editor-show-solution = Ver solución
editor-notes = Título y notas
editor-export = Exportar
editor-new-level = Nuevo nivel
editor-choose-tile = Casilla; repite y cambia
editor-test-play = Probar
editor-save = Guardar
editor-paste = Pegar un nivel
editor-mover-rules = Reglas: Mr. Mover
editor-classic-rules = Reglas: clásicas
editor-clues = Con números

## The palette.

brush-floor = Suelo
brush-wall = Pared
brush-ice = Hielo
brush-arrow = Flecha
brush-carpet = Alfombrado
brush-home = Meta
brush-hole = Hoyo
brush-filled-hole = Relleno
brush-box = Caja
brush-parcel =
    { $label ->
       *[wardrobe] Armario
        [rug] Alfombra
        [fridge] Nevera
        [treadmill] Caminadora
    }
brush-letter = Carta
brush-sofa = Sofá
brush-mover = Personaje
brush-choice = Parada
brush-start = Inicio
brush-finish = Llegada
brush-eraser = Borrar
brush-warp-arrow =
    { $dir ->
        [up] Arriba
        [right] Derecha
        [down] Abajo
       *[left] Izquierda
    }

## Dialogs.

editor-export-file = Como archivo de nivel
editor-export-clipboard = Al portapapeles
editor-export-sokoban-file = Como archivo de Sokoban
editor-export-sokoban-clipboard = Al portapapeles, como Sokoban
editor-replace-title = ¿Reemplazar el nivel guardado?
editor-replace-lead = El borrador puede sustituir a este en Mis niveles:
editor-replace = Reemplazar
editor-keep-both = Dejar ambos
editor-save-title = Guardar en Mis niveles
editor-not-now = Ahora no
editor-title = Título
editor-author = Autor
editor-author-blank = Tu nombre
editor-tip = Consejo
editor-tip-blank = Una línea que se ve al jugar
editor-nudge = Idea
editor-nudge-blank = La primera pista, en forma de pregunta
editor-from-puzzle = Un puzle de dificultad { $difficulty }
editor-start = Empezar
editor-from-empty = Un tablero vacío
editor-start-from = Partir de
editor-making = Creando un puzle…
editor-undo-brings-back = Al deshacer recuperas el borrador actual.
editor-none-made = No se pudo crear un tablero.

## Areas, cropping, and starting from a game.

editor-select = Elegir una zona
editor-take-area = Levantar
editor-drop-area = Soltar
editor-advice-mark = Arrastra sobre una zona, o estírala con las flechas y levántala.
editor-advice-move-area = Arrastra la zona o muévela con las flechas.
editor-advice-copy-area = Es una copia. Arrástrala o muévela con las flechas.
control-area = De la fila { $top }, columna { $left }, a la fila { $bottom }, columna { $right }
editor-crop = Ajustar a la sala
editor-crop-needs-mover = Pon primero al personaje: la sala es hasta donde él llega.
editor-nothing-to-crop = No hay nada que recortar. Cierra antes la sala con sus propias paredes.
editor-from-position = Editar desde aquí
editor-position-is-no-level = El editor no puede partir de esta posición.
