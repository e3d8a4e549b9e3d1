## The calendar of daily jobs.

calendar-heading = A job a day
calendar-rule = Everyone gets the same job. It counts for the streak until the end of the next day.
calendar-play = Play
calendar-copy = Copy the line
# Above a column, in two letters. 1 is Monday.
calendar-weekday =
    { $weekday ->
        [1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
       *[7] Su
    }
calendar-which-job =
    { $is_today ->
        [yes] TODAY’S JOB
       *[no] AN EARLIER JOB
    }
calendar-streak =
    { $days ->
        [0] No streak yet
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
calendar-longest =
    { $days ->
        [0] A win today starts one
        [one] Longest: { $days } day
       *[other] Longest: { $days } days
    }
calendar-line-to-win = Win it for a line to share. It gives no moves away.
calendar-copied = Copied. Paste it to a friend: it gives no moves away.
calendar-no-clipboard = The system's clipboard cannot be reached.
calendar-nothing-to-copy = Win this day's job, and there will be a line to share.

## A day's result. $medal is one of the next three, or in the line to share one of the last three.

calendar-gold = Gold star
calendar-star = Star
calendar-done = Done
calendar-not-done = Not done yet
calendar-result =
    { $moves ->
        [one] { $medal }, { $moves } move
       *[other] { $medal }, { $moves } moves
    }
calendar-result-over-par =
    { $moves ->
        [one] { $medal }, { $moves } move (par { $par })
       *[other] { $medal }, { $moves } moves (par { $par })
    }
share-game = { program-name } ({ $game })
share-gold = ★ gold star
share-star = ☆ star
share-done = ✓ done
