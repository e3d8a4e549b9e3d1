//! Deciding whether a position can be won, with no reason given.

use super::static_deadlock;
use crate::rules::Position;
use crate::solve::{Aim, Answer, Limits, solve_on, spare_cores};

/// The solver's first answer, unless a deadlock can be seen without it.
pub(super) fn decide(position: &Position, limits: &Limits) -> Answer {
    match position {
        Position::Push(state) if static_deadlock::find(state).is_some() => Answer::Impossible,
        Position::Push(_) | Position::Warp(..) | Position::Maze(..) => {
            solve_on(spare_cores(), position, Aim::First, limits)
        }
    }
}
