//! Searching for solutions, in every game. docs/solver.md explains the method.

mod answer;
mod budget;
mod by_game;
mod house;
mod memory;
mod push;
mod rewind;
#[cfg(test)]
mod tests;
mod warp;

pub use answer::{Aim, Answer};
pub use budget::Limits;
pub use by_game::{dead_tiles, solve};
pub use house::{DeliveryUse, deliverable_from, solve_without};
pub use rewind::rewind;
