//! Versioned JSON files: reading them, and changing them under the lock that all copies of the game share.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;
/// A copy of the game that was suspended while it held the lock must not hold up this one.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    data: T,
}

#[derive(Deserialize)]
struct VersionOnly {
    version: u64,
}

pub(super) enum Found<T> {
    Good(T),
    Nothing,
    Damaged,
    Newer,
    Unreadable(io::Error),
}

/// Reads a file and changes nothing. It counts as damaged where `accept` gives `None`.
pub(super) fn load<D: DeserializeOwned, T>(path: &Path, accept: impl FnOnce(D) -> Option<T>) -> Found<T> {
    // Opening a named pipe would wait for ever.
    let bytes = match fs::metadata(path).and_then(|meta| meta.is_file().then(|| fs::read(path)).transpose()) {
        Ok(Some(bytes)) => bytes,
        Ok(None) => return Found::Damaged,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Found::Nothing,
        Err(error) => return Found::Unreadable(error),
    };
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    match serde_json::from_slice(json) {
        Ok(VersionOnly { version: VERSION }) => {}
        Ok(VersionOnly { version }) if version > VERSION => return Found::Newer,
        _ => return Found::Damaged,
    }
    let accepted = serde_json::from_slice(json).ok().and_then(|file: Versioned<D>| accept(file.data));
    accepted.map_or(Found::Damaged, Found::Good)
}

/// The right to change the data folder. The system takes it back from a process that dies.
pub(super) struct Lock {
    _file: File,
}

impl Lock {
    pub fn take(root: &Path) -> io::Result<Lock> {
        fs::create_dir_all(root)?;
        let file = File::options().create(true).truncate(false).write(true).open(root.join("lock"))?;
        let asked = Instant::now();
        // Where the file system has no locks, saving without one beats not saving.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if asked.elapsed() > LOCK_PATIENCE {
                return Err(io::Error::other("another copy of the game is holding the folder"));
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(Lock { _file: file })
    }

    /// Replaces the file whole or not at all.
    pub fn replace(&self, path: &Path, data: &impl Serialize) -> io::Result<()> {
        let mut json = serde_json::to_vec(&Versioned { version: VERSION, data })?;
        json.push(b'\n');
        // The lock lets every write use one name, so kills leave at most this file behind.
        let partial = path.with_file_name("saving.tmp");
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let written = File::create(&partial).and_then(|mut file| file.write_all(&json).and_then(|()| file.sync_all()));
        written.and_then(|()| fs::rename(&partial, path)).inspect_err(|_| drop(fs::remove_file(&partial)))
    }

    /// Renames a file to a name that nothing has yet, and returns that.
    pub fn set_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let mut names = (1..=u32::MAX).map(|number| path.with_extension(format!("damaged-{number}")));
        let aside = names.find(|name| fs::symlink_metadata(name).is_err()).ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(path, &aside).map(|()| aside)
    }
}
