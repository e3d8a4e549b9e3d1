## Watching a solution.

watch-best-game = Deine beste Partie
watch-solution-from-start = Lösung von Anfang an
watch-solution-from-here = Lösung ab hier
watch-improved = Verbesserte Lösung

watch-progress = { $what }: Zug { $at } von { $all } · { $speed }
watch-paused = { $what }: Zug { $at } von { $all } · Pause
watch-began-midway = Diese Partie begann mittendrin, ihre Züge sind also keine Lösung zum Kopieren.

watch-key-again = Nochmal
watch-key-play = Start
watch-key-pause = Pause
watch-key-back = Zurück
watch-key-step = Vor
watch-key-copy = Kopieren
watch-key-slower = Langsamer
watch-key-faster = Schneller
watch-key-leave = Deine Partie

## What a shorter solution saves.

saved-count-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
saved-count-pushes =
    { $pushes ->
        [one] { $pushes } Schub
       *[other] { $pushes } Schübe
    }
saved-both = { saved-count-moves } und { saved-count-pushes } weniger
saved-moves = { saved-count-moves } weniger
saved-pushes = { saved-count-pushes } weniger
saved-moves-for-pushes = { saved-count-moves } weniger, dafür { saved-count-pushes } mehr
saved-pushes-for-moves = { saved-count-pushes } weniger, dafür { saved-count-moves } mehr
saved-nothing = für sich allein nicht kürzer

## The search.

improve-looking =
    { $metric ->
        [pushes] Gesucht wird ein Weg mit weniger Schüben.
       *[moves] Gesucht wird ein Weg mit weniger Zügen.
    }
improve-so-far = Die Suche läuft. Bisher { $saved }.
improve-yours-is-best =
    { $metric ->
        [pushes] Keine Lösung hat weniger Schübe als deine.
       *[moves] Keine Lösung hat weniger Züge als deine.
    }
improve-none-found =
    { $metric ->
        [pushes] Kein Weg mit weniger Schüben gefunden, es kann aber einen geben.
       *[moves] Kein Weg mit weniger Zügen gefunden, es kann aber einen geben.
    }
improve-found = { $saved }!
improve-found-best =
    { $metric ->
        [pushes] { $saved }! Keine Lösung hat weniger Schübe.
       *[moves] { $saved }! Keine Lösung hat weniger Züge.
    }
improve-only-shortcut = Die Abkürzung reicht von Zug { $from } bis Zug { $to }.
improve-shortcut = Abkürzung { $number } von { $all }, Zug { $from } bis { $to }: { $saved }.
improve-other-way = Von deinem Zug { $from } bis { $to } verläuft der Weg anders. Dies ist Abschnitt { $part } von { $parts }.
improve-record-stays = Dein Rekord ist schon genauso gut und bleibt bestehen.
improve-kept =
    { $records ->
        [both] Als Zug- und Schubrekord gespeichert, mit dem Vermerk „optimiert“.
        [pushes] Als Schubrekord gespeichert, mit dem Vermerk „optimiert“.
       *[moves] Als Zugrekord gespeichert, mit dem Vermerk „optimiert“.
    } Medaillen gibt es nur für eigenes Spiel.

improve-moves = Züge
improve-pushes = Schübe
improve-yours = DEINE
improve-new = NEU
improve-extra-steps = Deine Umwege
improve-shorter-way = Der kürzere Weg
improve-lines = Schmal und rot: deine Umwege. Breit und violett: der kürzere Weg.

improve-key-next = Nächste
improve-key-watch = Ansehen
improve-key-go-on = Weiter
improve-key-by-moves = Nach Zügen
improve-key-by-pushes = Nach Schüben
improve-key-cancel = Abbrechen
improve-key-discard = Verwerfen
improve-key-back = Zurück
improve-key-stop = Das reicht
improve-key-keep = Behalten
