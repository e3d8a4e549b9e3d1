//! Boxes and sofas as whole things, each with the tiles that it covers.

use crate::grid::{Dir, Pos};
use crate::level::Piece;
use crate::rules::Step;

/// A piece where it stands. A sofa is placed by its upper or left half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placed {
    pub at: Pos,
    pub piece: Piece,
}

impl Placed {
    /// The whole of the piece that has a part on this tile.
    pub(super) fn new(at: Pos, piece: Piece) -> Placed {
        match piece {
            Piece::Sofa(other @ (Dir::Up | Dir::Left)) => {
                Placed { at: at.step(other), piece: Piece::Sofa(other.opposite()) }
            }
            Piece::Box | Piece::Sofa(_) => Placed { at, piece },
        }
    }

    /// The piece that a move pushes, before and after.
    pub(super) fn pushed_by(step: &Step) -> Option<(Placed, Placed)> {
        step.push.map(|push| (Placed::new(step.to, push.piece), Placed::new(push.to, push.piece)))
    }

    pub fn tiles(self) -> impl Iterator<Item = Pos> {
        let other = match self.piece {
            Piece::Box => None,
            Piece::Sofa(other) => Some(self.at.step(other)),
        };
        std::iter::once(self.at).chain(other)
    }

    pub(super) fn noun(self) -> &'static str {
        match self.piece {
            Piece::Box => "box",
            Piece::Sofa(_) => "sofa",
        }
    }
}
