## Playing a level.

play-save-loaded =
    { $moves ->
        [one] Sigues la partida guardada, tras { $moves } paso.
       *[other] Sigues la partida guardada, tras { $moves } pasos.
    }
play-save-unfit = Los movimientos guardados no encajan con este nivel y se omitieron.
play-won-before = Este nivel ya lo ganaste. { $key } recupera esa partida.
play-nothing-to-undo = No hay nada que deshacer.
play-nothing-to-redo = No hay nada que rehacer.
play-restarted = De vuelta al principio. { $key } deshace el reinicio.
play-cut-off-kept = Lo que habías deshecho quedó como instantánea. { $key } abre la lista.
play-peeked = Espiaste las paredes, así que este intento no da medalla.
play-wall-found-already = Ya encontraste una pared en { $side }.
play-marks-cleared = Marcas borradas. { $key } las recupera.
play-mover-rules = Reglas Mover: en una meta, la caja queda fija. Cada modo guarda su partida.
play-no-classic-rules = Los paquetes se abren al quedar fijos, así que con paquetes o alfombrado no hay reglas clásicas.
play-classic-rules = Reglas clásicas, las de Sokoban: nada queda fijo. Cada modo guarda su partida.
play-no-level-before = No hay ningún nivel antes de este.
play-no-level-after = No hay ningún nivel después de este.
play-no-best-game = Gana este nivel y podrás ver tu mejor partida.
play-nothing-to-improve = Gana este nivel y podrás mejorar tu solución.
play-all-keys = Ayuda
play-thinking = Pensando…
play-no-mistake = Desde aquí aún puedes ganar, así que no hay error al que volver.
play-too-hard = Esto es demasiado para el guía: no logra averiguarlo a tiempo.
play-marking = Las flechas eligen celda, y Mayús con una flecha marca ese lado. { $key } para terminar.
play-view-follows = La vista te sigue. { $smaller } aleja y { $larger } acerca.
play-save-suffix = partida
play-copied = Tablero copiado con sus movimientos.
play-copied-board = Tablero inicial copiado, sin solución.
play-copied-for-forum = Tablero inicial copiado con tu solución.
play-nothing-for-forum = Aún no tienes solución para este nivel. { $key } copia solo el tablero.
play-no-clipboard = No hay acceso al portapapeles del sistema, así que solo se puede pegar en este juego.
play-editor-shows-walls = El editor muestra todas las paredes. Gana primero, o espía con { $key }.
play-cannot-turn = Este tablero solo se ve en su orientación original.
play-upright = El nivel vuelve a su orientación original.
play-turned =
    { $is_mirrored ->
        [yes]
            { $turns ->
                [1] Vista reflejada y girada a la derecha.
                [2] Vista reflejada y cabeza abajo.
                [3] Vista reflejada y girada a la izquierda.
               *[0] Vista reflejada.
            }
       *[no]
            { $turns ->
                [1] Vista girada a la derecha.
                [2] Vista cabeza abajo.
               *[3] Vista girada a la izquierda.
            }
    } Los movimientos se guardan y se copian como en el original.

## The panels and the help page.

play-rules-title = Cómo jugar
play-help-title = Cómo jugar: { $game }
play-walls-in-all =
    { $walls ->
        [one] { $walls } pared en total
       *[other] { $walls } paredes en total
    }

## Keys.

play-cap-arrows = Flechas
play-cap-shift-arrow = Mayús+flecha
play-cap-drag = Arrastrar
play-cap-wheel = Rueda
play-key-move = Mover
play-key-move-or = Mover, o { $up } { $left } { $down } { $right }
play-key-push = Empujar caja
play-key-scrub = Recorrer historial
play-key-levels = Nivel anterior, siguiente
play-key-turn = Girar, reflejar la vista
play-key-clear-marks = Borrar las marcas
play-key-hide-walls = Ocultar
play-key-peek = Espiar
play-key-mark = Marcar
play-key-rewind = Rebobinar
play-key-show-me = Mostrar
play-key-zoom-out = Alejar
play-key-editor = Editor
play-key-menu = Menú

## The cards above the board.

hud-caption = { $game } · { $place }
hud-caption-by = { $caption } · de { $author }
hud-status-peeked = { $status } · espiaste
hud-status-hinted = { $status } · con pistas
hud-best = Récord
hud-best-moves = Récord de pasos
hud-best-pushes = Récord de empujes

## Pasting during play.

paste-played =
    { $moves ->
        [one] Se jugó { $moves } movimiento pegado.
       *[other] Se jugaron { $moves } movimientos pegados.
    }
paste-played-some =
    { $moves ->
        [one] Jugado: { $played } de { $moves } movimiento pegado. Después: { $why }
       *[other] Jugados: { $played } de { $moves } movimientos pegados. Después: { $why }
    }
paste-took-snapshot = Instantánea importada, en el paso { $position }.
paste-took-solution =
    { $is_record ->
        [yes] Solución importada: { $counts }. Es un nuevo récord.
       *[no] Solución importada: { $counts }.
    }
paste-took-several =
    { $is_record ->
        [yes] Se importaron { $count } soluciones e instantáneas. Hay un nuevo récord.
       *[no] Se importaron { $count } soluciones e instantáneas.
    }
paste-same-level =
    { $moves ->
        [one] Es este mismo nivel. Lleva { $moves } paso.
       *[other] Es este mismo nivel. Lleva { $moves } pasos.
    }

## Asking before a solution is shown.

spoiler-title = ¿Mostrar una solución?
spoiler-costs-star = Verás la respuesta, y este intento ya no dará estrella.
spoiler-costs-medal = Verás las paredes, y este intento ya no dará medalla.
spoiler-costs-nothing = Verás la respuesta. Tu partida se queda como está.
spoiler-show = Mostrarla
keep-playing = Seguir jugando

## The mouse, after a bump.

bump-new-wall =
    { $variety ->
        [1] ¡Uf! Una pared. Esta va al mapa.
        [2] ¡Ajá, una pared! La encontré con la nariz.
        [3] ¿Quién puso ahí una pared? Tomo nota.
        [4] Ay. Pared inspeccionada. Es maciza.
        [5] ¡Una pared nueva! No sabe a queso.
       *[0] Otra pared para mi colección.
    }
bump-known-wall =
    { $variety ->
        [1] Esa pared ya está en el mapa. Mi nariz también.
        [2] La misma pared. No se ha ablandado.
        [3] Sí, la pared sigue ahí.
        [4] Esta pared y yo ya nos conocemos.
        [5] Esa pared la dibujé yo, ¿sabes?
       *[0] ¡Otra vez esa pared! Era por comprobar.
    }
bump-edge =
    { $variety ->
        [1] Es la pared exterior. El queso está dentro.
        [2] La pared exterior. Cuidado, que sostiene la Panadería.
        [3] Tras la pared exterior solo hay tierra y lombrices.
        [4] El sótano acaba en esta pared exterior.
        [5] ¡La pared exterior! Silencio, que nos oye Bruno.
       *[0] Ni siquiera yo puedo roer la pared exterior.
    }
