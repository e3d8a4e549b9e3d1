### Playing a room in reverse.

no-reverse =
    { $why ->
        [no-boxes] Only a room with boxes has a reverse.
        [elements] This room has no reverse, since it has more in it than walls, plain boxes and homes.
        [lock] This room has no reverse while its homes lock.
       *[spare-homes] This room has no reverse, since it has more homes than boxes.
    }
reverse-switch-rules = { $why } { $key } switches to Classic rules.

reverse-caption = In reverse · { $caption }
reverse-help-title = Playing in reverse
reverse-legend-jump = Until your first pull, you pass through boxes.
reverse-legend-pull = Pull every box onto a home. Keep a way to the ring.
reverse-legend-meet = Or meet your forward game halfway.
reverse-key-forward = Forward
reverse-key-join = Join
reverse-key-finish = Finish
reverse-key-pull = Pull
count-pulls =
    { $count ->
        [one] pull
       *[other] pulls
    }

reverse-begin = Until your first pull you pass through boxes. Pull with Shift and an arrow, or drag a box.
reverse-goal = Pull every box onto a home, and leave yourself a way to the green ring.
reverse-choose-tile = Choose a lit tile to pull the box there.
reverse-no-route = The box cannot be pulled there.
reverse-box-stuck = That box cannot be pulled anywhere just now.
reverse-forward-only = Hints and solutions are for forward play. { $key } goes back to it.
reverse-pasted-forward = Those are forward moves. { $key } goes back to forward play.
reverse-pasted = Your reverse games have it now. { $key } plays in reverse, and lists it there.

reverse-shut-off = The boxes are right, but you cannot walk to the green ring, where the mover starts.
reverse-lost-stranded =
    { $boxes ->
        [one] That box can never be pulled to a home.
       *[other] Those boxes can never be pulled to a home.
    } Undo to go on.
reverse-lost-shut-in = There is no box left that you can pull. Undo to go on.
reverse-lost-hopeless = No pulls lead from here back to the start. Undo to go on.

# $counts is such as "12 moves, 4 pushes".
reverse-won = You won in reverse! Played forward, that is { $counts }. { $key } finishes the level.
reverse-games-meet = Your forward and reverse games meet! { $key } joins them into a solution: { $counts }.
