## My sets: the player's own levels in named, ordered lists.

sets-heading = My sets
sets-remark = The numbered levels are in the set. { $key } chooses another set.
sets-none = A set is some of your levels in an order of your choice. Play it through, or export it as one .sok file for any Sokoban program.
sets-levels =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
sets-empty = Put a level in the set first.
sets-deleted = Deleted “{ $name }”, but not its levels. { $key } brings it back.

## Its buttons.

sets-toggle =
    { $is_in ->
        [yes] Take out
       *[no] Put in
    }
sets-earlier = Earlier
sets-later = Later
sets-play = Play
sets-export = Export
sets-new = New set
sets-delete = Delete set
sets-undelete = Undelete

## Naming a set.

sets-new-heading = A new set
sets-new-button = Make it
sets-rename-heading = Rename the set
sets-name-remark = It becomes the collection's name in an export.
sets-numbered = Set { $number }
sets-name-taken = Another set has that name.
