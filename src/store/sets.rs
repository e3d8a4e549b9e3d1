//! The player's own collections: named, ordered lists of My levels. The field names are stored.

use serde::{Deserialize, Serialize};

use super::Document;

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
}

impl Document for LevelSets {
    const NAME: &str = "sets";
}
