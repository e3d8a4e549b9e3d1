## The settings screen.

settings-title = Settings
settings-page-play = Play
settings-page-look = Look
settings-page-keys = Keys
settings-key-choose = Choose
settings-key-change = Change
settings-key-new = New key
settings-key-default = Default
settings-key-next-page = Next page
settings-key-back = Back

## Each setting's name, and its values.

setting-switch =
    { $is_on ->
        [yes] On
       *[no] Off
    }
setting-percent = { $percent }%
setting-language = Language
setting-language-of-system = Automatic ({ $language })
# $font is the name of a font, or of its package.
setting-language-no-font = There is no font for { $language } on this computer. Install { $font }, and start the game again.
# $cause begins with the name of a file in the data folder.
setting-language-faulty = Part of your own translation is left out. { $cause }
setting-coach = Warn when a game is lost
setting-coach-at-once = At once
setting-coach-after-a-while = After a while
setting-coach-never = Never
setting-sound = Sound
setting-volume = Effects volume
setting-music = Music volume
setting-animation = Animation speed
setting-reduced-motion = Reduced motion
setting-dialogs = System file dialogs
setting-routes = A drag in built-in rooms
setting-routes-value =
    { $is_full ->
        [yes] Finds a route
       *[no] Pushes straight
    }
setting-routes-explained = Dragging a box pushes it in one line, or finds the whole way round corners for you.
setting-drag-aim = A drag aims at
setting-drag-aim-value =
    { $is_pushes ->
        [yes] Fewest pushes
       *[no] Fewest moves
    }
setting-drag-aim-explained = This chooses the route where a dragged box has more than one.
setting-show-walks = Show where you can walk
setting-show-walks-explained = Green tiles are those that you can reach without a push.
setting-show-pushes = Show what you can push
setting-show-pushes-explained = A green ring marks each piece that you can walk to and push.
setting-show-dead-tiles = Show dead tiles
setting-show-dead-tiles-explained = A cross marks each tile from which no box can reach a home.
setting-theme = Theme
setting-theme-dark = Dark
setting-theme-light = Light
setting-theme-high-contrast = High contrast
setting-text-size = Text size
setting-window-size = Window size
setting-preset = Letters that move
setting-repeat = A held key repeats
setting-repeat-value =
    { $times ->
        [0] Never
        [one] Once a second
       *[other] { $times } times a second
    }

## Choosing a command's key.

# Stands after the command's letter, and names the key that always works.
binding-fixed = or { $key }
# Stands after a letter that another command has.
binding-taken = taken by { $command }; use { $key }
binding-prompt = Press the new key for “{ $command }”.
binding-reserved = { $key } always stands for “{ $command }”. Choose another key.
binding-unusable = { $key } cannot be used. Choose a letter, a digit, a sign or Space.
binding-moved = { $key } was the key of “{ $command }”, which is now on { $other }.
