### The coach's hints. "This" and "marked" point at marks on the board. `reasons.ftl` has the words that they share.

## The idea of a position. A sentence must claim no more than docs/coach.md lists for it.

nudge-home-is-last = This home has to be filled last.
nudge-stand-on-home = To fill the dashed home you have to stand on the ringed one, so which comes first?
nudge-box-leaves-home = This box is on a home, but it cannot stay where it is.
nudge-box-moves-away =
    { $homes ->
        [1] This box has to move away from its home first.
       *[other] This box has to move away from the nearest home first.
    }
nudge-stopper =
    { $has_ice ->
        [yes] Something that you deliver has to stop a later slide.
       *[no] Something that you deliver has to stop a later ride on a belt.
    }
nudge-bridge = A hole that you fill has to serve as a bridge.
nudge-quick-way-loses =
    { $is_hole ->
        [yes] This hole is quick to fill, but the quick way loses. What has to happen first?
       *[no] This home is quick to fill, but the quick way loses. What has to happen first?
    }
nudge-fills-next =
    { $is_hole ->
        [yes] One way to win fills this hole next.
       *[no] One way to win fills this home next.
    } { $is_at_once ->
        [yes] What goes there, and by which way?
       *[no] What would you move before that?
    }
nudge-unpack-first = Of all the parcels, a { the-parcel } has to be delivered first. What will it change?
nudge-side-matters = The { the-parcel } has to be going { the-way } as it reaches its home. How do you get it to that side?
nudge-work-backwards = Work backwards: a slide from this tile reaches the finish. How do you stop on it?

## How the game stands.

advice-can-win = You can still win.
advice-already-won = { already-won }
advice-lost = This game can no longer be won.
advice-never-winnable = You made no mistake: this game could not be won from its start.
advice-no-solution = This level has no solution.
advice-no-hint = There is no hint for this position.

## The next step. "It" is the $piece that was just marked.

advice-move-next = Move the marked { the-piece } next.
advice-push-and-back =
    { $piece ->
       *[other] Push it along the line and back, to get to its other side.
    }
advice-push-home =
    { $piece ->
        [sofa] Push it to the marked homes.
       *[box] Push it to the marked home.
    }
advice-push-into-hole = Push it into the marked hole.
advice-push-aside =
    { $piece ->
       *[other] Push it to the marked place, and leave it there for now.
    }
advice-way-to-push = This is your way to the first push.
advice-slide-to-finish = One slide reaches the finish.
advice-rest-here = Come to rest on the marked tile next.
advice-slide = Slide { the-way }.

## After a rewind.

advice-losing-push =
    { $is_first ->
        [yes] Pushing this { the-piece } { the-way } lost the game. You can win from here.
       *[no] Pushing this { the-piece } { the-way } left the game lost, though the mistake may be earlier.
    }
advice-losing-move =
    { $is_first ->
        [yes] Going { the-way } lost the game. You can win from here.
       *[no] Going { the-way } left the game lost, though the mistake may be earlier.
    }
advice-last-safe =
    { $is_lost ->
        [yes] The exact mistake is too hard to find.
       *[no] That game may or may not be lost.
    } This is the last position known to be safe.

## Mazes. A $room is named like a1, and a $side like a1|a2.

maze-hint-no-way-left = Walls shut off the cheese: no way is left to try.
maze-hint-outlook =
    { $has_clues ->
        [yes]
            { $is_sure ->
                [yes] The numbers show a way to the cheese with no bump.
               *[no] The numbers leave no sure way from here. You will have to try a side.
            }
       *[no]
            { $is_sure ->
                [yes] You have already found a way to the cheese.
               *[no] The walls that you have found still leave a way to try.
            }
    }
maze-hint-wrong-mark = Your mark on { $side } cannot be right.
maze-hint-walked-before = Follow the line: you have walked all of it before.
maze-hint-try = Try { $side }: it is on the shortest way not known to be blocked.
maze-hint-look-at = Look at the number in { $room }.
maze-hint-has-its-walls =
    { $number ->
        [0] Room { $room } shows 0, so it has no wall.
        [one]
            { $sides ->
                [one] Room { $room } shows { $number } and has that wall already, so its last side is open.
               *[other] Room { $room } shows { $number } and has that wall already, so its other sides are open.
            }
       *[other]
            { $sides ->
                [one] Room { $room } shows { $number } and has those walls already, so its last side is open.
               *[other] Room { $room } shows { $number } and has those walls already, so its other sides are open.
            }
    }
maze-hint-needs-its-sides =
    { $sides ->
        [one] Room { $room } shows { $number } and has only { $sides } side left for that, so it is a wall.
       *[other] Room { $room } shows { $number } and has only { $sides } sides left for that, so they are walls.
    }
maze-hint-go-through = You can go through { $side }: it is open.
maze-hint-look-at-rooms = No one number settles the next side. Look at the numbers in { $rooms } together.
maze-hint-look-at-marked =
    { $count ->
        [one] Look at the marked number.
       *[other] No one number settles the next side. Look at the { $count } marked numbers together.
    }
maze-hint-open-by-rooms = A wall at { $side } would not fit the numbers in { $rooms }, so it is open.
maze-hint-open-by-marked =
    { $count ->
        [one] A wall at { $side } would not fit the marked number, so it is open.
       *[other] A wall at { $side } would not fit the { $count } marked numbers, so it is open.
    }

## Labels on the board.

mark-stand-here = Stand here
mark-stop-here = Stop here
mark-this-one = This one

## What the player can do next. Each follows the coach's words.

offer-idea = Press { $key } again for the idea, which is free too.
offer-hint = Press { $key } for a hint.
offer-hint-at-a-cost = That was free. Press { $key } again to be shown the next step, which costs the star.
offer-more = Press { $key } for more.
offer-play-it = Press { $key } to play it.
offer-rewind = Press { $key } to rewind.
offer-redo = Press { $key } to undo the rewind.
