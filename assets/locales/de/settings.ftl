## The settings screen.

settings-title = Optionen
settings-page-play = Spiel
settings-page-look = Anzeige
settings-page-keys = Tasten
settings-key-choose = Wählen
settings-key-change = Ändern
settings-key-new = Neue Taste
settings-key-default = Standard
settings-key-next-page = Nächste Seite
settings-key-back = Zurück

setting-switch =
    { $is_on ->
        [yes] An
       *[no] Aus
    }
setting-percent = { $percent } %
setting-language = Sprache
setting-language-of-system = Automatisch ({ $language })
setting-language-no-font = Auf diesem Computer fehlt eine Schrift für { $language }. Installiere { $font } und starte das Spiel neu.
setting-language-faulty = Ein Teil deiner eigenen Übersetzung wird ausgelassen. { $cause }
setting-coach = Bei verlorener Partie warnen
setting-coach-at-once = Sofort
setting-coach-after-a-while = Nach einer Weile
setting-coach-never = Nie
setting-sound = Ton
setting-volume = Effektlautstärke
setting-music = Musiklautstärke
setting-animation = Animationstempo
setting-reduced-motion = Weniger Bewegung
setting-dialogs = Dateidialoge des Systems
setting-routes = Kiste per Maus (eingebaute Räume)
setting-routes-value =
    { $is_full ->
        [yes] Findet den Weg
       *[no] Schiebt geradeaus
    }
setting-routes-explained = Ziehst du eine Kiste mit der Maus, geht sie nur geradeaus oder findet selbst den Weg um die Ecken.
setting-drag-aim = Route per Maus spart
setting-drag-aim-value =
    { $is_pushes ->
        [yes] Schübe
       *[no] Züge
    }
setting-drag-aim-explained = Entscheidet, welchen Weg eine mit der Maus gezogene Kiste nimmt, wenn es mehrere gibt.
setting-show-walks = Erreichbare Felder zeigen
setting-show-walks-explained = Grüne Felder erreichst du ohne Schub.
setting-show-pushes = Schiebbare Teile zeigen
setting-show-pushes-explained = Ein grüner Ring markiert jedes Teil, das du erreichen und schieben kannst.
setting-show-dead-tiles = Tote Felder zeigen
setting-show-dead-tiles-explained = Ein Kreuz markiert jedes Feld, von dem keine Kiste ein Ziel erreicht.
setting-theme = Design
setting-theme-dark = Dunkel
setting-theme-light = Hell
setting-theme-high-contrast = Hoher Kontrast
setting-text-size = Textgröße
setting-window-size = Fenstergröße
setting-preset = Buchstaben zum Gehen
setting-repeat = Tastenwiederholung
setting-repeat-value =
    { $times ->
        [0] Nie
        [1] Einmal pro Sekunde
       *[other] { $times }-mal pro Sekunde
    }

## Choosing a command's key.

binding-fixed = oder { $key }
binding-taken = belegt mit „{ $command }“; nimm { $key }
binding-prompt = Drück die neue Taste für „{ $command }“.
binding-reserved = { $key } steht immer für „{ $command }“. Wähle eine andere Taste.
binding-unusable = { $key } geht nicht. Wähle einen Buchstaben, eine Ziffer, ein Zeichen oder die Leertaste.
binding-moved = { $key } war die Taste für „{ $command }“, das liegt jetzt auf { $other }.
