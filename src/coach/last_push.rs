//! Homes of a plain room that can be filled in one way only.

use super::pieces::is_solid;
use crate::grid::{Dir, Pos};
use crate::rules::push::PushState;

/// If just one push can bring a box onto this home, and the mover makes it from another home: that home. A box is only
/// ever on tiles that `may_hold` one.
pub(super) fn home_to_stand_on(state: &PushState, home: Pos, may_hold: impl Fn(Pos) -> bool) -> Option<Pos> {
    let can_be_left = |pos: Pos| !is_solid(state, pos) && may_hold(pos) && !state.rules().locks_on(state.tiles()[pos]);
    let sides = Dir::ALL.into_iter().filter(|&side| can_be_left(home.step(side)));
    let stands = sides.map(|side| home.step(side).step(side)).filter(|&stand| !is_solid(state, stand));
    match stands.collect::<Vec<Pos>>()[..] {
        [only] if state.tiles()[only].is_home() => Some(only),
        _ => None,
    }
}
