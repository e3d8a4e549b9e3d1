//! The player's own collections: named, ordered lists of My levels. The field names are stored.

use serde::{Deserialize, Serialize};

use super::document::{Document, Mergeable};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelSet {
    pub name: String,
    /// File names within My levels. One that is gone stays listed, so that a restored level has its place again.
    pub levels: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelSets {
    pub sets: Vec<LevelSet>,
    /// Oldest first. They are kept so that they can be put back, and so that no import brings them back unasked.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub deleted: Vec<LevelSet>,
}

impl Document for LevelSets {
    const NAME: &str = "sets";
    const ITEM_KEY: Option<&str> = Some("name");
}

impl LevelSets {
    pub fn named(&mut self, name: &str) -> Option<&mut LevelSet> {
        self.sets.iter_mut().find(|set| set.name == name)
    }

    pub fn delete(&mut self, name: &str) {
        self.deleted.extend(self.sets.extract_if(.., |set| set.name == name));
    }

    /// Puts back the set that was deleted last, with a number if its name has been taken.
    pub fn restore(&mut self) {
        let Some(mut set) = self.deleted.pop() else { return };
        let (name, mut number) = (set.name.clone(), 1);
        while self.named(&set.name).is_some() {
            number += 1;
            set.name = format!("{name} {number}");
        }
        self.sets.push(set);
    }
}

impl Mergeable for LevelSets {
    /// Sets of one name become one. What a set that was deleted here gains waits with it.
    fn take_in(&mut self, LevelSets { sets, deleted }: LevelSets) {
        for LevelSet { name, mut levels } in sets {
            match self.sets.iter_mut().chain(self.deleted.iter_mut().rev()).find(|ours| ours.name == name) {
                Some(ours) => {
                    levels.retain(|file| !ours.levels.contains(file));
                    ours.levels.extend(levels);
                }
                None => self.sets.push(LevelSet { name, levels }),
            }
        }
        let is_unknown = |set: &LevelSet| self.sets.iter().chain(&self.deleted).all(|ours| ours.name != set.name);
        let unknown = Vec::from_iter(deleted.into_iter().filter(is_unknown));
        self.deleted.splice(..0, unknown);
    }
}
