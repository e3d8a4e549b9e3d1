//! The built-in levels. docs/levels.md says how to add one.

mod difficulty;
mod state_graph;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub use difficulty::{Difficulty, Term};
pub use state_graph::StateGraph;

use crate::format;
use crate::level::{Game, Level};
use crate::words::capital;

#[derive(Debug)]
pub struct Chapter {
    pub game: Game,
    pub title: String,
    /// Each level's stored solution is a shortest one, so its length is par.
    pub levels: Vec<Arc<Level>>,
}

/// A chapter's folder under `levels/`.
struct Folder {
    game: &'static str,
    name: &'static str,
    /// Each file's name and text.
    files: &'static [(&'static str, &'static str)],
}

const FOLDERS: &[Folder] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// Every game's chapters, in playing order.
pub fn chapters() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
        let of_game = |game: Game| {
            FOLDERS.iter().filter(move |folder| folder.game == game.key()).map(move |folder| folder.read(game))
        };
        Game::ALL.into_iter().flat_map(of_game).filter(|chapter| !chapter.levels.is_empty()).collect()
    });
    &CHAPTERS
}

impl Folder {
    /// A file that does not read is left out here, and named by the tests.
    fn read(&self, game: Game) -> Chapter {
        let levels = (self.files.iter())
            .filter_map(|(name, text)| format::read_text(text, name).ok())
            .flat_map(|collection| collection.entries.into_iter().flatten())
            .map(|loaded| loaded.level);
        Chapter { game, title: chapter_title(self.name), levels: levels.collect() }
    }
}

/// "03-the-lock" is "The lock".
fn chapter_title(folder: &str) -> String {
    let words = folder.trim_start_matches(|c: char| c.is_ascii_digit()).replace('-', " ");
    capital(words.trim())
}
