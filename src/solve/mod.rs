//! Searching for solutions, in every game. docs/solver.md explains the method.

mod answer;
mod budget;
mod by_game;
mod memory;
mod push;
mod rewind;
#[cfg(test)]
mod tests;
mod warp;

pub use answer::{Aim, Answer};
pub use budget::Limits;
pub use by_game::solve;
pub use push::dead_tiles;
pub use rewind::rewind;
