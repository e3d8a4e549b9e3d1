### The town. Each building's name and its client's lines are in its own folder, under levels/town.

town-play = Play
town-quote = “{ $words }”
town-rooms-done = { $done } of { $all } done
# The building is finished, and these are its optional rooms.
town-extras-done = Lit · { $done } of { $all } extra
# The building is finished, and a later release has given it these.
town-new-rooms = Lit · { $new } new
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
town-harbour-lit = { $news } · so is the whole harbour
town-still-dark =
    { $dark ->
        [one] { $news } · { $dark } building to go
       *[other] { $news } · { $dark } buildings to go
    }
town-drive-on = Drive on
town-to-the-party = To the party
town-to-the-door = To the door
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

## The true ending, at Mr. Mover's door.

homecoming-title = Mr. Mover is home
# Woven into the doormat.
homecoming-mat = Welcome
homecoming-next = Next
homecoming-all-letters = All twelve letters, and an address that stands still at last. So now you know who built it. The key is under the mat.
homecoming-some-letters =
    { $found ->
        [0] I had twelve letters for you, and put them down somewhere. Do look about the rooms. They explain a good deal.
       *[other] { $found } of your letters delivered, and { $missing } still lying about the rooms. They explain a good deal.
    }
homecoming-thanks = Once he is home, he stays.
homecoming-moves =
    { $moves ->
        [one] The way home took you { $moves } move.
       *[other] The way home took you { $moves } moves.
    }

## Said once by Percy, to a player who finished the town before it had a harbour.

news-caption = Special delivery
news-harbour = The road runs on to the harbour now, and the boxes there have labels!
news-harbour-and-rooms = The road runs on to the harbour now! And the { $building } has new rooms.
# On a sign.
news-tag = New

## The cat, who sits on the roof of whichever building the van stands at.

cat-name = The cat
cat-1 = Mrrp.
cat-2 = I am not following you. I was going this way.
cat-3 = Are you using that box?
cat-4 = Too draughty, this roof. I shall know the right one.
cat-5 = That will do. You may go on working.
