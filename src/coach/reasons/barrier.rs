//! What lies between the mover and a tile that he cannot walk to.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::coach::pieces::Placed;
use crate::grid::{Dir, Grid, Pos};
use crate::level::Tile;
use crate::rules::push::PushState;

/// Any way round is better than crossing an obstacle, and any other obstacles are better than the piece to be pushed.
const OBSTACLE: u64 = 1 << 20;
const OWN_PIECE: u64 = 1 << 40;

/// The first obstacle on a way: the one that he meets by going `dir` from `before`.
#[derive(Clone, Copy)]
pub(super) struct Barrier {
    pub before: Pos,
    pub dir: Dir,
}

/// Takes the way to `goal` that crosses the fewest pieces and open holes. `None` if it crosses none.
pub(super) fn between(state: &PushState, goal: Pos, pushed: Option<Placed>) -> Option<Barrier> {
    let tiles = state.tiles();
    let mut came: Grid<Option<Dir>> = Grid::filled(tiles.width(), tiles.height(), None);
    let mut pending = BinaryHeap::from([Reverse((0, state.avatar(), Dir::Up))]);
    while let Some(Reverse((cost, pos, dir))) = pending.pop() {
        if came[pos].is_some() {
            continue;
        }
        came[pos] = Some(dir);
        if pos == goal {
            break;
        }
        for (next, dir) in Dir::ALL.map(|dir| (state.ahead(pos, dir), dir)) {
            let toll = match tiles.get(next) {
                None | Some(&Tile::WALL) => continue,
                Some(tile) if tile.is_free() => 1,
                Some(_) if pushed.is_some_and(|placed| placed.covers(next)) => OWN_PIECE,
                Some(_) => OBSTACLE,
            };
            pending.push(Reverse((cost + toll, next, dir)));
        }
    }
    let mut first: Option<Barrier> = None;
    let mut pos = goal;
    while pos != state.avatar() {
        let dir = came[pos]?;
        let before = state.ahead(pos, dir.opposite());
        if !tiles[pos].is_free() {
            first = Some(Barrier { before, dir });
        }
        pos = before;
    }
    first
}
