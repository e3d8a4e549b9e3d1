## Playing a level.

play-save-loaded =
    { $moves ->
        [one] Es geht beim Spielstand weiter, nach { $moves } Zug.
       *[other] Es geht beim Spielstand weiter, nach { $moves } Zügen.
    }
play-save-unfit = Die gespeicherten Züge passen nicht zu diesem Level und wurden ausgelassen.
play-won-before = Hier hast du schon gewonnen. { $key } holt die Partie zurück.
play-nothing-to-undo = Es gibt nichts zurückzunehmen.
play-nothing-to-redo = Es gibt nichts zu wiederholen.
play-restarted = Alles auf Anfang. { $key } nimmt den Neustart zurück.
play-cut-off-kept = Deine zurückgenommenen Züge bleiben als Snapshot erhalten. { $key } zeigt ihn in der Liste.
play-peeked = Du hast gespickt, daher gibt es für diesen Versuch keine Medaille.
play-wall-found-already = Bei { $side } hast du schon eine Wand gefunden.
play-marks-cleared = Deine Markierungen sind gelöscht. { $key } holt sie zurück.
play-mover-rules = Mover-Regeln: Kisten rasten am Ziel ein. Jedes Regelwerk hat seine eigene Partie.
play-no-classic-rules = Pakete öffnen sich beim Einrasten, daher gibt es mit Paketen oder Teppich keine Klassik-Regeln.
play-classic-rules = Klassik-Regeln wie in Sokoban: Nichts rastet ein. Jedes Regelwerk hat seine eigene Partie.
play-no-level-before = Vor diesem Level kommt keines.
play-no-level-after = Nach diesem Level kommt keines mehr.
play-no-best-game = Gewinne erst dieses Level, dann lässt sich deine beste Partie abspielen.
play-nothing-to-improve = Gewinne erst dieses Level, dann lässt sich deine Lösung verbessern.
play-all-keys = Hilfe
play-thinking = Mal überlegen …
play-no-mistake = Du kannst von hier noch gewinnen, es gibt also keinen Fehler zum Zurückspulen.
play-too-hard = Das ist dem Coach zu schwer: So schnell findet er keine Antwort.
play-marking = Die Pfeile wählen eine Kammer, Umschalt+Pfeil markiert eine Seite. { $key } beendet das.
play-view-follows = Die Ansicht folgt dir. { $smaller } und { $larger } zoomen.
play-save-suffix = spielstand
play-copied = Spielfeld samt Zügen kopiert.
play-copied-board = Startstellung ohne Lösung kopiert.
play-copied-for-forum = Startstellung mit deiner Lösung kopiert.
play-nothing-for-forum = Du hast für dieses Level noch keine Lösung. { $key } kopiert nur das Spielfeld.
play-no-clipboard = Die Zwischenablage des Systems ist nicht erreichbar. Einfügen geht daher nur in diesem Spiel.
play-editor-shows-walls = Der Editor zeigt alle Wände. Gewinne erst, oder spicke mit { $key }.
play-cannot-turn = Dieses Spielfeld lässt sich weder drehen noch spiegeln.
play-upright = Das Level steht wieder richtig herum.
play-turned =
    { $is_mirrored ->
        [yes]
            { $turns ->
                [1] Die Ansicht ist gespiegelt und nach rechts gedreht.
                [2] Die Ansicht ist gespiegelt und steht kopf.
                [3] Die Ansicht ist gespiegelt und nach links gedreht.
               *[0] Die Ansicht ist gespiegelt.
            }
       *[no]
            { $turns ->
                [1] Die Ansicht ist nach rechts gedreht.
                [2] Die Ansicht steht kopf.
               *[3] Die Ansicht ist nach links gedreht.
            }
    } Gespeicherte und kopierte Züge gelten fürs Original.

play-rules-title = So geht’s
play-help-title = So spielt man { $game }
play-walls-in-all =
    { $walls ->
        [one] Insgesamt { $walls } Wand
       *[other] Insgesamt { $walls } Wände
    }

## Key caps, and what the keys do.

play-cap-arrows = Pfeile
play-cap-shift-arrow = Umschalt+Pfeil
play-cap-drag = Maus
play-cap-wheel = Mausrad
play-key-move = Gehen
play-key-move-or = Gehen ({ $up } { $left } { $down } { $right })
play-key-push = Kiste schieben
play-key-scrub = Zugverlauf
play-key-levels = Level zurück, vor
play-key-turn = Ansicht drehen, spiegeln
play-key-clear-marks = Markierungen löschen
play-key-hide-walls = Wände aus
play-key-peek = Spicken
play-key-mark = Markieren
play-key-rewind = Rückspulen
play-key-show-me = Zeig’s mir
play-key-zoom-out = Kleiner
play-key-editor = Editor
play-key-menu = Menü

## The cards above the board.

hud-caption = { $game } · { $place }
hud-caption-by = { $caption } · von { $author }
hud-status-peeked = { $status } · gespickt
hud-status-hinted = { $status } · mit Tipps
hud-best = Rekord
hud-best-moves = Zugrekord
hud-best-pushes = Schubrekord

## Pasting during play.

paste-played =
    { $moves ->
        [one] { $moves } eingefügten Zug gespielt.
       *[other] { $moves } eingefügte Züge gespielt.
    }
paste-played-some =
    { $moves ->
        [one] { $played } von { $moves } eingefügten Zug gespielt, dann: { $why }
       *[other] { $played } von { $moves } eingefügten Zügen gespielt, dann: { $why }
    }
paste-took-snapshot = Snapshot übernommen, bei Zug { $position }.
paste-took-solution =
    { $is_record ->
        [yes] Lösung übernommen: { $counts }. Das ist ein neuer Rekord.
       *[no] Lösung übernommen: { $counts }.
    }
paste-took-several =
    { $is_record ->
        [yes] { $count } Lösungen und Snapshots übernommen. Das ist ein neuer Rekord.
       *[no] { $count } Lösungen und Snapshots übernommen.
    }
paste-same-level =
    { $moves ->
        [one] Das ist dieses Level. Es steht bei { $moves } Zug.
       *[other] Das ist dieses Level. Es steht bei { $moves } Zügen.
    }

spoiler-title = Lösung zeigen?
spoiler-costs-star = Damit ist alles verraten, und dieser Versuch bringt keinen Stern mehr.
spoiler-costs-medal = Damit sind die Wände verraten, und dieser Versuch bringt keine Medaille mehr.
spoiler-costs-nothing = Damit ist alles verraten. Deine eigene Partie bleibt, wie sie ist.
spoiler-show = Zeigen
keep-playing = Weiterspielen

## The mouse, after a bump.

bump-new-wall =
    { $variety ->
        [1] Uff! Eine Wand. Die kommt auf die Karte.
        [2] Aha, eine Wand! Mit der Nase ermittelt.
        [3] Wer stellt denn da eine Wand hin? Ist notiert.
        [4] Autsch. Eine Wand, geprüft. Sie hält.
        [5] Eine neue Wand! Schmeckt nicht nach Käse.
       *[0] Noch eine Wand für meine Sammlung.
    }
bump-known-wall =
    { $variety ->
        [1] Die Wand kennt meine Karte schon. Meine Nase auch.
        [2] Dieselbe Wand. Weicher ist sie nicht geworden.
        [3] Ja, die Wand ist noch da.
        [4] Wir kennen uns, diese Wand und ich.
        [5] Die Wand habe ich übrigens selbst eingezeichnet.
       *[0] Schon wieder die Wand! War nur eine Nachprüfung.
    }
bump-edge =
    { $variety ->
        [1] Das ist die Außenwand. Der Käse ist drinnen.
        [2] Die Außenwand. Sachte, sie trägt die Bäckerei.
        [3] Hinter der Außenwand gibt es nur Erde und Würmer.
        [4] An dieser Außenwand hört der Keller auf.
        [5] Die Außenwand! Pst, sonst hört uns Bruno.
       *[0] Die Außenwand knabbere nicht einmal ich durch.
    }
