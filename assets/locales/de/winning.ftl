## The win screen.

win-gold = Ein Goldstern!
win-star = Ein Stern!
win-solved = Gelöst
win-finished = Geschafft
win-cheese = Käse gefunden

win-at-par = Das ist Par: Mit weniger Zügen geht es nicht.
win-gold-at =
    { $par ->
        [one] Gold gibt es für { $par } Zug.
       *[other] Gold gibt es für { $par } Züge.
    }
win-keeps-star =
    { $is_gold ->
        [yes] Deinen Goldstern von früher behältst du.
       *[no] Deinen Stern von früher behältst du.
    }
win-pasted = Eingefügte oder importierte Züge bringen keinen Stern.
win-hinted = Tipps haben geholfen. Den Stern gibt es nur ohne.
win-began-midway =
    { $has_medal ->
        [yes] Diese Partie begann mittendrin, daher keine neue Medaille.
       *[no] Diese Partie begann mittendrin, daher keine Medaille.
    }
win-peeked =
    { $has_medal ->
        [yes] Du hast gespickt, daher gibt es keine neue Medaille.
       *[no] Du hast gespickt, daher gibt es keine Medaille.
    }
win-test-play = Das Level ist lösbar. Beim Testen gibt es keine Medaille.

win-streak =
    { $days ->
        [one] Deine Serie: { $days } Tag.
       *[other] Deine Serie: { $days } Tage.
    }
win-new-best = Neuer Rekord! Der alte lag bei { $best }.
win-best-is = Dein Rekord: { $best }.
win-fewer-pushes = Schubrekord: { $pushes } statt { $before }.
win-takes-move-record = Das ist dein neuer Zugrekord: { $counts }.
win-takes-push-record = Das ist dein neuer Schubrekord: { $counts }.

win-town-finale = Die ganze Stadt jubelt!
win-last-finale = Willkommen daheim, Mr. Mover!

win-play-again = Nochmal
win-improve = Verbessern
win-next-room = Weiter
win-next-level = Weiter
win-another = Noch eins
win-calendar = Kalender
win-go-outside = Hinaus
win-drive-on = Weiterfahren
win-ending = Zum Finale

## After the last level of a game.

ending-boxes-title = Das Lager ist aufgeräumt
ending-boxes = Jede Kiste steht, wo sie hingehört.
ending-warp-title = Das Eis gehört dir
ending-maze-title = Kein Krümel ist übrig
ending-tally = Alle { $levels } Level gelöst, { $stars } davon mit Stern.
ending-more = Neue Rätsel und der Tagesauftrag warten unten im Menü.
ending-back = Zurück zum Menü
