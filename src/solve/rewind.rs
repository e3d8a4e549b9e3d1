//! Finding the move that lost a game.

use super::answer::{Aim, Answer};
use super::budget::{Limits, SearchBudget};
use super::by_game::solve_within;
use crate::grid::Dir;
use crate::rules::Position;

/// The game is lost after `moves`: the most of them that can be kept and still win.
/// `None` if it never could be won, or the time ran out. Refused moves are not counted.
pub fn rewind(first: &Position, moves: &[Dir], limits: &Limits) -> Option<usize> {
    let budget = SearchBudget::new(limits);
    let mut position = first.clone();
    let mut accepted = Vec::with_capacity(moves.len());
    // A step that can be walked back loses nothing, so only the positions before the other moves are in question.
    let mut candidates = Vec::new();
    for (count, &dir) in moves.iter().enumerate() {
        if count % 64 == 0 {
            budget.check().ok()?;
        }
        if let Ok(step) = position.play(dir) {
            if step.push.is_some() || matches!(first, Position::Warp(..)) {
                candidates.push(accepted.len());
            }
            accepted.push(step);
        }
    }
    // Candidates before `low` can be won, and those from `high` on cannot.
    let (mut low, mut high) = (0, candidates.len());
    let (mut winnable, mut kept) = (first.clone(), 0);
    while low < high {
        let middle = low.midpoint(high);
        let mut probe = winnable.clone();
        accepted[kept..candidates[middle]].iter().for_each(|step| probe.apply(step));
        match solve_within(&probe, Aim::First, &budget) {
            Answer::Solved { .. } => (low, winnable, kept) = (middle + 1, probe, candidates[middle]),
            Answer::Impossible => high = middle,
            Answer::Unknown => return None,
        }
    }
    (low > 0).then_some(kept)
}
