## Under a level's title on its card.

caption-under-way =
    { $moves ->
       *[other] Bei Zug { $moves }
    }
caption-under-way-with-best = { caption-under-way } · Rekord { $best }
caption-best = Rekord { $best }
caption-best-and-par = Rekord { $best } · Par { $par }

## The list of a level's solutions and snapshots.

solutions-heading = Lösungen und Snapshots
solutions-remark =
    { $is_snapshot ->
        [yes] Nach dem Laden geht es dort weiter. „Rückgängig“ nimmt das zurück.
       *[no] Nach dem Laden gehst du die Lösung mit „Wiederholen“ durch und kannst sie verbessern.
    }
solutions-none-in-reverse = Für dieses Level ist noch keine Rückwärtspartie gespeichert. Deine Lösungen findest du im Vorwärtsspiel. Beim Spielen sichert { $keep } die Stellung.
solutions-none = Für dieses Level ist noch nichts gespeichert. Ein Sieg mit Rekord landet von selbst hier. Beim Spielen sichert { $keep } die Stellung, und { $paste } übernimmt Züge aus einem anderen Programm.
solutions-watching =
    { $is_snapshot ->
        [yes] Ein Snapshot
       *[no] Eine Lösung
    }
solutions-deleted = „{ $title }“ gelöscht. { $key } holt den Eintrag zurück.
solutions-none-deleted = Hier wurde nichts gelöscht.
solutions-restored = Der Eintrag ist wieder da.

solutions-load = Laden
solutions-watch = Ansehen
solutions-copy = Kopieren
solutions-name = Name
solutions-delete = Löschen
solutions-improve = Verbessern
solutions-undelete = Zurückholen
solutions-export = Alle exportieren

solutions-best-both = Zug- und Schubrekord
solutions-best-moves = Zugrekord
solutions-best-pushes = Schubrekord
solutions-cut-off = Zurückgenommene Züge
solutions-snapshot = Snapshot
solutions-solution = Lösung
solutions-at-move = bei Zug { $at }
solutions-at-move-of = bei Zug { $at } von { $all }
solutions-moves-unit =
    { $moves ->
        [one] Zug
       *[other] Züge
    }
solutions-pushes-unit =
    { $pushes ->
        [one] Schub
       *[other] Schübe
    }
solutions-moves = Züge
solutions-pushes = Schübe
solutions-box-lines = Kistenlinien
solutions-box-changes = Kistenwechsel

## Asking for a name.

rename-name = Name
rename-title = Titel
rename-name-first = Gib erst einen Namen ein.
rename-title-first = Gib erst einen Titel ein.
rename-button = Umbenennen
rename-cancel = Abbrechen
rename-level = Level umbenennen
rename-level-remark = Der Fortschritt bleibt erhalten.
rename-game =
    { $is_snapshot ->
        [yes] Snapshot benennen
       *[no] Lösung benennen
    }
rename-game-remark = Der Name bleibt beim Export erhalten.
rename-game-button = Benennen

## Keeping and loading them during play.

snapshots-no-list-in-trial = Beim Testen gibt es keine Lösungsliste.
snapshots-none-in-trial = Beim Testen gibt es keine Snapshots.
snapshots-move-first = Mach erst einen Zug, dann lässt sich die Stellung sichern.
snapshots-began-midway = Diese Partie begann mittendrin und lässt sich daher nicht als Snapshot sichern.
snapshots-numbered =
    { $is_snapshot ->
        [yes] Snapshot { $number }
       *[no] Lösung { $number }
    }
snapshots-kept = Als „{ $name }“ gesichert. Noch einmal { $again } ändert den Namen, { $list } zeigt die Liste.
snapshots-nothing-to-copy = Es gibt noch keine Lösung zum Kopieren. { $key } kopiert die bisherige Partie.
snapshots-misfit = Diese Züge passen nicht zu diesem Level.
snapshots-loaded = Geladen, bei Zug { $position }. { $undo } nimmt das Laden zurück.
snapshots-loaded-solution = Geladen, am Anfang. { $redo } geht Zug für Zug weiter, { $end } springt zum Sieg.
