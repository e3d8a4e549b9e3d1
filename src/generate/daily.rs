//! The puzzle of the day, and how many days in a row it was won.

use std::collections::BTreeSet;
use std::fmt;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::recipe::{Kind, Recipe};

/// From Monday to Sunday.
const DIFFICULTY_BY_WEEKDAY: [u8; 7] = [2, 2, 3, 3, 3, 4, 4];
const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
];
const SECONDS_A_DAY: i64 = 86_400;

/// Days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub i64);

/// A day as the calendar has it. Months and days count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: i128,
    pub month: i128,
    pub day: i128,
}

impl Date {
    pub fn month_name(self) -> &'static str {
        MONTHS[self.month as usize - 1]
    }
}

impl Day {
    /// By the player's own clock and time zone.
    pub fn today() -> Day {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs() as i64);
        Day((now + seconds_east_of_utc(now)).div_euclid(SECONDS_A_DAY))
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        // 1970-01-01 was a Thursday.
        (self.0.rem_euclid(7) as usize + 3) % 7
    }

    /// Such as "Friday 25 December".
    pub fn name(self) -> String {
        format!("{} {} {}", WEEKDAYS[self.weekday()], self.date().day, self.date().month_name())
    }

    pub fn first_of_month(self) -> Day {
        Day(self.0 - (self.date().day as i64 - 1))
    }

    pub fn first_of_next_month(self) -> Day {
        Day(self.first_of_month().0 + 31).first_of_month()
    }

    /// Years are counted from March here, so that the leap day comes last.
    pub fn date(self) -> Date {
        const DAYS_IN_400_YEARS: i128 = 146_097;
        let since_march_of_year_0 = i128::from(self.0) + 719_468;
        let era = since_march_of_year_0.div_euclid(DAYS_IN_400_YEARS);
        let mut day = since_march_of_year_0.rem_euclid(DAYS_IN_400_YEARS);
        let mut year = era * 400;
        for (years, days, most) in [(100, 36_524, 3), (4, 1_461, 24), (1, 365, 3)] {
            let whole = (day / days).min(most);
            year += whole * years;
            day -= whole * days;
        }
        let month = (5 * day + 2) / 153;
        Date { year: year + month / 10, month: (month + 2) % 12 + 1, day: day - (153 * month + 2) / 5 + 1 }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Date { year, month, day } = self.date();
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

impl Recipe {
    /// The seed is the date's digits, such as 20261225. The week starts gently and ends hard.
    pub fn daily(kind: Kind, day: Day) -> Recipe {
        let Date { year, month, day: day_of_month } = day.date();
        let seed = (year * 10_000 + month * 100 + day_of_month) as u64;
        Recipe::Graded { kind, difficulty: DIFFICULTY_BY_WEEKDAY[day.weekday()], seed }
    }
}

/// The days won in a row up to today. A day that is not over yet breaks nothing.
pub fn streak(won: &BTreeSet<Day>, today: Day) -> usize {
    let last = if won.contains(&today) { today.0 } else { today.0.saturating_sub(1) };
    won.range(..=Day(last)).rev().zip(0..).take_while(|&(day, back)| last.abs_diff(day.0) == back).count()
}

#[cfg(unix)]
fn seconds_east_of_utc(now: i64) -> i64 {
    // SAFETY: all zeros is a valid `tm`, and both pointers are to live locals.
    unsafe {
        let mut local: libc::tm = std::mem::zeroed();
        libc::localtime_r(&(now as _), &mut local);
        local.tm_gmtoff as _
    }
}

#[cfg(windows)]
fn seconds_east_of_utc(_now: i64) -> i64 {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn FileTimeToLocalFileTime(utc: *const i64, local: *mut i64) -> i32;
    }
    const TICKS_A_SECOND: i64 = 10_000_000;
    // The call shifts any moment by the offset that holds now.
    let utc = 365 * SECONDS_A_DAY * TICKS_A_SECOND;
    let mut local = utc;
    // SAFETY: a FILETIME is 64 bits, and both pointers are to live locals.
    unsafe { FileTimeToLocalFileTime(&utc, &mut local) };
    (local - utc) / TICKS_A_SECOND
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
