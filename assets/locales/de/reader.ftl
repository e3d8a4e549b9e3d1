## What a screen reader says. A side is "oben" or "unten", and a step is "hoch" or "runter".

reader-pair = { $first }: { $second }

reader-screen-menu = Menü
reader-screen-won = Gelöst
reader-screen-replay = Wiedergabe
reader-screen-editor = Editor
reader-screen-ending = Ende
reader-text = Text
reader-key = Taste { $key }
reader-medal =
    { $medal ->
        [gold] Goldstern
        [star] Stern
       *[tick] gelöst
    }

## The three commands that read the board.

command-cursor = Felder vorlesen
command-list = Was ist wo
command-look-around = Umsehen
reader-key-stop = Vorlesen aus
reader-keys = { $list } sagt, was wo ist, { $around } beschreibt die Umgebung, und { $cursor } liest Feld für Feld vor. { $help } nennt die Regeln.
reader-cursor-on = Die Pfeiltasten lesen jetzt Felder vor. { $cursor } beendet das.
reader-cursor-off = Die Pfeiltasten bewegen dich wieder.
reader-more =
    { $count ->
       *[other] Noch { $count }: Drück erneut { $key }.
    }

## Places.

reader-side =
    { $dir ->
        [up] oben
        [down] unten
        [left] links
       *[right] rechts
    }
reader-way =
    { $dir ->
        [up] hoch
        [down] runter
        [left] links
       *[right] rechts
    }
reader-tiles-away =
    { $dir ->
        [up] { $count } hoch
        [down] { $count } runter
        [left] { $count } links
       *[right] { $count } rechts
    }
reader-offset = { $across } { $along }
reader-here = hier
reader-row-and-column = Reihe { $row }, Spalte { $column }
reader-row = Reihe { $row }
reader-board-size =
    { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }, { $columns ->
        [one] { $columns } Spalte
       *[other] { $columns } Spalten
    }
reader-times =
    { $count ->
       *[other] { $count }-mal { $tile }
    }
reader-and-so-on = und so weiter
reader-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
reader-par = Par { $par }

## Tiles.

reader-you = du
reader-floor = Boden
reader-wall = Wand
reader-edge = Spielfeldrand
reader-outside = draußen
reader-ice = Eis
reader-carpet = Teppich
reader-arrow =
    { $dir ->
        [up] Pfeil nach oben
        [down] Pfeil nach unten
        [left] Pfeil nach links
       *[right] Pfeil nach rechts
    }
reader-home = Ziel
reader-hole = Loch
reader-filled-hole = gefülltes Loch
reader-letter = Brief
reader-box =
    { $is_locked ->
        [yes] eingerastete Kiste
       *[no] Kiste
    }
reader-sofa =
    { $is_locked ->
        [yes] eingerastetes Sofa
       *[no]
            { $dir ->
                [up] untere Sofahälfte
                [down] obere Sofahälfte
                [left] rechte Sofahälfte
               *[right] linke Sofahälfte
            }
    }
reader-parcel =
    { $label ->
       *[wardrobe] Schrankpaket
        [rug] Läuferpaket
        [fridge] Kühlschrankpaket
        [treadmill] Laufbandpaket
    }
reader-unpacked =
    { $label ->
        [fridge] eingerasteter Kühlschrank
        [treadmill] eingerastetes Laufband
       *[wardrobe] eingerasteter Schrank
    }
reader-open-wardrobe = offener Schrank
reader-on =
    { $ground ->
       *[home] { $thing } auf Ziel
        [ice] { $thing } auf Eis
        [up] { $thing } auf Pfeil nach oben
        [down] { $thing } auf Pfeil nach unten
        [left] { $thing } auf Pfeil nach links
        [right] { $thing } auf Pfeil nach rechts
    }
reader-start = Start
reader-finish = Flagge
reader-choice = Haltefeld

## A maze's room.

reader-side-marked-wall = als Wand markiert
reader-side-marked-open = als offen markiert
reader-side-walked = schon gegangen
reader-side-unmarked = nicht markiert
reader-cheese = Käse
reader-clue = Zahl { $number }
reader-clue-contradicted = Deine Markierungen passen nicht dazu.

## What a move did.

reader-moved = gegangen: { $route }
reader-slid = gerutscht: { $place }
reader-through-wardrobes = durch die Schränke: { $place }
reader-pushed =
    { $dir ->
        [up] Schub hoch
        [down] Schub runter
        [left] Schub links
       *[right] Schub rechts
    }
reader-pulled =
    { $dir ->
        [up] nach oben gezogen
        [down] nach unten gezogen
        [left] nach links gezogen
       *[right] nach rechts gezogen
    }
reader-box-stopped = Kiste hält: { $place }
reader-hole-filled = Loch gefüllt
reader-laid =
    { $label ->
       *[rug] Teppich gelegt
        [fridge] Eis gelegt
        [treadmill] Pfeile gelegt
    }: { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } { the-way }, Beginn: { $place }
reader-letter-found = Brief gefunden
reader-undone = rückgängig: { $what }
reader-you-would-stop = du würdest halten: { $place }
reader-it-would-stop = das Teil würde halten: { $place }

## The marks that the coach draws on the board.

reader-mark-subject = markiert
reader-mark-fault = Problem
reader-mark-destination = Zielort
reader-mark-ghost = gestricheltes Feld
reader-mark-ghost-mover = du wärst dann
reader-mark-stand = dort stehen
reader-mark-stop = dort halten
reader-mark-route = Route
reader-mark-wrong-move =
    { $dir ->
        [up] falscher Zug nach oben
        [down] falscher Zug nach unten
        [left] falscher Zug nach links
       *[right] falscher Zug nach rechts
    }
reader-mark-blocked =
    { $dir ->
        [up] nach oben versperrt
        [down] nach unten versperrt
        [left] nach links versperrt
       *[right] nach rechts versperrt
    }
reader-mark-within = gefärbte Felder
reader-mark-beyond = gestreifte Felder
reader-area =
    { $count ->
       *[other] insgesamt { $count }, Ecken: { $first }, { $last }
    }
reader-mark-unpacks = wird ausgepackt
