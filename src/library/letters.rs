//! Percy's lost letters, which lie in rooms of the town and the harbour.

use super::pack::Pack;
use crate::campaign::Building;
use crate::level::Game;
use crate::store::Store;

/// They tell one story, so they are read in order, whichever is found first.
#[derive(Clone, Debug, Default)]
pub struct LostLetters {
    pub found: usize,
    /// The building of each that is still lost.
    pub lost: Vec<&'static Building>,
}

impl LostLetters {
    pub fn read(store: &mut Store) -> LostLetters {
        let pack = Pack::campaign(Game::Mover);
        let mut letters = LostLetters::default();
        for (chapter, rooms) in &pack.chapters {
            let Some(building) = chapter.building else { continue };
            let entries = rooms.clone().filter_map(|room| pack.entry(room));
            for entry in entries.filter(|entry| entry.loaded.level.notes.letter.is_some()) {
                if store.progress(entry.id, entry.puzzle).is_some_and(|progress| progress.has_letter) {
                    letters.found += 1;
                } else {
                    letters.lost.push(building);
                }
            }
        }
        letters
    }

    pub fn total(&self) -> usize {
        self.found + self.lost.len()
    }

    /// The clients write one each, in their order along the road.
    pub fn writer(index: usize) -> Option<&'static Building> {
        Building::all().get(index)
    }
}
