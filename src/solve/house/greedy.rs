//! An estimate of the moves left, for when any solution will do. It only orders the search, and may be far too high.

use super::graph::TileGraph;
use super::layout::Occupant;
use crate::grid::Pos;

/// What a push that is left counts as, and a tile between the avatar and the piece that he is to work on.
const PER_PUSH: usize = 8;
const PER_TILE: usize = 2;
/// What each earlier layout with the same deliveries counts as.
const PER_LAYOUT: u32 = 4;

#[derive(Clone, Copy)]
pub struct GreedyEstimate {
    at_the_piece: u32,
    /// The loose piece that was nearest to the avatar when the layout was first reached.
    piece: Pos,
}

impl GreedyEstimate {
    pub fn new(graph: &TileGraph, layout: &[Occupant], pushes: u32, avatar: Pos) -> GreedyEstimate {
        let loose =
            layout.iter().filter(|occupant| occupant.is_loose(graph)).map(|occupant| graph.pos(occupant.tile()));
        // Each loose piece counts as the longest walk, so that a delivery is progress however far off the next piece is.
        let total = (PER_PUSH * pushes as usize).saturating_add(PER_TILE * graph.span() * loose.clone().count());
        GreedyEstimate {
            at_the_piece: u32::try_from(total).unwrap_or(u32::MAX),
            piece: loose.min_by_key(|pos| pos.distance(avatar)).unwrap_or(avatar),
        }
    }

    /// The estimate for a layout that comes after so many others with the same deliveries. A search that gets nowhere
    /// after one delivery then turns to another.
    pub fn after(self, layouts: u32) -> GreedyEstimate {
        GreedyEstimate { at_the_piece: self.at_the_piece.saturating_add(layouts.saturating_mul(PER_LAYOUT)), ..self }
    }

    pub fn moves_left(self, avatar: Pos) -> u32 {
        self.at_the_piece.saturating_add((PER_TILE * self.piece.distance(avatar)) as u32)
    }
}
