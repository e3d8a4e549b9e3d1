//! Searching for solutions, in every game. docs/solver.md explains the method.

mod answer;
mod budget;
mod by_game;
mod house;
mod memory;
mod optimise;
mod push;
mod rewind;
#[cfg(test)]
mod tests;
mod threads;
mod warp;

pub use answer::{Aim, Answer, Metric, Optimised, OptimiserTask};
pub use budget::{Limits, SearchBudget};
pub use by_game::{dead_tiles, solve, solve_on};
pub use house::{DeliveryUse, deliverable_from, solve_without};
pub use optimise::optimise;
pub use rewind::{WayBack, find_way_back, rewind};
pub use threads::spare_cores;
