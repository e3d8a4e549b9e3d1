//! From text to boards and their notes, with one file for each format. No move is replayed here: `load` does that.

mod detect;
mod maze;
mod parsed;
mod program;
mod room;
mod rows;
mod single;
mod sokoban;
mod warp;

pub use detect::is_prose;
pub use maze::sides_in;
pub use parsed::{ParsedBoard, ParsedFile, ParsedLevel, WarpPlace};
pub use program::is_program_text;
pub use sokoban::foreign::check_puzzlescript;

use super::limits::ReadBudget;
use super::problem::Problem;

/// Parses normalised text of any format. `None` if it holds nothing like a level.
pub fn parse<'a>(text: &'a str, budget: &mut ReadBudget) -> Result<Option<ParsedFile<'a>>, Problem> {
    if sokoban::slc::is_xml(text) {
        return sokoban::slc::read(text, budget);
    }
    match sokoban::collection::read(text, budget)? {
        None => Ok(single::read(text)?.map(|level| ParsedFile::Single(Box::new(level)))),
        collection => Ok(collection),
    }
}
