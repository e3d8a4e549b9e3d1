//! Bipartite deadlocks: positions in which the boxes cannot each be given a target of their own.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::TryGrow;
use crate::solve::push::bitboard::Bitboard;
use crate::solve::push::direction::{NormalizedPosition, SearchDirection};
use crate::solve::push::floor::{opposite, sides_in};

const MOST_BYTES: usize = 16 << 20;

/// A cache of the targets that a lone box can reach from each cell and side. There is one table for each space that
/// frozen boxes leave open.
pub struct MatchingDeadlocks<const N: usize> {
    /// Numbers the open cells without gaps.
    rank: Vec<u16>,
    /// For each space, where its table begins in `reachable_targets`.
    starts: FxHashMap<Bitboard<N>, usize>,
    /// Masks of targets. Beyond 64 targets, several share a bit.
    reachable_targets: Vec<[u64; 4]>,
}

impl<const N: usize> MatchingDeadlocks<N> {
    pub fn new(direction: &SearchDirection<N>) -> Self {
        let mut rank = vec![0; direction.floor.cells()];
        direction.floor.open.cells().enumerate().for_each(|(n, cell)| rank[cell] = n as u16);
        MatchingDeadlocks { rank, starts: FxHashMap::default(), reachable_targets: Vec::new() }
    }

    pub fn exists(
        &mut self,
        direction: &SearchDirection<N>,
        position: &NormalizedPosition<N>,
        budget: &SearchBudget,
    ) -> Result<bool, OutOfBudget> {
        let floor = &direction.floor;
        let frozen = direction.frozen(&position.boxes);
        let space = if frozen.is_empty() { floor.open } else { floor.flood(position.reach, &(floor.open - frozen)) };
        if !(position.boxes - space).is_subset(&direction.targets) || (direction.pulls && !space.contains(floor.avatar))
        {
            return Ok(false);
        }
        let start = self
            .starts
            .get(&space)
            .copied()
            .map_or_else(|| self.find_reachable_targets(direction, &space, budget), Ok)?;
        let bits_are_shared = (direction.targets & space).count() > 64;
        let mut matching = BipartiteMatching { candidates_of: [0; 64], taken: 0 };
        Ok((position.boxes & space).cells().all(|cell| {
            let sides = Some(floor.sides_within(cell, &position.reach)).filter(|&sides| sides != 0).unwrap_or(15);
            let reachable_targets = &self.reachable_targets[start + usize::from(self.rank[cell])];
            let candidates = sides_in(sides).fold(0, |all, side| all | reachable_targets[side]);
            if bits_are_shared { candidates != 0 } else { matching.augment(candidates, &mut 0) }
        }))
    }

    /// Builds the table for `space`, by spreading each target's bit backward over every step that a lone box can take.
    /// Returns where the table begins.
    fn find_reachable_targets(
        &mut self,
        direction: &SearchDirection<N>,
        space: &Bitboard<N>,
        budget: &SearchBudget,
    ) -> Result<usize, OutOfBudget> {
        let floor = &direction.floor;
        if size_of_val(&self.reachable_targets[..]) > MOST_BYTES {
            self.starts.clear();
            self.reachable_targets.clear();
        }
        let start = self.reachable_targets.len();
        let cells = floor.open.count();
        self.reachable_targets.try_grow(cells)?;
        self.reachable_targets.resize(start + cells, [0; 4]);
        let reachable_targets = &mut self.reachable_targets[start..];
        let rank = |cell: usize| usize::from(self.rank[cell]);
        let mut joined_sides = vec![[0_u8; 4]; cells];
        let mut pending = VecDeque::new();
        let mut is_pending = direction.targets & *space;
        for (n, target) in is_pending.cells().enumerate() {
            reachable_targets[rank(target)] = [1 << (n % 64); 4];
            pending.push_back(target);
        }
        let steps: [Bitboard<N>; 4] = std::array::from_fn(|side| direction.steps_within(space, side) & *space);
        while let Some(cell) = pending.pop_front() {
            budget.spend(1)?;
            is_pending = is_pending.without(cell);
            for side in 0..4 {
                let from = floor.beside(cell, opposite(direction.heading(side)));
                let targets = reachable_targets[rank(cell)][side];
                if !steps[side].contains(from) || targets & !reachable_targets[rank(from)][side] == 0 {
                    continue;
                }
                let joined = &mut joined_sides[rank(from)];
                if joined[side] == 0 {
                    let sides = floor.side_access(from, side, space).sides;
                    sides_in(sides).for_each(|other| joined[other] = sides);
                }
                sides_in(joined[side]).for_each(|other| reachable_targets[rank(from)][other] |= targets);
                if !is_pending.contains(from) {
                    is_pending = is_pending.with(from);
                    pending.push_back(from);
                }
            }
        }
        self.starts.try_push((*space, start))?;
        Ok(start)
    }
}

/// A bipartite matching, grown by augmenting paths.
struct BipartiteMatching {
    /// For each taken target, all the targets that its box could have.
    candidates_of: [u64; 64],
    taken: u64,
}

impl BipartiteMatching {
    fn augment(&mut self, candidates: u64, tried: &mut u64) -> bool {
        let free = candidates & !self.taken;
        if free != 0 {
            self.taken |= 1 << free.trailing_zeros();
            self.candidates_of[free.trailing_zeros() as usize] = candidates;
            return true;
        }
        while candidates & !*tried != 0 {
            let target = (candidates & !*tried).trailing_zeros() as usize;
            *tried |= 1 << target;
            if self.augment(self.candidates_of[target], tried) {
                self.candidates_of[target] = candidates;
                return true;
            }
        }
        false
    }
}

/// Whether the homes can be filled in some order, if each becomes a wall once it is filled. It applies under the lock
/// with no spare home. It works backward, emptying any home that a box could be pushed into. Emptying a home only makes
/// room, so the choice never matters.
pub fn has_packing_order<const N: usize>(direction: &SearchDirection<N>, boxes: &Bitboard<N>) -> bool {
    let floor = &direction.floor;
    let mut filled = floor.homes;
    let mut reached = *boxes - floor.homes;
    loop {
        let standing = floor.open - filled;
        let pushed = |side| floor.next_to(&(reached & direction.steps[side] & floor.next_to(&standing, side)), side);
        let more = (pushed(0) | pushed(1) | pushed(2) | pushed(3)) - reached - *boxes;
        if more.is_empty() {
            return filled.is_subset(boxes);
        }
        reached |= more;
        filled -= more;
    }
}
