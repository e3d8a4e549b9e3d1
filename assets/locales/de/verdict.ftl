## What the solver makes of a draft.

verdict-not-a-level = Noch kein Level
verdict-already-won = Schon gewonnen
verdict-already-won-detail = Jede Kiste beginnt auf einem Ziel.
verdict-impossible = Unlösbar
verdict-solvable = Lösbar
verdict-thinking = Wird geprüft
verdict-thinking-detail = Du kannst derweil weiterzeichnen.
verdict-too-hard = Schwer zu sagen
verdict-too-hard-detail = Der Löser fand keine Lösung, aber auch keinen Beweis, dass es keine gibt.
verdict-lock-punishes = Das Einrasten zählt: Wer zu früh abliefert, verliert.
verdict-lock-idle = Das Einrasten ändert nichts am Par.
verdict-fair = Fair: Die Zahlen führen ohne Beule zum Käse.
verdict-unfair = Nicht fair: Trotz der Zahlen muss man raten.
verdict-shortest = Kürzer geht es nicht.
verdict-still-shortening = Ein kürzerer Weg wird noch gesucht.
verdict-maybe-shorter = Vielleicht geht es kürzer.
verdict-lock-raises-par = Das Einrasten zählt: Nach Klassik-Regeln wäre das Par { $classic_par }.
verdict-lock-matters = Das Einrasten zählt.
editor-room-needs = Nötig sind die Figur, ein Ziel pro Kiste und zwei pro Sofa.
editor-warp-needs = Eine Karte braucht Start, Flagge und mindestens zwei Reihen.
editor-maze-needs = Ein Labyrinth ist quadratisch.

verdict-par = Par
verdict-moves =
    { $moves ->
        [one] Zug
       *[other] Züge
    }
verdict-difficulty = Stufe { $difficulty } von 5

verdict-line = { $headline }. { $detail }
verdict-solvable-line =
    { $is_par ->
        [yes] Lösbar: Par { $moves }, { verdict-difficulty }.
       *[no] Lösbar: { $moves } { verdict-moves }, { verdict-difficulty }.
    } { $detail }

verdict-parcels-needed = Der Raum braucht seine { $parcels }.
verdict-elements-matter =
    { $is_ice ->
        [yes] Eis spielt eine Rolle
       *[no] { $elements } spielen eine Rolle
    }
verdict-elements-idle =
    { $is_ice ->
        [yes] Eis ändert nichts am Par
       *[no] { $elements } ändern nichts am Par
    }
verdict-elements-on-trial =
    { $is_ice ->
        [yes] Eis wird noch geprüft
       *[no] { $elements } werden noch geprüft
    }
verdict-elements-unknown =
    { $is_ice ->
        [yes] Eis spielt vielleicht eine Rolle
       *[no] { $elements } spielen vielleicht eine Rolle
    }

verdict-role-needed =
    { $role ->
        [stopper] Eine abgelieferte Kiste ist als Prellbock nötig.
        [bridge] Eine abgelieferte Kiste ist als Brücke nötig.
       *[both] Eine abgelieferte Kiste ist als Prellbock und Brücke nötig.
    }
verdict-role-used =
    { $role ->
        [stopper] Die Lösung nutzt eine abgelieferte Kiste als Prellbock.
        [bridge] Die Lösung nutzt eine abgelieferte Kiste als Brücke.
       *[both] Die Lösung nutzt eine abgelieferte Kiste als Prellbock und Brücke.
    }
verdict-role-not-needed =
    { $role ->
        [stopper] Keine abgelieferte Kiste ist als Prellbock nötig.
        [bridge] Keine abgelieferte Kiste ist als Brücke nötig.
       *[both] Weder Prellbock noch Brücke ist nötig.
    }

verdict-letter-on-the-way = Der Brief liegt auf dem Par-Weg.
verdict-letter-fetchable = Der Brief lässt sich holen.
verdict-letter-unreachable = Keine Lösung holt den Brief.
verdict-letter-unknown = Der Brief ist vielleicht unerreichbar.
