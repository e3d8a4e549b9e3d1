## Games, kinds of puzzle, and the parts of a room.

game-mover = Mr. Mover
game-classic = Sokoban
game-warp = Warp
game-maze = Labyrinth
kind-house = Hindernisse
kind-parcels = Pakete
kind-clue-maze = Zahlenlabyrinth

level-numbered = Level { $number }
level-pasted = Eingefügtes Level
clipboard-as-file = Zwischenablage

element-ice = Eis
element-arrows = Pfeile
element-holes = Löcher
element-sofas = Sofas
element-carpet = Teppichfelder
element-parcels =
    { $label ->
       *[wardrobe] Schränke
        [rug] Läufer
        [fridge] Kühlschränke
        [treadmill] Laufbänder
    }

## What a draft lacks.

lack-mover = keine Figur
lack-box = keine Kiste
lack-home = kein Ziel
lack-boxes =
    { $count ->
        [one] { $count } Kiste
       *[other] { $count } Kisten
    }
lack-sofas =
    { $count ->
        [one] { $count } Sofa
       *[other] { $count } Sofas
    }
lack-homes =
    { $count ->
        [one] { $count } Ziel
       *[other] { $count } Ziele
    }
lack-wardrobes = { $count } Schränke statt höchstens zwei
lack-holes =
    { $count ->
        [one] { $count } Loch
       *[other] { $count } Löcher
    }
lack-start = kein Start
lack-finish = keine Flagge
lack-second-row = nur eine Reihe
lack-maze-size = ein Labyrinth hat 2 bis 26 Kammern pro Seite

## Why no puzzle was made.

generate-difficulty = die Stufe muss 1 bis 5 sein, nicht { $given }
generate-size = die Größe eines Labyrinths muss 2 bis 26 sein, nicht { $given }
generate-walls = ein { $size }×{ $size }-Labyrinth kann 0 bis { $most } Wände haben, nicht { $given }
generate-not-a-code = das ist kein Rätselcode; ein Code sieht so aus: 1M37-KQ27
generate-mistyped-code = in diesem Code steckt ein Fehler; prüfe jedes Zeichen
generate-newer-code = dieser Code stammt aus einer neueren Version von Mr. Mover; du brauchst ein Update
generate-no-fair-maze =
    { $walls ->
        [one] kein faires { $size }×{ $size }-Zahlenlabyrinth mit { $walls } Wand gefunden; nimm einen anderen Seed oder weniger Wände
       *[other] kein faires { $size }×{ $size }-Zahlenlabyrinth mit { $walls } Wänden gefunden; nimm einen anderen Seed oder weniger Wände
    }
generate-cancelled = abgebrochen
