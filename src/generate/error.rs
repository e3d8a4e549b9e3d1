//! Why a code could not be read, or a level not made.

use super::recipe::OutOfRange;
use crate::grid::Dir;
use crate::level::Board;
use crate::words::count;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error(transparent)]
    OutOfRange(#[from] OutOfRange),
    #[error("that is not a puzzle code; a code looks like 1M37-KQ27")]
    NotACode,
    #[error("that code has a mistake in it; check each character")]
    MistypedCode,
    #[error("that code comes from a newer release of Mr. Mover; update to play it")]
    NewerCode,
    #[error("no fair {size}×{size} clue maze with {} turned up; try another seed or fewer walls", count(*.walls, "wall"))]
    NoFairMaze { size: usize, walls: usize },
    #[error("cancelled")]
    Cancelled,
}

/// A board and a shortest solution.
pub type SolvedBoard = Result<(Board, Vec<Dir>), GenerateError>;
