//! Homes of a plain room that can be filled in one way only.

use super::pieces::is_solid;
use crate::grid::{Dir, Grid, Pos};
use crate::rules::push::PushState;
use crate::solve::dead_tiles;

pub(super) struct LastPushes<'a> {
    state: &'a PushState,
    dead: Grid<bool>,
}

impl<'a> LastPushes<'a> {
    pub fn new(state: &'a PushState) -> LastPushes<'a> {
        LastPushes { state, dead: dead_tiles(state) }
    }

    /// If just one push can bring a box onto this home, and the mover makes it from another home: that home.
    pub fn home_to_stand_on(&self, home: Pos) -> Option<Pos> {
        let state = self.state;
        let can_be_left =
            |pos: Pos| !is_solid(state, pos) && !self.dead[pos] && !state.rules().locks_on(state.tiles()[pos]);
        let sides = Dir::ALL.into_iter().filter(|&side| can_be_left(home.step(side)));
        let stands = sides.map(|side| home.step(side).step(side)).filter(|&stand| !is_solid(state, stand));
        match stands.collect::<Vec<Pos>>()[..] {
            [only] if state.tiles()[only].is_home() => Some(only),
            _ => None,
        }
    }
}
