## Choosing a file to open or to write.

browser-open-heading = Datei öffnen
browser-open-field = Namen oder Pfad eingeben
browser-open = Öffnen
browser-open-folder = Ganzer Ordner
browser-save-heading = In Datei speichern
browser-save-field = Namen eingeben
browser-save = Speichern
browser-cancel = Abbrechen
browser-up = Einen Ordner höher
browser-no-match = Hier heißt nichts so.
browser-name-first = Gib der Datei erst einen Namen.
browser-cannot-open = { $folder } lässt sich nicht öffnen: { $cause }.

browser-own-file = { $name } ist die Datei des Levels und wird nie überschrieben. Wähle einen anderen Namen.
browser-needs-zip = Eine .sok-Datei kann nicht alle diese Level aufnehmen. Wähle einen Namen, der auf .zip endet.
browser-source-unreadable = Die Level lassen sich nicht erneut lesen: { $cause }.
browser-saved = Gespeichert als { $path }
browser-saved-with-copy = Gespeichert als { $path }. Die alte Datei liegt unter „deleted“ im Datenordner des Spiels.
browser-saved-without =
    { $levels ->
        [one] Gespeichert als { $path }, bis auf { $levels } unlesbares Level.
       *[other] Gespeichert als { $path }, bis auf { $levels } unlesbare Level.
    }

browser-replace-heading = Datei ersetzen?
browser-replace = Ersetzen
browser-keep = Behalten
browser-holds-save =
    { $moves ->
        [one] { $name } gibt es schon. Die Datei enthält einen Spielstand nach { $moves } Zug.
       *[other] { $name } gibt es schon. Die Datei enthält einen Spielstand nach { $moves } Zügen.
    }
browser-holds-levels =
    { $name } gibt es schon. Die Datei enthält { $levels } Level und { $solutions ->
        [0] keine Lösung
        [one] { $solutions } Lösung
       *[other] { $solutions } Lösungen
    }.
browser-holds-other = { $name } gibt es schon. Die Datei enthält kein Level, das das Spiel lesen kann.
browser-no-copy = Dieser Spielstand ginge verloren.
browser-copy-kept = Nichts geht verloren: Fehlt in der neuen Datei etwas davon, bleibt die alte im Datenordner erhalten.
