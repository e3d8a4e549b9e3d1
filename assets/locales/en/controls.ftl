## The names of controls that show a picture and no words. They are for screen readers and the menu of actions.

control-close = Close
control-scroll-bar = Scroll bar
# The two ends of a row whose value can be stepped through.
control-less = Less
control-more = More
control-board = Board
control-history = Move history
control-history-at = Move { $at } of { $all }
control-scroll-board =
    { $dir ->
        [up] Scroll up
        [right] Scroll right
        [down] Scroll down
       *[left] Scroll left
    }
control-grow-board =
    { $side ->
        [up] Extend top
        [right] Extend right
        [down] Extend bottom
       *[left] Extend left
    }
control-shrink-board =
    { $side ->
        [up] Trim top
        [right] Trim right
        [down] Trim bottom
       *[left] Trim left
    }
control-cursor = Row { $row } of { $rows }, column { $column } of { $columns }
control-previous-month = Previous month
control-next-month = Next month
control-earlier-rooms = Earlier rooms
control-later-rooms = Later rooms
