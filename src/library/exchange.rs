//! A pack's solutions coming in, and the pack going out with the player's own.

use std::path::Path;

use super::pack::Pack;
use crate::cancel::Cancel;
use crate::format::{ExportScope, Problem, SokWriter};
use crate::store::{ReadAhead, Store};

/// A pack as the text of a `.sok` file.
pub struct ExportedPack {
    pub text: String,
    /// How many levels are not in it, because they are broken or Sokoban text cannot hold them.
    pub left_out: usize,
}

impl Pack {
    /// Reads the records of its levels from the data folder at `root`. It can be slow, and may run on any thread.
    pub fn read_ahead(&self, root: &Path, cancel: &Cancel) -> ReadAhead {
        ReadAhead::of(root, self.entries.iter().flatten().map(|entry| (entry.puzzle, &entry.loaded)), cancel)
    }

    pub fn has_saved_games(&self) -> bool {
        self.entries.iter().flatten().any(|entry| !entry.loaded.games.all().is_empty())
    }

    /// Takes its solutions and snapshots as the player's own, and returns on how many levels a record changed.
    pub fn import(&self, store: &mut Store) -> usize {
        let imported = store.import(self.entries.iter().flatten().map(|entry| &entry.loaded));
        imported.iter().filter(|level| level.improved).count()
    }

    /// With every solution and snapshot that the player has, or that its file had.
    pub fn export(&self, store: &mut Store) -> Result<ExportedPack, Problem> {
        let mut writer = SokWriter::new(&self.title, self.author.as_deref(), &self.remarks, ExportScope::Everything);
        let mut left_out = self.entries.len();
        let mut refusal: Option<Problem> = None;
        for entry in self.entries.iter().flatten() {
            store.take_over(&entry.loaded);
            match writer.add(&entry.loaded, &store.saved_games(&entry.loaded.level.board)) {
                Ok(_) => left_out -= 1,
                Err(problem) => refusal = Some(problem),
            }
        }
        match refusal.filter(|_| left_out == self.entries.len()) {
            Some(problem) => Err(problem),
            None => Ok(ExportedPack { text: writer.finish()?, left_out }),
        }
    }
}
