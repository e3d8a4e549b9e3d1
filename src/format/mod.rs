//! Bytes to levels and back: level files, collections and saves. docs/files.md describes the formats.

mod disk;
mod drawing;
mod encoding;
mod entry;
mod limits;
mod lines;
mod moves;
mod notes;
mod problem;
mod run_length;
mod save;
mod single;
mod sokoban;
#[cfg(test)]
mod tests;
mod write;

use std::sync::Arc;

pub use disk::{
    extension_for, file_name, file_name_for, files_under, is_same_file, read_file, read_if_level, read_path, write_file,
};
pub use encoding::decode;
use limits::Budget;
pub use limits::{MAX_FILE_BYTES, MAX_MOVES};
pub use moves::parse_moves;
pub use problem::Problem;
pub use write::{board_rows, level_text, save_text, sokoban_text, trail_rows};

use crate::level::Level;
use crate::session::Save;

/// A level that was read.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The true start, also where the file drew a later position.
    pub level: Arc<Level>,
    /// Where the file is a save: what `Session::load` goes on from.
    pub save: Option<Box<Save>>,
    pub warnings: Vec<String>,
}

/// A level that cannot be played.
#[derive(Clone, Debug)]
pub struct Broken {
    pub title: String,
    pub problem: Problem,
}

/// The levels of a file or a folder, in order. Never empty.
#[derive(Clone, Debug)]
pub struct Collection {
    pub title: String,
    pub author: Option<String>,
    pub entries: Vec<Result<Loaded, Broken>>,
    /// About a folder as a whole. Those about a level are the level's.
    pub warnings: Vec<String>,
}

/// Reads levels of any kind from text. `name` serves as the title where there is none.
pub fn read_text(text: &str, name: &str) -> Result<Collection, Problem> {
    limits::check_file_size(text.len() as u64)?;
    read_decoded(text.to_owned(), name, &mut Budget::default())?.ok_or_else(Problem::no_level)
}

/// Reads the content of a file, in any encoding.
pub fn read_bytes(bytes: Vec<u8>, name: &str) -> Result<Collection, Problem> {
    limits::check_file_size(bytes.len() as u64)?;
    read_decoded(encoding::decode(bytes), name, &mut Budget::default())?.ok_or_else(Problem::no_level)
}

/// `None` if the text holds nothing like a level.
fn read_decoded(text: String, name: &str, budget: &mut Budget) -> Result<Option<Collection>, Problem> {
    let text = lines::tidy(text);
    let name = &notes::clean(name);
    budget.allow_moves_for(text.len());
    if sokoban::is_xml(&text) {
        return sokoban::read_xml(&text, name, budget);
    }
    if let Some(collection) = sokoban::read(&text, name, budget)? {
        return Ok(Some(collection));
    }
    Ok(single::read(&text, name, budget)?.map(|loaded| Collection {
        title: loaded.level.notes.title.clone(),
        author: loaded.level.notes.author.clone(),
        entries: vec![Ok(loaded)],
        warnings: Vec::new(),
    }))
}
