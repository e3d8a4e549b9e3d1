## Under a level's title on its card. $best is a number of moves, or moves and pushes such as 230/97.

caption-under-way =
    { $moves ->
        [one] { $moves } move in
       *[other] { $moves } moves in
    }
caption-under-way-with-best = { caption-under-way } · best { $best }
caption-best = Best { $best }
caption-best-and-par = Best { $best } · par { $par }

## The list of a level's solutions and snapshots.

solutions-heading = Solutions and snapshots
solutions-remark =
    { $is_snapshot ->
        [yes] Loading goes on from that position. One undo takes it back.
       *[no] Loading puts the solution on the redo list, to step through and improve on.
    }
# $keep and $paste are keys.
solutions-none-in-reverse = No reverse game is kept for this level yet. Your solutions are listed in forward play. During play, { $keep } keeps the position.
solutions-none = Nothing is kept for this level yet. A win that sets a record comes here by itself. During play, { $keep } keeps the position and { $paste } takes in moves from another program.
solutions-watching =
    { $is_snapshot ->
        [yes] A snapshot
       *[no] A solution
    }
solutions-deleted = Deleted “{ $title }”. { $key } brings it back.
solutions-none-deleted = Nothing has been deleted here.
solutions-restored = It is back.

## Its buttons.

solutions-load = Load
solutions-watch = Watch
solutions-copy = Copy
solutions-name = Name
solutions-delete = Delete
solutions-improve = Improve
solutions-undelete = Undelete
solutions-export = Export all

## Its rows, and the card beside them.

solutions-best-both = Best moves and pushes
solutions-best-moves = Best moves
solutions-best-pushes = Best pushes
solutions-cut-off = Cut off the redo list
solutions-snapshot = Snapshot
solutions-solution = Solution
solutions-at-move = at move { $at }
solutions-at-move-of = at move { $at } of { $all }
# The number stands on the line above.
solutions-moves-unit =
    { $moves ->
        [one] move
       *[other] moves
    }
solutions-pushes-unit =
    { $pushes ->
        [one] push
       *[other] pushes
    }
solutions-moves = Moves
solutions-pushes = Pushes
solutions-box-lines = Box lines
solutions-box-changes = Box changes

## Asking for a name.

rename-name = Name
rename-title = Title
rename-name-first = Type a name first.
rename-title-first = Type a title first.
rename-button = Rename
rename-cancel = Cancel
rename-level = Rename the level
rename-level-remark = Its progress stays.
rename-game =
    { $is_snapshot ->
        [yes] Name the snapshot
       *[no] Name the solution
    }
rename-game-remark = An export keeps the name.
rename-game-button = Name it

## Keeping and loading them during play. $again, $list, $undo, $redo and $end are keys.

snapshots-no-list-in-trial = Test play keeps no list of solutions.
snapshots-none-in-trial = Test play keeps no snapshots.
snapshots-move-first = Make a move first, and the position can be kept.
snapshots-began-midway = This game began midway, so it cannot be kept as a snapshot.
snapshots-numbered =
    { $is_snapshot ->
        [yes] Snapshot { $number }
       *[no] Solution { $number }
    }
snapshots-kept = Kept as “{ $name }”. { $again } again names it, and { $list } lists all you keep.
snapshots-nothing-to-copy = There is no solution to copy yet. { $key } copies the game so far.
snapshots-misfit = Those moves do not fit this level.
snapshots-loaded = Loaded, at move { $position }. { $undo } takes the load back.
snapshots-loaded-solution = Loaded, at its start. { $redo } steps through it, and { $end } goes to the win.
