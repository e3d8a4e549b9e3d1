## What the game says while a gamepad is in use.

pad-among-actions = „{ $action }“ unter { $start }
pad-last-move = Zum letzten Zug

pad-guide-mover-rules = Lauf per Steuerkreuz. Schieb jede Kiste auf ein Ziel, dort rastet sie ein. Ziehen geht nicht.
pad-guide-classic-rules = Lauf per Steuerkreuz. Schieb jede Kiste auf ein Ziel. Kein Ziehen, kein Einrasten.
pad-guide-maze-rules = Das Steuerkreuz führt die Maus zum Käse. Wände siehst du erst, wenn du anstößt.
pad-guide-clue-maze-rules = Komm ohne Beule zum Käse. Die Zahlen zählen verborgene Wände. { $shift } plus Richtung markiert eine Seite.
pad-legend-marks = { $shift } plus Richtung markiert eine Seite: Wand, offen oder nichts.
pad-play-marking = Das Steuerkreuz wählt eine Kammer, { $shift } plus Richtung markiert eine Seite. { $key } beendet das.
pad-reverse-begin = Bis zum ersten Ziehen gehst du durch Kisten hindurch. Zieh mit { $shift } plus Richtung.
pad-editor-advice-keys = { $key } malt. { $shift } plus Richtung malt im Gehen.
pad-editor-advice-fill-keys = Drück { $key } an einer Ecke des Rechtecks und dann an der Ecke gegenüber.
pad-editor-advice-maze-keys = { $shift } plus Richtung baut dort eine Wand oder reißt sie ab.
pad-editor-advice-resize = Eine Richtung fügt auf ihrer Seite eine Reihe an, mit { $shift } nimmt sie eine weg.
