//! From hauls to single pushes, and from pushes to moves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::bits::{Bits, Cell};
use super::floor::{Floor, Side, opposite, sides_in};
use super::way::{FAR, Way};
use crate::grid::Dir;
use crate::solve::budget::{Budget, Spent};

/// A box to be taken from one cell to another, leaving the avatar somewhere in `end`.
pub struct Leg<const N: usize> {
    pub from: Cell,
    pub to: Cell,
    pub end: Bits<N>,
}

/// One push of the box on `cell`, from `side`. It leaves the avatar on `cell`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shove {
    pub cell: Cell,
    pub side: Side,
}

/// The boxes and the avatar's very cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scene<const N: usize> {
    pub boxes: Bits<N>,
    pub avatar: Cell,
}

impl<const N: usize> Scene<N> {
    pub fn start(floor: &Floor<N>) -> Self {
        Scene { boxes: floor.boxes, avatar: floor.avatar }
    }

    pub fn after(&self, floor: &Floor<N>, shove: Shove) -> Self {
        let to = floor.beside(shove.cell, opposite(shove.side));
        Scene { boxes: self.boxes.without(shove.cell).with(to), avatar: shove.cell }
    }

    /// Makes the pushes and counts the moves. `None` if one cannot be made, or they take more than `most_moves`.
    pub fn replay(&mut self, way: &Way<N>, shoves: &[Shove], most_moves: usize) -> Option<usize> {
        let (floor, mut moves) = (&way.floor, 0);
        for &shove in shoves {
            let (free, stand) = (floor.open - self.boxes, floor.beside(shove.cell, shove.side));
            if !(self.boxes.has(shove.cell) && free.has(stand) && way.can_step(shove.cell, shove.side, &free)) {
                return None;
            }
            let mut ripples = floor.ripples(Bits::only(self.avatar), free).take(most_moves - moves);
            moves += 1 + ripples.position(|ripple| ripple.has(stand))?;
            *self = self.after(floor, shove);
        }
        Some(moves)
    }
}

/// The pushes, at least one, that do a leg in the fewest moves.
pub fn shoves<const N: usize>(
    way: &Way<N>,
    scene: &Scene<N>,
    leg: &Leg<N>,
    budget: &Budget,
) -> Result<Option<Vec<Shove>>, Spent> {
    let floor = &way.floor;
    let space = floor.open - scene.boxes.without(leg.from);
    let pushes_left = way.distances(Bits::only(leg.to), &space);
    let mut before: FxHashMap<Shove, Option<Shove>> = FxHashMap::default();
    let mut pending = BinaryHeap::from([(Reverse(0), 0, None, None)]);
    while let Some((_, moves, last, previous)) = pending.pop() {
        budget.spend(4)?;
        let (cell, avatar) = match last {
            Some(shove) if before.contains_key(&shove) => continue,
            Some(shove @ Shove { cell, side }) => {
                before.insert(shove, previous);
                (way.ahead(cell, side), cell)
            }
            None => (leg.from, scene.avatar),
        };
        if last.is_some() && cell == leg.to && leg.end.has(avatar) {
            let mut path: Vec<Shove> = std::iter::successors(last, |shove| before[shove]).collect();
            path.reverse();
            return Ok(Some(path));
        }
        let is_useful = |&side: &Side| {
            way.can_step(cell, side, &space)
                && pushes_left[way.ahead(cell, side)] != FAR
                && !before.contains_key(&Shove { cell, side })
        };
        let mut wanted =
            sides_in(floor.sides_within(cell, &space)).filter(is_useful).fold(0, |all, side| all | 1 << side);
        for (walked, ripple) in floor.ripples(Bits::only(avatar), space.without(cell)).enumerate() {
            let sides = floor.sides_within(cell, &ripple) & wanted;
            for side in sides_in(sides) {
                let (moves, left) = (moves + walked + 1, usize::from(pushes_left[way.ahead(cell, side)]));
                pending.push((Reverse(moves + left), moves, Some(Shove { cell, side }), last));
            }
            wanted &= !sides;
            if wanted == 0 {
                break;
            }
        }
    }
    Ok(None)
}

/// The pushes of a whole solution.
pub fn all_shoves<const N: usize>(way: &Way<N>, legs: &[Leg<N>], budget: &Budget) -> Result<Vec<Shove>, Spent> {
    let (mut scene, mut all) = (Scene::start(&way.floor), Vec::new());
    for leg in legs {
        for shove in shoves(way, &scene, leg, budget)?.expect("the search made this haul") {
            scene = scene.after(&way.floor, shove);
            all.push(shove);
        }
    }
    Ok(all)
}

/// The pushes with a shortest walk to each, up to the first that wins.
pub fn moves<const N: usize>(floor: &Floor<N>, shoves: &[Shove]) -> Vec<Dir> {
    let (mut scene, mut moves) = (Scene::start(floor), Vec::new());
    for &shove in shoves {
        let walk = floor.walk(scene.avatar, floor.beside(shove.cell, shove.side), floor.open - scene.boxes);
        moves.extend(walk.expect("the search made this push"));
        moves.push(Dir::ALL[opposite(shove.side)]);
        scene = scene.after(floor, shove);
        if scene.boxes.is_within(&floor.homes) {
            break;
        }
    }
    moves
}
