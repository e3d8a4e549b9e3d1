### Dates. $weekday is 1 for Monday, and $month is 1 for January.

date-short = { $day } { date-month }
date-in-week = { date-weekday } { date-short }
# $date is date-in-week.
date-full = { $date } { $year }
# The heading of a calendar's page.
date-month-and-year = { date-month } { $year }

date-weekday =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }

date-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
