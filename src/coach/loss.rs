//! A game that is certainly lost, and why.

use crate::grid::Pos;

/// A loss that is certain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    /// The boxes or tiles at fault.
    pub tiles: Vec<Pos>,
    pub reason: String,
}

impl Loss {
    pub(super) fn new(tiles: impl IntoIterator<Item = Pos>, reason: impl Into<String>) -> Loss {
        let mut tiles: Vec<Pos> = tiles.into_iter().collect();
        tiles.sort_unstable();
        tiles.dedup();
        Loss { tiles, reason: reason.into() }
    }
}
