//! A breadth-first search backwards from the win, so each position is found at its exact distance in moves.

use rustc_hash::FxHashMap;

use super::floor_plan::{FloorPlan, Placement};
use crate::generate::tiles::{TileSet, beside, each, shift};
use crate::grid::Dir;
use crate::level::{Rules, Tile};

pub struct BackwardSearch {
    floor_plan: FloorPlan,
    /// The tiles from which a box can never be pushed again.
    locks: TileSet,
    /// Layer `n` holds every position that is `n` moves from the win.
    layers: Vec<Vec<Placement>>,
    pub work: usize,
}

impl BackwardSearch {
    /// Goes `moves` deep, or stops after the layer that takes it past `most_work`.
    pub fn run(floor_plan: FloorPlan, rules: Rules, moves: usize, most_work: usize) -> BackwardSearch {
        let locks = if rules.locks_on(Tile::HOME) { floor_plan.homes } else { 0 };
        let mut search = BackwardSearch { floor_plan, locks, layers: Vec::new(), work: 0 };
        let mut frontier = Frontier::default();
        frontier.reach(floor_plan.homes, floor_plan.floor & !floor_plan.homes);

        while !frontier.next.is_empty() {
            let layer = std::mem::take(&mut frontier.next);
            search.work += layer.len();
            if search.layers.len() < moves && search.work < most_work {
                for &Placement { boxes, avatar } in &layer {
                    let free = floor_plan.floor & !boxes;
                    frontier.reach(boxes, beside(avatar) & free);
                    for dir in Dir::ALL {
                        // No push can have started from a tile that locks its box.
                        let just_pushed = avatar & !locks & shift(boxes, dir.opposite()) & shift(free, dir);
                        for tile in each(just_pushed) {
                            frontier.reach(boxes ^ shift(tile, dir) ^ tile, shift(tile, dir.opposite()));
                        }
                    }
                }
            }
            search.layers.push(layer);
        }
        search
    }

    /// The position farthest from the win with every home empty, and how far it is.
    pub fn farthest_start(&self) -> Option<(Placement, usize)> {
        let homes = self.floor_plan.homes;
        self.layers.iter().enumerate().rev().find_map(|(moves, layer)| {
            let placement =
                layer.iter().find(|placement| placement.boxes & homes == 0 && placement.avatar & !homes != 0)?;
            Some((Placement { avatar: each(placement.avatar & !homes).next()?, ..*placement }, moves))
        })
    }

    pub fn has_found(&self, wanted: Placement) -> bool {
        self.layers.iter().flatten().any(|placement| placement.includes(wanted))
    }

    /// Each move from a position of layer `moves` to the win, with the position that it leads to.
    pub fn solution(&self, mut placement: Placement, moves: usize) -> Vec<(Dir, Placement)> {
        let mut dir = Dir::Up;
        let steps = self.layers[..moves].iter().rev().map(|layer| {
            // Straight on comes first, so that a line of pushes is not broken for nothing.
            let dirs = [dir, dir.clockwise(), dir.clockwise().opposite(), dir.opposite()];
            let step = dirs
                .into_iter()
                .filter_map(|dir| Some((dir, self.step(placement, dir)?)))
                .find(|&(_, next)| layer.iter().any(|nearer| nearer.includes(next)))
                .expect("each position was reached from the layer before");
            dir = step.0;
            placement = step.1;
            step
        });
        steps.collect()
    }

    fn step(&self, Placement { boxes, avatar }: Placement, dir: Dir) -> Option<Placement> {
        let avatar = shift(avatar, dir) & self.floor_plan.floor;
        if avatar & boxes == 0 {
            return (avatar != 0).then_some(Placement { boxes, avatar });
        }
        let beyond = shift(avatar, dir) & self.floor_plan.floor & !boxes;
        let is_locked = avatar & self.locks != 0;
        (beyond != 0 && !is_locked).then_some(Placement { boxes: boxes ^ avatar ^ beyond, avatar })
    }
}

#[derive(Default)]
struct Frontier {
    /// For each placing of the boxes: where the avatar has been, and its latest place in `next`.
    seen: FxHashMap<TileSet, (TileSet, usize)>,
    next: Vec<Placement>,
}

impl Frontier {
    fn reach(&mut self, boxes: TileSet, avatar: TileSet) {
        let (seen, place) = self.seen.entry(boxes).or_default();
        let avatar = avatar & !*seen;
        if avatar == 0 {
            return;
        }
        *seen |= avatar;
        match self.next.get_mut(*place) {
            Some(placement) if placement.boxes == boxes => placement.avatar |= avatar,
            _ => {
                *place = self.next.len();
                self.next.push(Placement { boxes, avatar });
            }
        }
    }
}
