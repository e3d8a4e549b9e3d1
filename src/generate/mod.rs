//! Recipe to level.
//!
//! A recipe must give the same level on every machine and in every release. So everything here uses whole numbers,
//! draws from [`dice`] alone, never iterates over a hash table, counts work in place of time, and has searches of
//! its own. Any change to what a recipe gives needs a new version in [`code`], with the old generator kept.

mod code;
mod daily;
mod dice;
mod effort;
mod maze;
mod push;
mod recipe;
#[cfg(test)]
mod tests;
mod warp;

pub use daily::{Day, streak};
pub use dice::random_seed;
pub use recipe::{DIFFICULTIES, Kind, Recipe, STANDARD_MAZE_SIZE, usual_walls, wall_range};

use crate::cancel::Cancel;
use crate::grid::Dir;
use crate::level::{Board, Level, MAZE_SIZES, Rules};
use crate::words::count;
use dice::Dice;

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

/// A number that no level can have. On the command line this is wrong usage.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OutOfRange {
    #[error("the difficulty must be {} to {}, not {}", DIFFICULTIES.start(), DIFFICULTIES.end(), .0)]
    Difficulty(u8),
    #[error("a maze's size must be {} to {}, not {}", MAZE_SIZES.start(), MAZE_SIZES.end(), .0)]
    Size(usize),
    #[error("a {size}×{size} maze can have 0 to {} walls, not {walls}", wall_range(*.size).end())]
    Walls { size: usize, walls: usize },
}

/// The recipe's level, with a proven shortest solution in its notes.
pub fn generate(recipe: &Recipe, cancel: &Cancel) -> Result<Level, GenerateError> {
    recipe.check()?;
    let dice = &mut Dice::for_recipe(recipe);
    let (board, solution) = match *recipe {
        Recipe::Maze { clues, size, walls, .. } => maze::to_order(clues, size, walls, dice, cancel)?,
        Recipe::Graded { kind, difficulty, .. } => {
            let grade = usize::from(difficulty - 1);
            match kind {
                Kind::Mover => push::graded(Rules::Mover, grade, dice, cancel)?,
                Kind::Classic => push::graded(Rules::Classic, grade, dice, cancel)?,
                Kind::Warp => warp::graded(grade, dice, cancel)?,
                Kind::Maze => maze::graded(false, grade, dice, cancel)?,
                Kind::ClueMaze => maze::graded(true, grade, dice, cancel)?,
            }
        }
    };
    let mut level = Level::new(board, format!("{} {}", code::TITLE_WORD, recipe.code()));
    level.notes.solution = Some(solution);
    Ok(level)
}

/// A board and a shortest solution.
type Made = Result<(Board, Vec<Dir>), GenerateError>;
