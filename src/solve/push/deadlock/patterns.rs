//! Small groups of boxes that lose wherever the rest stand, learned by searching with the rest taken away.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::boxes_to_try;
use crate::solve::budget::{Budget, Spent};
use crate::solve::push::bits::{Bits, Cell, mix};
use crate::solve::push::index::Index;
use crate::solve::push::way::{Haul, Spot, Way};

/// The positions that a trial may take: at first, more for each sighting of its group, and at most.
const FIRST_PATIENCE: usize = 30;
const PATIENCE_PER_SIGHTING: usize = 4;
const MOST_PATIENCE: usize = 20_000;
const MOST_RECORDS: usize = 400_000;

#[derive(Clone, Copy)]
struct Record {
    /// The group can be broken up or brought home.
    harmless: bool,
    sightings: u32,
}

pub struct Patterns<const N: usize> {
    lost: Vec<Spot<N>>,
    /// For each cell, the lost patterns that have a box there, each with one more of its boxes for a quick first test.
    at: Vec<Vec<(u16, u32)>>,
    /// By digest. A collision could hide a deadlock, but never make one up.
    records: FxHashMap<u64, Record>,
    /// The positions of the running trial, each with the one before it.
    trial: Vec<(Spot<N>, u32)>,
    trial_index: Index,
}

fn digest<const N: usize>(spot: &Spot<N>) -> u64 {
    mix(spot.boxes.digest() ^ spot.reach.first().unwrap_or(0) as u64)
}

impl<const N: usize> Patterns<N> {
    pub fn new() -> Self {
        let at = vec![Vec::new(); N * 64];
        Patterns { lost: Vec::new(), at, records: FxHashMap::default(), trial: Vec::new(), trial_index: Index::new() }
    }

    pub fn count(&self) -> usize {
        self.lost.len()
    }

    pub fn bytes(&self) -> usize {
        self.records.capacity() * 17 + self.lost.len() * (size_of::<Spot<N>>() + 64)
    }

    #[inline]
    fn fits(pattern: &Spot<N>, spot: &Spot<N>) -> bool {
        pattern.boxes.is_within(&spot.boxes) && pattern.reach.meets(&spot.reach)
    }

    #[inline]
    pub fn match_at(&self, spot: &Spot<N>, cell: Cell) -> bool {
        self.at[cell].iter().any(|&(other, n)| spot.boxes.has(other.into()) && Self::fits(&self.lost[n as usize], spot))
    }

    /// Tries only the patterns learned after the first `known`.
    pub fn match_since(&self, spot: &Spot<N>, known: usize) -> bool {
        self.lost[known..].iter().any(|pattern| Self::fits(pattern, spot))
    }

    /// Tries the boxes round each fenced-off area, and says whether some group of them is lost.
    pub fn learn_from(&mut self, way: &Way<N>, spot: &Spot<N>, budget: &Budget) -> Result<bool, Spent> {
        let floor = &way.floor;
        let fenced_off = floor.open - spot.boxes - spot.reach;
        for area in floor.areas(fenced_off) {
            let boxes = Self::fence(way, &area, &spot.boxes);
            if self.consider(way, boxes, spot, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The boxes next to an area, and those next to them.
    fn fence(way: &Way<N>, area: &Bits<N>, boxes: &Bits<N>) -> Bits<N> {
        way.floor.grown(&(way.floor.grown(area) & *boxes)) & *boxes
    }

    /// A group that keeps turning up undecided earns a longer trial.
    fn consider(&mut self, way: &Way<N>, boxes: Bits<N>, spot: &Spot<N>, budget: &Budget) -> Result<bool, Spent> {
        if boxes.is_within(&way.targets) {
            return Ok(false);
        }
        let mut group = Spot::among(&way.floor, boxes, spot.reach);
        budget.spend(2)?;
        if self.records.len() > MOST_RECORDS {
            self.records.clear();
        }
        let record = self.records.entry(digest(&group)).or_insert(Record { harmless: false, sightings: 0 });
        record.sightings += 1;
        // Trials come at 1, 4, 16 and so on sightings.
        if record.harmless || !record.sightings.is_power_of_two() || record.sightings.trailing_zeros() % 2 == 1 {
            return Ok(false);
        }
        let patience = (FIRST_PATIENCE + PATIENCE_PER_SIGHTING * record.sightings as usize).min(MOST_PATIENCE);
        if !self.proves_lost(way, group, patience, budget)? {
            return Ok(false);
        }
        for cell in boxes.cells() {
            let smaller = Spot::among(&way.floor, group.boxes.without(cell), group.reach);
            if self.proves_lost(way, smaller, patience, budget)? {
                group = smaller;
            }
        }
        let cells: Vec<Cell> = group.boxes.cells().collect();
        for (n, &cell) in cells.iter().enumerate() {
            // A box on a target is too often there to make a good first test.
            let others = cells[n + 1..].iter().chain(&cells[..n]);
            let other = others.min_by_key(|&&other| (way.targets.has(other), way.origins.has(other))).unwrap_or(&cell);
            self.at[cell].push((*other as u16, self.lost.len() as u32));
        }
        self.lost.push(group);
        Ok(true)
    }

    /// Searches from a group of boxes alone, taking away each box that no longer fences anything.
    fn proves_lost(&mut self, way: &Way<N>, group: Spot<N>, patience: usize, budget: &Budget) -> Result<bool, Spent> {
        let floor = &way.floor;
        if group.boxes.is_within(&way.targets) || self.is_harmless(digest(&group)) {
            return Ok(false);
        }
        self.trial.clear();
        self.trial_index.clear();
        self.trial.push((group, 0));
        self.trial_index.insert(digest(&group), 0);
        let mut pending = BinaryHeap::from([(Reverse(0), 0)]);
        while let Some((_, number)) = pending.pop() {
            if self.trial.len() > patience {
                return Ok(false);
            }
            let spot = self.trial[number].0;
            let worth_moving = boxes_to_try(way, &spot, false);
            budget.spend(4)?;
            for side in 0..4 {
                for from in (way.movable_from(&spot, side) & worth_moving).cells() {
                    budget.spend(2)?;
                    let to = way.ahead(from, side);
                    let mut next = way.after(&spot.boxes, Haul::new(from, to, side));
                    if way.freezes(&next.boxes, to) || self.match_at(&next, to) {
                        continue;
                    }
                    let fenced_off = floor.open - next.boxes - next.reach;
                    let kept = Self::fence(way, &fenced_off, &next.boxes);
                    if kept != next.boxes {
                        next = Spot::among(floor, kept, next.reach);
                    }
                    let key = digest(&next);
                    if kept.is_within(&way.targets) || self.is_harmless(key) {
                        self.acquit(number);
                        return Ok(false);
                    }
                    if self.trial_index.find(key, |n| self.trial[n].0 == next).is_none() {
                        self.trial_index.insert(key, self.trial.len());
                        pending.push((Reverse(kept.count() * 4 + fenced_off.count()), self.trial.len()));
                        self.trial.push((next, number as u32));
                    }
                }
            }
        }
        Ok(true)
    }

    fn is_harmless(&self, key: u64) -> bool {
        self.records.get(&key).is_some_and(|record| record.harmless)
    }

    /// Notes a position of the trial as harmless, and all that led to it.
    fn acquit(&mut self, last: usize) {
        let path = std::iter::successors(Some(last), |&n| (n > 0).then(|| self.trial[n].1 as usize));
        self.records.extend(path.map(|n| (digest(&self.trial[n].0), Record { harmless: true, sightings: 0 })));
    }
}
