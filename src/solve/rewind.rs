//! Finding the move that lost a game.

use super::answer::{Aim, Answer};
use super::budget::{Limits, SearchBudget};
use super::by_game::solve_within;
use super::memory::TryGrow;
use crate::grid::Dir;
use crate::rules::{Position, Step};

/// For a game that is lost after `moves`, the most of them that can be kept so that it can still be won. `None` if it
/// never could be won, or if a search gave up. Refused moves are not counted.
pub fn rewind(first: &Position, moves: &[Dir], limits: &Limits) -> Option<usize> {
    let budget = SearchBudget::new(limits);
    let mut position = first.clone();
    let mut accepted = Vec::new();
    // The number of moves made before each move that may have lost the game.
    let mut candidates = Vec::new();
    for (count, &dir) in moves.iter().enumerate() {
        if count % 64 == 0 {
            budget.check().ok()?;
        }
        if let Ok(step) = position.play(dir) {
            if may_lose(first, &step) {
                candidates.try_push(accepted.len()).ok()?;
            }
            accepted.try_push(step).ok()?;
        }
    }
    // Binary search: the candidates before `low` can be won, and those from `high` on cannot.
    let mut low = 0;
    let mut high = candidates.len();
    let mut winnable = first.clone();
    let mut kept = 0;
    while low < high {
        let middle = low.midpoint(high);
        let mut probe = winnable.clone();
        accepted[kept..candidates[middle]].iter().for_each(|step| probe.apply(step));
        match solve_within(1, &probe, Aim::First, &budget) {
            Answer::Solved { .. } => {
                low = middle + 1;
                winnable = probe;
                kept = candidates[middle];
            }
            Answer::Impossible => high = middle,
            Answer::Unknown => return None,
        }
    }
    (low > 0).then_some(kept)
}

/// A step that can be walked back cannot lose a game.
fn may_lose(game: &Position, step: &Step) -> bool {
    match game {
        Position::Push(state) => step.push.is_some() || !state.is_plain(),
        Position::Warp(..) => true,
        Position::Maze(..) => false,
    }
}
