//! The puzzle of the day, and how many days in a row it was won.

use std::collections::BTreeSet;
use std::fmt;

use jiff::{SignedDuration, ZonedDateTime, civil};
use serde::{Deserialize, Serialize};

use super::recipe::{Kind, Recipe};

/// From Monday to Sunday.
const DIFFICULTY_BY_WEEKDAY: [u8; 7] = [2, 2, 3, 3, 3, 4, 4];
const DAY_ZERO: civil::Date = civil::date(1970, 1, 1);

/// Days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub i64);

/// A day as the calendar has it. Months and days count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: i16,
    pub month: i8,
    pub day: i8,
}

impl Day {
    /// By the player's own clock and time zone.
    pub fn today() -> Day {
        Day::of(ZonedDateTime::now().date())
    }

    fn of(date: civil::Date) -> Day {
        Day(date.duration_since(DAY_ZERO).as_hours() / 24)
    }

    /// A day from a damaged file may lie beyond the year 9999, where the calendar stops.
    fn civil(self) -> civil::Date {
        DAY_ZERO.saturating_add(SignedDuration::from_secs(self.0.saturating_mul(24 * 60 * 60)))
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.civil().weekday().to_monday_zero_offset() as usize
    }

    pub fn first_of_month(self) -> Day {
        Day::of(self.civil().first_of_month())
    }

    pub fn first_of_next_month(self) -> Day {
        Day(Day::of(self.civil().last_of_month()).0 + 1)
    }

    pub fn date(self) -> Date {
        let date = self.civil();
        Date { year: date.year(), month: date.month(), day: date.day() }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.civil().fmt(f)
    }
}

impl Recipe {
    /// The seed is the date's digits, such as 20261225. The week starts gently and ends hard.
    pub fn daily(kind: Kind, day: Day) -> Recipe {
        let date = day.civil();
        let seed = (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())) as u64;
        Recipe::Graded { kind, difficulty: DIFFICULTY_BY_WEEKDAY[day.weekday()], seed }
    }
}

/// The days won in a row up to today. A day that is not over yet breaks nothing.
pub fn streak(won: &BTreeSet<Day>, today: Day) -> usize {
    let last = if won.contains(&today) { today.0 } else { today.0.saturating_sub(1) };
    won.range(..=Day(last)).rev().zip(0..).take_while(|&(day, back)| last.abs_diff(day.0) == back).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_print_as_dates() {
        let dates = [
            (0, "1970-01-01"),
            (-1, "1969-12-31"),
            (11_016, "2000-02-29"),
            (20_812, "2026-12-25"),
            (21_243, "2028-02-29"),
            (47_540, "2100-02-28"),
            (47_541, "2100-03-01"),
        ];
        for (day, date) in dates {
            assert_eq!(Day(day).to_string(), date);
        }
    }

    #[test]
    fn a_month_runs_from_its_first_day_to_that_of_the_next() {
        for (day, first, next) in [(21_243, "2028-02-01", "2028-03-01"), (20_812, "2026-12-01", "2027-01-01")] {
            assert_eq!(
                [Day(day).first_of_month(), Day(day).first_of_next_month()].map(|day| day.to_string()),
                [first, next]
            );
        }
    }

    #[test]
    fn the_daily_puzzle_comes_from_the_date() {
        let friday = Recipe::Graded { kind: Kind::Warp, difficulty: 3, seed: 20_261_225 };
        let saturday = Recipe::Graded { kind: Kind::Warp, difficulty: 4, seed: 20_261_226 };
        assert_eq!([20_812, 20_813].map(|day| Recipe::daily(Kind::Warp, Day(day))), [friday, saturday]);
        for day in [i64::MIN, i64::MAX] {
            assert_eq!(Recipe::daily(Kind::Maze, Day(day)).check(), Ok(()));
        }
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let won = BTreeSet::from([5, 7, 8, 9, 20].map(Day));
        assert_eq!([6, 8, 9, 10, 11].map(|today| streak(&won, Day(today))), [1, 2, 3, 3, 0]);
        assert_eq!(streak(&BTreeSet::new(), Day(i64::MIN)), 0);
    }
}
