//! Trouble with the data folder, and what a solution or a snapshot is.

use std::path::Path;

use super::{Worded, say};
use crate::session::{GameCounts, Provenance};
use crate::store::{FileTrouble, MergeError, MyLevelError, SaveFailure, StoreWarning};

impl Worded for StoreWarning {
    fn words(&self) -> String {
        match self {
            StoreWarning::SetAside(path) => say!("store-set-aside", path = shown(path)),
            StoreWarning::Newer(path) => say!("store-newer", path = shown(path)),
            StoreWarning::CannotSave { folder, cause } => {
                say!("store-cannot-save", folder = shown(folder), cause = cause.words())
            }
            StoreWarning::DraftTooNew => say!("store-draft-too-new"),
            StoreWarning::NotStorable(cause) => say!("store-not-storable", cause),
            StoreWarning::ConflictLeft { copy, cause } => {
                say!("store-conflict-left", path = shown(copy), cause = cause.words())
            }
        }
    }
}

impl Worded for SaveFailure {
    fn words(&self) -> String {
        match self {
            SaveFailure::Newer => say!("save-failure-newer"),
            SaveFailure::Held => say!("save-failure-held"),
            SaveFailure::System(cause) => cause.clone(),
        }
    }
}

impl FileTrouble {
    pub fn describe(&self, path: &Path) -> String {
        self.about(&shown(path))
    }

    fn about(&self, file: &str) -> String {
        match self {
            FileTrouble::Damaged => say!("stored-file-damaged", file),
            FileTrouble::Newer => say!("stored-file-newer", file),
            FileTrouble::Unreadable(cause) => say!("stored-file-unreadable", file, cause),
        }
    }
}

impl Worded for MergeError {
    fn words(&self) -> String {
        match self {
            MergeError::Theirs(trouble) => trouble.about(&say!("merge-their-file")),
            MergeError::Ours(trouble) => trouble.about(&say!("merge-our-file")),
            MergeError::NotStored(cause) => say!("merge-not-stored", cause = cause.words()),
        }
    }
}

impl MyLevelError {
    /// `name` is the level's title, or what else stands for it.
    pub fn describe(&self, name: &str) -> String {
        match self {
            MyLevelError::NoTitle => say!("my-level-no-title", name),
            MyLevelError::NotMine => say!("my-level-not-mine", name),
            MyLevelError::HoldsOtherLevels => say!("my-level-holds-others", name),
            MyLevelError::NotSaved(cause) => say!("my-level-not-saved", name, cause = cause.words()),
            MyLevelError::NotDeleted(cause) => say!("my-level-not-deleted", name, cause = cause.words()),
            MyLevelError::NotRestored(cause) => say!("my-level-not-restored", name, cause = cause.words()),
            MyLevelError::File(problem) => problem.describe(name),
        }
    }
}

impl Worded for Provenance {
    fn words(&self) -> String {
        match self {
            Provenance::Played => say!("provenance-played"),
            Provenance::Helped | Provenance::Peeked => say!("provenance-helped"),
            Provenance::Imported => say!("provenance-imported"),
            Provenance::Optimised => say!("provenance-optimised"),
        }
    }
}

impl Worded for GameCounts {
    fn words(&self) -> String {
        say!("game-counts", moves = self.moves, pushes = self.pushes)
    }
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}
