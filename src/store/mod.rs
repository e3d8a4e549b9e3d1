//! Progress and settings on disk. Nothing here fails: trouble becomes a warning, and play goes on from memory.

mod disk;
mod inspect;
mod my_levels;
mod schema;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use disk::Found;
pub use inspect::{Stage, inspect};
pub use my_levels::{Deleted, MyLevels};
use schema::LevelFile;
use writer::{Content, Writer};

use crate::grid::Dir;
use crate::level::{Level, LevelId};
use crate::session::{Best, Record, Session, Summary};

const PROGRESS_FOLDER: &str = "progress";

fn progress_path(root: &Path, id: LevelId) -> PathBuf {
    root.join(PROGRESS_FOLDER).join(format!("{id}.json"))
}

/// What the picker needs of a level, without its history.
struct Known {
    moves: u64,
    won: bool,
    best: Best,
    /// Whether `best` was replayed on its level, and so may be written again.
    checked: bool,
}

impl Known {
    fn of(session: &Session, best: Best) -> Known {
        Known { moves: session.moves(), won: session.is_won(), best, checked: true }
    }
}

pub struct Store {
    writer: Writer,
    /// Levels whose file has not been looked at yet.
    unread: HashSet<LevelId>,
    known: HashMap<LevelId, Known>,
}

impl Store {
    /// `$MR_MOVER_HOME`, or else the platform's data folder.
    pub fn default_root() -> PathBuf {
        let chosen = std::env::var_os("MR_MOVER_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || directories::ProjectDirs::from("", "", "mr-mover").map(|dirs| dirs.data_dir().to_owned());
        chosen.or_else(usual).unwrap_or_else(|| PathBuf::from(".mr-mover"))
    }

    /// Creates nothing until there is something to keep.
    pub fn open(root: PathBuf) -> Store {
        let files = std::fs::read_dir(root.join(PROGRESS_FOLDER)).into_iter().flatten().flatten();
        let unread = files.filter_map(|file| LevelId::from_hex(file.file_name().to_str()?.strip_suffix(".json")?));
        Store { unread: unread.collect(), known: HashMap::new(), writer: Writer::start(root) }
    }

    pub fn root(&self) -> &Path {
        self.writer.root()
    }

    /// The stored game of this level, or a new one.
    pub fn resume(&mut self, level: Arc<Level>) -> Session {
        let id = level.board.id();
        let path = progress_path(self.root(), id);
        // Memory first: what leaves it meanwhile is then already on disk.
        let unsaved = self.writer.unsaved(&path);
        let mut stored = self.writer.load(&path, |file: LevelFile| file.replay(&level));
        if let Some(Content::Game { record, best, .. }) = unsaved.as_deref()
            && let Some(session) = Session::restore(level.clone(), record.clone())
        {
            let mut best = best.clone();
            best.merge(stored.map(|(_, best)| best).unwrap_or_default(), &level.board);
            stored = Some((session, best));
        }
        self.unread.remove(&id);
        self.known.remove(&id);
        let Some((session, best)) = stored else { return Session::new(level) };
        self.known.insert(id, Known::of(&session, best));
        session
    }

    /// Call after every change. It notes a win and leaves the writing to another thread.
    pub fn keep(&mut self, id: LevelId, session: &Session) {
        if self.known(id).is_some_and(|known| !known.checked) {
            self.resume(session.level().clone());
        }
        let mut best = match self.known.remove(&id) {
            Some(known) => known.best,
            None if *session.record() == Record::default() => return,
            None => Best::default(),
        };
        best.merge(Best::of(session), &session.level().board);
        let game = Content::Game {
            level: session.level().clone(),
            record: session.record().clone(),
            won: session.is_won(),
            best: best.clone(),
        };
        self.writer.submit(progress_path(self.root(), id), game);
        self.known.insert(id, Known::of(session, best));
    }

    /// `None`, with no look at the disk, for a level never played.
    pub fn summary(&mut self, id: LevelId) -> Option<Summary> {
        self.known(id).map(|known| known.best.summary(known.moves, known.won))
    }

    pub fn best_solution(&mut self, id: LevelId) -> Option<Vec<Dir>> {
        self.known(id)?.best.solution.as_deref().map(<[Dir]>::to_vec)
    }

    /// The document `<name>.json`, or the default where there is none that can be used.
    pub fn read<T: DeserializeOwned + Default>(&mut self, name: &str) -> T {
        let path = self.document_path(name);
        match self.writer.unsaved(&path).as_deref() {
            Some(Content::Document(value)) => T::deserialize(value).unwrap_or_default(),
            _ => self.writer.load(&path, Some).unwrap_or_default(),
        }
    }

    pub fn write<T: Serialize>(&mut self, name: &str, value: &T) {
        match serde_json::to_value(value) {
            Ok(value) => self.writer.submit(self.document_path(name), Content::Document(value)),
            Err(error) => self.writer.warn(format!("{name}.json could not be saved: {error}.")),
        }
    }

    /// Something that the player should be told. Each warning comes once.
    pub fn take_warning(&mut self) -> Option<String> {
        self.writer.take_warning()
    }

    /// Why something that was kept is not on disk, for as long as that lasts. Failed writes are tried again by
    /// themselves. A write that is merely waiting its turn does not count, so `flush` first for a final answer.
    #[allow(dead_code)]
    pub fn save_failure(&self) -> Option<String> {
        self.writer.failure()
    }

    /// Returns when all that was kept is on disk, or has failed to get there.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// A `flush` for the panic hook: it gives up rather than wait for a thread that will never finish.
    pub fn flusher(&self) -> impl Fn() + Send + Sync + 'static + use<> {
        self.writer.flusher()
    }

    fn document_path(&self, name: &str) -> PathBuf {
        self.root().join(format!("{name}.json"))
    }

    fn known(&mut self, id: LevelId) -> Option<&Known> {
        if self.unread.remove(&id)
            && let Found::Good(known) = disk::load(&progress_path(self.root(), id), |file: LevelFile| {
                Some(Known { moves: file.standing_moves()?, won: file.won, best: file.best()?, checked: false })
            })
        {
            self.known.insert(id, known);
        }
        self.known.get(&id)
    }
}
