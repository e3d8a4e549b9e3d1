//! The thread that writes, and what waits in memory until it has been written.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, SyncSender, TrySendError, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::disk::{self, FileState, FolderLock};
use super::document::{self, Shape};
use super::drafts::{DraftChange, DraftFile, EARLIER_FILE};
use super::migration;
use super::schema::LevelFile;
use super::trouble::{SaveFailure, StoreWarning};
use crate::level::Level;
use crate::session::{Earned, GamesChange, History, SavedGames};

/// How long changes gather before a write. The rest of the promised quarter second is left to the disk.
const GATHERING: Duration = Duration::from_millis(100);
/// How often a write that failed is tried again, when no other change comes.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// A round of more files than this is an import.
const MOST_SYNCED: usize = 32;
/// How long a round holds the lock before it gives another copy of the game a turn, and how long that has to take it.
const LONGEST_HOLD: Duration = Duration::from_millis(250);
const TURN: Duration = Duration::from_millis(5);
const PANIC_PATIENCE: Duration = Duration::from_secs(3);

pub(super) enum Content {
    Game {
        level: Arc<Level>,
        history: History,
        won: bool,
        earned: Earned,
    },
    Document {
        value: Value,
        shape: Shape,
    },
    Draft(DraftChange),
    /// In the order in which they were made.
    SavedGames(Vec<GamesChange>),
}

/// A change that is not on disk yet.
#[derive(Clone)]
pub(super) struct Pending {
    /// The document or the draft's board as this copy of the game knew it before the change. Null if there was none.
    pub base: Arc<Value>,
    pub content: Arc<Content>,
}

impl Content {
    /// The base of the changes that follow this one.
    fn as_base(&self) -> Value {
        match self {
            Content::Game { .. } | Content::SavedGames(_) => Value::Null,
            Content::Document { value, .. } => value.clone(),
            Content::Draft(change) => change.draft.board.clone(),
        }
    }
}

pub(super) struct Writer {
    shared: Arc<Shared>,
    wake: SyncSender<()>,
}

#[derive(Default)]
struct Shared {
    root: PathBuf,
    /// What could not be written stays here, and is tried again with the next write.
    unsaved: Mutex<BTreeMap<PathBuf, Pending>>,
    /// Why the last round of writes left something unsaved.
    failure: Mutex<Option<SaveFailure>>,
    /// Held for a whole round of writes, so that an older state never lands on a newer one.
    writing: Mutex<()>,
    warnings: Mutex<WarningQueue>,
}

#[derive(Default)]
struct WarningQueue {
    waiting: VecDeque<StoreWarning>,
    given: HashSet<StoreWarning>,
    /// Whether the player has been told of the present failure to save.
    has_failed: bool,
}

/// Locks a mutex even if a panic has poisoned it, because progress must still be saved after a panic.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Writer {
    pub fn start(root: PathBuf) -> Writer {
        let shared = Arc::new(Shared { root, ..Shared::default() });
        let (wake, woken) = sync_channel(1);
        let worker = Arc::downgrade(&shared);
        // If no thread can start, `submit` finds the channel closed and writes by itself.
        let _ = thread::Builder::new().name("store".into()).spawn(move || {
            let mut patience = Duration::MAX;
            while woken.recv_timeout(patience) != Err(RecvTimeoutError::Disconnected) {
                thread::sleep(GATHERING);
                let _ = woken.try_recv();
                let Some(shared) = worker.upgrade() else { return };
                shared.write_all();
                patience = if locked(&shared.failure).is_some() { RETRY_INTERVAL } else { Duration::MAX };
            }
        });
        Writer { shared, wake }
    }

    pub fn root(&self) -> &Path {
        &self.shared.root
    }

    /// A change that is still waiting for this path is replaced, but its base stays.
    pub fn submit(&self, path: PathBuf, base: Value, content: Content) {
        let mut unsaved = locked(&self.shared.unsaved);
        let base = unsaved.remove(&path).map_or_else(|| Arc::new(base), |waiting| waiting.base);
        unsaved.insert(path, Pending { base, content: Arc::new(content) });
        drop(unsaved);
        if let Err(TrySendError::Disconnected(())) = self.wake.try_send(()) {
            self.flush();
        }
    }

    pub fn unsaved(&self, path: &Path) -> Option<Pending> {
        locked(&self.shared.unsaved).get(path).cloned()
    }

    /// What the file holds, if `accept` takes it. A damaged file is set aside.
    pub fn load<D: DeserializeOwned, T>(&self, path: &Path, accept: impl Fn(D) -> Option<T>) -> Option<T> {
        let found = match disk::load(path, &accept) {
            // Another copy may have mended it meanwhile, so look again under the lock.
            FileState::Damaged => FolderLock::take(self.root()).and_then(|lock| self.shared.load(&lock, path, &accept)),
            found => self.shared.report(path, found),
        };
        found.map_err(|error| self.shared.fail(error)).ok()?.good()
    }

    pub fn warn(&self, warning: StoreWarning) {
        self.shared.warn(warning);
    }

    pub fn take_warning(&self) -> Option<StoreWarning> {
        locked(&self.shared.warnings).waiting.pop_front()
    }

    pub fn failure(&self) -> Option<SaveFailure> {
        locked(&self.shared.failure).clone()
    }

    pub fn flush(&self) {
        self.shared.write_all();
    }

    pub fn flusher(&self) -> impl Fn() + Send + Sync + 'static + use<> {
        let shared = Arc::downgrade(&self.shared);
        move || {
            let Some(shared) = shared.upgrade() else { return };
            let (done, finished) = sync_channel(1);
            let _ = thread::Builder::new().name("store".into()).spawn(move || {
                shared.write_all();
                done.send(())
            });
            let _ = finished.recv_timeout(PANIC_PATIENCE);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

impl Shared {
    fn write_all(&self) {
        let _writing = locked(&self.writing);
        let round = locked(&self.unsaved).clone();
        if round.is_empty() {
            return;
        }
        let failure = self.write_round(round).err();
        locked(&self.warnings).has_failed &= failure.is_some();
        *locked(&self.failure) = failure;
    }

    /// Writes as many of the files as it can. The error says why one was left.
    fn write_round(&self, round: BTreeMap<PathBuf, Pending>) -> Result<(), SaveFailure> {
        let failed = |error: io::Error| self.fail(error);
        let mut lock = FolderLock::take(&self.root).map_err(failed)?;
        let mut taken = Instant::now();
        let is_import = round.len() > MOST_SYNCED;
        let mut outcome = Ok(());
        for (path, pending) in round {
            if taken.elapsed() > LONGEST_HOLD {
                drop(lock);
                thread::sleep(TURN);
                lock = FolderLock::take(&self.root).map_err(failed)?;
                taken = Instant::now();
            }
            match self.write(&lock, &path, &pending, is_import) {
                Ok(true) => self.note_written(&path, &pending.content),
                Ok(false) => outcome = Err(SaveFailure::Newer),
                Err(error) => outcome = Err(failed(error)),
            }
        }
        outcome
    }

    fn note_written(&self, path: &Path, written: &Arc<Content>) {
        let mut unsaved = locked(&self.unsaved);
        match unsaved.get_mut(path) {
            Some(newer) if !Arc::ptr_eq(&newer.content, written) => newer.base = Arc::new(written.as_base()),
            _ => drop(unsaved.remove(path)),
        }
    }

    /// Merges a change with what the file holds by now. False where the file belongs to a newer version.
    fn write(&self, lock: &FolderLock, path: &Path, pending: &Pending, is_import: bool) -> io::Result<bool> {
        match &*pending.content {
            Content::Document { value, shape } => match self.load(lock, path, Some::<Map<String, Value>>)? {
                FileState::Newer => return Ok(false),
                FileState::Good(stored) => {
                    lock.replace(path, &document::merge(&pending.base, value, &stored.into(), *shape))?
                }
                _ => lock.replace(path, value)?,
            },
            Content::Draft(change) => return self.write_draft(lock, path, &pending.base, change),
            Content::SavedGames(changes) => {
                let stored = match self.load(lock, path, Some::<SavedGames>)? {
                    FileState::Newer => return Ok(false),
                    found => found.good(),
                };
                let is_new = stored.is_none();
                let mut games = stored.unwrap_or_default();
                for change in changes {
                    games.apply(change);
                }
                if is_new && is_import { lock.create_unsynced(path, &games)? } else { lock.replace(path, &games)? }
            }
            Content::Game { level, history, won, earned } => {
                let (mut earned, mut best_solution) = (*earned, None);
                match self.load(lock, path, |file: LevelFile| file.replay(level))? {
                    FileState::Newer => return Ok(false),
                    FileState::Good(stored) => {
                        earned.merge(stored.earned, &level.board);
                        best_solution = migration::best_still_owed(&self.root, &level.board, &stored);
                    }
                    _ => {}
                }
                let mut file = LevelFile::new(history, *won, earned);
                file.best_solution = best_solution;
                lock.replace(path, &file)?;
            }
        }
        Ok(true)
    }

    /// The earlier drafts are written first, so that a failure between the two files loses no board.
    fn write_draft(&self, lock: &FolderLock, path: &Path, base: &Value, change: &DraftChange) -> io::Result<bool> {
        let stored = match self.load(lock, path, Some::<DraftFile>)? {
            FileState::Newer => return Ok(false),
            found => found.good(),
        };
        if !change.replaced.is_empty() || stored.as_ref().is_some_and(|stored| stored.board != *base) {
            let earlier_path = path.with_file_name(EARLIER_FILE);
            let before = match self.load(lock, &earlier_path, Some::<Vec<Value>>)? {
                FileState::Newer => return Ok(false),
                found => found.good().unwrap_or_default(),
            };
            let mut earlier = before.clone();
            change.update_earlier(base, stored.as_ref(), &mut earlier);
            if earlier != before {
                lock.replace(&earlier_path, &earlier)?;
            }
        }
        lock.replace(path, &change.draft).map(|()| true)
    }

    fn load<D: DeserializeOwned, T>(
        &self,
        lock: &FolderLock,
        path: &Path,
        accept: impl FnOnce(D) -> Option<T>,
    ) -> io::Result<FileState<T>> {
        match disk::load(path, accept) {
            FileState::Damaged => {
                let aside = lock.set_aside(path)?;
                self.warn(StoreWarning::SetAside(aside));
                Ok(FileState::Nothing)
            }
            found => self.report(path, found),
        }
    }

    fn report<T>(&self, path: &Path, found: FileState<T>) -> io::Result<FileState<T>> {
        if let FileState::Newer = found {
            self.warn(StoreWarning::Newer(path.to_owned()));
        }
        match found {
            FileState::Unreadable(error) => Err(error),
            found => Ok(found),
        }
    }

    fn fail(&self, error: io::Error) -> SaveFailure {
        let cause = SaveFailure::from(error);
        let mut warnings = locked(&self.warnings);
        if !warnings.has_failed {
            warnings.has_failed = true;
            warnings.waiting.push_back(StoreWarning::CannotSave { folder: self.root.clone(), cause: cause.clone() });
        }
        cause
    }

    fn warn(&self, warning: StoreWarning) {
        let mut warnings = locked(&self.warnings);
        if warnings.given.insert(warning.clone()) {
            warnings.waiting.push_back(warning);
        }
    }
}
