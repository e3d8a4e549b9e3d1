//! What there is to play: collections, recent files, pars and the medals earned against them.

mod dailies;
mod export;
#[cfg(test)]
mod export_tests;
mod import;
mod improve;
mod index;
mod letters;
#[cfg(test)]
mod merge_tests;
mod pack;
mod profile;
#[cfg(test)]
mod tests;
mod town;

use std::path::Path;

use rustc_hash::FxHashMap;

pub use export::{ExportRequest, ExportSource, ExportedLevel, is_zip_name};
pub use import::import_levels;
pub use improve::{CollectionImprover, SECONDS_A_LEVEL, record_for};
pub use index::{IndexedCollection, IndexedLevel, ScanProgress, holds_collections, scan};
pub use letters::LostLetters;
pub use pack::{LevelRef, MY_LEVELS, PASTED_LEVEL, Pack, Source};
pub use profile::{DailyWin, PASTED, Profile, Recent};
pub use town::{Address, Town};

use crate::generate::{Day, Kind};
use crate::grid::Dir;
use crate::level::{Level, LevelId, Orientation};
use crate::session::{Medal, medal};
use crate::store::Store;

/// The player's profile, and the one place that knows a level's par.
pub struct Library {
    profile: Profile,
    /// Solutions proven shortest in this run. The profile stores only their lengths.
    shortest: FxHashMap<LevelId, Vec<Dir>>,
    /// The shortest win of the last test play, until the editor takes it.
    trial_win: Option<Vec<Dir>>,
}

impl Library {
    pub fn open(store: &mut Store) -> Library {
        store.merge_conflict_copies_of::<Profile>();
        Library { profile: store.read(), shortest: FxHashMap::default(), trial_win: None }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// A solution of `level` that is known to be shortest. `id` is the level's, which is slow to work out again.
    pub fn shortest_solution<'a>(&'a self, source: &Source, level: &'a Level, id: LevelId) -> Option<&'a [Dir]> {
        let from_notes = if source.has_shortest_solutions() { level.notes.solution.as_ref() } else { None };
        self.shortest.get(&id).or(from_notes).map(Vec::as_slice)
    }

    /// The fewest moves that win, where that has been proven.
    pub fn par(&self, source: &Source, level: &Level, id: LevelId) -> Option<u64> {
        self.shortest_solution(source, level, id).map(|moves| moves.len() as u64).or_else(|| self.profile.par(id))
    }

    /// The par of a pack's level under its own rules.
    pub fn par_of(&self, pack: &Pack, index: usize) -> Option<u64> {
        let entry = pack.entry(index)?;
        self.par(&pack.source, &entry.loaded.level, entry.id)
    }

    /// The best medal that the player has earned on a pack's level.
    pub fn medal(&self, pack: &Pack, index: usize, store: &mut Store) -> Medal {
        if let Some(entry) = pack.entry(index) {
            store.progress(entry.id, entry.puzzle);
        }
        self.known_medal(pack, index, store)
    }

    /// The same for a level that the store has been asked about before.
    pub fn known_medal(&self, pack: &Pack, index: usize, store: &Store) -> Medal {
        let earned = pack.entry(index).and_then(|entry| {
            let summary = store.known_progress(entry.id, entry.puzzle)?;
            Some(medal(&entry.loaded.level, self.par_of(pack, index), &summary))
        });
        earned.unwrap_or(Medal::None)
    }

    /// Takes a solution that was proven shortest during play. A test play's par is not stored.
    pub fn note_shortest(&mut self, source: &Source, id: LevelId, moves: Vec<Dir>, store: &mut Store) {
        if *source != Source::Trial {
            self.change_profile(store, |profile, _| profile.note_par(id, moves.len() as u64));
        }
        self.remember_shortest(id, moves);
    }

    /// Takes a solution that was proven shortest, for this run. Its par is stored if the level is ever played.
    pub fn remember_shortest(&mut self, id: LevelId, moves: Vec<Dir>) {
        self.shortest.insert(id, moves);
    }

    pub fn note_trial_win(&mut self, moves: Vec<Dir>) {
        self.trial_win = self.trial_win.take().into_iter().chain([moves]).min_by_key(Vec::len);
    }

    pub fn take_trial_win(&mut self) -> Option<Vec<Dir>> {
        self.trial_win.take()
    }

    pub fn note_opened(&mut self, pack: &Pack, store: &mut Store) {
        pack.entries.iter().flatten().for_each(|entry| store.take_over(&entry.loaded));
        self.change_profile(store, |profile, _| profile.note_opened(pack));
    }

    pub fn note_played(&mut self, level: &LevelRef, store: &mut Store) {
        let par = level.entry().and_then(|entry| Some((entry.id, self.shortest.get(&entry.id)?.len() as u64)));
        self.change_profile(store, |profile, store| {
            // Only a level with something stored counts, be it just marks or a redo list.
            profile.note_played(level, |id| store.is_won_now(id) == Some(false));
            if let Some((id, par)) = par {
                profile.note_par(id, par);
            }
        });
    }

    pub fn note_daily_won(&mut self, kind: Kind, day: Day, today: Day, win: DailyWin, store: &mut Store) {
        self.change_profile(store, |profile, _| profile.note_daily_won(kind, day, today, win));
    }

    pub fn town(&self, store: &mut Store) -> Town {
        let thanked = Address::buildings().filter(|building| self.profile().has_celebrated(building.key())).collect();
        Town::new(|pack, room| self.medal(pack, room, store), thanked)
    }

    pub fn note_celebrated(&mut self, key: &str, store: &mut Store) {
        self.change_profile(store, |profile, _| profile.celebrated.extend([key.to_owned()]));
    }

    pub fn add_folder(&mut self, folder: &Path, store: &mut Store) {
        self.change_profile(store, |profile, _| profile.add_folder(folder));
    }

    pub fn forget_folder(&mut self, folder: &Path, store: &mut Store) {
        self.change_profile(store, |profile, _| profile.folders.retain(|kept| kept != folder));
    }

    pub fn forget_recent(&mut self, path: &Path, store: &mut Store) {
        self.change_profile(store, |profile, _| profile.recents.retain(|recent| recent.path != path));
    }

    pub fn note_turned(&mut self, id: LevelId, orientation: Orientation, store: &mut Store) {
        self.change_profile(store, |profile, _| profile.note_turned(id, orientation));
    }

    /// Reads the profile again first, to show what a second copy of the game has added.
    fn change_profile(&mut self, store: &mut Store, change: impl FnOnce(&mut Profile, &mut Store)) {
        let stored: Profile = store.read();
        // A file that was lost or damaged during this run is written again from memory.
        if stored != Profile::default() {
            self.profile = stored;
        }
        change(&mut self.profile, store);
        store.write(&self.profile);
    }
}
