## When a fault has stopped the game.

crash-reported =
    In Mr. Mover ist leider ein Fehler aufgetreten. Der Bericht liegt unter
    { $path }
crash-unreported = In Mr. Mover ist leider ein Fehler aufgetreten, und der Bericht ließ sich nicht schreiben: { $error }
