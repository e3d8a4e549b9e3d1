## What is wrong or odd about a file.

cause-in-file = { $file }: { $cause }
cause-in-file-at-line = { $file }, Zeile { $line }: { $cause }
cause-at-line = Zeile { $line }: { $cause }
cause-both = { $first } und { $second }
cause-verbatim = { $text }

## Files and folders.

cause-no-level = kein Level gefunden; erwartet wird Text mit einem Raum, einer Warp-Karte, einem Labyrinth oder Sokoban-Leveln
cause-no-file-to-read = nicht lesbar: Datei oder Ordner nicht gefunden; prüfe den Pfad
cause-no-folder-to-write-in = Schreiben nicht möglich: Datei oder Ordner nicht gefunden; prüfe den Pfad
cause-unreadable = nicht lesbar: { $error }
cause-unwritable = Schreiben nicht möglich: { $error }
cause-not-fluent = das ist keine Fluent-Nachricht; schreib ihre ID, ein Gleichheitszeichen und ihren Text
cause-cancelled = das Lesen wurde abgebrochen
cause-is-folder = das ist ein Ordner; gib eine Datei darin an
cause-not-regular = keine reguläre Datei; Pipes und Geräte werden abgelehnt
cause-read-only = die Datei ist schreibgeschützt; wähle einen anderen Namen
cause-no-level-in-folder =
    { $is_zip ->
        [yes] kein Level in dieser ZIP-Datei gefunden
       *[no] kein Level in diesem Ordner gefunden
    }
cause-left-out =
    { $files ->
        [one] { $files } Datei ohne Level ausgelassen
       *[other] { $files } Dateien ohne Level ausgelassen
    }
cause-zip-damaged = die ZIP-Datei ist beschädigt oder unvollständig; besorge eine intakte Kopie oder entpacke sie selbst
cause-not-unpacked = lässt sich nicht entpacken: { $error }
cause-zip-not-made = die ZIP-Datei lässt sich nicht erstellen: { $error }
cause-gzip-damaged = die gzip-Datei ist beschädigt oder unvollständig; besorge eine intakte Kopie
cause-archive = das ist eine { $kind }-Datei; entpacke sie und öffne den Inhalt, oder speichere eine Tabelle als CSV
cause-binary =
    kein Level gefunden: Das ist { $kind ->
        [sqlite] eine SQLite-Datenbank
        [png] ein PNG-Bild
        [jpeg] ein JPEG-Bild
        [gif] ein GIF-Bild
        [pdf] ein PDF-Dokument
        [office] ein Office-Dokument
        [program] ein Programm
       *[other] eine Binärdatei
    }, Level bestehen aber aus Text
cause-unmarked-utf16 = das sieht nach UTF-16 ohne Byte-Order-Mark aus; speichere die Datei als UTF-8

## Limits.

cause-empty = der Inhalt ist leer; es gibt kein Level darin
cause-too-many-bytes = größer als die erlaubten 32 MiB; teile das in kleinere Dateien auf
cause-too-many-levels = mehr als die erlaubten 100.000 Level; teile sie auf
cause-too-many-tiles = die Level haben zusammen mehr als die erlaubten 64 Millionen Felder; teile sie auf
cause-board-too-large = das Spielfeld ist größer als die erlaubten { $side }×{ $side } Felder; verkleinere es
cause-folder-too-full = der Ordner enthält mehr als die erlaubten 100.000 Dateien; wähle einen kleineren
cause-zip-too-full = die ZIP-Datei enthält mehr als die erlaubten 100.000 Dateien; teile sie auf
cause-zip-too-large = entpackt größer als die erlaubten 32 MiB; teile das in kleinere Dateien auf
cause-xml-too-deep = XML-Elemente sind tiefer als die erlaubten 32 Ebenen verschachtelt
cause-groups-too-deep = Lauflängengruppen sind tiefer als die erlaubten 32 Ebenen verschachtelt; nimm weniger Klammern
cause-too-many-moves = die Zugliste ist länger als die erlaubten 10 Millionen Züge
cause-too-many-moves-in-all = die Zuglisten der Datei überschreiten die erlaubten 10 Millionen Züge mehrfach
cause-too-many-blocks = Zugblöcke über der Grenze von { $most } pro Level wurden übersprungen
cause-blocks-too-long = eine gespeicherte Lösung wurde übersprungen: Die Zuglisten der Datei sind insgesamt zu lang

## Rooms.

cause-no-room-tile = { $tile } ist kein Feld; nimm X, B, H, A oder ein Leerzeichen
cause-parts-out-of-order = { $tile } ist kein Feld; schreib erst den Boden, dann die Markierung, dann das Teil, wie in IH, >B oder HL1
cause-element-without-commas = { $tile } ist kein Feld; nimm X, B, H, A oder ein Leerzeichen, oder setze für Eis, Pfeile, Löcher, Sofas und Pakete Kommas zwischen die Zellen
cause-in-cell = { $cell }: { $cause }
cause-on-wall = auf einer Wand kann nichts stehen; entferne die Wand oder das, was darauf steht
cause-home-on-arrow = ein Ziel kann nicht auf einem Pfeil liegen; leg es auf Boden (H) oder auf Eis (IH)
cause-hole-on-slippery-ground = ein Loch kann nicht in Eis oder einem Pfeil liegen; schreib nur U oder P
cause-piece-on-hole = auf einem offenen Loch kann nichts stehen; stell es woandershin oder fülle das Loch mit P
cause-hole-in-carpet = ein Loch kann nicht im Teppich liegen; schreib nur U oder P
cause-rug-on-home = ein Läufer kann nicht auf einem Ziel beginnen, dort wäre er schon ausgerollt; nimm BR vom Ziel oder schreib R für Teppich
cause-third-wardrobe = der Raum hat einen dritten Schrank; behalte zwei, sie bilden eine Tür
cause-bare-label =
    { $label ->
        [fridge] { $tile } ist kein Feld; nimm BF für ein Kühlschrankpaket
        [treadmill] { $tile } ist kein Feld; nimm BT für ein Laufbandpaket
       *[wardrobe] { $tile } ist kein Feld; nimm BW für ein Schrankpaket oder X für eine Wand
    }
cause-no-classic-rules = für Räume mit Paketen oder Teppich gibt es keine Klassik-Regeln; es gelten die Mover-Regeln
cause-letter-misplaced = ein Brief kann nicht auf einer Wand, einem Loch, dem Start oder außerhalb des Spielfelds liegen; er wurde weggelassen
cause-spaces-as-gaps = jedes zweite Leerzeichen wurde als Abstand gelesen, nicht als Boden; Kommas sind eindeutig
cause-spaces-as-floor = die Felder stehen nicht untereinander, daher wurde jedes Leerzeichen als Boden gelesen
cause-second-avatar = der Raum hat eine zweite Spielfigur; behalte nur ein A oder + und einen Raum pro Datei
cause-no-avatar = der Raum hat keine Spielfigur; setze eine mit A
cause-empty-rows-dropped = Reihen aus leeren Zellen wurden als Leerzeilen gelesen, nicht als Boden
cause-closing-separator = das Trennzeichen am Ende jeder Reihe wurde als weitere Spalte Boden gelesen
cause-long-row = diese Reihe ist länger als die anderen, die mit Boden aufgefüllt wurden
cause-short-rows =
    { $more ->
        [0] diese Reihe ist zu kurz und wurde mit Boden aufgefüllt
       *[other] diese Reihe und { $more } weitere sind zu kurz und wurden mit Boden aufgefüllt
    }
cause-taken-as-text = { $text } wurde als Text gelesen, nicht als Reihe
cause-quote-as-arrow = das > am Anfang jeder Reihe wurde als Pfeil gelesen, nicht als Zitatzeichen einer E-Mail; ">" in Anführungszeichen ist ein Pfeil
cause-arrow-as-quote = das > am Anfang jeder Reihe wurde als Zitatzeichen einer E-Mail gelesen, nicht als Pfeil; ">" in Anführungszeichen ist ein Pfeil
cause-sofa-apart = die Hälften von Sofa L{ $number } sind getrennt; setze sie neben- oder übereinander
cause-sofa-third-half = Sofa L{ $number } hat eine dritte Hälfte; gib jedem Sofa eine eigene Nummer
cause-sofa-one-half = Sofa L{ $number } hat nur eine Hälfte; setze ein zweites L{ $number } daneben
cause-bare-sofa-one-half = ein Sofa hat nur eine Hälfte; schreib zwei L nebeneinander
cause-sofas-unclear = es ist unklar, welche Sofahälften zusammengehören; nummeriere sie mit L1, L1, L2, L2
cause-no-box =
    { $is_sokoban ->
        [yes] im Bereich der Spielfigur steht keine Kiste; setze eine mit $
       *[no] der Raum hat keine Kiste; setze eine mit B
    }
cause-half-sofa = ein Sofa hat nur eine Hälfte
cause-avatar-misplaced = die Spielfigur steht weder auf Boden noch auf einem Ziel
cause-too-few-homes-and-holes = der Raum hat mehr Kisten und Sofahälften ({ $boxes }) als Ziele und offene Löcher ({ $homes }); ergänze ein H oder ein U
cause-too-few-homes =
    { $is_sokoban ->
        [yes] im Bereich der Spielfigur gibt es mehr Kisten als Ziele ({ cause-boxes }, { cause-homes }); setze ein Ziel mit einem Punkt oder entferne eine Kiste
       *[no] der Raum hat mehr Kisten als Ziele ({ cause-boxes }, { cause-homes }); setze ein Ziel mit H oder entferne eine Kiste
    }
cause-boxes =
    { $boxes ->
        [one] { $boxes } Kiste
       *[other] { $boxes } Kisten
    }
cause-homes =
    { $homes ->
        [one] { $homes } Ziel
       *[other] { $homes } Ziele
    }
cause-opens-as-won = jede Kiste steht schon auf einem Ziel, das Level ist also von Anfang an gewonnen
cause-unknown-rules = { $name } ist weder „mover“ noch „classic“; es gelten die Regeln „{ $rules }“

## Warp maps.

cause-no-warp-tile = { $tile } ist kein Feld; nimm ., X, C, <, >, ^, v, S oder F
cause-place-without-trail = diese Zahlen wurden als Standort der Spielfigur in einem Spielstand gelesen, obwohl er keine Spur enthält
cause-place-off-map = die Spielfigur steht außerhalb der Karte oder auf einer Kiste; gib Reihe und Spalte ab 0 an
cause-too-few-rows = eine Karte braucht mindestens zwei Reihen
cause-not-square = eine Karte in einer Zeile muss quadratisch sein, diese hat aber { cause-tiles }; schreib jede Reihe in eine eigene Zeile
cause-tiles =
    { $tiles ->
        [one] { $tiles } Feld
       *[other] { $tiles } Felder
    }
cause-uneven-row = diese Reihe hat { cause-tiles }, die erste aber { $width }; mach alle Reihen gleich lang
cause-second-end =
    { $is_start ->
        [yes] die Karte hat einen zweiten Start S; behalte nur einen
       *[no] die Karte hat eine zweite Flagge F; behalte nur eine
    }
cause-corner-taken =
    { $is_start ->
        [yes] { $by_box ->
            [yes] die Karte hat keinen Start S, und in der Ecke, die ihn ersetzen würde, steht eine Kiste; setze einen Start S
           *[no] die Karte hat keinen Start S, und in der Ecke, die ihn ersetzen würde, steht die Flagge F; setze einen Start S
        }
       *[no] { $by_box ->
            [yes] die Karte hat keine Flagge F, und in der Ecke, die sie ersetzen würde, steht eine Kiste; setze eine Flagge F
           *[no] die Karte hat keine Flagge F, und in der Ecke, die sie ersetzen würde, liegt der Start S; setze eine Flagge F
        }
    }
cause-tile-as-quote = das > am Anfang jeder Reihe wurde als Zitatzeichen einer E-Mail gelesen, nicht als Feld

## Mazes.

cause-no-maze-room = { $word } ist keine Kammer; eine Wand schreibt man a1|a2
cause-outside-maze = Kammer { $word } liegt außerhalb des Labyrinths; es reicht von a1 bis { $last }
cause-half-wall = { $word } ist nur eine halbe Wand; eine Wand schreibt man a1|a2
cause-not-neighbours = { $first } und { $second } sind keine Nachbarn; eine Wand steht zwischen angrenzenden Kammern
cause-not-the-size = { $text } wurde als Text gelesen, nicht als Größe
cause-no-maze-size = dem Labyrinth fehlt eine Größe von 2 bis 26; beginne mit einer Zeile wie „maze 4“ oder „maze 6 clues“
cause-wrong-maze-size = die Größe { $size } liegt nicht zwischen 2 und 26; beginne mit einer Zeile wie „maze 4“ oder „maze 6 clues“
cause-wall-twice = die Wand { $wall } ist doppelt angegeben und zählt nur einmal
cause-second-maze = hier beginnt ein zweites Labyrinth; behalte nur eines pro Datei
cause-cheese-cut-off = Wände versperren den Weg zum Käse, dieses Labyrinth ist also unlösbar

## Sokoban text and XML.

cause-no-sokoban-tile = { $tile } ist kein Feld; nimm #, $, ., *, @, + oder ein Leerzeichen
cause-second-player = das Spielfeld hat eine zweite Spielfigur; behalte nur ein @ oder +
cause-no-player = das Spielfeld hat keine Spielfigur; setze eine mit @
cause-numbered-rows = die Reihen sind nummeriert; entferne die Nummern
cause-puzzle-script = das ist ein PuzzleScript-Spiel mit eigenen Regeln und Feldern; spiel es in PuzzleScript
cause-other-game = das ist ein Level für { $game }, nicht für Sokoban; öffne es in einem Programm für dieses Spiel
cause-not-a-row = das wurde nicht als Reihe des Spielfelds gelesen; eine Reihe enthält ein # und nichts als Felder
cause-bad-margin = der Rand besteht nicht aus vier Zahlen im erlaubten Bereich; er wurde ignoriert
cause-xml-damaged = das XML ist beschädigt oder unvollständig: { $cause }; besorge eine intakte Kopie
cause-xml-given-up = es ist an so vielen Stellen beschädigt, dass der Rest nicht gelesen wurde
cause-xml-quote-missing = ein Anführungszeichen fehlt
cause-xml-cut-short = es endet zu früh, daher fehlen vielleicht Level

## Moves and stored solutions.

cause-bad-packing = auf eine Anzahl folgt nichts zum Wiederholen, oder einer Klammer fehlt das Gegenstück
cause-no-move = { $letter } ist kein Zug; nimm u, d, l und r
cause-reverse-game = eine Rückwärtspartie wurde übersprungen, da sich dieses Level nicht rückwärts spielen lässt
cause-later-jump = eine Rückwärtspartie darf nur am Anfang springen
cause-solution-skipped = eine gespeicherte Lösung wurde übersprungen: { $cause }
cause-move-refused = sie gewinnt nicht, und ihr Zug { $number } ist nicht möglich
cause-no-way-to-square = sie nennt ein Feld, zu dem kein Weg führt
cause-solution-not-used = das sieht nach einer Lösung aus, wurde aber nicht verwendet; schreib die Züge unter das Spielfeld, nach „Solution“
cause-solution-cut = eine frühere Version hat die Lösung nach 4096 Zügen abgeschnitten, daher gilt sie als Snapshot
cause-solution-does-not-win = die Lösung gewinnt nicht, daher gilt sie als Snapshot

## Saves.

cause-history-dropped = der Verlauf wurde verworfen, nichts lässt sich mehr zurücknehmen: { $cause }
cause-not-of-board = die Angabe passt nicht zum Spielfeld
cause-not-of-map = die Angabe führt nicht zum Standort der Spielfigur
cause-not-of-maze = die Angabe passt nicht zum Labyrinth
cause-note-cut = eine frühere Version hat { $note } in diesem Spielstand abgeschnitten; { $consequence }
cause-later-moves-lost = es geht ab Zug 4096 weiter, die späteren Züge sind verloren
cause-undo-lost = es geht ab der gespeicherten Stellung weiter, frühere Züge lassen sich nicht zurücknehmen
cause-rest-of-list-lost = der Rest dieser Liste ist verloren
cause-newer-save = dieser Spielstand stammt aus einer neueren Version; manches wird vielleicht ausgelassen
cause-count-too-low = der Zählerstand { $counted } ist kleiner als der des Verlaufs, daher gilt { $made }
cause-no-count = { $text } ist keine Anzahl, daher wurde { $note } ignoriert
cause-note-ignored = { $note } wurde ignoriert: { $cause }
cause-history-against-rules = der Verlauf ist nach den Regeln „{ $rules }“ nicht möglich; es geht ab der gespeicherten Stellung weiter

## Exporting, and replacing a file.

cause-not-a-room =
    { $game ->
        [warp] ein Warp-Level lässt sich nicht als Sokoban-Text schreiben
       *[maze] ein Labyrinth lässt sich nicht als Sokoban-Text schreiben
    }
cause-has-elements = dieser Raum enthält { $elements }, was Sokoban-Text nicht darstellen kann
cause-element =
    { $name ->
        [ice] { element-ice }
        [arrows] { element-arrows }
        [holes] { element-holes }
        [sofas] { element-sofas }
        [carpet] { element-carpet }
        [wardrobes] Schränke
        [rugs] Läufer
        [fridges] Kühlschränke
        [treadmills] Laufbänder
       *[other] { $name }
    }
cause-no-room-for-wall = Sokoban-Text braucht eine Außenwand, und dafür ist dieser Raum zu groß
cause-needs-zip = { $cause }; exportiere unter einem Namen, der auf .zip endet
cause-nothing-to-export = kein Level lässt sich als Sokoban-Text darstellen, daher wurde nichts geschrieben
cause-export-too-large = das Ergebnis läge über den Grenzen von 32 MiB und 100.000 Leveln; exportiere es in Teilen
cause-name-taken = eine andere Datei heißt schon so; wähle einen anderen Namen oder ergänze --overwrite
cause-no-copy-kept = die Datei bleibt unverändert, weil sich im Datenordner keine Kopie ablegen ließ: { $error }
cause-is-source = diese Datei wird gerade exportiert; wähle einen anderen Namen oder ergänze --overwrite
cause-level-would-be-lost = die Datei bleibt unverändert, weil ein Level verloren ginge
cause-solutions-would-be-lost = diese Datei wird gerade exportiert und verlöre ihre Lösungen; wähle einen anderen Namen
cause-other-format = die Datei hat ein anderes Format als der Export und ginge verloren; wähle einen anderen Namen
cause-would-not-read-back = die Datei bleibt unverändert, weil ein Level beim Einlesen nicht mehr dasselbe wäre
