### Games, kinds of puzzle, and the parts of a room.

game-mover = Mr. Mover
game-classic = Sokoban
game-warp = Warp
game-maze = Maze
kind-house = Obstacles
kind-parcels = Parcels
kind-clue-maze = Clue maze

## What stands for a name.

level-numbered = Level { $number }
level-pasted = Pasted level
clipboard-as-file = The clipboard

## As in "ice and holes matter".

element-ice = ice
element-arrows = arrows
element-holes = holes
element-sofas = sofas
element-carpet = carpet
element-parcels =
    { $label ->
       *[wardrobe] wardrobes
        [rug] rugs
        [fridge] fridges
        [treadmill] treadmills
    }

## What a draft lacks, as items of a list: "no mover, 3 boxes, 2 homes".

lack-mover = no mover
lack-box = no box
lack-home = no home
lack-boxes =
    { $count ->
        [one] { $count } box
       *[other] { $count } boxes
    }
lack-sofas =
    { $count ->
        [one] { $count } sofa
       *[other] { $count } sofas
    }
lack-homes =
    { $count ->
        [one] { $count } home
       *[other] { $count } homes
    }
lack-wardrobes = { $count } wardrobes where two are the most
lack-holes =
    { $count ->
        [one] { $count } hole
       *[other] { $count } holes
    }
lack-start = no start
lack-finish = no finish
lack-second-row = only one row
lack-maze-size = a maze has 2 to 26 rooms a side

## Why no puzzle was made. The window adds a capital and a full stop.

generate-difficulty = the difficulty must be 1 to 5, not { $given }
generate-size = a maze's size must be 2 to 26, not { $given }
generate-walls = a { $size }×{ $size } maze can have 0 to { $most } walls, not { $given }
generate-not-a-code = that is not a puzzle code; a code looks like 1M37-KQ27
generate-mistyped-code = that code has a mistake in it; check each character
generate-newer-code = that code comes from a newer release of Mr. Mover; update to play it
generate-no-fair-maze =
    { $walls ->
        [one] no fair { $size }×{ $size } clue maze with { $walls } wall turned up; try another seed or fewer walls
       *[other] no fair { $size }×{ $size } clue maze with { $walls } walls turned up; try another seed or fewer walls
    }
generate-cancelled = cancelled
