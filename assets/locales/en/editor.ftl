### The editor.

## Answers to a key or a click.

editor-draft-is-back = Here is the draft that you left. { $key } starts a new one.
editor-earlier-draft = Your earlier draft is not lost: { $key } brings it back.
editor-win-is-proof = Your win proves it solvable, and is saved with it for as long as it wins.
editor-dead-tiles =
    { $is_level ->
        [yes] No box can reach a home from a crossed tile.
       *[no] No box can reach a home from a crossed tile. They show once this is a level.
    }
editor-nothing-to-undo = There is nothing to undo.
editor-nothing-to-redo = There is nothing to redo.
editor-largest = The board cannot be any larger that way.
editor-smallest = The board cannot be any smaller that way.
editor-no-solution-yet = The solution will show as soon as there is one.
editor-unreadable-paste = None of the levels on the clipboard can be read.
editor-nothing-to-grab = There is nothing here to pick up.
editor-maze-edge = The maze's edge is always a wall.
editor-maze-needs-side = Shift with an arrow builds the wall on that side, or takes it down.
editor-not-a-level = This is not a level yet: { $lacks }.
editor-saved = Saved to My levels as “{ $title }”.
editor-my-levels = My levels
editor-copied = The level is on the clipboard.
editor-no-clipboard = The system's clipboard cannot be reached. Export to a file instead.

## How to go on, under the board.

editor-advice-carry = Carry it with the arrows, and press { $key } to put it down.
editor-advice-resize = An arrow adds a line on its side. With Shift it takes one away.
editor-advice-fill-end = Go to the opposite corner, and press Space.
editor-advice-maze-keys = Shift with an arrow builds that wall, or takes it down.
editor-advice-maze-mouse = Click a side to build a wall, and again to take it down.
editor-advice-fill-keys = Press Space at one corner of the rectangle.
editor-advice-fill-mouse = Drag from corner to corner. The right button clears a rectangle.
editor-advice-keys = Space paints. Shift with an arrow paints as it goes.
editor-advice-mouse = Drag to paint, or to move a piece. The right button erases.
editor-advice-arrow-keys = Shift with an arrow lays arrows that way. Space turns one.
editor-advice-arrow-mouse = Arrows point the way that you drag. A click turns one.
editor-advice-parcel =
    { $label ->
       *[wardrobe] Two wardrobes make a door. Choose this again for a rug.
        [rug] A rug rolls out carpet. Choose this again for a fridge.
        [fridge] A fridge lays ice. Choose this again for a treadmill.
        [treadmill] A treadmill lays a belt. Choose this again for a wardrobe.
    }
editor-advice-ice = Choose this tile again for carpet.
editor-advice-carpet = Carpet plays as floor. Choose this tile again for ice.
editor-advice-mover = Choose this tile again for a lost letter.
editor-advice-letter = Hide the letter where the plain solutions never go.
editor-advice-hole = Choose this tile again for a hole that is filled.
editor-advice-filled-hole = Choose this tile again for a hole that is open.
editor-advice-sofa-keys = Space lays a sofa. Shift with an arrow lays one that way.
editor-advice-sofa-mouse = A click lays a sofa, and a drag lays one that way.

## The heading, the keys and the commands.

editor-caption = Editor · { $game } · { $width } × { $height }
editor-untitled = Untitled
editor-help-title = The editor
editor-arrows = Arrows
editor-shift-arrow = Shift+arrow
editor-grow = Grow
editor-shrink = Shrink
editor-cursor = Cursor
editor-wall = Wall
editor-paint = Paint
editor-erase = Erase
editor-grab = Grab
editor-done = Done
editor-cancel = Cancel
editor-back = Back
editor-fill = Fill rectangles
editor-resize = Resize
editor-rotate = Rotate
editor-mirror = Mirror
editor-flip = Upside down
editor-show-dead-tiles = Show dead tiles
editor-show-solution = Show solution
editor-notes = Title and notes
editor-export = Export
editor-new-level = New level
editor-choose-tile = Tile; again for more
editor-test-play = Test play
editor-save = Save
editor-paste = Paste a level
editor-mover-rules = Rules: Mr. Mover
editor-classic-rules = Rules: Classic
editor-clues = Clue numbers

## The palette. Each name has room for about nine letters.

brush-floor = Floor
brush-wall = Wall
brush-ice = Ice
brush-arrow = Arrow
brush-carpet = Carpet
brush-home = Home
brush-hole = Hole
brush-filled-hole = Filled
brush-box = Box
brush-parcel =
    { $label ->
       *[wardrobe] Wardrobe
        [rug] Rug
        [fridge] Fridge
        [treadmill] Treadmill
    }
brush-letter = Letter
brush-sofa = Sofa
brush-mover = Mover
brush-choice = Choice
brush-start = Start
brush-finish = Finish
brush-eraser = Erase
brush-warp-arrow =
    { $dir ->
        [up] Up
        [right] Right
        [down] Down
       *[left] Left
    }

## Dialogs.

editor-export-file = As a level file
editor-export-clipboard = To the clipboard
editor-export-sokoban-file = As a Sokoban file
editor-export-sokoban-clipboard = As Sokoban text to the clipboard
editor-replace-title = Replace the saved level?
editor-replace-lead = The draft can take the place of this one in My levels:
editor-replace = Replace
editor-keep-both = Keep both
editor-save-title = Save to My levels
editor-not-now = Not now
editor-title = Title
editor-author = Author
editor-author-blank = Your name
editor-tip = Tip
editor-tip-blank = One line shown during play
editor-nudge = Nudge
editor-nudge-blank = The first hint: the idea, as a question
editor-from-puzzle = A puzzle of difficulty { $difficulty }
editor-start = Start
editor-from-empty = An empty board
editor-start-from = Start from
editor-making = Making a puzzle…
editor-undo-brings-back = Undo brings back the draft that you have now.
editor-none-made = No board could be made.

## Areas, cropping, and starting from a game.

editor-select = Select an area
editor-take-area = Pick up
editor-drop-area = Put down
editor-advice-mark = Drag over an area, or stretch it with the arrows and pick it up.
editor-advice-move-area = Drag the area, or move it with the arrows.
editor-advice-copy-area = This is a copy. Drag it, or move it with the arrows.
control-area = From row { $top }, column { $left } to row { $bottom }, column { $right }
editor-crop = Crop to the room
editor-crop-needs-mover = Put the mover in first: the room is where he can go.
editor-nothing-to-crop = There is nothing to crop. Close the room with walls of its own first.
editor-from-position = Edit from here
editor-position-is-no-level = The editor cannot start from this position.
