## Playing a room in reverse.

no-reverse =
    { $why ->
        [no-boxes] Nur Räume mit Kisten lassen sich rückwärts spielen.
        [elements] Dieser Raum geht nicht rückwärts, denn er enthält mehr als Wände, einfache Kisten und Ziele.
        [lock] Dieser Raum geht nicht rückwärts, solange Kisten einrasten.
       *[spare-homes] Dieser Raum geht nicht rückwärts, denn er hat mehr Ziele als Kisten.
    }
reverse-switch-rules = { $why } { $key } wechselt zu den Klassik-Regeln.

reverse-caption = Rückwärts · { $caption }
reverse-help-title = Rückwärts spielen
reverse-legend-jump = Bis zum ersten Ziehen gehst du durch Kisten hindurch.
reverse-legend-pull = Zieh jede Kiste auf ein Ziel. Halte den Weg zum Ring frei.
reverse-legend-meet = Oder triff deine Vorwärtspartie auf halbem Weg.
reverse-key-forward = Vorwärts
reverse-key-join = Verbinden
reverse-key-finish = Vollenden
reverse-key-pull = Ziehen
count-pulls =
    { $count ->
       *[other] gezogen
    }

reverse-begin = Bis zum ersten Ziehen gehst du durch Kisten hindurch. Zieh mit Umschalt+Pfeil oder mit der Maus.
reverse-goal = Zieh jede Kiste auf ein Ziel und halte dir den Weg zum grünen Ring frei.
reverse-choose-tile = Wähle ein helles Feld, um die Kiste dorthin zu ziehen.
reverse-no-route = Dorthin lässt sich die Kiste nicht ziehen.
reverse-box-stuck = Diese Kiste lässt sich gerade nirgendwohin ziehen.
reverse-forward-only = Tipps und Lösungen gibt es nur im Vorwärtsspiel. { $key } führt dorthin zurück.
reverse-pasted-forward = Das sind Vorwärtszüge. { $key } führt zurück zum Vorwärtsspiel.
reverse-pasted = Das liegt jetzt bei deinen Rückwärtspartien. { $key } wechselt ins Rückwärtsspiel, dort steht es in der Liste.

reverse-shut-off = Die Kisten stehen richtig, aber du kommst nicht zum grünen Ring, wo die Figur startet.
reverse-lost-stranded =
    { $boxes ->
        [1] Diese Kiste lässt sich nie auf ein Ziel ziehen.
       *[other] Diese Kisten lassen sich nie auf ein Ziel ziehen.
    } Nimm Züge zurück.
reverse-lost-shut-in = Du kannst keine Kiste mehr ziehen. Nimm Züge zurück.
reverse-lost-hopeless = Von hier führt kein Ziehen mehr zur Startstellung. Nimm Züge zurück.

reverse-won = Rückwärts gewonnen! Vorwärts gespielt macht das { $counts }. { $key } vollendet das Level.
reverse-games-meet = Vorwärts- und Rückwärtspartie treffen sich! { $key } verbindet sie zu einer Lösung: { $counts }.
