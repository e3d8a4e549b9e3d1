//! Recipe to level.
//!
//! A recipe must give the same level on every machine and in every release. So everything here uses whole numbers,
//! draws from [`random`] alone, never iterates over a hash table, counts work in place of time, and has searches of
//! its own. Any change to what a recipe gives needs a new version in [`code`], with the old generator kept.

mod code;
mod daily;
mod error;
mod house;
mod maze;
mod parcels;
mod push;
mod random;
mod recipe;
#[cfg(test)]
mod tests;
mod tiles;
mod warp;
mod work_limit;

pub use daily::{Day, streak};
pub use error::GenerateError;
pub use random::random_seed;
pub use recipe::{DIFFICULTIES, Kind, Recipe, STANDARD_MAZE_SIZE, usual_walls, wall_range};

use crate::cancel::Cancel;

use crate::level::{Level, Rules};

use random::SeededRng;

/// The recipe's level, with a proven shortest solution in its notes.
pub fn generate(recipe: &Recipe, cancel: &Cancel) -> Result<Level, GenerateError> {
    recipe.check()?;
    let rng = &mut SeededRng::for_recipe(recipe);
    let (board, solution) = match *recipe {
        Recipe::Maze { clues, size, walls, .. } => maze::custom(clues, size, walls, rng, cancel)?,
        Recipe::Graded { kind, difficulty, .. } => {
            let grade = usize::from(difficulty - 1);
            match kind {
                Kind::Mover => push::graded(Rules::Mover, grade, rng, cancel)?,
                Kind::House => house::graded(grade, rng, cancel)?,
                Kind::Parcels => parcels::graded(grade, rng, cancel)?,
                Kind::Classic => push::graded(Rules::Classic, grade, rng, cancel)?,
                Kind::Warp => warp::graded(grade, rng, cancel)?,
                Kind::Maze => maze::graded(false, grade, rng, cancel)?,
                Kind::ClueMaze => maze::graded(true, grade, rng, cancel)?,
            }
        }
    };
    let mut level = Level::new(board, format!("{} {}", code::TITLE_WORD, recipe.code()));
    level.notes.solution = Some(solution);
    Ok(level)
}
