## Loading, trouble with the disk, and quitting.

loading-file = Wird geöffnet …
loading-puzzle = Rätsel entsteht …
loading-cancel = Abbrechen
loading-fault = Das hat wegen eines Fehlers im Spiel nicht geklappt.
loading-puzzle-title = Rätsel
launch-no-such-level = { $title } hat { $levels } Level, ein Level { $level } gibt es also nicht.
paste-nothing = Die Zwischenablage enthält keinen Text. Kopiere erst ein Level oder einen Rätselcode.
alert-unsaved = Nicht gespeichert. { $cause } Es wird weiter versucht.

quit-question = Spiel beenden?
quit-would-forfeit =
    { $moves ->
        [one] Du hast in dieser Partie { $moves } Zug gemacht.
       *[other] Du hast in dieser Partie { $moves } Züge gemacht.
    } Dein Spielstand bleibt erhalten.
quit-farewell = Bis bald
quit-unsaved-question = Ohne Speichern beenden?
quit-unsaved = Deine letzten Fortschritte und Änderungen ließen sich nicht speichern und gehen verloren.
quit-saved-now = Alles ist gespeichert.
quit-save-elsewhere = Um diese Partie zu behalten, geh zurück und speichere sie mit { $key } woanders.
quit-make-room = Schaff Platz auf dem Laufwerk oder erlaube das Schreiben, und beende dann erneut.
quit-yes = Beenden
quit-now = Jetzt beenden
quit-anyway = Trotzdem beenden
quit-stay = Bleiben
