//! Why a code could not be read, or a level not made.

use serde::Serialize;

use crate::grid::Dir;
use crate::level::Board;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum GenerateError {
    // Numbers that no level can have. On the command line these are wrong usage.
    Difficulty { given: u8 },
    Size { given: usize },
    Walls { size: usize, most: usize, given: usize },

    NotACode,
    MistypedCode,
    NewerCode,
    NoFairMaze { size: usize, walls: usize },
    Cancelled,
}

/// A board and a shortest solution.
pub type SolvedBoard = Result<(Board, Vec<Dir>), GenerateError>;
