## The calendar of daily jobs.

calendar-heading = Jeden Tag ein Auftrag
calendar-rule = Alle bekommen denselben Auftrag. Für die Serie zählt er bis zum Ende des Folgetags.
calendar-play = Spielen
calendar-copy = Zeile kopieren
calendar-weekday =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
calendar-which-job =
    { $is_today ->
        [yes] TAGESAUFTRAG
       *[no] FRÜHERER AUFTRAG
    }
calendar-streak =
    { $days ->
        [0] Noch keine Serie
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
calendar-longest =
    { $days ->
        [0] Ein Sieg heute startet sie
        [one] Längste: { $days } Tag
       *[other] Längste: { $days } Tage
    }
calendar-line-to-win = Ein Sieg bringt eine Zeile zum Teilen. Sie verrät keinen Zug.
calendar-copied = Kopiert. Schick die Zeile ruhig weiter: Sie verrät keinen Zug.
calendar-no-clipboard = Die Zwischenablage des Systems ist nicht erreichbar.
calendar-nothing-to-copy = Erledige den Auftrag dieses Tages, dann gibt es eine Zeile zum Teilen.

calendar-gold = Goldstern
calendar-star = Stern
calendar-done = Erledigt
calendar-not-done = Noch offen
calendar-result =
    { $moves ->
        [one] { $medal }, { $moves } Zug
       *[other] { $medal }, { $moves } Züge
    }
calendar-result-over-par =
    { $moves ->
        [one] { $medal }, { $moves } Zug (Par { $par })
       *[other] { $medal }, { $moves } Züge (Par { $par })
    }
share-game = { program-name } ({ $game })
share-gold = ★ Goldstern
share-star = ☆ Stern
share-done = ✓ erledigt
