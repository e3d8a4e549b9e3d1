### What the game says, in a terminal or a dialog, when a fault of its own has stopped it.

crash-reported =
    Mr. Mover ran into a fault, sorry. A report is in
    { $path }
# $error is in the system's words.
crash-unreported = Mr. Mover ran into a fault, sorry, and could not write a report: { $error }
