### What may happen on any screen: loading, trouble with the disk, and quitting.

loading-file = Opening…
loading-puzzle = Making a puzzle…
loading-cancel = Cancel
loading-fault = That did not work, because of a fault in the game.
# The title of a generated level.
loading-puzzle-title = Puzzle
launch-no-such-level =
    { $levels ->
        [one] { $title } has { $levels } level, so there is no level { $level }.
       *[other] { $title } has { $levels } levels, so there is no level { $level }.
    }
paste-nothing = The clipboard holds no text. Copy a level or a puzzle code first.
# $cause is a whole sentence.
alert-unsaved = Not saved. { $cause } Still trying.

## Quitting.

quit-question = Quit the game?
quit-would-forfeit =
    { $moves ->
        [one] You have made { $moves } move in this game.
       *[other] You have made { $moves } moves in this game.
    } If you quit, your place is kept.
quit-farewell = See you soon
quit-unsaved-question = Quit without saving?
quit-unsaved = Your latest progress and changes could not be saved, so they will be lost.
quit-saved-now = Everything is saved.
quit-save-elsewhere = To keep this game, go back and save it elsewhere with { $key }.
quit-make-room = Make room on the disk or allow writing to it, then quit again.
quit-yes = Quit
quit-now = Quit now
quit-anyway = Quit anyway
quit-stay = Stay
