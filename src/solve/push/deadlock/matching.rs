//! Whether every box can still have a target of its own.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::solve::budget::{Budget, Spent};
use crate::solve::push::bits::Bits;
use crate::solve::push::floor::{opposite, sides_in};
use crate::solve::push::way::{Spot, Way};

const MOST_BYTES: usize = 16 << 20;

/// For each space that frozen boxes leave, the targets that a lone box can reach from each cell and side.
pub struct Matching<const N: usize> {
    /// Numbers the open cells without gaps.
    rank: Vec<u16>,
    starts: FxHashMap<Bits<N>, usize>,
    /// Masks of targets. Beyond 64 targets, several share a bit.
    prospects: Vec<[u64; 4]>,
}

impl<const N: usize> Matching<N> {
    pub fn new(way: &Way<N>) -> Self {
        let mut rank = vec![0; way.floor.cells()];
        way.floor.open.cells().enumerate().for_each(|(n, cell)| rank[cell] = n as u16);
        Matching { rank, starts: FxHashMap::default(), prospects: Vec::new() }
    }

    pub fn exists(&mut self, way: &Way<N>, spot: &Spot<N>, budget: &Budget) -> Result<bool, Spent> {
        let (floor, frozen) = (&way.floor, way.frozen(&spot.boxes));
        let space = if frozen.is_empty() { floor.open } else { floor.flood(spot.reach, &(floor.open - frozen)) };
        if !(spot.boxes - space).is_within(&way.targets) || (way.pulls && !space.has(floor.avatar)) {
            return Ok(false);
        }
        let start = self.starts.get(&space).copied().map_or_else(|| self.survey(way, &space, budget), Ok)?;
        let bits_are_shared = (way.targets & space).count() > 64;
        let mut seating = Seating { wishes: [0; 64], taken: 0 };
        Ok((spot.boxes & space).cells().all(|cell| {
            let sides = Some(floor.sides_within(cell, &spot.reach)).filter(|&sides| sides != 0).unwrap_or(15);
            let prospects = &self.prospects[start + usize::from(self.rank[cell])];
            let wish = sides_in(sides).fold(0, |all, side| all | prospects[side]);
            if bits_are_shared { wish != 0 } else { seating.seat(wish, &mut 0) }
        }))
    }

    /// Spreads each target's bit backward over every step that a lone box can take in `space`.
    fn survey(&mut self, way: &Way<N>, space: &Bits<N>, budget: &Budget) -> Result<usize, Spent> {
        let floor = &way.floor;
        if size_of_val(&self.prospects[..]) > MOST_BYTES {
            self.starts.clear();
            self.prospects.clear();
        }
        let (start, cells) = (self.prospects.len(), floor.open.count());
        self.prospects.resize(start + cells, [0; 4]);
        let (prospects, rank) = (&mut self.prospects[start..], |cell: usize| usize::from(self.rank[cell]));
        let mut joined_sides = vec![[0_u8; 4]; cells];
        let mut pending = VecDeque::new();
        let mut is_pending = way.targets & *space;
        for (n, target) in is_pending.cells().enumerate() {
            prospects[rank(target)] = [1 << (n % 64); 4];
            pending.push_back(target);
        }
        let steps: [Bits<N>; 4] = std::array::from_fn(|side| way.steps_within(space, side) & *space);
        while let Some(cell) = pending.pop_front() {
            budget.spend(1)?;
            is_pending = is_pending.without(cell);
            for side in 0..4 {
                let from = floor.beside(cell, opposite(way.heading(side)));
                let targets = prospects[rank(cell)][side];
                if !steps[side].has(from) || targets & !prospects[rank(from)][side] == 0 {
                    continue;
                }
                let joined = &mut joined_sides[rank(from)];
                if joined[side] == 0 {
                    let sides = floor.stand(from, side, space).sides;
                    sides_in(sides).for_each(|other| joined[other] = sides);
                }
                sides_in(joined[side]).for_each(|other| prospects[rank(from)][other] |= targets);
                if !is_pending.has(from) {
                    is_pending = is_pending.with(from);
                    pending.push_back(from);
                }
            }
        }
        self.starts.insert(*space, start);
        Ok(start)
    }
}

/// A bipartite matching, grown by augmenting paths.
struct Seating {
    /// For each taken target, all the targets that its box could have.
    wishes: [u64; 64],
    taken: u64,
}

impl Seating {
    fn seat(&mut self, wish: u64, tried: &mut u64) -> bool {
        let free = wish & !self.taken;
        if free != 0 {
            self.taken |= 1 << free.trailing_zeros();
            self.wishes[free.trailing_zeros() as usize] = wish;
            return true;
        }
        while wish & !*tried != 0 {
            let target = (wish & !*tried).trailing_zeros() as usize;
            *tried |= 1 << target;
            if self.seat(self.wishes[target], tried) {
                self.wishes[target] = wish;
                return true;
            }
        }
        false
    }
}

/// Under the lock with no spare home: whether the homes can be filled in some order, each a wall from then on.
/// It takes homes away last first. That only ever makes room, so any that can go may go.
pub fn homes_have_an_order<const N: usize>(way: &Way<N>, boxes: &Bits<N>) -> bool {
    let floor = &way.floor;
    let mut filled = floor.homes;
    let mut reached = *boxes - floor.homes;
    loop {
        let standing = floor.open - filled;
        let pushed = |side| floor.having(&(reached & way.steps[side] & floor.having(&standing, side)), side);
        let more = (pushed(0) | pushed(1) | pushed(2) | pushed(3)) - reached - *boxes;
        if more.is_empty() {
            return filled.is_within(boxes);
        }
        reached |= more;
        filled -= more;
    }
}
