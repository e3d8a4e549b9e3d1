//! Whether a game can still be won.

use std::time::Duration;

use super::allowance::Allowance;
use super::loss::Loss;
use super::plan::Plan;
use super::{culprits, static_deadlock};
use crate::grid::Dir;
use crate::rules::Position;
use crate::solve::{Aim, Answer, Limits, solve};

/// The searches that may improve a first solution, each with its time. They are tried in order until one answers.
const IMPROVEMENTS: [(Aim, Duration); 2] =
    [(Aim::Fewest, Duration::from_millis(35)), (Aim::Short, Duration::from_millis(20))];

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
    let seen_at_once = match position {
        Position::Push(state) if state.is_plain() => static_deadlock::find(state),
        Position::Push(_) | Position::Warp(..) | Position::Maze(..) => None,
    };
    if let Some(loss) = seen_at_once {
        return Outlook::Lost(loss);
    }
    match solve(position, Aim::First, limits) {
        Answer::Solved { moves, optimal: true } => Outlook::Winnable(moves),
        Answer::Solved { moves, .. } => Outlook::Winnable(improved(position, moves, improvements, &allowance)),
        Answer::Unknown => Outlook::Unknown,
        Answer::Impossible => Outlook::Lost(match position {
            Position::Push(state) if state.is_plain() => culprits::explain(state, &allowance),
            Position::Push(state) => Loss::new([state.avatar()], "This room cannot be won from here."),
            Position::Warp(_, player) => Loss::new([*player], "No slide from here reaches the finish."),
            Position::Maze(maze, _) => Loss::new([maze.cheese()], "Walls shut off the cheese."),
        }),
    }
}

fn improved(position: &Position, known: Vec<Dir>, tries: &[(Aim, Duration)], allowance: &Allowance) -> Vec<Dir> {
    let better = tries.iter().find_map(|&(aim, time)| match solve(position, aim, &allowance.slice(time)) {
        Answer::Solved { moves, .. } => Some(moves),
        _ => None,
    });
    better.filter(|moves| moves.len() <= known.len()).unwrap_or(known)
}
