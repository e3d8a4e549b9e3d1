### What a screen reader says. A player hears most of it hundreds of times, so every syllable counts: be brief.
###
### Most messages are phrases with no capital and no full stop. Each stands alone, in its dictionary form, in a list
### or after a colon. The game puts commas between them (`list-next`), and adds the capital and the full stop.
### A $place is made of such phrases: "box, 2 right 1 up". $dir is `up`, `right`, `down` or `left`.

# A heading and what falls under it: "wall: above, left", "box: 1 right, 3 down", "Theme: Day".
reader-pair = { $first }: { $second }

## The names of screens, of the list that holds a screen's plain text, and of medals.

reader-screen-menu = Menu
reader-screen-won = Solved
reader-screen-replay = Replay
reader-screen-editor = Editor
reader-screen-ending = The end
reader-text = Text
# After a button's name: its letter on the keyboard.
reader-key = key { $key }
reader-medal =
    { $medal ->
        [gold] gold star
        [star] star
       *[tick] solved
    }

## The three commands that read the board. Their names stand in the menu of actions, so keep them to about 18 letters.

# Turns on a cursor that the arrows move over the board, and that reads each tile.
command-cursor = Read tiles
# Lists the boxes and homes, or the finish or the cheese, by where they lie from the player.
command-list = What is where
# Says where the player is, and what lies in each direction.
command-look-around = Look around
# On a small button, while the cursor is on.
reader-key-stop = Stop reading
reader-keys = { $list } says what is where, { $around } looks around, and { $cursor } reads tile by tile. { $help } gives the rules.
reader-cursor-on = The arrows now read tiles. { $cursor } ends that.
reader-cursor-off = The arrows move you again.
reader-more =
    { $count ->
       *[other] { $count } more: press { $key } again.
    }

## Places.

# A side of the player or of a maze's room, where something lies: "wall: above, left".
reader-side =
    { $dir ->
        [up] above
        [down] below
        [left] left
       *[right] right
    }
# The way that a step went.
reader-way =
    { $dir ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }
# So many tiles that way.
reader-tiles-away =
    { $dir ->
        [up] { $count } up
        [down] { $count } down
        [left] { $count } left
       *[right] { $count } right
    }
# Two of `reader-tiles-away` that name one place: "2 right 1 up". Use no comma, since commas part one place from the next.
reader-offset = { $across } { $along }
# The tile that the player stands on.
reader-here = here
reader-row-and-column = row { $row }, column { $column }
# It heads the list of a whole row's tiles.
reader-row = row { $row }
reader-board-size =
    { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }, { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }
# The same $tile several times in a line: "floor 3 times".
reader-times =
    { $count ->
       *[other] { $tile } { $count } times
    }
# It ends a list that is cut short.
reader-and-so-on = and so on
reader-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
reader-par = par { $par }

## Tiles.

reader-you = you
reader-floor = floor
reader-wall = wall
# The rim of the board, which nothing crosses.
reader-edge = edge
# Bare ground beyond the walls, which is no part of the room.
reader-outside = outside
reader-ice = ice
reader-carpet = carpet
reader-arrow =
    { $dir ->
        [up] upward arrow
        [down] downward arrow
        [left] leftward arrow
       *[right] rightward arrow
    }
reader-home = home
reader-hole = hole
reader-filled-hole = filled hole
# A lost letter in its envelope.
reader-letter = letter
reader-box =
    { $is_locked ->
        [yes] locked box
       *[no] box
    }
# Half a sofa. Its other half is the next tile toward $dir.
reader-sofa =
    { $is_locked ->
        [yes] locked sofa
       *[no]
            { $dir ->
                [up] sofa reaching up
                [down] sofa reaching down
                [left] sofa reaching left
               *[right] sofa reaching right
            }
    }
reader-parcel =
    { $label ->
       *[wardrobe] wardrobe parcel
        [rug] rug parcel
        [fridge] fridge parcel
        [treadmill] treadmill parcel
    }
# A parcel that has been delivered and unpacked.
reader-unpacked =
    { $label ->
        [fridge] locked fridge
        [treadmill] locked treadmill
       *[wardrobe] locked wardrobe
    }
# One of two that make a door.
reader-open-wardrobe = open wardrobe
# $thing is a tile's name from above, and stays as it is: "box on home", "home on ice". Brackets or a comma will do.
reader-on =
    { $ground ->
       *[home] { $thing } on home
        [ice] { $thing } on ice
        [up] { $thing } on upward arrow
        [down] { $thing } on downward arrow
        [left] { $thing } on leftward arrow
        [right] { $thing } on rightward arrow
    }
# In Warp, the tile where the level begins. In reverse play, the tile that the player has to get back to.
reader-start = start
reader-finish = finish
# In Warp, the ring that stops a slide. `legend-choice` has the same word.
reader-choice = choice

## A maze's room. The first four each head a list of its sides: "marked open: above, left".

reader-side-marked-wall = marked wall
reader-side-marked-open = marked open
# The mouse has been through this side.
reader-side-walked = walked
reader-side-unmarked = no mark
reader-cheese = cheese
# The number that a room of a clue maze shows.
reader-clue = number { $number }
reader-clue-contradicted = Your marks do not fit it.

## What a move did. A plain step is only `reader-way`.

# $route is a list of `reader-tiles-away`.
reader-moved = moved: { $route }
reader-slid = slid: { $place }
reader-through-wardrobes = through the wardrobes: { $place }
reader-pushed =
    { $dir ->
        [up] pushed up
        [down] pushed down
        [left] pushed left
       *[right] pushed right
    }
reader-pulled =
    { $dir ->
        [up] pulled up
        [down] pulled down
        [left] pulled left
       *[right] pulled right
    }
# Where a box that slid, or passed the wardrobes, came to rest.
reader-box-stopped = box stopped: { $place }
reader-hole-filled = hole filled
# A parcel has changed a line of $count tiles, which runs toward $dir. The first of them is at $place.
reader-laid =
    { $label ->
       *[rug] carpet laid
        [fridge] ice laid
        [treadmill] arrows laid
    }: { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    } { reader-way }, starting: { $place }
reader-letter-found = letter found
# $what is a direction, a push or a count of moves, from above.
reader-undone = undone: { $what }
# A preview of a move.
reader-you-would-stop = you would stop: { $place }
reader-it-would-stop = it would stop: { $place }

## The marks that the coach draws on the board, said after its words. Use the words by which `reasons.ftl` and
## `hints.ftl` point at them. Each heads a list of places.

# What "this", "marked" or "ringed" points at.
reader-mark-subject = marked
# What is stuck, or in the way.
reader-mark-fault = trouble
# Where something is to go. It is drawn dashed.
reader-mark-destination = target
# Where a piece would be.
reader-mark-ghost = dashed tile
# Where the player would be.
reader-mark-ghost-mover = you would be
reader-mark-stand = stand
reader-mark-stop = stop
# It heads a route: a list of `reader-tiles-away`.
reader-mark-route = way
reader-mark-wrong-move =
    { $dir ->
        [up] wrong move up
        [down] wrong move down
        [left] wrong move left
       *[right] wrong move right
    }
reader-mark-blocked =
    { $dir ->
        [up] no way up
        [down] no way down
        [left] no way left
       *[right] no way right
    }
# The tiles that a piece or the player can still get to.
reader-mark-within = shaded tiles
# The tiles that the player cannot get to.
reader-mark-beyond = striped tiles
# Many tiles, by the two corners of the rectangle that holds them.
reader-area =
    { $count ->
       *[other] { $count } in all, corners: { $first }, { $last }
    }
# Where a parcel would unpack.
reader-mark-unpacks = unpacks
