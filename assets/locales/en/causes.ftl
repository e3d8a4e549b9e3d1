### What is wrong or odd about a file. Each follows a file's name and a colon, so it has no capital and no full stop.
### Tiles such as X and B, notes such as History, and the rules' names are the file's own, and stay as they are.

## Causes that hold others.

cause-in-file = { $file }: { $cause }
cause-in-file-at-line = { $file } line { $line }: { $cause }
cause-at-line = line { $line }: { $cause }
# Two elements, as in "ice and holes".
cause-both = { $first } and { $second }
cause-verbatim = { $text }

## Files and folders.

cause-no-level = no level found; expected a room, a Warp map, a maze or Sokoban boards, as text
cause-no-file-to-read = cannot be read: no such file or folder; check the path
cause-no-folder-to-write-in = cannot be written: no such file or folder; check the path
cause-unreadable = cannot be read: { $error }
cause-unwritable = cannot be written: { $error }
cause-not-fluent = this is not a Fluent message; write its id, an equals sign and its text
cause-cancelled = reading was cancelled
cause-is-folder = this is a folder; name a file in it
cause-not-regular = not a regular file; pipes and devices are refused
cause-read-only = cannot be written: it is read-only; choose another name
cause-no-level-in-folder =
    { $is_zip ->
        [yes] no level found in this zip file
       *[no] no level found in this folder
    }
cause-left-out =
    { $files ->
        [one] left out { $files } file with no level
       *[other] left out { $files } files with no level
    }
cause-zip-damaged = the zip file is damaged or cut short; get a whole copy, or unpack it yourself
cause-not-unpacked = cannot be unpacked: { $error }
cause-zip-not-made = the zip file cannot be made: { $error }
cause-gzip-damaged = the gzip file is damaged or cut short; get a whole copy
cause-archive = this is a { $kind } file; unpack it and open what is in it, or save a spreadsheet as CSV
cause-binary =
    no level found: this is { $kind ->
        [sqlite] an SQLite database
        [png] a PNG picture
        [jpeg] a JPEG picture
        [gif] a GIF picture
        [pdf] a PDF document
        [office] an Office document
        [program] a program
       *[other] a binary file
    }, and levels are text
cause-unmarked-utf16 = this looks like UTF-16 with no byte-order mark; save the file as UTF-8

## Limits.

cause-empty = it is empty; there is no level in it
cause-too-many-bytes = larger than the limit of 32 MiB; split it into smaller files
cause-too-many-levels = more than the limit of 100,000 levels; split them up
cause-too-many-tiles = the levels hold more than the limit of 64 million tiles in all; split them up
cause-board-too-large = the board is larger than the limit of { $side }×{ $side } tiles; make it smaller
cause-folder-too-full = the folder holds more than the limit of 100,000 files; choose a smaller one
cause-zip-too-full = the zip file holds more than the limit of 100,000 files; split it up
cause-zip-too-large = unpacked, it is larger than the limit of 32 MiB; split it into smaller files
cause-xml-too-deep = XML elements are nested deeper than the limit of 32
cause-groups-too-deep = run-length groups are nested deeper than the limit of 32; use fewer brackets
cause-too-many-moves = the move list is longer than the limit of 10 million moves
cause-too-many-moves-in-all = the file's move lists pass the limit of 10 million moves several times
cause-too-many-blocks = blocks of moves past the limit of { $most } a level were skipped
cause-blocks-too-long = a stored solution was skipped: the file's move lists are too long in all

## Rooms.

cause-no-room-tile = { $tile } is not a tile; use X, B, H, A or a space
cause-parts-out-of-order = { $tile } is not a tile; use ground, mark and piece in that order, as in IH, >B or HL1
cause-element-without-commas = { $tile } is not a tile; use X, B, H, A or a space, or for ice, arrows, holes, sofas and parcels put commas between the cells
cause-in-cell = { $cell }: { $cause }
cause-on-wall = nothing can be on a wall; take the wall or the other thing away
cause-home-on-arrow = a home cannot lie on an arrow; put it on floor (H) or on ice (IH)
cause-hole-on-slippery-ground = a hole cannot be in ice or an arrow; write U or P alone
cause-piece-on-hole = nothing can stand on an open hole; move it, or fill the hole with P
cause-hole-in-carpet = a hole cannot be in carpet; write U or P alone
cause-rug-on-home = a rug cannot start on a home, where it would have unrolled; put BR off the home, or write R for carpet
cause-third-wardrobe = the room has a third wardrobe; keep two, which make a door
cause-bare-label =
    { $label ->
        [fridge] { $tile } is not a tile; use BF for a fridge parcel
        [treadmill] { $tile } is not a tile; use BT for a treadmill parcel
       *[wardrobe] { $tile } is not a tile; use BW for a wardrobe parcel, or X for a wall
    }
cause-no-classic-rules = a room with parcels or carpet has no Classic rules; mover rules apply
cause-letter-misplaced = a letter cannot lie on a wall, a hole or the start, or off the board; it was left out
cause-spaces-as-gaps = every second space was taken as a gap, not as floor; commas leave no doubt
cause-spaces-as-floor = the tiles do not line up, so every space was taken as floor
cause-second-avatar = the room has a second avatar; keep one A or +, and one room a file
cause-no-avatar = the room has no avatar; add one with A
cause-empty-rows-dropped = rows of empty cells were taken as blank lines, not as floor
cause-closing-separator = the separator that ends every row was taken to add a column of floor
cause-long-row = this row is longer than the others, which were filled with floor
cause-short-rows =
    { $more ->
        [0] this row is short, and was filled with floor
       *[other] this row and { $more } more are short, and were filled with floor
    }
cause-taken-as-text = { $text } was taken as text, not as a row
cause-quote-as-arrow = the > that begins every row was taken for an arrow, not for a mail's quote mark; ">" in quotes is an arrow
cause-arrow-as-quote = the > that begins every row was taken for a mail's quote mark, not for an arrow; ">" in quotes is an arrow
cause-sofa-apart = the halves of sofa L{ $number } are apart; put them side by side, or one above the other
cause-sofa-third-half = sofa L{ $number } has a third half; give each sofa its own number
cause-sofa-one-half = sofa L{ $number } has only one half; add another L{ $number } beside it
cause-bare-sofa-one-half = a sofa has only one half; write two L side by side
cause-sofas-unclear = it is not clear which sofa halves go together; number them L1, L1, L2, L2
cause-no-box =
    { $is_sokoban ->
        [yes] the player's part of the board has no box; add one with $
       *[no] the room has no box; add one with B
    }
cause-half-sofa = a sofa has only one half
cause-avatar-misplaced = the avatar does not stand on floor or a home
cause-too-few-homes-and-holes = the room has more boxes and sofa halves ({ $boxes }) than homes and open holes ({ $homes }); add an H or a U
cause-too-few-homes =
    { $is_sokoban ->
        [yes] the player's part of the board has more boxes than homes ({ cause-boxes }, { cause-homes }); add a home with a dot or take a box away
       *[no] the room has more boxes than homes ({ cause-boxes }, { cause-homes }); add a home with H or take a box away
    }
cause-boxes =
    { $boxes ->
        [one] { $boxes } box
       *[other] { $boxes } boxes
    }
cause-homes =
    { $homes ->
        [one] { $homes } home
       *[other] { $homes } homes
    }
cause-opens-as-won = every box is on a home already, so the level opens as won
cause-unknown-rules = { $name } is neither mover nor classic; { $rules } rules apply

## Warp maps.

cause-no-warp-tile = { $tile } is not a tile; use ., X, C, <, >, ^, v, S or F
cause-place-without-trail = these numbers were taken as the player's place in a save, though it has no trail
cause-place-off-map = the player's place is off the map or on a box; give its row and column from 0
cause-too-few-rows = a map needs at least two rows
cause-not-square = a map on one line must be square, and this has { cause-tiles }; put each row on its own line
cause-tiles =
    { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    }
cause-uneven-row = this row has { cause-tiles } and the first has { $width }; make all rows one length
cause-second-end =
    { $is_start ->
        [yes] the map has a second start S; keep only one
       *[no] the map has a second finish F; keep only one
    }
cause-corner-taken =
    { $is_start ->
        [yes] { $by_box ->
            [yes] the map has no start S, and a box is on the corner that would serve; add a start S
           *[no] the map has no start S, and finish F is on the corner that would serve; add a start S
        }
       *[no] { $by_box ->
            [yes] the map has no finish F, and a box is on the corner that would serve; add a finish F
           *[no] the map has no finish F, and start S is on the corner that would serve; add a finish F
        }
    }
cause-tile-as-quote = the > that begins every row was taken for a mail's quote mark, not for a tile

## Mazes.

cause-no-maze-room = { $word } is not a room; write a wall as a1|a2
cause-outside-maze = room { $word } is outside the maze; its rooms go from a1 to { $last }
cause-half-wall = { $word } is only half a wall; write a wall as a1|a2
cause-not-neighbours = { $first } and { $second } are not neighbours; a wall stands between rooms that touch
cause-not-the-size = { $text } was taken as text, not as the size
cause-no-maze-size = the maze has no size from 2 to 26; begin with a line such as "maze 4" or "maze 6 clues"
cause-wrong-maze-size = the size { $size } is outside 2 to 26; begin with a line such as "maze 4" or "maze 6 clues"
cause-wall-twice = the wall { $wall } is given twice, and counts once
cause-second-maze = a second maze begins here; keep one maze a file
cause-cheese-cut-off = walls cut off the cheese, so this maze cannot be won

## Sokoban text and XML.

cause-no-sokoban-tile = { $tile } is not a tile; use #, $, ., *, @, + or a space
cause-second-player = the board has a second player; keep one @ or +
cause-no-player = the board has no player; add one with @
cause-numbered-rows = the rows are numbered; take the numbers away
cause-puzzle-script = this is a PuzzleScript game, with rules and tiles of its own; play it in PuzzleScript
cause-other-game = this is a level of { $game }, not of Sokoban; open it in a program for that game
cause-not-a-row = this was not taken as a row of the board; a row has a # and nothing but tiles
cause-bad-margin = the margin is not four numbers that keep within the limits; it was ignored
cause-xml-damaged = the XML is damaged or cut short: { $cause }; get a whole copy
cause-xml-given-up = it is damaged in so many places that the rest was not read
cause-xml-quote-missing = a quote is missing
cause-xml-cut-short = it ends too soon, so levels may be missing

## Moves and stored solutions.

cause-bad-packing = a count has nothing to repeat, or a bracket has no partner
cause-no-move = { $letter } is not a move; use u, d, l and r
cause-reverse-game = a reverse game was skipped, since this level has no reverse
cause-later-jump = a reverse game can jump only at its start
cause-solution-skipped = a stored solution was skipped: { $cause }
cause-move-refused = it does not win, and its move { $number } cannot be made
cause-no-way-to-square = it names a square that cannot be walked to
cause-solution-not-used = this looks like a solution, but was not used; put its moves below the board, under Solution
cause-solution-cut = the solution was cut at 4,096 moves by an earlier release, so it counts as a snapshot
cause-solution-does-not-win = the solution does not win, so it counts as a snapshot

## Saves.

cause-history-dropped = the history was dropped, and with it undo: { $cause }
cause-not-of-board = it does not fit the board
cause-not-of-map = it does not lead to the player's place
cause-not-of-maze = it does not fit the maze
cause-note-cut = an earlier release cut this save's { $note } short; { $consequence }
cause-later-moves-lost = play goes on from move 4,096, and the later moves are lost
cause-undo-lost = play goes on from the saved position, with no undo
cause-rest-of-list-lost = the rest of that list is lost
cause-newer-save = this save is from a newer release; some of it may be left out
cause-count-too-low = the count of { $counted } is less than the history's { $made }, which was taken instead
cause-no-count = { $text } is not a count, so { $note } was ignored
cause-note-ignored = { $note } was ignored: { $cause }
cause-history-against-rules = the history is not possible under { $rules } rules; play goes on from the saved position

## Exporting, and replacing a file.

cause-not-a-room =
    { $game ->
        [warp] a Warp level cannot be written as Sokoban text
       *[maze] a Maze level cannot be written as Sokoban text
    }
cause-has-elements = this room has { $elements }, which Sokoban text cannot hold
cause-element =
    { $name ->
        [ice] { element-ice }
        [arrows] { element-arrows }
        [holes] { element-holes }
        [sofas] { element-sofas }
        [carpet] { element-carpet }
        [wardrobes] wardrobes
        [rugs] rugs
        [fridges] fridges
        [treadmills] treadmills
       *[other] { $name }
    }
cause-no-room-for-wall = Sokoban text needs an outer wall, and this room is too large to get one
cause-needs-zip = { $cause }; export to a name that ends in .zip
cause-nothing-to-export = there is no level that Sokoban text can hold, so nothing was written
cause-export-too-large = the result would be past the limits of 32 MiB and 100,000 levels; export it in parts
cause-name-taken = another file has this name; choose another name, or add --overwrite
cause-no-copy-kept = it was left as it is, because no copy could be kept in the data folder: { $error }
cause-is-source = this file is being exported; choose another name, or add --overwrite
cause-level-would-be-lost = it was left as it is, because a level would be lost
cause-solutions-would-be-lost = this file is being exported, and would lose its solutions; choose another name
cause-other-format = it is in another format than the export, and would be lost; choose another name
cause-would-not-read-back = it was left as it is, because a level would not read back the same
