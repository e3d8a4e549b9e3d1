//! What a stuck player asks: have I lost, why, and what next? Also the routes that the mouse asks for.

mod allowance;
mod blocks;
mod culprits;
mod hint;
mod knowledge;
mod maze_hint;
mod plan;
mod route;
mod stuck;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use allowance::Allowance;
pub use hint::{Hint, Rung, hint};
pub use maze_hint::{ClueStatus, clue_status, maze_hint};
pub use plan::Plan;
pub use route::{BoxRoutes, run, walk};

use crate::grid::{Dir, Pos};
use crate::rules::Position;
use crate::solve::{Aim, Answer, Limits, solve};

/// How long a known solution waits for a better one, first the best and then any shorter.
const IMPROVEMENTS: [(Aim, Duration); 2] =
    [(Aim::Fewest, Duration::from_millis(35)), (Aim::Short, Duration::from_millis(20))];

/// A loss that is certain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    /// The boxes or tiles at fault.
    pub tiles: Vec<Pos>,
    pub reason: String,
}

impl Loss {
    fn new(tiles: impl IntoIterator<Item = Pos>, reason: impl Into<String>) -> Loss {
        let mut tiles: Vec<Pos> = tiles.into_iter().collect();
        tiles.sort_unstable();
        tiles.dedup();
        Loss { tiles, reason: reason.into() }
    }
}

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
    if let Position::Push(state) = position
        && let Some(loss) = stuck::plain_loss(state)
    {
        return Outlook::Lost(loss);
    }
    match solve(position, Aim::First, limits) {
        Answer::Solved { moves, optimal: true } => Outlook::Winnable(moves),
        Answer::Solved { moves, .. } => Outlook::Winnable(improved(position, moves, improvements, &allowance)),
        Answer::Unknown => Outlook::Unknown,
        Answer::Impossible => Outlook::Lost(match position {
            Position::Push(state) => culprits::explain(state, &allowance),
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
