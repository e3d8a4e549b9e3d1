//! Proofs that a position is lost. Each rule is argued in docs/solver.md.

mod corral;
mod matching;
mod patterns;

pub use corral::boxes_to_try;

use super::bits::Cell;
use super::way::{Spot, Way};
use crate::solve::budget::{Budget, Spent};
use matching::{Matching, homes_have_an_order};
pub use patterns::Patterns;

/// All the rules for one way, and what they have learned.
pub struct Deadlocks<const N: usize> {
    matching: Matching<N>,
    pub patterns: Patterns<N>,
}

impl<const N: usize> Deadlocks<N> {
    pub fn new(way: &Way<N>) -> Self {
        Deadlocks { matching: Matching::new(way), patterns: Patterns::new() }
    }

    /// The rules that are cheap enough for every haul, given where its box came to.
    #[inline]
    pub fn is_plainly_lost(&self, way: &Way<N>, spot: &Spot<N>, moved: Cell) -> bool {
        way.freezes(&spot.boxes, moved) || self.patterns.match_at(spot, moved)
    }

    /// The rules that take longer.
    pub fn is_lost(&mut self, way: &Way<N>, spot: &Spot<N>, budget: &Budget) -> Result<bool, Spent> {
        budget.spend(4)?;
        let needs_order = way.floor.lock && !way.pulls && !way.floor.has_spare_homes;
        Ok((needs_order && !homes_have_an_order(way, &spot.boxes))
            || !self.matching.exists(way, spot, budget)?
            || self.patterns.learn_from(way, spot, budget)?)
    }
}
