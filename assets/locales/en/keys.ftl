## The keys, as their caps show them. Keep them short.

key-space = Space
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-delete = Del
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-with-ctrl = Ctrl+{ $key }
# On macOS.
key-with-cmd = Cmd+{ $key }
key-with-shift = Shift+{ $key }

## The commands that most screens share, as the settings and the help name them.

command-up = Move up
command-right = Move right
command-down = Move down
command-left = Move left
command-undo = Undo
command-redo = Redo
command-restart = Restart
command-hint = Hint
command-rewind = Rewind
command-solution = Watch a solution
command-best = Replay your best
command-improve = Improve your best
command-walls = Peek at the walls
command-mark = Mark sides
command-rules = Switch rules
command-solutions = Your solutions
command-snapshot = Keep a snapshot
command-copy-solution = Copy the solution
command-copy-board = Copy the level
command-copy-for-forum = Copy for a forum
command-export-levels = Export levels only
command-turn-view = Turn the view
command-reverse = Play in reverse
command-mirror-view = Mirror the view
command-previous-level = Previous level
command-next-level = Next level
command-next-unsolved = Next unsolved
command-notes = Read the notes
command-import = Take in solutions
command-edit = Edit a copy
command-new = New puzzle
command-quit = Quit
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-open = Open a file
command-save = Save to a file
command-copy = Copy
command-paste = Paste
command-help = Help
# Opens the menu of all that can be done just now.
command-actions = Actions
command-settings = Settings
command-full-screen = Full screen
