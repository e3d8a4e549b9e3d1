//! Deadlock patterns: small groups of boxes that are lost wherever the other boxes stand. They are learned from
//! corrals, by a subsearch with only the group on the board.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::corral::boxes_to_try;
use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::TryGrow;
use crate::solve::push::bitboard::{Bitboard, CellIndex};
use crate::solve::push::direction::{MacroMove, NormalizedPosition, SearchDirection};
use crate::solve::push::hash_index::HashIndex;

/// A subsearch may visit this many positions, plus some more for each time that its group was seen, up to a limit.
const FIRST_NODE_LIMIT: usize = 30;
const NODES_PER_TIME_SEEN: usize = 4;
const LARGEST_NODE_LIMIT: usize = 20_000;
const MOST_RECORDS: usize = 400_000;

#[derive(Clone, Copy)]
struct GroupRecord {
    /// The group can be broken up or brought home.
    harmless: bool,
    times_seen: u32,
}

pub struct DeadlockPatterns<const N: usize> {
    lost: Vec<NormalizedPosition<N>>,
    /// For each cell, the lost patterns that have a box there, each with one more of its boxes for a quick first test.
    at: Vec<Vec<(u16, u32)>>,
    /// What is known of each group, by its digest. A collision could hide a deadlock, but never invent one.
    records: FxHashMap<u64, GroupRecord>,
    /// The positions of the running subsearch, each with the number of its parent.
    subsearch: Vec<(NormalizedPosition<N>, u32)>,
    subsearch_index: HashIndex,
}

impl<const N: usize> DeadlockPatterns<N> {
    pub fn new() -> Self {
        let (lost, records, subsearch) = Default::default();
        DeadlockPatterns { lost, at: vec![Vec::new(); N * 64], records, subsearch, subsearch_index: HashIndex::new() }
    }

    pub fn count(&self) -> usize {
        self.lost.len()
    }

    pub fn bytes(&self) -> usize {
        self.records.capacity() * 17 + self.lost.len() * (size_of::<NormalizedPosition<N>>() + 64)
    }

    #[inline]
    fn fits(pattern: &NormalizedPosition<N>, position: &NormalizedPosition<N>) -> bool {
        pattern.boxes.is_subset(&position.boxes) && pattern.reach.intersects(&position.reach)
    }

    #[inline]
    pub fn match_at(&self, position: &NormalizedPosition<N>, cell: CellIndex) -> bool {
        self.at[cell]
            .iter()
            .any(|&(other, n)| position.boxes.contains(other.into()) && Self::fits(&self.lost[n as usize], position))
    }

    /// Tries only the patterns learned after the first `known`.
    pub fn match_since(&self, position: &NormalizedPosition<N>, known: usize) -> bool {
        self.lost[known..].iter().any(|pattern| Self::fits(pattern, position))
    }

    /// Tests the barrier of each corral, and says whether one of them is a newly learned deadlock.
    pub fn learn_from(
        &mut self,
        direction: &SearchDirection<N>,
        position: &NormalizedPosition<N>,
        budget: &SearchBudget,
    ) -> Result<bool, OutOfBudget> {
        let floor = &direction.floor;
        let unreachable_floor = floor.open - position.boxes - position.reach;
        for area in floor.areas(unreachable_floor) {
            let boxes = Self::barrier(direction, &area, &position.boxes);
            if self.try_group(direction, boxes, position, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The boxes next to an area, and those next to them.
    fn barrier(direction: &SearchDirection<N>, area: &Bitboard<N>, boxes: &Bitboard<N>) -> Bitboard<N> {
        direction.floor.with_neighbours(&(direction.floor.with_neighbours(area) & *boxes)) & *boxes
    }

    /// Tests one group of boxes. If it is lost, every box that is not needed for that is left out, and the rest is
    /// stored as a pattern. A group that keeps turning up undecided gets a longer subsearch.
    fn try_group(
        &mut self,
        direction: &SearchDirection<N>,
        boxes: Bitboard<N>,
        position: &NormalizedPosition<N>,
        budget: &SearchBudget,
    ) -> Result<bool, OutOfBudget> {
        if boxes.is_subset(&direction.targets) {
            return Ok(false);
        }
        let mut group = NormalizedPosition::among(&direction.floor, boxes, position.reach);
        budget.spend(2)?;
        if self.records.len() > MOST_RECORDS {
            self.records.clear();
        }
        self.records.try_grow(1)?;
        let record = self.records.entry(group.digest()).or_insert(GroupRecord { harmless: false, times_seen: 0 });
        record.times_seen += 1;
        // A subsearch runs when the group is seen for the 1st, 4th, 16th time and so on.
        if record.harmless || !record.times_seen.is_power_of_two() || record.times_seen.trailing_zeros() % 2 == 1 {
            return Ok(false);
        }
        let node_limit = (FIRST_NODE_LIMIT + NODES_PER_TIME_SEEN * record.times_seen as usize).min(LARGEST_NODE_LIMIT);
        if !self.proves_lost(direction, group, node_limit, budget)? {
            return Ok(false);
        }
        for cell in boxes.cells() {
            let smaller = NormalizedPosition::among(&direction.floor, group.boxes.without(cell), group.reach);
            if self.proves_lost(direction, smaller, node_limit, budget)? {
                group = smaller;
            }
        }
        let cells: Vec<CellIndex> = group.boxes.cells().collect();
        for (n, &cell) in cells.iter().enumerate() {
            // A box on a target is too often there to make a good first test.
            let others = cells[n + 1..].iter().chain(&cells[..n]);
            let other = others
                .min_by_key(|&&other| (direction.targets.contains(other), direction.origins.contains(other)))
                .unwrap_or(&cell);
            self.at[cell].try_push((*other as u16, self.lost.len() as u32))?;
        }
        self.lost.try_push(group)?;
        Ok(true)
    }

    /// Whether a complete search with only this group on the board finds no way out. A box that no longer borders a
    /// corral is taken away, which only makes the level easier.
    fn proves_lost(
        &mut self,
        direction: &SearchDirection<N>,
        group: NormalizedPosition<N>,
        node_limit: usize,
        budget: &SearchBudget,
    ) -> Result<bool, OutOfBudget> {
        let floor = &direction.floor;
        if group.boxes.is_subset(&direction.targets) || self.is_harmless(group.digest()) {
            return Ok(false);
        }
        self.subsearch.clear();
        self.subsearch_index.clear();
        self.subsearch.try_push((group, 0))?;
        self.subsearch_index.insert(group.digest(), 0)?;
        let mut pending = BinaryHeap::from([(Reverse(0), 0)]);
        while let Some((_, number)) = pending.pop() {
            if self.subsearch.len() > node_limit {
                return Ok(false);
            }
            let position = self.subsearch[number].0;
            let worth_moving = boxes_to_try(direction, &position, false);
            budget.spend(4)?;
            for side in 0..4 {
                for from in (direction.movable_from(&position, side) & worth_moving).cells() {
                    budget.spend(2)?;
                    let to = direction.ahead(from, side);
                    let mut next = direction.after_step(&position, MacroMove::new(from, to, side));
                    if direction.is_freeze_deadlock(&next.boxes, to) || self.match_at(&next, to) {
                        continue;
                    }
                    let unreachable_floor = floor.open - next.boxes - next.reach;
                    let kept = Self::barrier(direction, &unreachable_floor, &next.boxes);
                    if kept != next.boxes {
                        next = NormalizedPosition::among(floor, kept, next.reach);
                    }
                    let key = next.digest();
                    if kept.is_subset(&direction.targets) || self.is_harmless(key) {
                        self.mark_harmless(number)?;
                        return Ok(false);
                    }
                    if self.subsearch_index.find(key, |n| self.subsearch[n].0 == next).is_none() {
                        self.subsearch_index.insert(key, self.subsearch.len())?;
                        pending
                            .try_push((Reverse(kept.count() * 4 + unreachable_floor.count()), self.subsearch.len()))?;
                        self.subsearch.try_push((next, number as u32))?;
                    }
                }
            }
        }
        Ok(true)
    }

    fn is_harmless(&self, key: u64) -> bool {
        self.records.get(&key).is_some_and(|record| record.harmless)
    }

    /// Records that a position of the subsearch is no deadlock, and so neither is any position that led to it.
    fn mark_harmless(&mut self, last: usize) -> Result<(), OutOfBudget> {
        let path = std::iter::successors(Some(last), |&n| (n > 0).then(|| self.subsearch[n].1 as usize));
        for n in path {
            self.records.try_push((self.subsearch[n].0.digest(), GroupRecord { harmless: true, times_seen: 0 }))?;
        }
        Ok(())
    }
}
