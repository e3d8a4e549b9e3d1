//! What unpacked parcels do to a room: the line that one lays, and the door that two wardrobes make.

use crate::grid::{Dir, Grid, Pos};
use crate::level::{Label, Tile};

/// A parcel that locks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unpacking {
    pub label: Label,
    pub home: Pos,
    /// The way that it was going as it entered the home.
    pub dir: Dir,
    /// The tiles ahead of the home, in order, with those that `Label::laid_on` leaves as they are. It jumps where it
    /// passes the wardrobes.
    pub line: Vec<Pos>,
}

/// Sorted, so that the order in which they locked makes no two positions differ. A lone one is the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct LockedWardrobes([Option<Pos>; 2]);

impl LockedWardrobes {
    pub fn of(tiles: &Grid<Tile>) -> LockedWardrobes {
        let mut locked = LockedWardrobes::default();
        tiles.positions().filter(|&pos| tiles[pos].is_locked_wardrobe()).for_each(|pos| locked.insert(pos));
        locked
    }

    pub fn insert(&mut self, pos: Pos) {
        self.0[0] = Some(pos);
        self.0.sort_unstable();
    }

    #[inline]
    pub fn remove(&mut self, pos: Pos) {
        match self.0 {
            [first, second] if first == Some(pos) => self.0 = [None, second],
            [first, second] if second == Some(pos) => self.0 = [None, first],
            _ => {}
        }
    }

    #[inline]
    pub fn open(self) -> Option<[Pos; 2]> {
        Some([self.0[0]?, self.0[1]?])
    }

    /// Where the other wardrobe stands, if an open one stands here.
    #[inline]
    pub fn other(self, pos: Pos) -> Option<Pos> {
        match self.open()? {
            [here, other] | [other, here] if here == pos => Some(other),
            _ => None,
        }
    }
}
