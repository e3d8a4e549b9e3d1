//! Progress and settings on disk. Nothing here fails: trouble becomes a warning, and play goes on from memory.

mod disk;
mod document;
mod drafts;
mod inspect;
mod migration;
mod my_levels;
mod other_folder;
mod records;
#[cfg(test)]
mod records_tests;
mod schema;
mod sets;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use disk::FileState;
pub use document::Document;
pub use drafts::Drafts;
use drafts::{DRAFT_FILE, DraftChange, DraftFile, EARLIER_FILE};
pub use inspect::{PlayState, inspect};
pub use my_levels::{Deleted, MyLevels};
pub use other_folder::is_data_folder;
pub use records::{Imported, ReadAhead};
use schema::{LevelFile, PROGRESS_FOLDER, RECORDS_FOLDER, progress_path, stored_ids};
pub use sets::{LevelSet, LevelSets};
use writer::{Content, Pending, Writer};

use crate::format::Loaded;
use crate::level::{Level, LevelId, PuzzleId};
use crate::session::{Earned, History, LevelProgress, Provenance, RecordCounts, Session};

/// What the picker needs of a level, without its history.
struct CachedGame {
    moves: u64,
    won: bool,
    best: Earned,
    /// Whether `best` was replayed on its level, and so may be written again.
    checked: bool,
}

impl CachedGame {
    fn of(session: &Session, best: Earned) -> CachedGame {
        CachedGame { moves: session.moves(), won: session.is_won(), best, checked: true }
    }
}

pub struct Store {
    writer: Writer,
    /// Levels whose file has not been looked at yet.
    unread: HashSet<LevelId>,
    known: HashMap<LevelId, CachedGame>,
    /// The same two for the puzzles' records.
    unread_records: HashSet<PuzzleId>,
    record_counts: HashMap<PuzzleId, RecordCounts>,
    /// Each document as it was last read or written here, which tells our changes from another copy's.
    documents: HashMap<&'static str, Value>,
    /// The same for the board of the editor's draft.
    draft_board: Value,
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
        Store {
            unread: stored_ids(&root, PROGRESS_FOLDER).collect(),
            unread_records: stored_ids(&root, RECORDS_FOLDER).map(PuzzleId).collect(),
            record_counts: HashMap::new(),
            known: HashMap::new(),
            documents: HashMap::new(),
            draft_board: Value::Null,
            writer: Writer::start(root),
        }
    }

    pub fn root(&self) -> &Path {
        self.writer.root()
    }

    /// The stored game of this level, or a new one.
    pub fn resume(&mut self, level: Arc<Level>) -> Session {
        let id = level.board.id();
        let path = progress_path(self.root(), id);
        // Look in memory before the disk: whatever leaves memory in between has been written by then.
        let unsaved = self.writer.unsaved(&path).map(|pending| pending.content);
        let mut stored = self.writer.load(&path, |file: LevelFile| file.replay(&level));
        if let Some(Content::Game { record, best, .. }) = unsaved.as_deref()
            && let Some(session) = Session::restore(level.clone(), record.clone())
        {
            let mut best = best.clone();
            best.merge(stored.map(|(_, best)| best).unwrap_or_default(), &level.board);
            stored = Some((session, best));
        }
        self.take_over_game(&level.board, stored.as_ref());
        self.unread.remove(&id);
        self.known.remove(&id);
        let Some((session, best)) = stored else { return Session::new(level) };
        self.known.insert(id, CachedGame::of(&session, best));
        session
    }

    /// Call after every change. It notes a win and leaves the writing to another thread.
    pub fn keep(&mut self, id: LevelId, session: &Session) {
        if self.known(id).is_some_and(|known| !known.checked) {
            self.resume(session.level().clone());
        }
        let mut best = match self.known.remove(&id) {
            Some(known) => known.best,
            None if *session.full_history() == History::default() => return,
            None => Earned::default(),
        };
        let achieved = Earned::of(session);
        if let Some(solution) = &achieved.solution {
            self.keep_solution(&session.level().board, solution, Provenance::of(session.aids()));
        }
        best.merge(achieved, &session.level().board);
        let game = Content::Game {
            level: session.level().clone(),
            record: session.full_history().clone(),
            won: session.is_won(),
            best: best.clone(),
        };
        self.writer.submit(progress_path(self.root(), id), Value::Null, game);
        self.known.insert(id, CachedGame::of(session, best));
    }

    /// Copies what was stored under a level's earlier reading, for each rule set that has nothing stored yet.
    pub fn take_over_earlier_reading(&mut self, loaded: &Loaded) {
        let Some(rules) = loaded.earlier_reading.as_ref().and(loaded.level.board.rules()) else { return };
        for loaded in [rules, rules.other()].map(|rules| loaded.with_rules(rules)) {
            let id = loaded.level.board.id();
            if self.known(id).is_none()
                && let Some((session, best)) = inspect::earlier_game(self.root(), &loaded)
            {
                self.take_over_game(&loaded.level.board, Some(&(session.clone(), best.clone())));
                self.known.insert(id, CachedGame::of(&session, best));
                self.keep(id, &session);
            }
        }
    }

    /// What play on this very board has achieved. `None`, with no look at the disk, for a level never played.
    pub fn summary(&mut self, id: LevelId) -> Option<LevelProgress> {
        self.known(id);
        self.known_summary(id)
    }

    /// The same for a level that has been asked about before.
    pub fn known_summary(&self, id: LevelId) -> Option<LevelProgress> {
        self.known.get(&id).map(|known| known.best.summary(known.moves, known.won))
    }

    /// The stored document, with defaults for what is missing or cannot be used.
    pub fn read<T: Document>(&mut self) -> T {
        let path = self.document_path::<T>();
        let document: T = match self.writer.unsaved(&path).as_ref().map(|pending| &*pending.content) {
            Some(Content::Document { value, .. }) => document::read(value),
            _ => {
                let stored = self.writer.load(&path, Some::<Map<String, Value>>);
                stored.map(|members| document::read(&members.into())).unwrap_or_default()
            }
        };
        self.documents.insert(T::NAME, serde_json::to_value(&document).unwrap_or_default());
        document
    }

    /// Stores the values that have changed since this store last read or wrote the document, and leaves the others.
    pub fn write<T: Document>(&mut self, document: &T) {
        let Some(value) = self.to_json(document) else { return };
        let base = self.documents.insert(T::NAME, value.clone()).unwrap_or_default();
        if value != base {
            self.writer.submit(self.document_path::<T>(), base, Content::Document { value, tuples: T::TUPLES });
        }
    }

    /// The editor's stored drafts. The last is the one that this copy of the game left, or else the newest.
    pub fn drafts<Board: Serialize + DeserializeOwned>(&mut self) -> Drafts<Board> {
        let path = self.root().join(DRAFT_FILE);
        let pending = self.writer.unsaved(&path);
        let mut current = self.writer.load(&path, Some::<DraftFile>);
        let mut earlier: Vec<Value> = self.writer.load(&self.root().join(EARLIER_FILE), Some).unwrap_or_default();
        if let Some(Pending { base, content }) = &pending
            && let Content::Draft(change) = &**content
        {
            change.update_earlier(base, current.as_ref(), &mut earlier);
            current = Some(change.draft.clone());
        } else if earlier.contains(&self.draft_board)
            && let Some(other) = current.take_if(|stored| stored.board != self.draft_board)
        {
            earlier.retain(|board| *board != self.draft_board);
            earlier.extend((!other.is_safe).then_some(other.board));
            current = Some(DraftFile { is_safe: false, board: self.draft_board.clone() });
        }
        let mut boards: Vec<Board> = earlier.iter().filter_map(|board| Board::deserialize(board).ok()).collect();
        let Some(current) = current else { return Drafts { boards, is_safe: false } };
        let Ok(board) = Board::deserialize(&current.board) else {
            self.writer
                .warn("The last draft cannot be opened by this Mr. Mover. It is kept for one that can.".to_owned());
            return Drafts { boards, is_safe: false };
        };
        self.draft_board = serde_json::to_value(&board).unwrap_or_default();
        boards.push(board);
        Drafts { boards, is_safe: current.is_safe }
    }

    /// Stores the editor's draft. `replaced` is an unsaved one that it takes the place of, which is kept too.
    pub fn autosave_draft<Board: Serialize>(&mut self, board: &Board, is_safe: bool, replaced: Option<&Board>) {
        let Some(board) = self.to_json(board) else { return };
        let path = self.root().join(DRAFT_FILE);
        let mut all_replaced = match self.writer.unsaved(&path).as_ref().map(|pending| &*pending.content) {
            Some(Content::Draft(waiting)) => waiting.replaced.clone(),
            _ => Vec::new(),
        };
        all_replaced.extend(replaced.and_then(|board| self.to_json(board)));
        let base = std::mem::replace(&mut self.draft_board, board.clone());
        let change = DraftChange { draft: DraftFile { is_safe, board }, replaced: all_replaced };
        self.writer.submit(path, base, Content::Draft(change));
    }

    /// Something that the player should be told. Each warning comes once.
    pub fn take_warning(&mut self) -> Option<String> {
        self.writer.take_warning()
    }

    /// Why something that was kept is not on disk, for as long as that lasts. Failed writes are tried again by
    /// themselves. A write that is merely waiting its turn does not count, so `flush` first for a final answer.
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

    fn document_path<T: Document>(&self) -> PathBuf {
        self.root().join(format!("{}.json", T::NAME))
    }

    fn to_json(&self, value: &impl Serialize) -> Option<Value> {
        let warn = |error: &serde_json::Error| self.writer.warn(format!("A change could not be saved: {error}."));
        serde_json::to_value(value).inspect_err(warn).ok()
    }

    fn known(&mut self, id: LevelId) -> Option<&CachedGame> {
        if self.unread.remove(&id)
            && let FileState::Good(known) = disk::load(&progress_path(self.root(), id), |file: LevelFile| {
                Some(CachedGame { moves: file.standing_moves()?, won: file.won, best: file.best()?, checked: false })
            })
        {
            self.known.insert(id, known);
        }
        self.known.get(&id)
    }
}
