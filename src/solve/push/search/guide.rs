//! How promising a position looks. Nothing here prunes: it only orders the search.

use std::rc::Rc;

use crate::solve::budget::{Budget, Spent};
use crate::solve::push::bits::{Bits, Cell};
use crate::solve::push::way::{Haul, Spot, Way};

#[derive(Clone, Copy, Default)]
pub struct Features {
    /// How much of the plan is done.
    pub progress: i32,
    /// Separate areas of free floor.
    pub areas: i32,
    /// Boxes that the coming stages of the plan would cut off.
    pub strays: i32,
    /// Boxes that stand in a doorway.
    pub in_doors: i32,
    /// Boxes that bar another box's only way.
    pub blockers: i32,
    /// Steps from each box to its nearest target, summed.
    pub distance: i32,
}

/// The places where a box is in the way.
pub struct Bottlenecks<const N: usize> {
    doors: Bits<N>,
    /// For each cell, the cells whose box it would bar from every target.
    barred: Vec<Bits<N>>,
}

impl<const N: usize> Bottlenecks<N> {
    pub fn new(way: &Way<N>, budget: &Budget) -> Result<Self, Spent> {
        let (floor, underway) = (&way.floor, way.live - way.targets);
        let mut barred = vec![Bits::EMPTY; floor.cells()];
        for cell in underway.cells() {
            budget.check()?;
            barred[cell] = way.live.without(cell) - way.basin(way.targets, &floor.open.without(cell));
        }
        let doors = underway.cells().filter(|&cell| floor.ring(cell, &floor.open).1 > 1).collect();
        Ok(Bottlenecks { doors, barred })
    }
}

pub struct Guide<const N: usize> {
    plan: Vec<Spot<N>>,
    /// For each stage, the cells from which a box can still serve the next stage or a later one.
    basins: Vec<Bits<N>>,
    bottlenecks: Rc<Bottlenecks<N>>,
    /// About the position in view: its boxes, and how many each stage's basin lacks.
    boxes: Bits<N>,
    shortfalls: Vec<i32>,
    /// The stages that it completes or one haul could, latest first, with the cell that is wanted.
    near: Vec<(usize, Option<Cell>)>,
    rests: [Option<Rest<N>>; 2],
}

/// The features of all the boxes but one, from which those of each haul of that one follow at once.
#[derive(Clone, Copy)]
struct Rest<const N: usize> {
    lifted: Cell,
    stage: Option<usize>,
    features: Features,
    loose: Bits<N>,
    /// Where the lifted box would make one stray fewer, and one blocker more.
    relief: Bits<N>,
    barred: Bits<N>,
}

impl<const N: usize> Guide<N> {
    /// `back` is the way opposite to that of the search.
    pub fn new(
        back: &Way<N>,
        plan: Vec<Spot<N>>,
        bottlenecks: Rc<Bottlenecks<N>>,
        budget: &Budget,
    ) -> Result<Self, Spent> {
        let mut basins = vec![Bits::EMPTY; plan.len()];
        for n in (0..plan.len() - 1).rev() {
            budget.check()?;
            let (now, next) = (plan[n].boxes, &plan[n + 1]);
            let mut basin = basins[n + 1];
            if let Some(newcomer) = (next.boxes - now).first().filter(|_| now.is_within(&next.boxes)) {
                basin = basin.with(newcomer);
                back.hauls(next, newcomer, budget, |arrival| {
                    basin = basin.with(arrival.haul.to());
                    true
                })?;
            }
            basins[n] = basin - now;
        }
        let (shortfalls, near) = (Vec::new(), Vec::new());
        Ok(Guide { plan, basins, bottlenecks, boxes: Bits::EMPTY, shortfalls, near, rests: [None; 2] })
    }

    /// Takes a position into view, for `after`, and gives its own features.
    pub fn view(&mut self, way: &Way<N>, spot: &Spot<N>) -> Features {
        let (floor, boxes) = (&way.floor, spot.boxes);
        (self.boxes, self.rests) = (boxes, [None; 2]);
        self.near.clear();
        for (n, stage) in self.plan.iter().enumerate().rev() {
            let mut wanted = (stage.boxes - boxes).cells();
            if let (first, None) = (wanted.next(), wanted.next()) {
                self.near.push((n, first));
            }
        }
        let total = boxes.count() as i32;
        let served = self.plan.iter().zip(&self.basins).map(|(stage, &basin)| (stage.boxes | (basin & boxes)).count());
        self.shortfalls.clear();
        self.shortfalls.extend(served.map(|served| total - served as i32));
        let is_done =
            |&&(n, wanted): &&(usize, Option<Cell>)| wanted.is_none() && self.plan[n].reach.meets(&spot.reach);
        let stage = self.near.iter().find(is_done).map(|&(n, _)| n);
        let areas = 1 + floor.areas(floor.open - boxes - spot.reach).count() as i32;
        // Cell 0 is on the border, so no box is lifted.
        Features { areas, ..self.rest(way, 0, stage).features }
    }

    /// The features after a haul from the position in view.
    #[inline]
    pub fn after(&mut self, way: &Way<N>, haul: Haul, areas: i32) -> Features {
        let (from, to) = (haul.from(), haul.to());
        let avatar = way.floor.beside(to, haul.side());
        let reached = self.near.iter().find(|&&(n, wanted)| {
            let stage = &self.plan[n];
            wanted.is_none_or(|cell| cell == to) && (from == to || !stage.boxes.has(from)) && stage.reach.has(avatar)
        });
        let (stage, slot) = reached.map_or((None, 0), |&(n, wanted)| (Some(n), usize::from(wanted.is_some())));
        let rest = match &self.rests[slot] {
            Some(rest) if rest.lifted == from && rest.stage == stage => rest,
            _ => {
                let rest = self.rest(way, from, stage);
                self.rests[slot].insert(rest)
            }
        };
        let mut features = Features { areas, ..rest.features };
        if self.plan[stage.unwrap_or(0)].boxes.has(to) {
            features.progress += i32::from(stage.is_none());
        } else {
            features.strays -= i32::from(rest.relief.has(to));
            features.in_doors += i32::from(self.bottlenecks.doors.has(to));
            features.blockers +=
                i32::from(self.bottlenecks.barred[to].meets(&rest.loose)) + i32::from(rest.barred.has(to));
            features.distance += i32::from(way.distance[to]);
        }
        features
    }

    fn rest(&self, way: &Way<N>, lifted: Cell, stage: Option<usize>) -> Rest<N> {
        let (boxes, planned) = (self.boxes.without(lifted), self.plan[stage.unwrap_or(0)].boxes);
        let progress = stage.map_or_else(|| (planned & boxes).count(), |n| self.plan[0].boxes.count() + n + 1);
        let mut features = Features { progress: progress as i32, ..Features::default() };
        let (loose, mut relief, mut barred) = (boxes - planned, Bits::EMPTY, Bits::EMPTY);
        for (basin, shortfall) in self.basins.iter().zip(&self.shortfalls).skip(stage.unwrap_or(0)) {
            let shortfall = shortfall + i32::from(basin.has(lifted));
            if shortfall > features.strays {
                (features.strays, relief) = (shortfall, *basin);
            } else if shortfall == features.strays {
                relief &= *basin;
            }
        }
        for cell in loose.cells() {
            if self.bottlenecks.barred[cell].meets(&loose) {
                features.blockers += 1;
            } else {
                barred |= self.bottlenecks.barred[cell];
            }
            features.in_doors += i32::from(self.bottlenecks.doors.has(cell));
            features.distance += i32::from(way.distance[cell]);
        }
        Rest { lifted, stage, features, loose, relief, barred }
    }
}
