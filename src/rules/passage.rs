//! The whole way that a thing takes in a move, with the wardrobes that it passes.

use super::Step;
use super::push::PushState;
use crate::grid::{Dir, Pos};

/// The whole path of a thing that leaves `from` toward `dir` and enters these tiles. It begins with `from`, and has
/// both wardrobes in it wherever the thing passes them. `state` is the position before the move.
pub fn path(state: &PushState, from: Pos, mut dir: Dir, entered: &[Pos]) -> Vec<Pos> {
    let mut path = vec![from];
    for &pos in entered {
        let next = path[path.len() - 1].step(dir);
        if next != pos {
            path.extend([next, pos.step(dir.opposite())]);
        }
        path.push(pos);
        dir = state.tiles()[pos].ground().onward(dir).unwrap_or(dir);
    }
    path
}

/// The mover's `path` in a step.
pub fn of_mover(state: &PushState, step: &Step) -> Vec<Pos> {
    let entered = if step.push.is_some() { vec![step.to] } else { state.path(step) };
    path(state, step.from, step.dir, &entered)
}

/// The pushed piece's `path` in a step. It is empty with no push.
pub fn of_piece(state: &PushState, step: &Step) -> Vec<Pos> {
    step.push.map_or(Vec::new(), |_| path(state, step.to, step.dir, &state.path(step)))
}

/// For a move that is refused as endless: the `path` of one lap, and whether a box makes it and not the mover.
pub fn of_lap(state: &PushState, dir: Dir) -> (Vec<Pos>, bool) {
    let ahead = state.ahead(state.avatar(), dir);
    let is_box = state.tiles()[ahead].has_box();
    (path(state, if is_box { ahead } else { state.avatar() }, dir, &state.lap(dir)), is_box)
}
