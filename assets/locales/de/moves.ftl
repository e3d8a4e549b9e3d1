## Moves and games.

refused =
    { $dir ->
        [up] Nach oben komme ich gerade nicht!
        [down] Nach unten komme ich gerade nicht!
        [left] Nach links komme ich gerade nicht!
       *[right] Nach rechts komme ich gerade nicht!
    }
refused-two-pieces = { refused } Ich kann immer nur ein Teil schieben.
refused-sofa-at-hole = { refused } Ein Sofa kommt über kein offenes Loch.
refused-sofa-at-wardrobe = { refused } Ein Sofa passt durch keinen Schrank.
refused-locked =
    { refused } { $piece ->
        [sofa] Das Sofa ist auf seinen Zielen eingerastet.
       *[box] Die Kiste ist auf ihrem Ziel eingerastet.
    }
refused-locked-in-the-way =
    { refused } { $piece ->
        [sofa] Ein eingerastetes Sofa steht im Weg.
       *[box] Eine eingerastete Kiste steht im Weg.
    }
refused-hole = { refused } In das Loch muss erst eine Kiste.
refused-push-in-reverse = { refused } Rückwärts kann ich nur ziehen.
refused-nothing-to-pull = Hinter mir steht keine Kiste zum Ziehen.
refused-pull-on-a-box = Zum Ziehen muss ich erst von dieser Kiste runter.
refused-bump = Wand

refused-endless-loop =
    { $dir ->
        [up] Nach oben ginge es endlos im Kreis.
        [down] Nach unten ginge es endlos im Kreis.
        [left] Nach links ginge es endlos im Kreis.
       *[right] Nach rechts ginge es endlos im Kreis.
    }
already-won = Das Level ist schon gewonnen.
won =
    { $moves ->
        [one] Glückwunsch! Du hast in { $moves } Zug gewonnen.
       *[other] Glückwunsch! Du hast in { $moves } Zügen gewonnen.
    }
forfeited =
    { $moves ->
        [one] Du hast diese Partie nach { $moves } Zug vorerst aufgegeben.
       *[other] Du hast diese Partie nach { $moves } Zügen vorerst aufgegeben.
    } { $is_kept ->
        [yes] Dein Spielstand bleibt erhalten.
       *[no] Dein Spielstand ließ sich nicht speichern.
    }
