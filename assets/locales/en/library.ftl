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
library-key-whole = Folder as one list
library-key-put-back = Put the folder back

## The filter over a list. Keep these short.

filter-all = Show all
filter-unsolved = Unsolved
filter-solved = Solved

## In play, and the notes.

library-no-other-unsolved = No other level of this collection is left to solve.
notes-title = Notes
notes-none = It has no notes.
notes-place = Line { $line } of { $lines }
