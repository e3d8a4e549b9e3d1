//! Whether a game can still be won.

use std::time::Duration;

use super::allowance::Allowance;
use super::loss::Loss;
use super::plan::Plan;
use super::{reasons, static_deadlock};
use crate::grid::Dir;
use crate::rules::Position;
use crate::solve::{Aim, Answer, Limits, solve};

/// The searches that may improve a first solution, each with its time. They are tried in order until one answers.
const IMPROVEMENTS: [(Aim, Duration); 2] =
    [(Aim::Fewest, Duration::from_millis(35)), (Aim::Short, Duration::from_millis(20))];

/// The time for the first reason, once a loss is proven. On a big level a later search narrows it.
const FIRST_REASON: Duration = Duration::from_millis(400);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// These moves win from here.
    Winnable(Vec<Dir>),
    Lost(Loss),
    /// The search gave up. This says nothing about the game.
    Unknown,
}

/// Whether the game can still be won. While the player is on `plan` the answer is the rest of it, with no search.
pub fn outlook(position: &Position, plan: Option<&Plan>, limits: &Limits) -> Outlook {
    look(position, plan, limits, &IMPROVEMENTS)
}

/// `outlook` for a caller that will not show the moves, and so need not wait for shorter ones.
pub fn quick_outlook(position: &Position, plan: Option<&Plan>, limits: &Limits) -> Outlook {
    look(position, plan, limits, &[])
}

fn look(position: &Position, plan: Option<&Plan>, limits: &Limits, improvements: &[(Aim, Duration)]) -> Outlook {
    let allowance = Allowance::new(limits);
    if position.is_won() {
        return Outlook::Winnable(Vec::new());
    }
    if let Some(moves) = plan.and_then(|plan| plan.moves_from(position)) {
        return Outlook::Winnable(moves);
    }
    match decide(position, limits) {
        Answer::Solved { moves, optimal: true } => Outlook::Winnable(moves),
        Answer::Solved { moves, .. } => Outlook::Winnable(improved(position, moves, improvements, &allowance)),
        Answer::Unknown => Outlook::Unknown,
        Answer::Impossible => {
            let limits = Limits { time: limits.time.map(|_| FIRST_REASON), cancel: limits.cancel.clone() };
            Outlook::Lost(reasons::explain(position, &limits))
        }
    }
}

/// The solver's first answer, unless a deadlock can be seen without it.
pub(super) fn decide(position: &Position, limits: &Limits) -> Answer {
    match position {
        Position::Push(state) if static_deadlock::find(state).is_some() => Answer::Impossible,
        Position::Push(_) | Position::Warp(..) | Position::Maze(..) => solve(position, Aim::First, limits),
    }
}

fn improved(position: &Position, known: Vec<Dir>, tries: &[(Aim, Duration)], allowance: &Allowance) -> Vec<Dir> {
    let better = tries.iter().find_map(|&(aim, time)| match solve(position, aim, &allowance.slice(time)) {
        Answer::Solved { moves, .. } => Some(moves),
        _ => None,
    });
    better.filter(|moves| moves.len() <= known.len()).unwrap_or(known)
}
