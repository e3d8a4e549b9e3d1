//! The solutions and snapshots of a collection coming in.

use std::path::Path;

use super::pack::Pack;
use crate::cancel::Cancel;
use crate::format::Loaded;
use crate::store::{Imported, ReadAhead, Store};

/// Takes each level's games as the player's own, each under the rules that its file marks it with.
pub fn import_levels(levels: &[&Loaded], store: &mut Store) -> Vec<Imported> {
    let mut imported = store.import(levels.iter().copied());
    let marked = levels.iter().enumerate().filter(|(_, loaded)| !loaded.other_rules.all().is_empty());
    let (places, others): (Vec<usize>, Vec<Loaded>) =
        marked.filter_map(|(place, loaded)| Some((place, loaded.under_other_rules()?))).unzip();
    for (place, other) in places.into_iter().zip(store.import(&others)) {
        imported[place].solutions += other.solutions;
        imported[place].snapshots += other.snapshots;
        imported[place].improved |= other.improved;
    }
    imported
}

impl Pack {
    /// Reads the records of its levels from the data folder at `root`. It can be slow, and may run on any thread.
    pub fn read_ahead(&self, root: &Path, cancel: &Cancel) -> ReadAhead {
        ReadAhead::of(root, self.entries.iter().flatten().map(|entry| (entry.puzzle, &entry.loaded)), cancel)
    }

    pub fn has_saved_games(&self) -> bool {
        let has_games = |loaded: &Loaded| {
            [&loaded.games, &loaded.other_rules, &loaded.reverse_games].iter().any(|games| !games.all().is_empty())
        };
        self.entries.iter().flatten().any(|entry| has_games(&entry.loaded))
    }

    /// Takes its solutions and snapshots as the player's own, and returns on how many levels a record changed.
    pub fn import(&self, store: &mut Store) -> usize {
        let levels: Vec<&Loaded> = self.entries.iter().flatten().map(|entry| &entry.loaded).collect();
        import_levels(&levels, store).iter().filter(|level| level.improved).count()
    }
}
