### Playing a level. $key is the name of a key.

play-save-loaded =
    { $moves ->
        [one] Going on from the save, after { $moves } move.
       *[other] Going on from the save, after { $moves } moves.
    }
play-save-unfit = The saved moves do not fit this level, so they were left out.
play-won-before = You have won this one before. { $key } brings that game back.
play-nothing-to-undo = There is nothing to undo.
play-nothing-to-redo = There is nothing to redo.
play-restarted = Back at the start. { $key } undoes the restart.
play-cut-off-kept = The moves that you had undone are kept as a snapshot. { $key } lists it.
play-peeked = You peeked at the walls, so this attempt earns no medal.
# $side is such as "a1|a2".
play-wall-found-already = You have already found a wall at { $side }.
play-marks-cleared = Your marks are cleared. { $key } brings them back.
play-mover-rules = Mover rules: a box on a home locks. Each rule keeps its own game.
play-no-classic-rules = Parcels unpack when they lock, so a room with parcels or carpet has no Classic rules.
play-classic-rules = Classic rules, as in Sokoban: no box locks. Each rule keeps its own game.
play-no-level-before = There is no level before this one.
play-no-level-after = There is no level after this one.
play-no-best-game = Win this level first, and your best game can be replayed.
play-nothing-to-improve = Win this level first, and your solution can be improved.
play-all-keys = Help
play-thinking = Thinking…
play-no-mistake = You can still win from here, so there is no mistake to go back to.
play-too-hard = This one is too hard for the coach: it cannot tell in time.
play-marking = Arrows pick a room, and Shift with an arrow marks that side. { $key } ends it.
play-view-follows = The view follows you. { $smaller } and { $larger } zoom.
# It ends a file's name, as in the-attic-save.txt.
play-save-suffix = save
play-copied = Copied the board with its moves.
play-copied-board = Copied the starting board, with no solution.
play-copied-for-forum = Copied the starting board with your solution.
play-nothing-for-forum = You have no solution to this level yet. { $key } copies the board alone.
play-no-clipboard = The system's clipboard cannot be reached, so only this game can paste that.
play-editor-shows-walls = The editor shows every wall. Win first, or peek with { $key }.
play-cannot-turn = This board can only be seen its own way up.
play-upright = The level is its own way up again.
# $turns counts quarter turns clockwise.
play-turned =
    { $is_mirrored ->
        [yes]
            { $turns ->
                [1] The view is mirrored and turned right.
                [2] The view is mirrored and upside down.
                [3] The view is mirrored and turned left.
               *[0] The view is mirrored.
            }
       *[no]
            { $turns ->
                [1] The view is turned right.
                [2] The view is upside down.
               *[3] The view is turned left.
            }
    } Stored and copied moves stay the level's own.

## The panels beside the board, and the help page.

play-rules-title = How to play
play-help-title = How to play { $game }
play-walls-in-all =
    { $walls ->
        [one] { $walls } wall in all
       *[other] { $walls } walls in all
    }

## What is written on a key's cap, and what the key does. Both have little room.

play-cap-arrows = Arrows
play-cap-shift-arrow = Shift+arrow
play-cap-drag = Drag
play-cap-wheel = Wheel
play-key-move = Move
play-key-move-or = Move, or { $up } { $left } { $down } { $right }
play-key-push = Push a box
play-key-scrub = Scrub the history
play-key-levels = Previous, next level
play-key-turn = Turn, mirror the view
play-key-clear-marks = Clear the marks
play-key-hide-walls = Hide walls
play-key-peek = Peek
play-key-mark = Mark
play-key-rewind = Rewind
play-key-show-me = Show me
play-key-zoom-out = Zoom out
play-key-editor = Editor
play-key-menu = Menu

## The cards above the board. A caption may be broken at each " · ".

# $place is such as "3 of 10".
hud-caption = { $game } · { $place }
hud-caption-by = { $caption } · by { $author }
# $status is such as "1 of 2 home".
hud-status-peeked = { $status } · peeked
hud-status-hinted = { $status } · hints used
hud-best = Best
hud-best-moves = Best moves
hud-best-pushes = Best pushes

## Pasting during play.

paste-played =
    { $moves ->
        [one] Played { $moves } pasted move.
       *[other] Played { $moves } pasted moves.
    }
# $why is the sentence that refused the next move.
paste-played-some =
    { $moves ->
        [one] Played { $played } of { $moves } pasted move, then: { $why }
       *[other] Played { $played } of { $moves } pasted moves, then: { $why }
    }
paste-took-snapshot = Took in a snapshot, at move { $position }.
# $counts is such as "9 moves, 3 pushes".
paste-took-solution =
    { $is_record ->
        [yes] Took in a solution: { $counts }. That is a new record.
       *[no] Took in a solution: { $counts }.
    }
# There are at least two.
paste-took-several =
    { $is_record ->
        [yes] Took in { $count } solutions and snapshots. That is a new record.
       *[no] Took in { $count } solutions and snapshots.
    }
paste-same-level =
    { $moves ->
        [one] That is this level. It stands at { $moves } move.
       *[other] That is this level. It stands at { $moves } moves.
    }

## Asking before a solution is shown in a game under way.

spoiler-title = Show a solution?
spoiler-costs-star = That gives the answer away, and this attempt can then earn no star.
spoiler-costs-medal = That gives the walls away, and this attempt can then earn no medal.
spoiler-costs-nothing = That gives the answer away. Your own game stays as it is.
spoiler-show = Show it
keep-playing = Keep playing

## The mouse, after a bump. Each line has the word "wall".

bump-new-wall =
    { $variety ->
        [1] Oof! A wall. That goes on the map.
        [2] Aha, a wall! I found it with my nose.
        [3] Who put a wall there? Noted.
        [4] Ow. One wall, inspected. It is solid.
        [5] A new wall! It does not taste of cheese.
       *[0] Another wall for my collection.
    }
bump-known-wall =
    { $variety ->
        [1] That wall is on the map already. So is my nose.
        [2] The same wall. It has not softened.
        [3] Yes, that wall is still there.
        [4] We have met, this wall and I.
        [5] I drew that wall myself, you know.
       *[0] That wall again! I was only checking.
    }
bump-edge =
    { $variety ->
        [1] That is the outer wall. The cheese is indoors.
        [2] The outer wall. It holds up the Bakery, so gently.
        [3] Only earth and worms behind the outer wall.
        [4] The cellar ends at this outer wall.
        [5] The outer wall! Hush, Bruno will hear.
       *[0] Not even I can nibble through the outer wall.
    }
