### What the solver makes of a draft.

verdict-not-a-level = Not a level yet
verdict-already-won = Already won
verdict-already-won-detail = Every box starts on a home.
verdict-impossible = Impossible
verdict-solvable = Solvable
verdict-thinking = Still thinking
verdict-thinking-detail = You can go on drawing meanwhile.
verdict-too-hard = Too hard to tell
verdict-too-hard-detail = The solver found no way to win, and no proof that there is none.
verdict-lock-punishes = The lock matters: a delivery too soon loses the game.
verdict-lock-idle = The lock makes no difference to par.
verdict-fair = Fair: the numbers lead to the cheese with no bump.
verdict-unfair = Not fair: the numbers leave the player to guess.
verdict-shortest = No shorter way exists.
verdict-still-shortening = Still looking for a shorter way.
verdict-maybe-shorter = There may be a shorter way.
verdict-lock-raises-par = The lock matters: under Classic rules, par would be { $classic_par }.
verdict-lock-matters = The lock matters.
editor-room-needs = It needs the mover, a home for each box, and two for a sofa.
editor-warp-needs = A map needs a start, a finish and at least two rows.
editor-maze-needs = A maze is square.

## Under a large number, and under five bars.

verdict-par = par
verdict-moves =
    { $moves ->
        [one] move
       *[other] moves
    }
verdict-difficulty = difficulty { $difficulty } of 5

## The whole verdict on one line, in a narrow window.

verdict-line = { $headline }. { $detail }
verdict-solvable-line =
    { $is_par ->
        [yes] Solvable: par { $moves }, { verdict-difficulty }.
       *[no] Solvable in { $moves } { verdict-moves }, { verdict-difficulty }.
    } { $detail }

## $elements is a list such as "ice and holes". $is_ice tells that it is ice alone. A capital and a full stop are added.

verdict-parcels-needed = The room needs its { $parcels }.
verdict-elements-matter =
    { $is_ice ->
        [yes] ice matters
       *[no] { $elements } matter
    }
verdict-elements-idle =
    { $is_ice ->
        [yes] ice makes no difference to par
       *[no] { $elements } make no difference to par
    }
verdict-elements-on-trial =
    { $is_ice ->
        [yes] ice is being tried
       *[no] { $elements } are being tried
    }
verdict-elements-unknown =
    { $is_ice ->
        [yes] ice may matter
       *[no] { $elements } may matter
    }

## A delivered box can stop a slide, or fill a hole that must be crossed.

verdict-role-needed =
    { $role ->
        [stopper] A delivered box is needed as a stopper.
        [bridge] A delivered box is needed as a bridge.
       *[both] A delivered box is needed as a stopper and a bridge.
    }
verdict-role-used =
    { $role ->
        [stopper] The solution uses a delivered box as a stopper.
        [bridge] The solution uses a delivered box as a bridge.
       *[both] The solution uses a delivered box as a stopper and a bridge.
    }
verdict-role-not-needed =
    { $role ->
        [stopper] No delivered box is needed as a stopper.
        [bridge] No delivered box is needed as a bridge.
       *[both] No stopper or bridge is needed.
    }

## The lost letter.

verdict-letter-on-the-way = Par picks the letter up.
verdict-letter-fetchable = The letter can be fetched.
verdict-letter-unreachable = No win can fetch the letter.
verdict-letter-unknown = The letter may be out of reach.
