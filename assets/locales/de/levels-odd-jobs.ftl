## The chapters.

odd-jobs-small-jobs-name = Kleine Aufträge
odd-jobs-the-lock-name = Eingerastet
odd-jobs-building-walls-name = Wände bauen
odd-jobs-homes-in-the-way-name = Ziele im Weg
odd-jobs-spare-homes-name = Überzählige Ziele
odd-jobs-the-big-move-name = Der große Umzug
odd-jobs-tricky-floors-name = Tückische Böden
odd-jobs-old-addresses-name = Alte Adressen
odd-jobs-return-visits-name = Stammkundschaft

## 01-small-jobs

odd-jobs-reference-only-title = Nur zur Ansicht
odd-jobs-reference-only-tip = Eine Kiste, die schon am Ziel steht, ist so gut wie eine Wand.
odd-jobs-reference-only-nudge = Die eingerastete Kiste rührt sich nie mehr. Wie kommst du an ihr vorbei?
odd-jobs-two-stops-title = Zwei Stationen
odd-jobs-two-stops-tip = Jede Kiste braucht ein Ziel. Sitzt eine fest, nimm beliebig viele Züge zurück.
odd-jobs-overshoot-title = Ein Stück zu weit
odd-jobs-side-street-title = Nebenstraße
odd-jobs-three-in-a-row-title = Drei gewinnt
odd-jobs-next-door-title = Nebenan
odd-jobs-tea-for-two-title = Tee für zwei
odd-jobs-tea-for-two-nudge = Eine Kiste steht einen Schub vor dem Ziel. Kann die andere danach noch abbiegen?
odd-jobs-junction-title = Abzweigung

## 02-the-lock

odd-jobs-here-to-stay-title = Für immer
odd-jobs-here-to-stay-tip = Auf einem Ziel rastet eine Kiste für immer ein. Sie blockiert dich wie eine Wand.
odd-jobs-false-start-title = Fehlstart
odd-jobs-not-this-one-title = Dieses nicht
odd-jobs-not-this-one-nudge = Das ferne Ziel liegt hinter dem nahen. Kommt eine Kiste zwischen die beiden?
odd-jobs-wait-your-turn-title = Hinten anstellen
odd-jobs-wait-your-turn-nudge = Zwei Kisten wollen dasselbe Ziel. Welche kann auch woandershin?
odd-jobs-right-of-way-title = Vorfahrt
odd-jobs-the-scenic-route-title = Panoramaweg
odd-jobs-chimney-title = Schornstein
odd-jobs-packing-list-title = Packliste

## 03-building-walls

odd-jobs-side-alley-title = Seitengasse
odd-jobs-side-alley-tip = Jede Lieferung baut eine Wand. Steh dann besser auf der richtigen Seite.
odd-jobs-bricked-up-title = Zugemauert
odd-jobs-roadworks-title = Vollsperrung
odd-jobs-fire-escape-title = Feuerleiter
odd-jobs-diversion-title = Umleitung
odd-jobs-closing-time-title = Ladenschluss
odd-jobs-burning-bridges-title = Brücken abbrechen

## 04-homes-in-the-way

odd-jobs-pothole-title = Schlagloch
odd-jobs-pothole-tip = Ein leeres Ziel fängt jede Kiste, die darauf gerät. Mach einen Bogen darum.
odd-jobs-mind-the-gap-title = Mut zur Lücke
odd-jobs-flypaper-title = Fliegenfänger
odd-jobs-slalom-title = Slalom
odd-jobs-minefield-title = Minenfeld
odd-jobs-the-long-haul-title = Langstrecke

## 05-spare-homes

odd-jobs-odd-one-out-title = Fünftes Rad
odd-jobs-odd-one-out-tip = Manche Ziele bleiben leer. Finde heraus, welche, bevor du eines besetzt.
odd-jobs-to-let-title = Zu vermieten
odd-jobs-house-hunting-title = Haus gesucht
odd-jobs-vacancies-title = Zimmer frei
odd-jobs-red-herrings-title = Falsche Fährten
odd-jobs-empty-promises-title = Luftschlösser

## 06-the-big-move

odd-jobs-cellar-steps-title = Kellertreppe
odd-jobs-cellar-steps-tip = Ein ganzes Haus. Eine Lieferung kann eine Tür versperren, also plane die Reihenfolge der Zimmer.
odd-jobs-back-kitchen-title = Waschküche
odd-jobs-old-town-title = Altstadt
odd-jobs-moving-day-title = Umzugstag
odd-jobs-guest-wing-title = Gästeflügel
odd-jobs-courtyard-title = Innenhof
odd-jobs-long-gallery-title = Ahnengalerie
odd-jobs-town-house-title = Stadthaus
odd-jobs-service-hatch-title = Durchreiche
odd-jobs-the-manor-title = Der Landsitz

## 07-tricky-floors

odd-jobs-wrong-trench-title = Falscher Graben
odd-jobs-wrong-trench-tip = Hier gibt es Löcher, Pfeile, Eis und Sofas, wie du sie in der Stadt kennenlernst.
odd-jobs-wrong-trench-nudge = Beide Löcher würden die erste Kiste schlucken. Auf welchem musst du stehen können?
odd-jobs-sorting-hatch-title = Sortierklappe
odd-jobs-sorting-hatch-nudge = Das Band trägt dich an der Klappe vorbei. Wie könnte es ein Feld früher enden?
odd-jobs-encore-lap-title = Ehrenrunde
odd-jobs-encore-lap-nudge = Eine lose Kiste ist auch deine Bremse. Wird sie dir fehlen, wenn sie abgeliefert ist?
odd-jobs-after-you-darling-title = Nach dir, Darling
odd-jobs-after-you-darling-nudge = Das Sofa steht einen Schub vor dem Ziel. Wer muss noch vorbei, bevor es einrastet?
odd-jobs-dry-rot-title = Morsche Dielen
odd-jobs-dry-rot-nudge = Das Loch muss zu sein, bevor das Sofa darüber kann. Wo kann es warten, bis die Kiste vorbei ist?
odd-jobs-stage-door-title = Bühneneingang
odd-jobs-stage-door-nudge = Nur eine Tür ist breit genug für das Sofa. Wo kann die Kiste so lange warten?
odd-jobs-double-act-title = Duett
odd-jobs-double-act-nudge = Am Ziel sperrt jedes Sofa das andere aus. Wie nah kommen beide heran, bevor eines einrastet?
odd-jobs-open-house-title = Offenes Haus
odd-jobs-open-house-nudge = Eine Kiste, die ums Haus fährt, rutscht über das letzte Ziel. Was könnte dort warten und sie stoppen?

## 08-old-addresses

odd-jobs-either-shelf-title = Freie Platzwahl
odd-jobs-either-shelf-tip = Mehr Ziele als Kisten, du hast also die Wahl: Ein Ziel darf leer bleiben.
odd-jobs-either-shelf-nudge = Die eingerastete Kiste ist so gut wie eine Wand. Auf welcher Seite möchtest du vorbei?
odd-jobs-firm-footing-title = Fester Stand
odd-jobs-firm-footing-nudge = Hinter die ferne Kiste kommst du nur über die Ecke. Was braucht es dafür?
odd-jobs-two-trenches-title = Zwei Gräben
odd-jobs-two-trenches-nudge = Beide Löcher würden eine Kiste schlucken. Über welches musst du laufen?
odd-jobs-return-to-sender-title = Retoure
odd-jobs-return-to-sender-nudge = Hier kommst du nicht hinter die Kiste. Wie weit muss sie reisen, bis es geht?
odd-jobs-twin-beds-title = Zwei Betten
odd-jobs-twin-beds-nudge = Unter die linke Kiste kommst du nicht. Wie käme sie sonst ins Bett, und von wo geschoben?
odd-jobs-think-twice-title = Erst denken
odd-jobs-think-twice-nudge = Für das obere Ziel musst du auf dem anderen stehen. Kannst du erst beide Kisten bereitstellen?
odd-jobs-round-the-block-title = Um den Block
odd-jobs-round-the-block-nudge = Jede Lieferung kappt den Rundweg. Wie weit kommen beide Kisten, bevor eine ans Ziel muss?

## 09-return-visits

odd-jobs-sitting-tenant-title = Dauermieter
odd-jobs-sitting-tenant-tip = Diese Räume leben vom Einrasten: Jede Lieferung ist fortan eine Wand.
odd-jobs-sitting-tenant-nudge = Das obere Ziel liegt hinter der eingerasteten Kiste. Welche Kiste bekommst du darunter, und wie?
odd-jobs-pecking-order-title = Hackordnung
odd-jobs-pecking-order-nudge = Die unterste Kiste hat nur einen Weg hinein. Welches Ziel erreicht sie, und wer muss ihr Platz machen?
odd-jobs-loading-dock-title = Laderampe
odd-jobs-loading-dock-nudge = Wo im Lager kann eine Kiste parken, sodass die letzte noch abbiegen kann?
odd-jobs-near-miss-title = Knapp daneben
odd-jobs-near-miss-nudge = Jede Kiste beginnt nahe am Ziel der anderen. Können sie tauschen, ohne auf ein Ziel zu geraten?
odd-jobs-show-home-title = Musterhaus
odd-jobs-show-home-nudge = Die untere Kiste muss die Treppe hinab. Wohin könnte sie vorher, damit du wieder hinauskommst?
odd-jobs-last-things-first-title = Vom Ende her
odd-jobs-last-things-first-nudge = Stell dir den allerletzten Schub vor. Wo stehst du dann, und kommst du noch dorthin?
odd-jobs-eggshells-title = Eiertanz
odd-jobs-eggshells-nudge = Nur die mittlere Reihe ist sicher. Wie rücken drei Kisten darauf so, dass du vorbeikommst?
