//! The moves behind a click, a drag or a run.

mod drag;
mod plain;
mod pulls;
mod pushes;
mod shortest_walks;
#[cfg(test)]
mod tests;

pub use drag::{DragRoutes, DropFault};
pub use plain::BoxRoutes;
pub use pulls::PullRoutes;
pub use pushes::Routing;
pub use shortest_walks::ShortestWalks;

use crate::grid::{Dir, Pos};
use crate::rules::push::PushState;

/// The fewest steps and slides that end on a tile, with no push.
pub fn walk(state: &PushState, to: Pos) -> Option<Vec<Dir>> {
    if state.is_plain() { plain::walk(state, to) } else { ShortestWalks::new(state).moves_to(to) }
}

/// Steps one way until something is in the way, or the wardrobes would bring him round to where he began. For a room
/// with no slippery ground.
pub fn run(state: &PushState, dir: Dir) -> Vec<Dir> {
    let ahead = std::iter::successors(Some(state.avatar()), |&pos| Some(state.ahead(pos, dir))).skip(1);
    let is_open = |&pos: &Pos| pos != state.avatar() && state.tiles().get(pos).is_some_and(|tile| tile.is_free());
    vec![dir; ahead.take_while(is_open).count()]
}
