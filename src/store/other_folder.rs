//! Merging another data folder into ours. The other folder is only read.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::disk::{self, FolderLock};
use super::document::{self, Document, Mergeable};
use super::layout::{LEVELS_FOLDER, PROGRESS_FOLDER, RECORDS_FOLDER, progress_path, sorted, stored_files};
use super::records::Imported;
use super::schema::LevelFile;
use super::trouble::{FileTrouble, MergeError};
use super::{LevelSets, MyLevels, Store, migration};
use crate::level::{LevelId, PuzzleId};
use crate::session::{GamesChange, SavedGames};

/// One stored file of the other folder, and what merging it did or why it could not be merged.
pub type MergedFile = (PathBuf, Result<Imported, MergeError>);

/// The levels and sets that imports have brought. None comes a second time, so what the player has changed or deleted
/// since stays so. The field names are stored.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Brought {
    /// By the hash of a level's file, the name that it has here.
    levels: BTreeMap<String, String>,
    /// By a set's name, the names here of its levels.
    sets: BTreeMap<String, BTreeSet<String>>,
}

impl Document for Brought {
    const NAME: &str = "imported";
}

pub fn is_data_folder(path: &Path) -> bool {
    let has_ids = |folder: &str| stored_files(&path.join(folder)).any(|file| file.id().is_some());
    let has_document = || stored_files(path).any(|file| disk::load(&file.path, Some::<Value>).good().is_some());
    has_ids(PROGRESS_FOLDER)
        || has_ids(RECORDS_FOLDER)
        || path.join(LEVELS_FOLDER).is_dir() && path.join("lock").is_file()
        || has_document()
}

pub(super) fn read_theirs<T: DeserializeOwned>(path: &Path) -> Result<T, MergeError> {
    disk::load(path, Some::<T>).found().and_then(|found| found.ok_or(FileTrouble::Damaged)).map_err(MergeError::Theirs)
}

pub(super) fn their_document<T: Document>(path: &Path) -> Result<T, MergeError> {
    Ok(document::read(&read_theirs::<Map<String, Value>>(path)?.into()))
}

impl Store {
    /// Takes records, snapshots, medals, own levels, sets and the `Profile`, each with its conflict copies. A game
    /// under way here stays as it is.
    pub fn merge_folder<Profile: Mergeable>(&mut self, other: &Path) -> Vec<MergedFile> {
        let with_ids = |folder| {
            sorted(stored_files(&other.join(folder))).into_iter().filter_map(|file| Some((file.id()?, file.path)))
        };
        let mut merged: Vec<MergedFile> = Vec::new();
        let mut recorded: HashSet<String> = HashSet::new();
        for (id, path) in with_ids(RECORDS_FOLDER) {
            let outcome = read_theirs::<SavedGames>(&path).map(|games| {
                recorded.extend(games.solutions().map(|game| game.lurd.to_ascii_lowercase()));
                self.merge_games(PuzzleId(id), games)
            });
            merged.push((path, outcome));
        }
        self.flush();
        for (id, path) in with_ids(PROGRESS_FOLDER) {
            let outcome = read_theirs(&path).and_then(|theirs| self.merge_progress(id, &theirs, &recorded));
            merged.extend(outcome.transpose().map(|outcome| (path, outcome)));
        }
        let mut report = |path: &Path, error: MergeError| merged.push((path.to_owned(), Err(error)));
        let theirs: Profile = whole_document(other, &mut report);
        self.change(|ours: &mut Profile| ours.take_in(theirs));
        self.merge_levels_and_sets(other, &mut report);
        merged
    }

    fn merge_levels_and_sets(&mut self, other: &Path, report: &mut impl FnMut(&Path, MergeError)) {
        let mut brought: Brought = self.read();
        let names = MyLevels::new(self.root()).copy_from(&MyLevels::new(other), &mut brought.levels, &mut *report);
        let mut theirs: LevelSets = whole_document(other, report);
        for set in theirs.sets.iter_mut().chain(&mut theirs.deleted) {
            set.levels = set.levels.iter().filter_map(|file| names.get(file).cloned()).collect();
        }
        theirs.sets.retain_mut(|set| {
            let is_new = !brought.sets.contains_key(&set.name);
            let known = brought.sets.entry(set.name.clone()).or_default();
            set.levels.retain(|file| known.insert(file.clone()));
            is_new || !set.levels.is_empty()
        });
        self.change(|ours: &mut LevelSets| ours.take_in(theirs));
        // An import that failed or was killed must bring the sets when it is run again.
        self.flush();
        if self.save_failure().is_none() {
            self.write(&brought);
        }
    }

    pub(super) fn merge_games(&mut self, puzzle: PuzzleId, theirs: SavedGames) -> Imported {
        let before = self.unchecked_games(puzzle).counts();
        let imported = Imported::of(&theirs, false);
        self.change_games(puzzle, vec![GamesChange::TakeOver(theirs)]);
        let after = self.record_counts(puzzle).unwrap_or_default();
        Imported { improved: !after.fallen_since(&before).is_empty(), ..imported }
    }

    /// Takes the medals, or the whole file where we have none. `None` where it has no solution but one of `recorded`.
    pub(super) fn merge_progress(
        &mut self,
        id: LevelId,
        theirs: &LevelFile,
        recorded: &HashSet<String>,
    ) -> Result<Option<Imported>, MergeError> {
        let path = progress_path(self.root(), id);
        let lock = FolderLock::take(self.root())?;
        let mut ours = disk::load(&path, Some::<LevelFile>).found().map_err(MergeError::Ours)?;
        // Our records cannot be found without the board, so our own best is taken to be what this file tells of.
        let our_best = ours.as_ref().and_then(|ours| {
            ours.best_solution.as_ref().map(|best| best.len() as u64).or(ours.earned().unaided.map(|score| score.moves))
        });
        match &mut ours {
            None => lock.create_unsynced(&path, theirs)?,
            Some(ours) => {
                if ours.take_medals(theirs) {
                    lock.replace(&path, ours)?;
                }
            }
        }
        drop(lock);
        self.known.remove(&id);
        self.unread.insert(id);
        let waiting = migration::moves_to_wait(theirs, recorded);
        let their_best = waiting.counts().moves.map(|counts| u64::from(counts.moves));
        if waiting.all().is_empty() {
            return Ok(None);
        }
        let improved = self.merge_games(PuzzleId(id), waiting).improved;
        Ok(their_best.map(|theirs| Imported {
            solutions: 1,
            snapshots: 0,
            improved: improved && our_best.is_none_or(|ours| theirs < ours),
        }))
    }
}

/// A folder's document with its conflict copies.
fn whole_document<T: Mergeable>(root: &Path, report: &mut impl FnMut(&Path, MergeError)) -> T {
    let mut whole = T::default();
    for file in sorted(stored_files(root).filter(|file| file.name == T::NAME)) {
        match their_document(&file.path) {
            Ok(part) => whole.take_in(part),
            Err(error) => report(&file.path, error),
        }
    }
    whole
}
