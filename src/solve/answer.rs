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

/// What a solution should have few of. The other count breaks ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    Moves,
    Pushes,
}

impl Metric {
    /// Its name, as it is typed and read.
    pub fn key(self) -> &'static str {
        self.rank("moves", "pushes").0
    }

    /// The two counts in the order in which they rank a solution.
    pub fn rank<T>(self, moves: T, pushes: T) -> (T, T) {
        match self {
            Metric::Moves => (moves, pushes),
            Metric::Pushes => (pushes, moves),
        }
    }
}

/// Is told the moves and the pushes of each better solution, on the thread that found it.
pub type OnBetter<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// What the optimiser is asked for.
#[derive(Clone, Copy)]
pub struct OptimiserTask<'a> {
    pub metric: Metric,
    /// Whether most of the time should go into a proof, rather than into shortening.
    pub wants_proof: bool,
    pub threads: usize,
    pub on_better: Option<OnBetter<'a>>,
}

impl OptimiserTask<'_> {
    /// Shortening, on one thread.
    pub fn new(metric: Metric) -> Self {
        OptimiserTask { metric, wants_proof: false, threads: 1, on_better: None }
    }
}

/// The optimiser's best solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Optimised {
    pub moves: Vec<Dir>,
    /// It is proven that no solution has fewer of what the metric counts first.
    pub optimal: bool,
}
