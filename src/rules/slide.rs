//! Sliding over ice and arrows: the part that every game shares, and Warp's move.

use rustc_hash::FxHashSet;

use super::{Refusal, Step};
use crate::grid::{Dir, Pos};
use crate::level::{WarpMap, WarpTile};

/// Each tile that a slide enters, and the way it was going. `open_ahead` gives the next tile if it can be entered.
/// `onward` gives the way out of a tile, or `None` where the tile stops the slide. For an endless slide it never ends.
pub(super) fn tiles_entered(
    from: Pos,
    dir: Dir,
    open_ahead: impl Fn(Pos, Dir) -> Option<Pos>,
    onward: impl Fn(Pos, Dir) -> Option<Dir>,
) -> impl Iterator<Item = (Pos, Dir)> {
    let enter = move |pos: Pos, dir: Dir| Some((open_ahead(pos, dir)?, dir));
    std::iter::successors(enter(from, dir), move |&(pos, dir)| enter(pos, onward(pos, dir)?))
}

/// The last tile of a slide, and how many it entered. `None` if it entered none.
pub(super) fn end(entered: impl Iterator<Item = (Pos, Dir)>) -> Result<Option<(Pos, u32)>, Refusal> {
    let mut end: Option<(Pos, u32)> = None;
    // Brent's method finds a loop with no table of visited tiles.
    let mut landmark: Option<(Pos, Dir)> = None;
    for (count, entered) in (1_u32..).zip(entered) {
        if landmark == Some(entered) {
            return Err(Refusal::EndlessLoop);
        }
        if count.is_power_of_two() {
            landmark = Some(entered);
        }
        end = Some((entered.0, count));
    }
    Ok(end)
}

/// The tiles of a slide, up to where it would repeat itself.
pub(super) fn one_lap(entered: impl Iterator<Item = (Pos, Dir)>) -> Vec<Pos> {
    let mut seen: FxHashSet<(Pos, Dir)> = FxHashSet::default();
    entered.take_while(|&entered| seen.insert(entered)).map(|(pos, _)| pos).collect()
}

fn warp_tiles_entered(map: &WarpMap, from: Pos, dir: Dir) -> impl Iterator<Item = (Pos, Dir)> {
    let onward = |pos: Pos, dir: Dir| match map.tiles()[pos] {
        WarpTile::Choice | WarpTile::Finish | WarpTile::Box => None,
        WarpTile::Arrow(turn) => Some(turn),
        WarpTile::Ice | WarpTile::Start => Some(dir),
    };
    tiles_entered(from, dir, |pos, dir| Some(pos.step(dir)).filter(|&next| map.is_open(next)), onward)
}

pub fn step(map: &WarpMap, from: Pos, dir: Dir) -> Result<Step, Refusal> {
    match end(warp_tiles_entered(map, from, dir))? {
        Some((to, distance)) => Ok(Step { dir, from, to, distance, push: None }),
        None if map.tiles().contains(from.step(dir)) => Err(Refusal::Wall),
        None => Err(Refusal::Edge),
    }
}

/// The tiles that a slide in Warp enters, in order. An endless slide gives one closed lap.
pub fn path(map: &WarpMap, from: Pos, dir: Dir) -> Vec<Pos> {
    one_lap(warp_tiles_entered(map, from, dir))
}
