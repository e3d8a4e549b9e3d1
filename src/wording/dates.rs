//! Days of the calendar.

use super::{Worded, say};
use crate::generate::Day;

/// Such as "Friday 25 December".
impl Worded for Day {
    fn words(&self) -> String {
        let date = self.date();
        say!("date-in-week", weekday = self.weekday() + 1, day = date.day, month = date.month)
    }
}

/// Such as "Friday 25 December 2026".
pub fn full_date(day: Day) -> String {
    say!("date-full", date = day.words(), year = day.date().year.to_string())
}

/// Such as "25 December".
pub fn day_and_month(day: Day) -> String {
    say!("date-short", day = day.date().day, month = day.date().month)
}

/// Such as "December 2026".
pub fn month_and_year(day: Day) -> String {
    say!("date-month-and-year", month = day.date().month, year = day.date().year.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_worded_in_each_length() {
        let day = Day(20_812);
        assert_eq!(
            [full_date(day), day.words(), day_and_month(day), month_and_year(day)],
            ["Friday 25 December 2026", "Friday 25 December", "25 December", "December 2026"]
        );
        assert_eq!([20_821, 20_822].map(|day| Day(day).words()), ["Sunday 3 January", "Monday 4 January"]);
    }
}
