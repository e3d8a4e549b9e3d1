## Taking in a file's solutions and snapshots.

import-heading = Sind das deine Lösungen?
import-remark = Kein Rekord wird schlechter, und die Datei bleibt unverändert.
import-take = Übernehmen
import-not-now = Später
import-found =
    { $solutions ->
        [0] Diese Datei enthält { $snapshots ->
            [one] { $snapshots } Snapshot.
           *[other] { $snapshots } Snapshots.
        }
        [one] Diese Datei enthält { $snapshots ->
            [0] { $solutions } Lösung.
            [one] { $solutions } Lösung und { $snapshots } Snapshot.
           *[other] { $solutions } Lösung und { $snapshots } Snapshots.
        }
       *[other] Diese Datei enthält { $snapshots ->
            [0] { $solutions } Lösungen.
            [one] { $solutions } Lösungen und { $snapshots } Snapshot.
           *[other] { $solutions } Lösungen und { $snapshots } Snapshots.
        }
    }
import-offer = { $found } Übernimm alles, und die Bestwerte werden deine Rekorde.
import-offer-line = { $found } Ist das dein Werk, übernimm es mit { $key }.
import-later = Alles bleibt in der Datei. Mit { $key } übernimmst du es jederzeit.
import-nothing = Hier gibt es weder Lösungen noch Snapshots zu übernehmen.
import-new-record = Alles übernommen, und du hast einen neuen Rekord.
import-done =
    { $levels ->
        [0] Alles übernommen. Nichts davon schlägt deine Rekorde.
        [one] Alles übernommen, mit neuen Rekorden in { $levels } Level.
       *[other] Alles übernommen, mit neuen Rekorden in { $levels } Leveln.
    }

copied-solution = Lösung kopiert: { $counts }.
copied-snapshot = Snapshot kopiert: { $counts }.
copied-for-this-game-only = Die Zwischenablage des Systems ist nicht erreichbar. Einfügen geht daher nur in diesem Spiel.
