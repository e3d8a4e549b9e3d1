//! What a move does. Each game has one pure `step` that says what would happen.

pub mod clues;
pub mod explorer;
pub mod maze;
mod position;
pub mod push;
pub mod slide;
#[cfg(test)]
mod tests;

pub use position::Position;

use crate::grid::{Dir, Pos};
use crate::level::Side;

/// What one accepted move did. It holds all that is needed to undo it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub dir: Dir,
    pub from: Pos,
    /// Where the player came to rest. `slide::path` lists the tiles of a slide.
    pub to: Pos,
    pub push: Option<Push>,
}

impl Step {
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
    /// Where the box went. It came from the step's `to`.
    pub to: Pos,
    pub onto_home: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Wall,
    Edge,
    BoxBlocked,
    BoxLocked,
    /// What stands behind the box is a locked box.
    BoxBlockedByLocked,
    EndlessLoop,
    /// The mouse met a wall, or with `None` the maze's edge.
    Bump(Option<Side>),
    /// Not a refusal to report: moves after the win are ignored.
    AlreadyWon,
}
