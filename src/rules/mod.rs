//! What a move does. Each game has one pure `step` that says what would happen.

pub mod clues;
pub mod explorer;
pub mod maze;
#[cfg(test)]
mod parcel_tests;
pub mod parcels;
pub mod passage;
mod position;
pub mod push;
pub mod slide;
#[cfg(test)]
mod tests;

pub use position::Position;

use crate::grid::{Dir, Pos};
use crate::level::{Label, Piece, Side};

/// What one accepted move did. The position that it was applied to can undo it, with any ground that it changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub dir: Dir,
    pub from: Pos,
    /// Where the player came to rest.
    pub to: Pos,
    /// How many tiles the pushed piece entered, or with no push the player. `PushState::path` and `slide::path` list them.
    pub distance: u32,
    pub push: Option<Push>,
}

impl Step {
    /// The tile at the player's back, from which a pulled box comes.
    pub fn behind(&self) -> Pos {
        self.from.step(self.dir.opposite())
    }

    pub fn letter(&self) -> char {
        lurd_letter(self.dir, self.push.is_some())
    }
}

/// A move's letter, in upper case for a push.
pub fn lurd_letter(dir: Dir, pushed: bool) -> char {
    if pushed { dir.letter().to_ascii_uppercase() } else { dir.letter() }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    /// What stood on the step's `to`, or in a pull `behind`.
    pub piece: Piece,
    /// Where that box, or that half of the sofa, came to rest.
    pub to: Pos,
    pub landing: Landing,
}

impl Push {
    /// The label of a parcel that this push locks.
    pub fn unpacks(self) -> Option<Label> {
        self.piece.label().filter(|_| self.landing == Landing::Home)
    }

    /// Whether the piece leaves the board: it fills a hole, or is a rug that unrolls.
    pub fn is_gone(self) -> bool {
        self.landing == Landing::Hole || self.unpacks() == Some(Label::Rug)
    }
}

/// What a pushed piece came to rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    /// Any tile that does not deliver it.
    Floor,
    /// A home, or for a sofa two.
    Home,
    /// An open hole, which the box filled.
    Hole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Wall,
    Edge,
    /// An open hole lies ahead of the avatar.
    Hole,
    /// A wall or the edge is behind the box or sofa.
    BoxBlocked,
    /// Another piece, which is not locked, is behind it.
    BlockedByLoosePiece,
    SofaBlockedByHole,
    /// An open wardrobe is behind the sofa, which does not fit.
    SofaBlockedByWardrobe,
    BoxLocked,
    /// What stands behind the piece is a locked box.
    BoxBlockedByLocked,
    SofaLocked,
    BlockedByLockedSofa,
    EndlessLoop,
    /// In reverse: a box stands ahead.
    NoPushInReverse,
    NothingToPull,
    /// A pull from the middle of a jump.
    OnABox,
    /// The mouse met a wall, or with `None` the maze's edge.
    Bump(Option<Side>),
    /// Not a refusal to report: moves after the win are ignored.
    AlreadyWon,
}
