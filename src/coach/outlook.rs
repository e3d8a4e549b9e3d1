//! Whether a game can still be won.

use std::time::Duration;

use super::decision::decide;
use super::loss::Loss;
use super::plan::Plan;
use super::played::Played;
use super::reasons;
use crate::grid::Dir;
use crate::rules::Position;
use crate::solve::{Answer, Limits, Metric, OptimiserTask, SearchBudget, optimise, spare_cores};

/// How long the player waits for a first solution to be shortened.
const SHORTENING: Duration = Duration::from_millis(55);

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
pub fn outlook(game: impl Into<Played>, plan: Option<&Plan>, limits: &Limits) -> Outlook {
    look(&game.into(), plan, limits, true)
}

/// `outlook` for a caller that will not show the moves, and so need not wait for shorter ones.
pub fn quick_outlook(game: impl Into<Played>, plan: Option<&Plan>, limits: &Limits) -> Outlook {
    look(&game.into(), plan, limits, false)
}

fn look(game: &Played, plan: Option<&Plan>, limits: &Limits, shortens: bool) -> Outlook {
    let position = &game.position;
    let budget = SearchBudget::new(limits);
    if position.is_won() {
        return Outlook::Winnable(Vec::new());
    }
    if let Some(moves) = plan.and_then(|plan| plan.moves_from(position)) {
        return Outlook::Winnable(moves);
    }
    match decide(position, limits) {
        Answer::Solved { moves, optimal } if optimal || !shortens => Outlook::Winnable(moves),
        Answer::Solved { moves, .. } => Outlook::Winnable(shortened(position, moves, &budget.slice(SHORTENING))),
        Answer::Unknown => Outlook::Unknown,
        Answer::Impossible => {
            let limits = Limits { time: limits.time.map(|_| FIRST_REASON), cancel: limits.cancel.clone() };
            Outlook::Lost(reasons::narrow(game, None, &limits))
        }
    }
}

/// The shortest that the optimiser makes of a solution within the limits.
pub(super) fn shortened(position: &Position, moves: Vec<Dir>, limits: &Limits) -> Vec<Dir> {
    let task = OptimiserTask { threads: spare_cores(), ..OptimiserTask::new(Metric::Moves) };
    optimise(position, &moves, &task, limits).map_or(moves, |best| best.moves)
}
