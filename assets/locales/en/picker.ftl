## The menu's header.

program-name = Mr. Mover
picker-workshop = Workshop
picker-tab-files = Files
picker-subtitle-town = Once it is home, it stays.
picker-subtitle-files = Your own levels, and any level file.
# Stands after the number of stars.
picker-stars-with-gold = / { $levels } · { $gold } gold
picker-todays-job = Today’s job
picker-calendar = Calendar
picker-editor = Editor
picker-open = Open
# Plays the town's ending again.
picker-ending = Ending

## The keys at the foot of the menu, and in its help.

picker-play = Play
picker-next-game = Next game
picker-search = Search
picker-export = Export
picker-back = Back
# Takes a file off the list of recent ones.
picker-forget = Forget
picker-edit = Edit
picker-rename = Rename
picker-delete = Delete
picker-choose-room = Choose a room
picker-drive = Drive to a building
picker-arrows = Arrows
picker-choose = Choose
help-all-keys = All the other keys
picker-help-keys = Keys
picker-help-game = How to play { $game }

## The shelves.

shelf-endless = Endless
shelf-bring-your-own = Bring your own
shelf-generated = Generated rooms
shelf-mine = My levels
shelf-recent = Recent files
shelf-levels =
    { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    }
shelf-found = { $levels } found
shelf-solved = { $solved } of { $levels } solved
shelf-author = by { $author }
shelf-search-placeholder = Search by title or number
shelf-nothing-found = No level has that title, author or number.
shelf-nothing-unsolved = Nothing here is left to solve.
shelf-nothing-solved = Nothing here is solved yet.
shelf-deleted = Deleted “{ $title }”. { $key } brings it back.
shelf-restored = “{ $title }” is back.

## The cards. Each has a title and a note, of about 18 letters at most.

card-new-puzzle = New puzzle
card-new-puzzle-note = Always solvable
card-standard-maze = Another 4×4
card-standard-maze-note = New walls each time
card-new-level = New level
card-new-level-note = Draw your own
card-sets = My sets
card-sets-note = Order and export
card-open = Open a file
card-open-note = Or a whole folder
card-paste = Paste
card-paste-note = A level or a code
card-todays-house = Today’s obstacles
card-todays-parcels = Today’s parcels
card-todays-clues = Today’s clues
card-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
card-broken = Cannot be played
# A level that has not been played.
card-unplayed = New
