//! Versioned JSON files: reading them, and changing them under the lock that all copies of the game share.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::trouble::FileTrouble;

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

pub(super) enum FileState<T> {
    Good(T),
    Nothing,
    Damaged,
    Newer,
    Unreadable(io::Error),
}

impl<T> FileState<T> {
    /// `None` where there is no file.
    pub fn found(self) -> Result<Option<T>, FileTrouble> {
        match self {
            FileState::Good(value) => Ok(Some(value)),
            FileState::Nothing => Ok(None),
            FileState::Damaged => Err(FileTrouble::Damaged),
            FileState::Newer => Err(FileTrouble::Newer),
            FileState::Unreadable(error) => Err(FileTrouble::Unreadable(error.to_string())),
        }
    }

    pub fn good(self) -> Option<T> {
        self.found().ok()?
    }
}

/// Reads a file and changes nothing. It counts as damaged where `accept` gives `None`.
pub(super) fn load<D: DeserializeOwned, T>(path: &Path, accept: impl FnOnce(D) -> Option<T>) -> FileState<T> {
    // Opening a named pipe would wait for ever.
    let bytes = match fs::metadata(path).and_then(|meta| meta.is_file().then(|| fs::read(path)).transpose()) {
        Ok(Some(bytes)) => bytes,
        Ok(None) => return FileState::Damaged,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return FileState::Nothing;
        }
        Err(error) => return FileState::Unreadable(error),
    };
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    match serde_json::from_slice(json) {
        Ok(VersionOnly { version: VERSION }) => {}
        Ok(VersionOnly { version }) if version > VERSION => return FileState::Newer,
        _ => return FileState::Damaged,
    }
    let accepted = serde_json::from_slice(json).ok().and_then(|file: Versioned<D>| accept(file.data));
    accepted.map_or(FileState::Damaged, FileState::Good)
}

/// The right to change the data folder. The system takes it back from a process that dies.
pub(super) struct FolderLock {
    _file: File,
}

impl FolderLock {
    pub fn take(root: &Path) -> io::Result<FolderLock> {
        fs::create_dir_all(root)?;
        let file = File::options().create(true).truncate(false).write(true).open(root.join("lock"))?;
        let asked = Instant::now();
        // Where the file system has no locks, it is better to save without one than not to save.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if asked.elapsed() > LOCK_PATIENCE {
                return Err(ErrorKind::WouldBlock.into());
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(FolderLock { _file: file })
    }

    /// Replaces the file whole or not at all.
    pub fn replace(&self, path: &Path, data: &impl Serialize) -> io::Result<()> {
        self.write(path, data, File::sync_all)
    }

    /// For each of an import's many new files, where waiting for the disk would take most of the time. A kill still
    /// leaves it whole or absent. A power cut may empty it, and then the import can be run again.
    pub fn create_unsynced(&self, path: &Path, data: &impl Serialize) -> io::Result<()> {
        self.write(path, data, |_| Ok(()))
    }

    fn write(&self, path: &Path, data: &impl Serialize, sync: fn(&File) -> io::Result<()>) -> io::Result<()> {
        let mut json = serde_json::to_vec(&Versioned { version: VERSION, data })?;
        json.push(b'\n');
        // The lock lets every write use one name, so kills leave at most this file behind.
        let partial = path.with_file_name("saving.tmp");
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let written = File::create(&partial).and_then(|mut file| file.write_all(&json).and_then(|()| sync(&file)));
        written.and_then(|()| fs::rename(&partial, path)).inspect_err(|_| drop(fs::remove_file(&partial)))
    }

    /// Renames a file to a name that nothing has yet, and returns that.
    pub fn set_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let mut names = (1..=u32::MAX).map(|number| path.with_extension(format!("damaged-{number}")));
        let aside = names.find(|name| fs::symlink_metadata(name).is_err()).ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(path, &aside).map(|()| aside)
    }
}

/// A path in `folder` that nothing has yet, with the file name of `like` or that and a number.
pub(super) fn vacant(folder: &Path, like: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let stem = like.file_stem().unwrap_or_default().to_string_lossy();
    let extension = like.extension().map(|end| format!(".{}", end.to_string_lossy())).unwrap_or_default();
    let numbered = (2..=u32::MAX).map(|number| format!("{stem}-{number}{extension}"));
    let mut paths = std::iter::once(format!("{stem}{extension}")).chain(numbered).map(|name| folder.join(name));
    paths.find(|path| fs::symlink_metadata(path).is_err()).ok_or(ErrorKind::AlreadyExists.into())
}

/// Moves a file to a vacant path in `folder`, and returns that.
pub(super) fn relocate(file: &Path, folder: &Path, like: &Path) -> io::Result<PathBuf> {
    let path = vacant(folder, like)?;
    fs::rename(file, &path).map(|()| path)
}
