//! Deadlock detection: proofs that a position is lost. docs/solver.md says why each rule is sound.

mod corral;
mod matching;
mod patterns;

pub use corral::boxes_to_try;

use super::bitboard::CellIndex;
use super::direction::{NormalizedPosition, SearchDirection};
use crate::solve::budget::{OutOfBudget, SearchBudget};
use matching::{MatchingDeadlocks, has_packing_order};
pub use patterns::DeadlockPatterns;

/// The deadlock tests for one search direction, and what they have learned.
pub struct Deadlocks<const N: usize> {
    matching: MatchingDeadlocks<N>,
    pub patterns: DeadlockPatterns<N>,
}

impl<const N: usize> Deadlocks<N> {
    pub fn new(direction: &SearchDirection<N>) -> Self {
        Deadlocks { matching: MatchingDeadlocks::new(direction), patterns: DeadlockPatterns::new() }
    }

    /// The tests that are cheap enough for every macro move: freeze deadlocks and known patterns at the box that
    /// `moved`.
    #[inline]
    pub fn is_quick_deadlock(
        &self,
        direction: &SearchDirection<N>,
        position: &NormalizedPosition<N>,
        moved: CellIndex,
    ) -> bool {
        direction.is_freeze_deadlock(&position.boxes, moved) || self.patterns.match_at(position, moved)
    }

    /// The slower tests: the packing order under the lock, bipartite matching, and a search for new patterns.
    pub fn is_lost(
        &mut self,
        direction: &SearchDirection<N>,
        position: &NormalizedPosition<N>,
        budget: &SearchBudget,
    ) -> Result<bool, OutOfBudget> {
        budget.spend(4)?;
        let needs_order = direction.floor.has_lock && !direction.pulls && !direction.floor.has_spare_homes;
        Ok((needs_order && !has_packing_order(direction, &position.boxes))
            || !self.matching.exists(direction, position, budget)?
            || self.patterns.learn_from(direction, position, budget)?)
    }
}
