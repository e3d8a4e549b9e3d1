//! What the solver is asked for, and what it answers.

use crate::grid::Dir;

/// Which solution is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The first solution that is found.
    First,
    /// The first solution, shortened by the optimiser.
    Short,
    /// A move-optimal solution: one that is proven to take the fewest moves.
    Fewest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// `optimal` only when no shorter solution can exist.
    Solved { moves: Vec<Dir>, optimal: bool },
    /// It is proven that no solution exists.
    Impossible,
    /// Out of time or memory, cancelled, or the board is too big.
    Unknown,
}

impl Answer {
    /// The answer of a search that finds a shortest solution whenever there is one.
    pub(super) fn exact(shortest: Option<Vec<Dir>>) -> Answer {
        shortest.map_or(Answer::Impossible, |moves| Answer::Solved { moves, optimal: true })
    }
}
