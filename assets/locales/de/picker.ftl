## The menu's header.

program-name = Mr. Mover
picker-workshop = Werkstatt
picker-tab-files = Dateien
picker-subtitle-town = Was angekommen ist, bleibt.
picker-subtitle-files = Eigene Level und Leveldateien aller Art.
picker-stars-with-gold = / { $levels } · { $gold } in Gold
picker-todays-job = Tagesauftrag
picker-calendar = Kalender
picker-editor = Editor
picker-open = Öffnen
picker-ending = Finale

## The keys.

picker-play = Spielen
picker-next-game = Anderes Spiel
picker-search = Suchen
picker-export = Export
picker-back = Zurück
picker-forget = Entfernen
picker-edit = Ändern
picker-rename = Umbenennen
picker-delete = Löschen
picker-choose-room = Raum wählen
picker-drive = Zu einem Gebäude fahren
picker-arrows = Pfeile
picker-choose = Wählen
help-all-keys = Alle anderen Tasten
picker-help-keys = Tasten
picker-help-game = So spielt man { $game }

## The shelves.

shelf-endless = Endlos
shelf-bring-your-own = Selbst mitgebracht
shelf-generated = Erzeugte Räume
shelf-mine = Meine Level
shelf-recent = Zuletzt geöffnet
shelf-levels = { $levels } Level
shelf-found = { $levels } gefunden
shelf-solved = { $solved } von { $levels } gelöst
shelf-author = von { $author }
shelf-search-placeholder = Titel oder Nummer suchen
shelf-nothing-found = Kein Treffer bei Titel, Autor oder Nummer.
shelf-nothing-unsolved = Hier ist schon alles gelöst.
shelf-nothing-solved = Hier ist noch nichts gelöst.
shelf-deleted = „{ $title }“ gelöscht. { $key } holt es zurück.
shelf-restored = „{ $title }“ ist wieder da.

## The cards.

card-new-puzzle = Neues Rätsel
card-new-puzzle-note = Immer lösbar
card-standard-maze = Noch ein 4×4
card-standard-maze-note = Immer neue Wände
card-new-level = Neues Level
card-new-level-note = Selbst zeichnen
card-sets = Meine Sets
card-sets-note = Ordnen, exportieren
card-open = Datei öffnen
card-open-note = Oder einen Ordner
card-paste = Einfügen
card-paste-note = Level oder Code
card-todays-house = Hindernisse heute
card-todays-parcels = Pakete heute
card-todays-clues = Zahlen heute
card-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
card-broken = Nicht spielbar
card-unplayed = Neu
