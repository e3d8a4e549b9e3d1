## What the game says while a gamepad is in use. $key, $shift and $start are its buttons, such as Ⓐ, RT and START.

# It stands for $key in other messages, where a command has no button and is chosen from the menu that $start opens:
# "“Your solutions” under START lists it", or "Win first, or peek with “Peek” under START". $action is that menu's line.
pad-among-actions = “{ $action }” under { $start }
# A line of the menu of actions: it redoes every move.
pad-last-move = To the last move

## These take the place of the messages with the same ids after "pad-", which speak of keys or the mouse.

pad-guide-mover-rules = Move with the D-pad. Push every box to a home, where it locks. No pulling.
pad-guide-classic-rules = Move with the D-pad. Push every box to a home. No pulling, and no lock.
pad-guide-maze-rules = The D-pad leads the mouse to the cheese. Walls are hidden until you bump them.
pad-guide-clue-maze-rules = Reach the cheese with no bump. Numbers count hidden walls. Hold { $shift } to mark a side.
pad-legend-marks = { $shift } and a direction mark a side: wall, open, or neither.
pad-play-marking = The D-pad picks a room, and { $shift } with a direction marks that side. { $key } ends it.
pad-reverse-begin = Until your first pull you pass through boxes. Pull with { $shift } and a direction.
pad-editor-advice-keys = { $key } paints. { $shift } with a direction paints as it goes.
pad-editor-advice-fill-keys = Press { $key } at one corner of the rectangle, and then at the opposite one.
pad-editor-advice-maze-keys = { $shift } with a direction builds that wall, or takes it down.
pad-editor-advice-resize = A direction adds a line on its side. With { $shift } it takes one away.
