## The menu's header.

program-name = Mr. Mover
picker-workshop = Taller
picker-tab-files = Archivos
picker-subtitle-town = Lo que llega a casa se queda.
picker-subtitle-files = Tus niveles y los de cualquier archivo.
picker-stars-with-gold = / { $levels } · { $gold } de oro
picker-todays-job = Encargo de hoy
picker-calendar = Calendario
picker-editor = Editor
picker-open = Abrir
picker-ending = Final

## The menu's keys.

picker-play = Jugar
picker-next-game = Otro juego
picker-search = Buscar
picker-export = Exportar
picker-back = Volver
picker-forget = Olvidar
picker-edit = Editar
picker-rename = Renombrar
picker-delete = Borrar
picker-choose-room = Elegir sala
picker-drive = Ir a un edificio
picker-arrows = Flechas
picker-choose = Elegir
help-all-keys = Las demás teclas
picker-help-keys = Teclas
picker-help-game = Cómo jugar: { $game }

## The shelves.

shelf-endless = Sin fin
shelf-bring-your-own = Trae los tuyos
shelf-generated = Salas generadas
shelf-mine = Mis niveles
shelf-recent = Recientes
shelf-levels =
    { $levels ->
        [one] { $levels } nivel
       *[other] { $levels } niveles
    }
shelf-found =
    { $levels ->
        [one] { $levels } resultado
       *[other] { $levels } resultados
    }
shelf-solved = Resueltos: { $solved } de { $levels }
shelf-author = de { $author }
shelf-search-placeholder = Busca por título o número
shelf-nothing-found = Ningún nivel tiene ese título, autor o número.
shelf-nothing-unsolved = Aquí no queda nada por resolver.
shelf-nothing-solved = Aquí aún no hay nada resuelto.
shelf-deleted = Se borró «{ $title }». { $key } lo recupera.
shelf-restored = «{ $title }» está de vuelta.

## The cards.

card-new-puzzle = Nuevo puzle
card-new-puzzle-note = Siempre con solución
card-standard-maze = Otro de 4×4
card-standard-maze-note = Siempre distinto
card-new-level = Nuevo nivel
card-new-level-note = Dibuja el tuyo
card-sets = Mis series
card-sets-note = Ordena y exporta
card-open = Abrir archivo
card-open-note = O toda una carpeta
card-paste = Pegar
card-paste-note = Un nivel o un código
card-todays-house = Obstáculos de hoy
card-todays-parcels = Paquetes de hoy
card-todays-clues = Lógica de hoy
card-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
card-broken = No se puede jugar
card-unplayed = Nuevo
