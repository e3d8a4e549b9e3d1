## The library of the player's folders.

library-title = Bibliothek
library-folders = { $folders } Ordner
library-reading = Deine Ordner werden gelesen: Datei { $done } von { $files } …
library-empty = Die Bibliothek ist leer. Öffne mit { $key } einen Ordner mit Sammlungen, um ihn aufzunehmen.
library-missing = Keine Level gefunden
library-removed = „{ $name }“ ist nicht mehr in der Bibliothek. Die Dateien bleiben, und { $key } holt den Ordner zurück.
library-key-remove = Ordner entfernen
library-key-whole = Eine Liste
library-key-put-back = Ordner zurückholen

filter-all = Alle Level
filter-unsolved = Ungelöst
filter-solved = Gelöst

library-no-other-unsolved = In dieser Sammlung ist kein anderes Level mehr ungelöst.
notes-title = Notizen
notes-none = Es gibt keine Notizen.
notes-place = Zeile { $line } von { $lines }

## Improving a whole collection.

improve-all-key = Alle Lösungen verbessern
improve-all-title = Diese Sammlung verbessern
improve-all-offer =
    { $levels ->
        [1] Das Spiel sucht bis zu { $seconds } Sekunden lang nach einer kürzeren Lösung für dein gelöstes Level.
       *[other] Das Spiel sucht nach kürzeren Lösungen für deine { $levels } gelösten Level, jeweils bis zu { $seconds } Sekunden lang.
    } Du kannst derweil weiterspielen.
improve-all-remark = Jede Verbesserung wird dein Rekord, mit dem Vermerk „optimiert“.
improve-all-start = Los
improve-all-import-first = Hier ist noch nichts gelöst. { $key } übernimmt die Lösungen der Datei, die sich dann verbessern lassen.
improve-all-saved =
    { $metric ->
        [pushes]
            { $saved ->
                [one] { $saved } Schub
               *[other] { $saved } Schübe
            }
       *[moves]
            { $saved ->
                [one] { $saved } Zug
               *[other] { $saved } Züge
            }
    }
improve-all-progress = „{ $name }“ wird verbessert: { $level } von { $levels }, bisher { improve-all-saved } gespart.
improve-all-done = „{ $name }“: neue Rekorde bei { $improved } von { $tried }, { improve-all-saved } gespart.
improve-all-nothing = „{ $name }“: { $tried } Level geprüft, nichts Kürzeres gefunden.
