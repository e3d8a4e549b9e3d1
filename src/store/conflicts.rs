//! The copies that a sync tool leaves when two machines have changed one file. Each is merged into its original, and
//! goes to the bin once that is on disk.

use std::collections::HashSet;
use std::path::Path;

use serde_json::Value;

use super::disk::{self, FolderLock};
use super::document::Mergeable;
use super::drafts::{DRAFT_FILE, DraftFile, EARLIER_FILE};
use super::layout::{BIN_FOLDER, StoredFile, sorted, stored_files};
use super::other_folder::{read_theirs, their_document};
use super::trouble::{MergeError, StoreWarning};
use super::{LevelSets, Store};
use crate::level::PuzzleId;

impl Store {
    /// `records` and `progress` are the conflict copies in those folders.
    pub(super) fn merge_conflict_copies(&mut self, records: Vec<StoredFile>, progress: Vec<StoredFile>) {
        self.merge_copies(records, |store, copy| {
            if let Some(id) = copy.id() {
                store.merge_games(PuzzleId(id), read_theirs(&copy.path)?);
            }
            Ok(())
        });
        self.merge_copies(progress, |store, copy| match copy.id() {
            Some(id) => store.merge_progress(id, &read_theirs(&copy.path)?, &HashSet::new()).map(drop),
            None => Ok(()),
        });
        self.merge_conflict_copies_of::<LevelSets>();
        self.merge_copies(copies_of(self.root(), DRAFT_FILE), |store, copy| {
            let draft: DraftFile = read_theirs(&copy.path)?;
            store.add_earlier_drafts(Vec::from_iter((!draft.is_safe).then_some(draft.board)))
        });
        let copies = copies_of(self.root(), EARLIER_FILE);
        self.merge_copies(copies, |store, copy| store.add_earlier_drafts(read_theirs(&copy.path)?));
    }

    pub fn merge_conflict_copies_of<T: Mergeable>(&mut self) {
        self.merge_copies(copies_of(self.root(), T::NAME), |store, copy| {
            let theirs = their_document(&copy.path)?;
            store.change(|ours: &mut T| ours.take_in(theirs));
            Ok(())
        });
    }

    fn merge_copies(
        &mut self,
        copies: Vec<StoredFile>,
        merge: impl Fn(&mut Store, &StoredFile) -> Result<(), MergeError>,
    ) {
        let mut merged = Vec::new();
        for copy in sorted(copies.into_iter()) {
            match merge(self, &copy) {
                Ok(()) => merged.push(copy.path),
                Err(cause) => self.writer.warn(StoreWarning::ConflictLeft { copy: copy.path, cause }),
            }
        }
        self.flush();
        if self.save_failure().is_none() {
            for path in merged {
                // One that cannot be moved is merged again at the next start, which changes nothing.
                let _ = disk::relocate(&path, &self.root().join(BIN_FOLDER), &path);
            }
        }
    }

    fn add_earlier_drafts(&self, mut boards: Vec<Value>) -> Result<(), MergeError> {
        let (path, lock) = (self.root().join(EARLIER_FILE), FolderLock::take(self.root())?);
        let ours = disk::load(&path, Some::<Vec<Value>>).found().map_err(MergeError::Ours)?.unwrap_or_default();
        boards.retain(|board| !ours.contains(board));
        Ok(lock.replace(&path, &[ours, boards].concat())?)
    }
}

fn copies_of(root: &Path, name: &str) -> Vec<StoredFile> {
    stored_files(root).filter(|file| file.is_conflict_copy && file.name == name.trim_end_matches(".json")).collect()
}
