//! The thread that writes, and what waits in memory until it has been written.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, SyncSender, TrySendError, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use serde::de::{DeserializeOwned, IgnoredAny};

use super::disk::{self, Found, Lock};
use super::schema::LevelFile;
use crate::level::Level;
use crate::session::Best;
use crate::session::Record;
use crate::words::one_line;

/// How long changes gather before a write. The rest of the promised quarter second is left to the disk.
const GATHERING: Duration = Duration::from_millis(100);
/// How often a write that failed is tried again, when no other change comes.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
const PANIC_PATIENCE: Duration = Duration::from_secs(3);

pub(super) enum Content {
    Game { level: Arc<Level>, record: Record, won: bool, best: Best },
    Document(serde_json::Value),
}

pub(super) struct Writer {
    shared: Arc<Shared>,
    wake: SyncSender<()>,
}

struct Shared {
    root: PathBuf,
    /// What could not be written stays here, and is tried again with the next write.
    unsaved: Mutex<BTreeMap<PathBuf, Arc<Content>>>,
    /// Why the last round of writes left something unsaved.
    failure: Mutex<Option<String>>,
    /// Held for a whole round of writes, so that an older state never lands on a newer one.
    writing: Mutex<()>,
    warnings: Mutex<Warnings>,
}

#[derive(Default)]
struct Warnings {
    waiting: VecDeque<String>,
    given: HashSet<String>,
    has_failed: bool,
}

/// A panic elsewhere is the very moment when progress must still be saved.
fn held<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn shown(path: &Path) -> String {
    one_line(&path.to_string_lossy())
}

impl Writer {
    pub fn start(root: PathBuf) -> Writer {
        let (unsaved, failure, writing, warnings) = Default::default();
        let shared = Arc::new(Shared { root, unsaved, failure, writing, warnings });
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
                patience = if held(&shared.failure).is_some() { RETRY_INTERVAL } else { Duration::MAX };
            }
        });
        Writer { shared, wake }
    }

    pub fn root(&self) -> &Path {
        &self.shared.root
    }

    pub fn submit(&self, path: PathBuf, content: Content) {
        held(&self.shared.unsaved).insert(path, Arc::new(content));
        if let Err(TrySendError::Disconnected(())) = self.wake.try_send(()) {
            self.flush();
        }
    }

    pub fn unsaved(&self, path: &Path) -> Option<Arc<Content>> {
        held(&self.shared.unsaved).get(path).cloned()
    }

    /// What the file holds, if `accept` takes it. A damaged file is set aside.
    pub fn load<D: DeserializeOwned, T>(&self, path: &Path, accept: impl Fn(D) -> Option<T>) -> Option<T> {
        let found = match disk::load(path, &accept) {
            // Another copy may have mended it meanwhile, so look again under the lock.
            Found::Damaged => Lock::take(self.root()).and_then(|lock| self.shared.load(&lock, path, &accept)),
            found => self.shared.report(path, found),
        };
        match found.inspect_err(|error| self.shared.fail(error)) {
            Ok(Found::Good(value)) => Some(value),
            _ => None,
        }
    }

    pub fn warn(&self, warning: String) {
        self.shared.warn(warning);
    }

    pub fn take_warning(&self) -> Option<String> {
        held(&self.shared.warnings).waiting.pop_front()
    }

    pub fn failure(&self) -> Option<String> {
        held(&self.shared.failure).clone()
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
        let _writing = held(&self.writing);
        let round = held(&self.unsaved).clone();
        if round.is_empty() {
            return;
        }
        let failure = self.write_round(round).err();
        *held(&self.failure) = failure;
    }

    /// Writes as many of the files as it can. The error says why one was left.
    fn write_round(&self, round: BTreeMap<PathBuf, Arc<Content>>) -> Result<(), String> {
        let failed = |error: io::Error| {
            self.fail(&error);
            error.to_string()
        };
        let lock = Lock::take(&self.root).map_err(failed)?;
        let mut outcome = Ok(());
        for (path, content) in round {
            match self.write(&lock, &path, &content) {
                Ok(true) => held(&self.unsaved).retain(|_, latest| !Arc::ptr_eq(latest, &content)),
                Ok(false) => outcome = Err("a newer Mr. Mover wrote the file".to_owned()),
                Err(error) => outcome = Err(failed(error)),
            }
        }
        outcome
    }

    /// False where the file belongs to a newer version.
    fn write(&self, lock: &Lock, path: &Path, content: &Content) -> io::Result<bool> {
        match content {
            Content::Document(value) => match self.load(lock, path, |_: IgnoredAny| Some(()))? {
                Found::Newer => return Ok(false),
                _ => lock.replace(path, value)?,
            },
            Content::Game { level, record, won, best } => {
                let mut best = best.clone();
                match self.load(lock, path, |file: LevelFile| file.replay(level))? {
                    Found::Newer => return Ok(false),
                    Found::Good((_, stored)) => best.merge(stored, &level.board),
                    _ => {}
                }
                lock.replace(path, &LevelFile::new(record, *won, &best))?;
            }
        }
        Ok(true)
    }

    fn load<D: DeserializeOwned, T>(
        &self,
        lock: &Lock,
        path: &Path,
        accept: impl FnOnce(D) -> Option<T>,
    ) -> io::Result<Found<T>> {
        match disk::load(path, accept) {
            Found::Damaged => {
                let aside = lock.set_aside(path)?;
                self.warn(format!("A damaged file was set aside, and its part starts afresh: {}", shown(&aside)));
                Ok(Found::Nothing)
            }
            found => self.report(path, found),
        }
    }

    fn report<T>(&self, path: &Path, found: Found<T>) -> io::Result<Found<T>> {
        if let Found::Newer = found {
            self.warn(format!("A newer Mr. Mover wrote this file, so this one will not save to it: {}", shown(path)));
        }
        match found {
            Found::Unreadable(error) => Err(error),
            found => Ok(found),
        }
    }

    fn fail(&self, error: &io::Error) {
        let first = !std::mem::replace(&mut held(&self.warnings).has_failed, true);
        if first {
            self.warn(format!("Progress cannot be saved in {}: {error}. You can play on.", shown(&self.root)));
        }
    }

    fn warn(&self, warning: String) {
        let mut warnings = held(&self.warnings);
        if warnings.given.insert(warning.clone()) {
            warnings.waiting.push_back(warning);
        }
    }
}
