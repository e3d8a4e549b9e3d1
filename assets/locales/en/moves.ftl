### Moves and games. The terminal prints these too.

## A move that is refused, in the voice of the one who tried it.

refused =
    { $dir ->
        [up] I cannot move up right now!
        [down] I cannot move down right now!
        [left] I cannot move left right now!
       *[right] I cannot move right just now!
    }
refused-two-pieces = { refused } I can push only one thing at a time.
refused-sofa-at-hole = { refused } A sofa cannot cross an open hole.
refused-sofa-at-wardrobe = { refused } A sofa does not fit through a wardrobe.
refused-locked =
    { refused } { $piece ->
        [sofa] That sofa is locked on its homes.
       *[box] That box is locked on its home.
    }
refused-locked-in-the-way =
    { refused } { $piece ->
        [sofa] A locked sofa is in the way.
       *[box] A locked box is in the way.
    }
refused-hole = { refused } That hole needs a box in it first.
refused-push-in-reverse = { refused } In reverse I can only pull.
refused-nothing-to-pull = There is no box behind me to pull.
refused-pull-on-a-box = I must step off this box before I can pull.
refused-bump = wall

## From an onlooker.

refused-endless-loop =
    { $dir ->
        [up] Sliding up would go round in an endless loop.
        [down] Sliding down would go round in an endless loop.
        [left] Sliding left would go round in an endless loop.
       *[right] Sliding right would go round in an endless loop.
    }
already-won = The level is already won.
won =
    { $moves ->
        [one] Congratulations! You won in { $moves } move.
       *[other] Congratulations! You won in { $moves } moves.
    }
# On quitting the program in a game under way.
forfeited =
    { $moves ->
        [one] You forfeited this game for now, after { $moves } move.
       *[other] You forfeited this game for now, after { $moves } moves.
    } { $is_kept ->
        [yes] Your place is kept.
       *[no] Your place could not be saved.
    }
