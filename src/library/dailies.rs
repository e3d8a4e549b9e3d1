//! The daily jobs that were won, and the streaks that they make.

use std::collections::BTreeSet;

use super::profile::{DailyWin, Profile};
use crate::generate::{Day, Kind, streak};
use crate::session::Medal;

impl Profile {
    /// A job counts for the streak until the end of the day after its own, so that midnight catches nobody out.
    pub(super) fn note_daily_won(&mut self, kind: Kind, day: Day, today: Day, win: DailyWin) {
        if today.0.saturating_sub(day.0) <= 1 {
            self.dailies.entry(kind.key().to_owned()).or_default().insert(day.0);
        }
        self.daily_wins.entry(kind.key().to_owned()).or_default().entry(day.to_string()).or_insert(win).improve(win);
    }

    pub fn daily_win(&self, kind: Kind, day: Day) -> Option<DailyWin> {
        let kept = self.daily_wins.get(kind.key()).and_then(|wins| wins.get(&day.to_string())).copied();
        let is_in_streak = self.dailies.get(kind.key()).is_some_and(|days| days.contains(&day.0));
        kept.or(is_in_streak.then_some(DailyWin { medal: Medal::Tick, moves: None, par: None }))
    }

    /// Whether today's job is won, and the days in a row.
    pub fn daily(&self, kind: Kind, today: Day) -> (bool, usize) {
        let won = self.days_won_in_time(kind);
        (won.contains(&today), streak(&won, today))
    }

    /// The days in a row of which `last` is the last. It is 0 if that day was not won in time.
    pub fn streak_ending(&self, kind: Kind, last: Day) -> usize {
        let (is_won, days) = self.daily(kind, last);
        if is_won { days } else { 0 }
    }

    pub fn longest_streak(&self, kind: Kind) -> usize {
        let days = Vec::from_iter(self.days_won_in_time(kind));
        days.chunk_by(|a, b| a.0.abs_diff(b.0) == 1).map(<[Day]>::len).max().unwrap_or(0)
    }

    fn days_won_in_time(&self, kind: Kind) -> BTreeSet<Day> {
        self.dailies.get(kind.key()).into_iter().flatten().copied().map(Day).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win(medal: Medal, moves: u64) -> DailyWin {
        DailyWin { medal, moves: Some(moves), par: Some(10) }
    }

    #[test]
    fn an_old_job_keeps_its_medal_but_mends_no_streak() {
        let mut profile = Profile::default();
        for (day, today) in [(1, 1), (2, 3), (3, 3), (5, 5), (4, 6)] {
            profile.note_daily_won(Kind::Mover, Day(day), Day(today), win(Medal::Star, 12));
        }
        assert_eq!(profile.daily_win(Kind::Mover, Day(4)), Some(win(Medal::Star, 12)));
        assert_eq!((profile.daily(Kind::Mover, Day(6)), profile.longest_streak(Kind::Mover)), ((false, 1), 3));
        assert_eq!([3, 4].map(|day| profile.streak_ending(Kind::Mover, Day(day))), [3, 0]);
        assert_eq!(profile.daily_win(Kind::Warp, Day(3)), None);
    }

    #[test]
    fn a_day_keeps_its_best_medal_and_then_its_fewest_moves() {
        let mut profile = Profile::default();
        for attempt in [win(Medal::Star, 16), win(Medal::Star, 14), win(Medal::Tick, 10), win(Medal::Star, 18)] {
            profile.note_daily_won(Kind::Mover, Day(1), Day(1), attempt);
        }
        assert_eq!(profile.daily_win(Kind::Mover, Day(1)), Some(win(Medal::Star, 14)));
    }
}
