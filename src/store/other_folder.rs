//! Merging another data folder into ours. The other folder is only read.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::disk::{self, FileState, FolderLock};
use super::records::Imported;
use super::schema::{LevelFile, PROGRESS_FOLDER, RECORDS_FOLDER, progress_path, records_path, stored_ids};
use super::{MyLevels, Store, document, migration};
use crate::level::{LevelId, PuzzleId};
use crate::session::{GameCounts, GamesChange, Provenance, SavedGame, SavedGames};

const PROFILE_FILE: &str = "places.json";
/// What was earned, of all that the profile holds. The rest is about files on the other machine.
const EARNED_KEYS: [&str; 2] = ["dailies", "pars"];

/// One stored file of the other folder, and what merging it did or why it could not be merged.
pub type MergedFile = (PathBuf, Result<Imported, String>);

pub fn is_data_folder(path: &Path) -> bool {
    [PROGRESS_FOLDER, RECORDS_FOLDER].into_iter().any(|folder| stored_ids(path, folder).next().is_some())
}

fn read<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T, String> {
    let state = disk::load(path, Some::<T>);
    let trouble = state.trouble().unwrap_or_else(|| "is gone".to_owned());
    state.good().ok_or(format!("this file {trouble}"))
}

fn sorted_ids(root: &Path, folder: &str) -> Vec<LevelId> {
    let mut ids: Vec<LevelId> = stored_ids(root, folder).collect();
    ids.sort_unstable();
    ids
}

fn unreplayed(lurd: String, provenance: Provenance, wins: bool) -> SavedGame {
    SavedGame {
        position: lurd.len(),
        counts: GameCounts { moves: lurd.len() as u32, ..GameCounts::default() },
        lurd,
        wins,
        provenance,
        name: String::new(),
        notes: String::new(),
        was_cut_off: false,
    }
}

impl Store {
    /// Takes records, snapshots, medals, daily wins and own levels. A game under way here stays as it is.
    pub fn merge_folder(&mut self, other: &Path) -> Vec<MergedFile> {
        let mut merged: Vec<MergedFile> = Vec::new();
        let mut solutions: HashSet<String> = HashSet::new();
        for puzzle in sorted_ids(other, RECORDS_FOLDER).into_iter().map(PuzzleId) {
            let path = records_path(other, puzzle);
            let outcome = read::<SavedGames>(&path).map(|games| {
                solutions.extend(games.solutions().map(|game| game.lurd.to_ascii_lowercase()));
                self.merge_games(puzzle, &games)
            });
            merged.push((path, outcome));
        }
        self.flush();
        for id in sorted_ids(other, PROGRESS_FOLDER) {
            let path = progress_path(other, id);
            let outcome = read(&path).and_then(|theirs| self.merge_progress(id, &theirs, &solutions));
            merged.extend(outcome.transpose().map(|outcome| (path, outcome)));
        }
        let profile = other.join(PROFILE_FILE);
        merged.extend(self.merge_profile(&profile).err().map(|cause| (profile, Err(cause))));
        let levels = MyLevels::new(self.root()).copy_from(&MyLevels::new(other));
        merged.extend(levels.err().map(|problem| (other.to_owned(), Err(problem.cause))));
        merged
    }

    fn merge_games(&mut self, puzzle: PuzzleId, theirs: &SavedGames) -> Imported {
        let before = self.unchecked_games(puzzle).counts();
        self.change_games(puzzle, theirs.all().iter().cloned().map(GamesChange::TakeOver).collect());
        let after = self.record_counts(puzzle).unwrap_or_default();
        Imported::of(theirs, !after.fallen_since(&before).is_empty())
    }

    /// `None` where the file has no solution but one of `reported`.
    fn merge_progress(
        &mut self,
        id: LevelId,
        theirs: &LevelFile,
        reported: &HashSet<String>,
    ) -> Result<Option<Imported>, String> {
        let best = theirs.best().ok_or("this file is damaged")?;
        let our_moves = self.merge_medals(id, theirs)?;
        self.known.remove(&id);
        self.unread.insert(id);
        let Some(dirs) = &best.solution else { return Ok(None) };
        // With no board there is no replay. The moves wait under the board's id until that board is read.
        let runs = theirs.runs_with_pushes().map(|(lurd, aids)| unreplayed(lurd, Provenance::of(aids), false));
        let other_runs = runs.filter(|run| run.lurd.len() > dirs.len() && !reported.contains(&run.lurd));
        self.change_games(PuzzleId(id), other_runs.map(GamesChange::TakeOver).collect());
        let lurd: String = dirs.iter().map(|dir| dir.letter()).collect();
        if reported.contains(&lurd) {
            return Ok(None);
        }
        let game = unreplayed(lurd, migration::provenance(&best), true);
        let imported = self.merge_games(PuzzleId(id), &vec![game].into());
        let is_shorter = our_moves.is_none_or(|ours| best.moves() < Some(ours));
        Ok(Some(Imported { improved: imported.improved && is_shorter, ..imported }))
    }

    /// Takes the whole file where we have none. Returns the length of our own best solution before that.
    fn merge_medals(&self, id: LevelId, theirs: &LevelFile) -> Result<Option<u64>, String> {
        let failed = |error: std::io::Error| format!("it could not be stored: {error}");
        let path = progress_path(self.root(), id);
        let lock = FolderLock::take(self.root()).map_err(failed)?;
        match disk::load(&path, Some::<LevelFile>) {
            FileState::Nothing => lock.create_unsynced(&path, theirs).map(|()| None).map_err(failed),
            FileState::Good(mut ours) => {
                if ours.take_medals(theirs) {
                    lock.replace(&path, &ours).map_err(failed)?;
                }
                Ok(ours.best().and_then(|best| best.moves()))
            }
            state => Err(format!("our own file for this level {}", state.trouble().unwrap_or_default())),
        }
    }

    fn merge_profile(&self, path: &Path) -> Result<(), String> {
        if !path.exists() {
            return Ok(());
        }
        let mut theirs: Map<String, Value> = read(path)?;
        theirs.retain(|key, _| EARNED_KEYS.contains(&key.as_str()));
        let failed = |error: std::io::Error| format!("it could not be stored: {error}");
        let own_path = self.root().join(PROFILE_FILE);
        let lock = FolderLock::take(self.root()).map_err(failed)?;
        let ours: Value = if own_path.exists() { read::<Map<String, Value>>(&own_path)? } else { Map::new() }.into();
        let both = document::merge(&Value::Null, &ours, &theirs.into(), &[]);
        if both == ours { Ok(()) } else { lock.replace(&own_path, &both).map_err(failed) }
    }
}
