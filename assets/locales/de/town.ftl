## The town.

town-play = Spielen
town-quote = „{ $words }“
town-rooms-done = { $done } von { $all } erledigt
town-extras-done = Licht an · { $done } von { $all } Extras
town-new-rooms = Licht an · { $new } neu
town-caption = { $address } · { $progress }

town-room-new = Neu
town-room-next = Jetzt dran
town-room-extra = Extra, schwerer
town-extra-tag = Extra

odd-jobs = Kleinkram
odd-jobs-blurb = Kleine Umzüge von überall, wann immer du magst.
odd-jobs-tally = { $done } von { $all }
odd-jobs-done = Aller Kleinkram ist erledigt
odd-jobs-thanks = Das Auftragsbuch ist leer. Zeit für eine Tasse Tee.

town-all-lit = { $news } · und die ganze Stadt dazu
town-harbour-lit = { $news } · und der ganze Hafen dazu
town-still-dark = { $news } · noch { $dark } Gebäude
town-drive-on = Weiterfahren
town-to-the-party = Zum Fest
town-to-the-door = Zur Haustür
town-stay = Noch die Extras

## The street party.

finale-title = Alle sind zu Hause
finale-thanks = Danke, Mr. Mover.
finale-moves =
    { $moves ->
        [one] Eine ganze Stadt, umgezogen in { $moves } Zug. Jetzt leg die Füße hoch.
       *[other] Eine ganze Stadt, umgezogen in { $moves } Zügen. Jetzt leg die Füße hoch.
    }
finale-rooms-won = { $won } von { $all } Räumen
finale-stars = { $won } ohne Tipp
finale-gold-stars = { $won } mit Par
finale-skip = Weiter

## The true ending.

homecoming-title = Mr. Mover ist zu Hause
homecoming-mat = Willkommen
homecoming-next = Weiter
homecoming-all-letters = Alle zwölf Briefe, und endlich eine Anschrift, die stillsteht. Nun wissen Sie, wer es gebaut hat. Der Schlüssel liegt unter der Matte.
homecoming-some-letters =
    { $found ->
        [0] Ich hatte zwölf Briefe für Sie und habe sie irgendwo abgelegt. Sehen Sie doch in den Räumen nach. Die Lektüre erklärt einiges.
       *[other] Von Ihren Briefen zugestellt: { $found }. Noch in den Räumen lagernd: { $missing }. Die Lektüre erklärt einiges.
    }
homecoming-thanks = Wer angekommen ist, bleibt.
homecoming-moves =
    { $moves ->
        [one] Für den Heimweg hast du { $moves } Zug gebraucht.
       *[other] Für den Heimweg hast du { $moves } Züge gebraucht.
    }

news-caption = Eilzustellung
news-harbour = Die Straße führt jetzt bis zum Hafen, und dort haben die Kisten Etiketten!
news-harbour-and-rooms = Die Straße führt jetzt bis zum Hafen! Und neue Räume gibt es hier: { $building }.
news-tag = Neu

## The cat.

cat-name = Die Katze
cat-1 = Mrrp.
cat-2 = Ich laufe dir nicht nach. Ich wollte sowieso hier lang.
cat-3 = Brauchst du die Kiste noch?
cat-4 = Zu zugig, dieses Dach. Das richtige erkenne ich schon.
cat-5 = Das genügt. Du darfst weiterarbeiten.
