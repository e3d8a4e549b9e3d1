//! Proofs that a position is lost. Each rule is argued in docs/solver.md.

mod corral;
mod matching;
mod patterns;

pub use corral::boxes_to_try;

use super::bitboard::CellIndex;
use super::direction::{NormalizedPosition, SearchDirection};
use crate::solve::budget::{OutOfBudget, SearchBudget};
use matching::{MatchingDeadlocks, has_packing_order};
pub use patterns::DeadlockPatterns;

/// All the rules for one way, and what they have learned.
pub struct Deadlocks<const N: usize> {
    matching: MatchingDeadlocks<N>,
    pub patterns: DeadlockPatterns<N>,
}

impl<const N: usize> Deadlocks<N> {
    pub fn new(direction: &SearchDirection<N>) -> Self {
        Deadlocks { matching: MatchingDeadlocks::new(direction), patterns: DeadlockPatterns::new() }
    }

    /// The rules that are cheap enough for every haul, given where its box came to.
    #[inline]
    pub fn is_quick_deadlock(
        &self,
        direction: &SearchDirection<N>,
        position: &NormalizedPosition<N>,
        moved: CellIndex,
    ) -> bool {
        direction.is_freeze_deadlock(&position.boxes, moved) || self.patterns.match_at(position, moved)
    }

    /// The rules that take longer.
    pub fn is_lost(
        &mut self,
        direction: &SearchDirection<N>,
        position: &NormalizedPosition<N>,
        budget: &SearchBudget,
    ) -> Result<bool, OutOfBudget> {
        budget.spend(4)?;
        let needs_order = direction.floor.lock && !direction.pulls && !direction.floor.has_spare_homes;
        Ok((needs_order && !has_packing_order(direction, &position.boxes))
            || !self.matching.exists(direction, position, budget)?
            || self.patterns.learn_from(direction, position, budget)?)
    }
}
