//! Sliding over ice and arrows.

use rustc_hash::FxHashSet;

use super::{Refusal, Step};
use crate::grid::{Dir, Pos};
use crate::level::{WarpMap, WarpTile};

/// Each tile that a slide enters, and the way it was going. For an endless slide it never ends.
fn tiles_entered(map: &WarpMap, from: Pos, dir: Dir) -> impl Iterator<Item = (Pos, Dir)> {
    let enter = |pos: Pos, dir: Dir| map.is_open(pos.step(dir)).then(|| (pos.step(dir), dir));
    std::iter::successors(enter(from, dir), move |&(pos, dir)| match map.tiles()[pos] {
        WarpTile::Choice | WarpTile::Finish => None,
        WarpTile::Arrow(turn) => enter(pos, turn),
        _ => enter(pos, dir),
    })
}

pub fn step(map: &WarpMap, from: Pos, dir: Dir) -> Result<Step, Refusal> {
    let mut end: Option<Pos> = None;
    // Brent's method finds a loop with no table of visited tiles.
    let mut landmark: Option<(Pos, Dir)> = None;
    for (count, entered) in tiles_entered(map, from, dir).enumerate() {
        if landmark == Some(entered) {
            return Err(Refusal::EndlessLoop);
        }
        if (count + 1).is_power_of_two() {
            landmark = Some(entered);
        }
        end = Some(entered.0);
    }
    match end {
        Some(to) => Ok(Step { dir, from, to, push: None }),
        None if map.tiles().contains(from.step(dir)) => Err(Refusal::Wall),
        None => Err(Refusal::Edge),
    }
}

/// The tiles that a slide enters, in order. An endless slide gives one closed lap.
pub fn path(map: &WarpMap, from: Pos, dir: Dir) -> Vec<Pos> {
    let mut seen: FxHashSet<(Pos, Dir)> = FxHashSet::default();
    tiles_entered(map, from, dir).take_while(|&entered| seen.insert(entered)).map(|(pos, _)| pos).collect()
}
