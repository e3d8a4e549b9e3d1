## The library of the player's folders.

library-title = Library
library-folders =
    { $folders ->
        [one] { $folders } folder
       *[other] { $folders } folders
    }
library-reading = Reading your folders: file { $done } of { $files }…
library-empty = The library is empty. Open a folder of collections with { $key } to add it.
library-missing = No levels found here
library-removed = “{ $name }” has left the library. Its files are untouched, and { $key } brings it back.
library-key-remove = Remove this folder
library-key-whole = One list
library-key-put-back = Put the folder back

## The filter over a list. Keep these short.

filter-all = All levels
filter-unsolved = Unsolved
filter-solved = Solved

## In play, and the notes.

library-no-other-unsolved = No other level of this collection is left to solve.
notes-title = Notes
notes-none = It has no notes.
notes-place = Line { $line } of { $lines }

## Improving a whole collection. $metric is moves or pushes.

improve-all-key = Improve all solutions
improve-all-title = Improve this collection
improve-all-offer =
    { $levels ->
        [one] The game will look for a shorter solution to the level that you have solved, for up to { $seconds } seconds.
       *[other] The game will look for shorter solutions to the { $levels } levels that you have solved, for up to { $seconds } seconds each.
    } You can play on meanwhile.
improve-all-remark = Each gain becomes your record, marked as optimised.
improve-all-start = Start
improve-all-import-first = Nothing here is solved yet. { $key } takes in the file’s own solutions, which can then be improved.
improve-all-saved =
    { $metric ->
        [pushes]
            { $saved ->
                [one] { $saved } push
               *[other] { $saved } pushes
            }
       *[moves]
            { $saved ->
                [one] { $saved } move
               *[other] { $saved } moves
            }
    }
improve-all-progress = Improving “{ $name }”: { $level } of { $levels }, with { improve-all-saved } saved so far.
improve-all-done = “{ $name }” has new records on { $improved } of the { $tried } tried, with { improve-all-saved } saved.
improve-all-nothing = Nothing shorter was found in “{ $name }”, with { $tried } tried.
