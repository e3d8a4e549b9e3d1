### The town. Each building's name and its client's lines are in its own folder, under levels/town.

town-play = Play
town-quote = “{ $words }”
town-rooms-done = { $done } of { $all } done
# The building is finished, and these are its optional rooms.
town-extras-done = Lit · { $done } of { $all } extra
town-caption = { $address } · { $progress }

## A room that has not been begun.

town-room-new = New
town-room-next = Next job
town-room-extra = Extra, harder
# On a very small card.
town-extra-tag = Extra

## The yard with the rooms that belong to no building.

odd-jobs = Odd jobs
odd-jobs-blurb = Small moves from all over, for whenever you like.
odd-jobs-tally = { $done } of { $all }
odd-jobs-done = Every odd job is done
odd-jobs-thanks = The order book is empty. Time for a cup of tea.

## A building is finished. The news is its own message, such as "The Bakery is lit".

town-all-lit = { $news } · so is the whole town
town-still-dark =
    { $dark ->
        [one] { $news } · { $dark } building to go
       *[other] { $news } · { $dark } buildings to go
    }
town-drive-on = Drive on
town-to-the-party = To the party
town-stay = Stay for extras

## The street party, when every building is lit.

finale-title = Everyone is home
finale-thanks = Thank you, Mr. Mover.
finale-moves =
    { $moves ->
        [one] You moved a whole town in { $moves } move. Now put your feet up.
       *[other] You moved a whole town in { $moves } moves. Now put your feet up.
    }
finale-rooms-won = { $won } of { $all } rooms
finale-stars = { $won } with no hint
finale-gold-stars = { $won } at par
finale-skip = Skip
# The button that goes back to the town.
finale-leave = Town
