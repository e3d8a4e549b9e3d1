### The win screen, and the end of a game's levels.

## The heading of the result.

win-gold = A gold star!
win-star = A star!
win-solved = Solved
win-finished = Finished
win-cheese = Cheese found

## What the win earned.

win-at-par = That is par: it cannot be done in fewer moves.
win-gold-at =
    { $par ->
        [one] Win in { $par } move for gold.
       *[other] Win in { $par } moves for gold.
    }
win-keeps-star =
    { $is_gold ->
        [yes] You keep the gold star that you won before.
       *[no] You keep the star that you won before.
    }
win-pasted = Pasted or imported moves earn no star.
win-hinted = Hints helped. The star is for a win without them.
win-began-midway =
    { $has_medal ->
        [yes] This game began midway, so there is no new medal.
       *[no] This game began midway, so there is no medal.
    }
win-peeked =
    { $has_medal ->
        [yes] You peeked at the walls, so there is no new medal.
       *[no] You peeked at the walls, so there is no medal.
    }
win-test-play = The level can be won. Test play earns no medal.

## Sentences that may follow. $counts is such as "230/97", for moves and pushes.

win-streak =
    { $days ->
        [one] Your streak: { $days } day.
       *[other] Your streak: { $days } days.
    }
win-new-best = A new best, down from { $best }.
win-best-is = Your best is { $best }.
win-fewer-pushes = A push record: { $pushes }, down from { $before }.
win-takes-move-record = It takes your move record, at { $counts }.
win-takes-push-record = It takes your push record, at { $counts }.

## On a banner, after the last room of the town and of the harbour.

win-town-finale = The whole town cheers!
win-last-finale = Welcome home, Mr. Mover!

## Buttons.

win-play-again = Play again
win-improve = Improve
win-next-room = Next room
win-next-level = Next level
# Another generated puzzle.
win-another = Another
win-calendar = Calendar
win-go-outside = Outside
win-drive-on = Drive on
win-ending = The ending

## After the last level of a game.

ending-boxes-title = The warehouse is clear
ending-boxes = Every box stands where it belongs.
ending-warp-title = The ice is yours
ending-maze-title = Not a crumb is left
ending-tally = All { $levels } levels solved, { $stars } of them with a star.
ending-more = New puzzles and a daily one wait at the foot of the menu.
ending-back = Back to the menu
