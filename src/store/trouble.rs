//! What can go wrong with the data folder.

use std::io;
use std::path::PathBuf;

use crate::format::Problem;

/// Why a stored file that is there cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FileTrouble {
    Damaged,
    Newer,
    /// In the system's words.
    Unreadable(String),
}

/// Why something is not on the disk.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum SaveFailure {
    /// A later release wrote the file.
    Newer,
    /// Another copy of the game does not let go of the folder.
    Held,
    /// In the system's words.
    System(String),
}

impl From<io::Error> for SaveFailure {
    fn from(error: io::Error) -> SaveFailure {
        match error.kind() {
            io::ErrorKind::WouldBlock => SaveFailure::Held,
            _ => SaveFailure::System(error.to_string()),
        }
    }
}

/// Something that the player is told once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum StoreWarning {
    /// A damaged file now has this name.
    SetAside(PathBuf),
    Newer(PathBuf),
    CannotSave {
        folder: PathBuf,
        cause: SaveFailure,
    },
    DraftTooNew,
    /// A value has no form in JSON.
    NotStorable(String),
    ConflictLeft {
        copy: PathBuf,
        cause: MergeError,
    },
}

/// Why a file of another data folder, or a conflict copy, was not merged.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum MergeError {
    Theirs(FileTrouble),
    Ours(FileTrouble),
    NotStored(SaveFailure),
}

impl From<io::Error> for MergeError {
    fn from(error: io::Error) -> MergeError {
        MergeError::NotStored(error.into())
    }
}

/// Why My levels was not changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MyLevelError {
    NoTitle,
    NotMine,
    /// A change to its file would lose them.
    HoldsOtherLevels,
    NotSaved(SaveFailure),
    NotDeleted(SaveFailure),
    NotRestored(SaveFailure),
    File(Problem),
}

impl From<Problem> for MyLevelError {
    fn from(problem: Problem) -> MyLevelError {
        MyLevelError::File(problem)
    }
}
