//! From parsed boards to playable levels: rules are chosen, saves are traced to their start, solutions are replayed.

mod games;
mod level;
mod loaded;
mod replay;
mod save;

pub use games::PastedMoves;
pub use loaded::{Broken, Collection, Loaded};

use super::limits::{self, ReadBudget};
use super::problem::{Cause, Problem};
use super::read::{self, ParsedFile, ParsedLevel};
use super::text::{bytes, encoding, lines, notes};

/// Reads levels of any kind from text. `name` serves as the title where there is none.
pub fn read_text(text: &str, name: &str) -> Result<Collection, Problem> {
    limits::check_file_size(text.len() as u64)?;
    read_decoded(text.to_owned(), name, &mut ReadBudget::default())?.ok_or(Problem::new(Cause::NoLevel))
}

/// Adds a file's levels and tiles to the budget, and keeps none. The error is a limit that has been passed.
pub fn count_levels(content: Vec<u8>, budget: &mut ReadBudget) -> Result<(), Problem> {
    // Rows are ASCII in every encoding but UTF-16, so the slow search for a file's own is spared.
    let text = encoding_rs::UTF_8.decode(&content).0.into_owned();
    drop(read::parse(&lines::normalise(text), budget));
    budget.check()
}

/// `None` if the bytes hold nothing like a level.
pub fn read_unpacked(content: Vec<u8>, name: &str, budget: &mut ReadBudget) -> Result<Option<Collection>, Problem> {
    if bytes::is_unmarked_utf16(&content) {
        return Err(Problem::new(Cause::UnmarkedUtf16));
    }
    read_decoded(encoding::decode(lines::with_ascii_rows(content)), name, budget)
}

fn read_decoded(text: String, name: &str, budget: &mut ReadBudget) -> Result<Option<Collection>, Problem> {
    let text = lines::normalise(text);
    read::check_puzzlescript(&text)?;
    let read = load_text(&text, name, budget);
    let is_playable = matches!(&read, Ok(Some(collection)) if collection.entries.iter().any(Result::is_ok));
    // An error about a tile would mislead where the "board" was a comment in source code.
    if !is_playable && read::is_program_text(&text) { Ok(None) } else { read }
}

fn load_text(text: &str, name: &str, budget: &mut ReadBudget) -> Result<Option<Collection>, Problem> {
    let name = notes::clean(name);
    budget.allow_moves_for(text.len());
    let Some(file) = read::parse(text, budget)? else { return Ok(None) };
    Ok(Some(match file {
        ParsedFile::Single(parsed) => {
            let loaded = level::load(*parsed, name, budget).map_err(|broken| broken.problem)?;
            let (width, height) = loaded.level.board.size();
            budget.add_tiles(width * height)?;
            budget.add_level()?;
            let notes = loaded.level.notes.clone();
            Collection { author: notes.author, ..Collection::new(notes.title, vec![Ok(loaded)]) }
        }
        ParsedFile::Collection { title, author, header, levels } => {
            let load = |(index, parsed): (usize, ParsedLevel)| level::load(parsed, (index + 1).to_string(), budget);
            let entries = levels.enumerate().map(load).collect();
            Collection { author, header, ..Collection::new(title.unwrap_or(name), entries) }
        }
    }))
}
