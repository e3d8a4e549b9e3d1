## Asking for a new puzzle.

puzzle-title = Neues Rätsel
puzzle-maze-title = Neues Labyrinth
puzzle-promise = Jedes Rätsel ist lösbar und hat einen Code zum Teilen.
puzzle-game = Spiel
puzzle-difficulty = Stufe
puzzle-size = Größe
puzzle-walls = Wände
puzzle-seed = Seed
puzzle-seed-blank = Zufällig
puzzle-code = Oder geteilter Code
puzzle-code-blank = Tippen oder einfügen
puzzle-play = Spielen
puzzle-daily = Heute
puzzle-cancel = Abbrechen
puzzle-bad-seed = der Seed muss eine ganze Zahl von 0 bis { $most } sein
puzzle-grade =
    { $difficulty ->
        [0] Nach Größe und Wänden
        [1] 1 · Gemütlich
        [2] 2 · Leicht
        [3] 3 · Mittel
        [4] 4 · Schwer
       *[5] 5 · Teuflisch
    }
