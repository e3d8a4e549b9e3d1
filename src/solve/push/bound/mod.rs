//! Admissible lower bounds on the pushes and the moves that are left. docs/solver.md has the argument for each.

mod crossings;
mod matchings;
mod potential;

use super::direction::SearchDirection;
use crate::solve::budget::{OutOfBudget, SearchBudget};
pub use crossings::CrossingBound;
use matchings::LowerBounds;
pub use potential::Potential;

/// Every bound for one level, from the cheapest to the dearest.
pub struct PushBounds<const N: usize> {
    pub pushes: Potential,
    pub round_trips: Potential,
    pub crossings: Option<CrossingBound<N>>,
    pub matchings: LowerBounds<N>,
}

impl<const N: usize> PushBounds<N> {
    pub fn new(direction: &SearchDirection<N>, budget: &SearchBudget) -> Result<Self, OutOfBudget> {
        let mut matchings = LowerBounds::default();
        let [pushes, round_trips] = matchings.potentials(direction, budget)?;
        Ok(PushBounds { pushes, round_trips, crossings: CrossingBound::new(direction), matchings })
    }
}
