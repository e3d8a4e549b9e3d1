## Answers to a key or a click.

editor-draft-is-back = Hier ist dein letzter Entwurf. { $key } beginnt einen neuen.
editor-earlier-draft = Dein voriger Entwurf ist nicht verloren: { $key } holt ihn zurück.
editor-win-is-proof = Dein Sieg beweist, dass es lösbar ist, und wird mitgespeichert, solange er gültig bleibt.
editor-dead-tiles =
    { $is_level ->
        [yes] Von Feldern mit Kreuz erreicht keine Kiste ein Ziel.
       *[no] Von Feldern mit Kreuz erreicht keine Kiste ein Ziel. Sie erscheinen, sobald dies ein Level ist.
    }
editor-nothing-to-undo = Es gibt nichts zurückzunehmen.
editor-nothing-to-redo = Es gibt nichts zu wiederholen.
editor-largest = In diese Richtung kann das Spielfeld nicht mehr wachsen.
editor-smallest = In diese Richtung kann das Spielfeld nicht mehr schrumpfen.
editor-no-solution-yet = Die Lösung erscheint, sobald es eine gibt.
editor-unreadable-paste = Keines der Level in der Zwischenablage ist lesbar.
editor-nothing-to-grab = Hier gibt es nichts zu greifen.
editor-maze-edge = Der Rand des Labyrinths ist immer eine Wand.
editor-maze-needs-side = Umschalt+Pfeil baut die Wand auf dieser Seite oder reißt sie ab.
editor-not-a-level = Das ist noch kein Level: { $lacks }.
editor-saved = Als „{ $title }“ in „Meine Level“ gespeichert.
editor-my-levels = Meine Level
editor-copied = Das Level liegt in der Zwischenablage.
editor-no-clipboard = Die Zwischenablage ist nicht erreichbar. Exportiere stattdessen in eine Datei.

## How to go on.

editor-advice-carry = Trag es mit den Pfeiltasten und setz es mit { $key } ab.
editor-advice-resize = Ein Pfeil fügt auf seiner Seite eine Reihe an, mit Umschalt nimmt er eine weg.
editor-advice-fill-end = Geh zur Ecke gegenüber und drück die Leertaste.
editor-advice-maze-keys = Umschalt+Pfeil baut dort eine Wand oder reißt sie ab.
editor-advice-maze-mouse = Ein Klick auf eine Seite baut eine Wand, der nächste reißt sie ab.
editor-advice-fill-keys = Drück die Leertaste an einer Ecke des Rechtecks.
editor-advice-fill-mouse = Zieh von Ecke zu Ecke. Die rechte Maustaste leert ein Rechteck.
editor-advice-keys = Die Leertaste malt. Umschalt+Pfeil malt im Gehen.
editor-advice-mouse = Ziehen malt oder versetzt ein Teil. Die rechte Maustaste radiert.
editor-advice-arrow-keys = Umschalt+Pfeil legt Pfeile in diese Richtung. Die Leertaste dreht einen.
editor-advice-arrow-mouse = Pfeile zeigen dorthin, wohin du ziehst. Ein Klick dreht einen.
editor-advice-parcel =
    { $label ->
       *[wardrobe] Zwei Schränke bilden eine Tür. Noch einmal wählen: Läufer.
        [rug] Ein Läufer rollt Teppich aus. Noch einmal wählen: Kühlschrank.
        [fridge] Ein Kühlschrank legt Eis. Noch einmal wählen: Laufband.
        [treadmill] Ein Laufband legt ein Band. Noch einmal wählen: Schrank.
    }
editor-advice-ice = Noch einmal wählen: Teppich.
editor-advice-carpet = Teppich gilt als Boden. Noch einmal wählen: Eis.
editor-advice-mover = Noch einmal wählen: verlorener Brief.
editor-advice-letter = Versteck den Brief abseits der üblichen Lösungswege.
editor-advice-hole = Noch einmal wählen: gefülltes Loch.
editor-advice-filled-hole = Noch einmal wählen: offenes Loch.
editor-advice-sofa-keys = Die Leertaste setzt ein Sofa, Umschalt+Pfeil eines in diese Richtung.
editor-advice-sofa-mouse = Ein Klick setzt ein Sofa, Ziehen gibt ihm die Richtung.

## The heading, the keys and the commands.

editor-caption = Editor · { $game } · { $width } × { $height }
editor-untitled = Ohne Titel
editor-help-title = Der Editor
editor-arrows = Pfeile
editor-shift-arrow = Umschalt+Pfeil
editor-grow = Größer
editor-shrink = Kleiner
editor-cursor = Cursor
editor-wall = Wand
editor-paint = Malen
editor-erase = Radieren
editor-grab = Greifen
editor-done = Fertig
editor-cancel = Abbrechen
editor-back = Zurück
editor-fill = Rechtecke füllen
editor-resize = Größe
editor-rotate = Drehen
editor-mirror = Spiegeln
editor-flip = Kopfüber
editor-show-dead-tiles = Tote Felder zeigen
editor-show-solution = Lösung zeigen
editor-notes = Titel und Notizen
editor-export = Export
editor-new-level = Neues Level
editor-choose-tile = Feld; erneut für mehr
editor-test-play = Testen
editor-save = Speichern
editor-paste = Level einfügen
editor-mover-rules = Regeln: Mr. Mover
editor-classic-rules = Regeln: Klassik
editor-clues = Wandzahlen

## The palette.

brush-floor = Boden
brush-wall = Wand
brush-ice = Eis
brush-arrow = Pfeil
brush-carpet = Teppich
brush-home = Ziel
brush-hole = Loch
brush-filled-hole = Gefüllt
brush-box = Kiste
brush-parcel =
    { $label ->
       *[wardrobe] Schrank
        [rug] Läufer
        [fridge] Kühlschrank
        [treadmill] Laufband
    }
brush-letter = Brief
brush-sofa = Sofa
brush-mover = Figur
brush-choice = Haltefeld
brush-start = Start
brush-finish = Flagge
brush-eraser = Radierer
brush-warp-arrow =
    { $dir ->
        [up] Hoch
        [right] Rechts
        [down] Runter
       *[left] Links
    }

## Dialogs.

editor-export-file = Als Leveldatei
editor-export-clipboard = In die Zwischenablage
editor-export-sokoban-file = Als Sokoban-Datei
editor-export-sokoban-clipboard = Als Sokoban-Text in die Zwischenablage
editor-replace-title = Gespeichertes Level ersetzen?
editor-replace-lead = Der Entwurf kann dieses in „Meine Level“ ersetzen:
editor-replace = Ersetzen
editor-keep-both = Beide behalten
editor-save-title = In „Meine Level“ speichern
editor-not-now = Später
editor-title = Titel
editor-author = Autor
editor-author-blank = Dein Name
editor-tip = Hinweis
editor-tip-blank = Eine Zeile, die beim Spielen erscheint
editor-nudge = Denkanstoß
editor-nudge-blank = Der erste Tipp: die Idee, als Frage
editor-from-puzzle = Rätsel der Stufe { $difficulty }
editor-start = Los
editor-from-empty = Leeres Spielfeld
editor-start-from = Vorlage
editor-making = Rätsel entsteht …
editor-undo-brings-back = „Rückgängig“ holt deinen jetzigen Entwurf zurück.
editor-none-made = Es ließ sich kein Spielfeld erzeugen.

## Areas, cropping, and starting from a game.

editor-select = Bereich wählen
editor-take-area = Anheben
editor-drop-area = Absetzen
editor-advice-mark = Zieh einen Bereich mit der Maus oder den Pfeiltasten auf und heb ihn an.
editor-advice-move-area = Versetze den Bereich mit der Maus oder den Pfeiltasten.
editor-advice-copy-area = Das ist eine Kopie. Versetze sie mit der Maus oder den Pfeiltasten.
control-area = Von Reihe { $top }, Spalte { $left } bis Reihe { $bottom }, Spalte { $right }
editor-crop = Auf Raum zuschneiden
editor-crop-needs-mover = Setz erst die Figur: Der Raum reicht so weit, wie sie kommt.
editor-nothing-to-crop = Es gibt nichts abzuschneiden. Umschließe den Raum erst mit eigenen Wänden.
editor-from-position = Ab hier bearbeiten
editor-position-is-no-level = Mit dieser Stellung kann der Editor nicht beginnen.
