//! The built-in levels. docs/levels.md says how to add one, or a building.

mod building;
mod difficulty;
mod map;
mod state_graph;
#[cfg(test)]
mod tests;
mod venue;

use std::sync::{Arc, LazyLock};

pub use building::{Building, Colors, Site};
pub use difficulty::{Difficulty, Term};
pub use map::{Finale, Map, Resident, Shown, Sky};
pub use state_graph::StateGraph;
pub use venue::Venue;

use crate::format;
use crate::level::{Game, Level};

#[derive(Debug)]
pub struct Chapter {
    pub game: Game,
    /// The folder under `levels/` that it is in.
    pub group: &'static str,
    /// Its own folder's name, less the number.
    pub key: &'static str,
    pub building: Option<&'static Building>,
    /// Each level's stored solution is a shortest one, so its length is par.
    pub levels: Vec<Arc<Level>>,
}

/// A chapter's folder, `levels/<group>/<nn-key>`.
struct ChapterFolder {
    group: &'static str,
    key: &'static str,
    /// The text of its `building.json`.
    building: Option<&'static str>,
    /// Each file's name and text.
    files: &'static [(&'static str, &'static str)],
}

static FOLDERS: &[ChapterFolder] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// The groups that are maps.
pub const TOWN: &str = "town";
pub const HARBOUR: &str = "harbour";

/// The folders under `levels/` in playing order, each with its game.
const GROUPS: [(&str, Game); 6] = [
    (TOWN, Game::Mover),
    (HARBOUR, Game::Mover),
    ("odd-jobs", Game::Mover),
    ("classic", Game::Classic),
    ("warp", Game::Warp),
    ("maze", Game::Maze),
];

/// Every game's chapters, in playing order. Mr. Mover's are the buildings of each map, and then the odd jobs.
pub fn chapters() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
        let of_group = |(group, game): (&'static str, Game)| {
            FOLDERS.iter().filter(move |folder| folder.group == group).map(move |folder| folder.read(game))
        };
        GROUPS.into_iter().flat_map(of_group).filter(|chapter| !chapter.levels.is_empty()).collect()
    });
    &CHAPTERS
}

/// The chapter of a game's level, counted from 0 through all its chapters.
pub fn chapter_of(game: Game, index: usize) -> Option<&'static Chapter> {
    let of_game = chapters().iter().filter(|chapter| chapter.game == game);
    of_game.flat_map(|chapter| std::iter::repeat_n(chapter, chapter.levels.len())).nth(index)
}

impl ChapterFolder {
    /// A file that does not read is left out here, and named by the tests.
    fn read(&self, game: Game) -> Chapter {
        let levels = (self.files.iter())
            .filter_map(|(name, text)| format::read_text(text, name).ok())
            .flat_map(|collection| collection.entries.into_iter().flatten())
            .map(|loaded| loaded.level);
        let building = Building::on(self.group).find(|building| building.key == self.key);
        Chapter { game, group: self.group, key: self.key, building, levels: levels.collect() }
    }
}
