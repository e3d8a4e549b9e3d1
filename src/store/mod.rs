//! Progress and settings on disk. Nothing here fails: trouble becomes a warning, and play goes on from memory.

mod conflicts;
mod disk;
mod document;
mod drafts;
mod inspect;
mod layout;
#[cfg(test)]
mod merge_tests;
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
mod trouble;
mod writer;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use disk::FileState;
use document::Shape;
pub use document::{Document, Mergeable};
pub use drafts::Drafts;
use drafts::{DRAFT_FILE, DraftChange, DraftFile, EARLIER_FILE};
pub use inspect::{PlayState, inspect};
use layout::{PROGRESS_FOLDER, RECORDS_FOLDER, StoredFile, progress_path, stored_files};
pub use my_levels::{Deleted, MyLevels};
pub use other_folder::is_data_folder;
pub use records::{Imported, ReadAhead};
use schema::{LevelFile, StoredGame};
pub use sets::{LevelSet, LevelSets};
pub use trouble::{FileTrouble, MergeError, MyLevelError, SaveFailure, StoreWarning};
use writer::{Content, Pending, Writer};

use crate::level::{Level, LevelId, PuzzleId};
use crate::session::{Earned, History, LevelProgress, Provenance, RecordCounts, Session};

/// What the picker needs of a level, without its history.
struct CachedGame {
    moves: u64,
    won: bool,
    earned: Earned,
    /// The length of a best solution that an earlier release stored, which the records may not have yet.
    earlier_best: Option<u64>,
    /// Whether the file was replayed on its level, so that what it earned may be written again.
    checked: bool,
}

impl CachedGame {
    fn of(session: &Session, earned: Earned) -> CachedGame {
        CachedGame { moves: session.moves(), won: session.is_won(), earned, earlier_best: None, checked: true }
    }

    fn progress(&self) -> LevelProgress {
        let Earned { solved_unpeeked, unaided: best_unaided, has_letter } = self.earned;
        LevelProgress {
            moves: self.moves,
            won_now: self.won,
            best_moves: self.earlier_best,
            solved_unpeeked,
            best_unaided,
            has_letter,
        }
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

    /// Merges a sync tool's conflict copies. Else it creates nothing until there is something to keep.
    pub fn open(root: PathBuf) -> Store {
        let files_in = |folder| -> (Vec<StoredFile>, Vec<StoredFile>) {
            stored_files(&root.join(folder)).filter(|file| file.id().is_some()).partition(|file| file.is_conflict_copy)
        };
        let (progress_copies, progress) = files_in(PROGRESS_FOLDER);
        let (records_copies, records) = files_in(RECORDS_FOLDER);
        let mut store = Store {
            unread: progress.iter().filter_map(StoredFile::id).collect(),
            unread_records: records.iter().filter_map(StoredFile::id).map(PuzzleId).collect(),
            record_counts: HashMap::new(),
            known: HashMap::new(),
            documents: HashMap::new(),
            draft_board: Value::Null,
            writer: Writer::start(root),
        };
        store.merge_conflict_copies(records_copies, progress_copies);
        store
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
        if let Some(Content::Game { history, earned, .. }) = unsaved.as_deref()
            && let Some(session) = Session::restore(level.clone(), history.clone())
        {
            let mut earned = *earned;
            earned.merge(stored.as_ref().map(|stored| stored.earned).unwrap_or_default(), &level.board);
            stored = Some(StoredGame { session, earned, earlier_best: stored.and_then(|stored| stored.earlier_best) });
        }
        self.take_over_wins(&level.board, stored.as_ref());
        self.unread.remove(&id);
        self.known.remove(&id);
        let Some(StoredGame { session, earned, .. }) = stored else { return Session::new(level) };
        self.known.insert(id, CachedGame::of(&session, earned));
        session
    }

    /// Call after every change. It notes a win and leaves the writing to another thread.
    pub fn keep(&mut self, id: LevelId, session: &Session) {
        if self.known(id).is_some_and(|known| !known.checked) {
            self.resume(session.level().clone());
        }
        let mut earned = match self.known(id) {
            Some(known) => known.earned,
            None if *session.full_history() == History::default() => return,
            None => Earned::default(),
        };
        let board = &session.level().board;
        if session.has_solved() && board.is_reversed() {
            self.keep_reverse_win(session);
        } else if session.has_solved() {
            self.keep_solution(board, &session.dirs(), Provenance::of(session.aids()));
        }
        earned.merge(Earned::of(session), board);
        self.store_game(id, session, earned);
    }

    fn store_game(&mut self, id: LevelId, session: &Session, earned: Earned) {
        let (level, history) = (session.level().clone(), session.full_history().clone());
        let game = Content::Game { level, history, won: session.is_won(), earned };
        self.writer.submit(progress_path(self.root(), id), Value::Null, game);
        self.known.insert(id, CachedGame::of(session, earned));
    }

    /// Whether the stored game of this very board stands at a win. `None` for a board that was never played.
    pub fn is_won_now(&mut self, id: LevelId) -> Option<bool> {
        self.known(id).map(|known| known.won)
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
            self.writer.submit(self.document_path::<T>(), base, Content::Document { value, shape: Shape::of::<T>() });
        }
    }

    /// Changes the document as it is stored now, which a second copy of the game may have added to, and returns it.
    pub fn change<T: Document>(&mut self, change: impl FnOnce(&mut T)) -> T {
        let mut document: T = self.read();
        change(&mut document);
        self.write(&document);
        document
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
            self.writer.warn(StoreWarning::DraftTooNew);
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
    pub fn take_warning(&mut self) -> Option<StoreWarning> {
        self.writer.take_warning()
    }

    /// Why something that was kept is not on disk, for as long as that lasts. Failed writes are tried again by
    /// themselves. A write that is merely waiting its turn does not count, so `flush` first for a final answer.
    pub fn save_failure(&self) -> Option<SaveFailure> {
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
        let warn = |error: &serde_json::Error| self.writer.warn(StoreWarning::NotStorable(error.to_string()));
        serde_json::to_value(value).inspect_err(warn).ok()
    }

    fn known(&mut self, id: LevelId) -> Option<&CachedGame> {
        if self.unread.remove(&id)
            && let FileState::Good(known) = disk::load(&progress_path(self.root(), id), |file: LevelFile| {
                let earlier_best = file.best_solution.as_ref().map(|best| best.len() as u64);
                Some(CachedGame {
                    moves: file.standing_moves()?,
                    won: file.won,
                    earned: file.earned(),
                    earlier_best,
                    checked: false,
                })
            })
        {
            self.known.insert(id, known);
        }
        self.known.get(&id)
    }
}
