### The words round a board.

## Each stands under its figure, which is drawn apart from it.

count-moves =
    { $count ->
        [one] move
       *[other] moves
    }
count-pushes =
    { $count ->
        [one] push
       *[other] pushes
    }
count-bumps =
    { $count ->
        [one] bump
       *[other] bumps
    }
count-par = par
# The figure is the name of the maze's room, such as b3.
count-room = room

## The line under the figures.

status-boxes-home =
    { $all ->
        [one] { $home } of { $all } box home
       *[other] { $home } of { $all } boxes home
    }
status-sofas-home =
    { $all ->
        [one] { $home } of { $all } sofa home
       *[other] { $home } of { $all } sofas home
    }
status-pieces-home = { $home } of { $all } home
status-warp = One slide is one move
status-maze = Gold: no wasted move
status-clue-maze = Gold: no bumps

## Where a level stands, above its title.

place-in-chapter = { $chapter } · { $number } of { $all }
place-extra-room = { $building } · extra { $number }
place-in-collection = { $number } of { $all } · { $collection }
place-todays-job = Today’s job
place-daily-job = A daily job
place-difficulty = Difficulty { $difficulty }
place-seed = Seed { $seed }
place-clipboard = From the clipboard

## Who speaks, where no client does.

mover-name = Mr. Mover

## Outside the town Mr. Mover says one of these when a box is unpacked.

furniture-sofa = sofa
furniture-parcel =
    { $label ->
       *[wardrobe] wardrobe
        [rug] rug
        [fridge] fridge
        [treadmill] treadmill
    }
unpacking-1 = That is the { $furniture } delivered.
unpacking-2 = The { $furniture }, and not a scratch!
unpacking-3 = So it was the { $furniture } that weighed so much.

## Moving with the mouse or another pointer.

pointer-choose-for-box = Choose a lit tile to push the box there.
pointer-choose-for-sofa = Choose a lit tile to push the sofa there.
pointer-no-way-through = You cannot walk through that wardrobe from here.
pointer-box-locked = That box is locked on its home.
pointer-sofa-locked = That sofa is locked on its homes.
pointer-open-hole = That hole needs a box in it first.
pointer-walk-too-far = That is too far to work out at once. Go part of the way first.
pointer-no-stop = There is no way to stop there.
pointer-no-slide = There is no way to walk or slide there.
pointer-no-walk = There is no way to walk there.
pointer-only-dead-corner = From here, that can only be pushed into a dead corner.
pointer-box-stuck = That box cannot be pushed anywhere just now.
pointer-sofa-stuck = That sofa cannot be pushed anywhere just now.
pointer-no-route-for-box = The box cannot be pushed there.
pointer-no-route-for-sofa = The sofa cannot be pushed there.
pointer-not-straight = The mouse pushes in one straight line at a time, and none leads there.
pointer-too-far = That is too far to work out at once. Drag it part of the way first.
pointer-only-dead-tiles = Wherever that box is pushed from here, it can never reach a home.
pointer-dead-tile = From there, the box could never reach a home.
pointer-dead-corner = It would be stuck in that corner for good.
