## What each game tells of itself.

guide-mover-caption = Mover-Regeln
guide-mover-goal = Schieb jede Kiste ans Ziel. Was angekommen ist, bleibt.
guide-mover-rules = Lauf mit den Pfeiltasten. Schieb jede Kiste auf ein Ziel, dort rastet sie ein. Ziehen geht nicht.
guide-mover-won = Alle Kisten sind am Ziel.
guide-classic-caption = Klassik-Regeln
guide-classic-goal = Schieb jede Kiste ans Ziel. Sokoban pur: Nichts rastet ein.
guide-classic-rules = Lauf mit den Pfeiltasten. Schieb jede Kiste auf ein Ziel. Kein Ziehen, kein Einrasten.
guide-warp-caption = Warp
guide-warp-goal = Rutsch über Eis und Pfeile bis zur Flagge.
guide-warp-rules = Rutsch zur Flagge. Pfeile im Eis lenken dich um; Ringe, Kisten und der Rand stoppen dich.
guide-warp-won = Du hast die Flagge erreicht.
guide-maze-caption = Labyrinth
guide-maze-goal = Führ die Maus an verborgenen Wänden vorbei zum Käse.
guide-maze-rules = Die Pfeiltasten führen die Maus zum Käse. Wände siehst du erst, wenn du anstößt.
guide-maze-won = Die Maus hat ihren Käse.
guide-maze-gold = Genau wie verlangt: kein Zug zu viel.
guide-maze-no-gold = Für den Goldstern darfst du keinen Zug vergeuden.
guide-clue-maze-caption = Zahlenlabyrinth
guide-clue-maze-rules = Komm ohne Beule zum Käse. Die Zahlen zählen verborgene Wände. Ein Klick markiert eine Seite.
guide-clue-maze-gold = Genau wie verlangt: keine Beule.
guide-clue-maze-no-gold = Den Goldstern gibt es nur ohne Beule.
guide-house = Ein Mover-Raum mit Eis, Pfeilen, einem Loch oder einem Sofa.
guide-parcels-kind = Ein Mover-Raum mit Paketen, die ihn beim Auspacken verändern.

guide-shift-run = Rennen
guide-shift-preview = Vorschau
guide-shift-mark = Markieren

## The legend.

legend-push = Schieb immer nur eine Kiste. Ziehen geht nicht.
legend-home = Bring jede Kiste auf ein Ziel.
legend-spare-home = Überzählige Ziele dürfen leer bleiben.
legend-ice = Auf Eis rutschst du, Kisten auch. Nach einem Schub bleibst du stehen.
legend-ice-brief = Auf Eis rutscht man.
legend-belt = Ein Pfeil schickt dich und Kisten in seine Richtung.
legend-belt-brief = Pfeile lenken um.
legend-hole = Eine Kiste füllt ein Loch und gilt als abgeliefert.
legend-hole-brief = Kisten füllen Löcher.
legend-sofa = Schieb ein Sofa, egal an welcher Hälfte, auf zwei Ziele. Es rutscht nie.
legend-sofa-brief = Sofas brauchen zwei Ziele.
legend-carpet = Teppich gilt als normaler Boden.
legend-carpet-brief = Teppich ist Boden.
legend-wardrobe = Zwei Schränke am Ziel bilden eine Tür.
legend-wardrobe-brief = Schränke sind Türen.
legend-rug = Ein Läufer rollt Boden aus, bis zu Wand oder eingerasteter Kiste.
legend-rug-brief = Läufer rollen sich aus.
legend-fridge = Am Ziel legt ein Kühlschrank Eis vor sich. Darauf rutscht man.
legend-fridge-brief = Kühlschränke legen Eis.
legend-treadmill = Am Ziel legt ein Laufband Pfeile vor sich.
legend-treadmill-brief = Laufbänder legen Pfeile.
legend-lock = Auf einem Ziel rastet eine Kiste für immer ein.
legend-no-lock = Kisten lassen sich auch vom Ziel weiterschieben.
legend-finish = Flagge: Rutsch hin, und du gewinnst.
legend-start = Start: Du rutschst darüber wie über Eis.
legend-arrow = Pfeil: lenkt dich um.
legend-choice = Haltefeld: stoppt dich, und du wählst neu.
legend-block = Kiste: stoppt dich.
legend-cheese = Führ die Maus zum Käse.
legend-hidden-walls = Wände siehst du erst, wenn du anstößt.
legend-maze-gold = Für Gold: an keine Wand zweimal stoßen, nie im Kreis laufen.
legend-reasoning = Komm mit Logik und ohne Beule zum Käse.
legend-clue = Die Zahl nennt die verborgenen Innenwände ihrer Kammer.
legend-marks = Ein Klick markiert eine Seite: Wand, offen oder nichts.
