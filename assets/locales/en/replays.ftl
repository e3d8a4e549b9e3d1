### Watching a solution, and improving one.

## What is being watched.

watch-best-game = Your best game
watch-solution-from-start = A solution from the start
watch-solution-from-here = A solution from here
watch-improved = The improved solution

## $what is one of those, and $speed is such as "2×".

watch-progress = { $what }: move { $at } of { $all } · { $speed }
watch-paused = { $what }: move { $at } of { $all } · paused
watch-began-midway = This game began midway, so its moves are no solution to copy.

## Buttons.

watch-key-again = Again
watch-key-play = Play
watch-key-pause = Pause
# One move back.
watch-key-back = Back
watch-key-step = Step
watch-key-copy = Copy
watch-key-slower = Slower
watch-key-faster = Faster
watch-key-leave = Your game

## What a shorter solution saves. Each of these phrases is a $saved below.

saved-count-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
saved-count-pushes =
    { $pushes ->
        [one] { $pushes } push
       *[other] { $pushes } pushes
    }
saved-both = { saved-count-moves } and { saved-count-pushes } fewer
saved-moves = { saved-count-moves } fewer
saved-pushes = { saved-count-pushes } fewer
saved-moves-for-pushes = { saved-count-moves } fewer, for { saved-count-pushes } more
saved-pushes-for-moves = { saved-count-pushes } fewer, for { saved-count-moves } more
saved-nothing = no shorter by itself

## The search. $metric is what it tries to cut down.

improve-looking =
    { $metric ->
        [pushes] Looking for a way with fewer pushes.
       *[moves] Looking for a way with fewer moves.
    }
improve-so-far = Still looking. So far, { $saved }.
improve-yours-is-best =
    { $metric ->
        [pushes] No solution has fewer pushes than yours.
       *[moves] No solution has fewer moves than yours.
    }
improve-none-found =
    { $metric ->
        [pushes] No way with fewer pushes was found, though there may be one.
       *[moves] No way with fewer moves was found, though there may be one.
    }
improve-found = { $saved }!
improve-found-best =
    { $metric ->
        [pushes] { $saved }! No solution has fewer pushes.
       *[moves] { $saved }! No solution has fewer moves.
    }
improve-only-shortcut = The shortcut is from move { $from } to move { $to }.
improve-shortcut = Shortcut { $number } of { $all }, from move { $from } to move { $to }: { $saved }.
improve-other-way = It goes another way from your move { $from } to { $to }. This is part { $part } of { $parts } of that way.
improve-record-stays = You already have a record that is as good, so it stays.
improve-kept =
    { $records ->
        [both] Kept as your record for moves and pushes, marked as optimised.
        [pushes] Kept as your record for pushes, marked as optimised.
       *[moves] Kept as your record for moves, marked as optimised.
    } Only your own play earns a medal.

## The table of counts, and the key to the lines on the board.

improve-moves = Moves
improve-pushes = Pushes
improve-yours = YOURS
improve-new = NEW
improve-extra-steps = Your extra steps
improve-shorter-way = The shorter way
improve-lines = Thin red: your extra steps. Broad violet: the shorter way.

## Buttons.

improve-key-next = Next
improve-key-watch = Watch
improve-key-go-on = Go on
improve-key-by-moves = By moves
improve-key-by-pushes = By pushes
improve-key-cancel = Cancel
improve-key-discard = Discard
improve-key-back = Back
improve-key-stop = Stop here
improve-key-keep = Keep
