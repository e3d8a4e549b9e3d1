puzzle-title = Nuevo puzle
puzzle-maze-title = Nuevo laberinto
puzzle-promise = Cada puzle tiene solución y un código para compartirlo.
puzzle-game = Juego
puzzle-difficulty = Dificultad
puzzle-size = Tamaño
puzzle-walls = Paredes
puzzle-seed = Semilla
puzzle-seed-blank = Al azar
puzzle-code = O un código recibido
puzzle-code-blank = Escríbelo o pégalo
puzzle-play = Jugar
puzzle-daily = Del día
puzzle-cancel = Cancelar
puzzle-bad-seed = la semilla debe ser un número entero de 0 a { $most }
puzzle-grade =
    { $difficulty ->
        [0] Por tamaño y paredes
        [1] 1 · Suave
        [2] 2 · Fácil
        [3] 3 · Media
        [4] 4 · Difícil
       *[5] 5 · Endiablada
    }
