//! A game that is certainly lost, and why.

use super::attempt::Attempt;
use super::pieces::Placed;
use super::reason::{LossKind, Reason};
use super::remark::Annotation;
use crate::grid::Pos;

/// A loss that is certain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    pub reason: Reason,
    /// The tiles of the pieces to blame, none of them locked. In a plain room they are a proof by themselves.
    pub boxes: Vec<Pos>,
    /// The tiles at fault, for a caller that does not draw the picture.
    pub tiles: Vec<Pos>,
    /// In the order in which its parts appear.
    pub picture: Vec<Annotation>,
    /// What "Show me" plays, one after another.
    pub attempts: Vec<Attempt>,
    /// Whether some piece is cornered or frozen, which a player sees without reasoning.
    pub is_obvious: bool,
    /// Whether more time might find fewer boxes to blame, or a better reason.
    pub can_narrow: bool,
}

impl Loss {
    pub(super) fn new(reason: Reason, blamed: &[Placed], picture: Vec<Annotation>) -> Loss {
        let boxes = sorted(blamed.iter().flat_map(|piece| piece.tiles()));
        let faults =
            Annotation::marks(&picture).filter(|part| matches!(part, Annotation::Fault(_))).flat_map(Annotation::tiles);
        let tiles = sorted(faults.chain(boxes.iter().copied()));
        let is_obvious = [LossKind::Corner, LossKind::Frozen].contains(&reason.kind());
        Loss { reason, boxes, tiles, picture, attempts: Vec::new(), is_obvious, can_narrow: false }
    }

    pub(super) fn shown_by(self, attempts: impl IntoIterator<Item = Attempt>) -> Loss {
        Loss { attempts: attempts.into_iter().filter(|attempt| !attempt.is_empty()).collect(), ..self }
    }

    /// Whatever the picture marks or shades besides `boxes`.
    pub fn other_tiles(&self) -> Vec<Pos> {
        sorted(self.picture.iter().flat_map(Annotation::tiles).filter(|pos| self.boxes.binary_search(pos).is_err()))
    }
}

pub(super) fn sorted(tiles: impl IntoIterator<Item = Pos>) -> Vec<Pos> {
    let mut tiles: Vec<Pos> = tiles.into_iter().collect();
    tiles.sort_unstable();
    tiles.dedup();
    tiles
}
