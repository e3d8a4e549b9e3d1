## Choosing a file to open or to write.

browser-open-heading = Open a file
browser-open-field = Type a name or a path
browser-open = Open
browser-open-folder = Open the whole folder
browser-save-heading = Save to a file
browser-save-field = Type a name
browser-save = Save
browser-cancel = Cancel
browser-up = Up one folder
browser-no-match = Nothing here has that name.
browser-name-first = Type a name for the file first.
# $cause is in the system's words.
browser-cannot-open = { $folder } cannot be opened: { $cause }.

## Writing the file.

browser-own-file = { $name } is the level's own file, which is never written over. Choose another name.
browser-needs-zip = A .sok file cannot hold all these levels. Choose a name that ends in .zip.
browser-source-unreadable = The levels cannot be read again: { $cause }.
browser-saved = Saved as { $path }
# "deleted" is the name of a folder on the disk, in every language.
browser-saved-with-copy = Saved as { $path }. The old file is in “deleted”, in the game's data folder.
browser-saved-without =
    { $levels ->
        [one] Saved as { $path }, without 1 level that cannot be read.
       *[other] Saved as { $path }, without { $levels } levels that cannot be read.
    }

## The question before a file is replaced.

browser-replace-heading = Replace the file?
browser-replace = Replace it
browser-keep = Keep it
browser-holds-save =
    { $moves ->
        [one] { $name } exists already. It holds a game saved after 1 move.
       *[other] { $name } exists already. It holds a game saved after { $moves } moves.
    }
browser-holds-levels =
    { $name } exists already. It holds { $levels ->
        [one] 1 level
       *[other] { $levels } levels
    }, { $solutions ->
        [0] no solutions
        [one] 1 solution
       *[other] { $solutions } solutions
    }.
browser-holds-other = { $name } exists already. It holds no level that the game can read.
browser-no-copy = That game would be lost.
browser-copy-kept = Nothing is lost: if the new file lacks any of it, the old one is kept in the data folder.
