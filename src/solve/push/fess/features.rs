//! How promising a position looks. Nothing here prunes: it only orders the search.

use std::rc::Rc;

use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::push::bitboard::{Bitboard, CellIndex};
use crate::solve::push::direction::{MacroMove, NormalizedPosition, SearchDirection};

#[derive(Clone, Copy, Default)]
pub struct Features {
    /// How much of the plan is done.
    pub packed: i32,
    /// Separate areas of free floor.
    pub connectivity: i32,
    /// Boxes that the coming stages of the plan would cut off.
    pub out_of_plan: i32,
    /// Boxes that stand in a doorway.
    pub room_connectivity: i32,
    /// Boxes that bar another box's only way.
    pub hotspots: i32,
    /// Steps from each box to its nearest target, summed.
    pub distance: i32,
}

/// The places where a box is in the way.
pub struct Bottlenecks<const N: usize> {
    doors: Bitboard<N>,
    /// For each cell, the cells whose box it would bar from every target.
    blocked: Vec<Bitboard<N>>,
}

impl<const N: usize> Bottlenecks<N> {
    pub fn new(direction: &SearchDirection<N>, budget: &SearchBudget) -> Result<Self, OutOfBudget> {
        let (floor, underway) = (&direction.floor, direction.live - direction.targets);
        let mut blocked = vec![Bitboard::EMPTY; floor.cells()];
        for cell in underway.cells() {
            budget.check()?;
            blocked[cell] =
                direction.live.without(cell) - direction.basin(direction.targets, &floor.open.without(cell));
        }
        let doors = underway.cells().filter(|&cell| floor.local_connectivity(cell, &floor.open).1 > 1).collect();
        Ok(Bottlenecks { doors, blocked })
    }
}

pub struct FeatureEvaluator<const N: usize> {
    packing_order: Vec<NormalizedPosition<N>>,
    /// For each stage, the cells from which a box can still serve the next stage or a later one.
    basins: Vec<Bitboard<N>>,
    bottlenecks: Rc<Bottlenecks<N>>,
    /// About the position in view: its boxes, and how many each stage's basin lacks.
    boxes: Bitboard<N>,
    shortfalls: Vec<i32>,
    /// The stages that it completes or one haul could, latest first, with the cell that is wanted.
    near: Vec<(usize, Option<CellIndex>)>,
    partials: [Option<PartialFeatures<N>>; 2],
}

/// The features of all the boxes but one, from which those of each haul of that one follow at once.
#[derive(Clone, Copy)]
struct PartialFeatures<const N: usize> {
    lifted: CellIndex,
    stage: Option<usize>,
    features: Features,
    loose: Bitboard<N>,
    /// Where the lifted box would make one stray fewer, and one blocker more.
    back_in_plan: Bitboard<N>,
    blocked: Bitboard<N>,
}

impl<const N: usize> FeatureEvaluator<N> {
    /// `back` is the way opposite to that of the search.
    pub fn new(
        back: &SearchDirection<N>,
        packing_order: Vec<NormalizedPosition<N>>,
        bottlenecks: Rc<Bottlenecks<N>>,
        budget: &SearchBudget,
    ) -> Result<Self, OutOfBudget> {
        let mut basins = vec![Bitboard::EMPTY; packing_order.len()];
        for n in (0..packing_order.len() - 1).rev() {
            budget.check()?;
            let (now, next) = (packing_order[n].boxes, &packing_order[n + 1]);
            let mut basin = basins[n + 1];
            if let Some(added_box) = (next.boxes - now).first().filter(|_| now.is_subset(&next.boxes)) {
                basin = basin.with(added_box);
                back.macro_moves(next, added_box, budget, |successor| {
                    basin = basin.with(successor.macro_move.to());
                    true
                })?;
            }
            basins[n] = basin - now;
        }
        let (shortfalls, near) = (Vec::new(), Vec::new());
        Ok(FeatureEvaluator {
            packing_order,
            basins,
            bottlenecks,
            boxes: Bitboard::EMPTY,
            shortfalls,
            near,
            partials: [None; 2],
        })
    }

    /// Takes a position into view, for `after`, and gives its own features.
    pub fn evaluate(&mut self, direction: &SearchDirection<N>, position: &NormalizedPosition<N>) -> Features {
        let (floor, boxes) = (&direction.floor, position.boxes);
        (self.boxes, self.partials) = (boxes, [None; 2]);
        self.near.clear();
        for (n, stage) in self.packing_order.iter().enumerate().rev() {
            let mut wanted = (stage.boxes - boxes).cells();
            if let (first, None) = (wanted.next(), wanted.next()) {
                self.near.push((n, first));
            }
        }
        let total = boxes.count() as i32;
        let served =
            self.packing_order.iter().zip(&self.basins).map(|(stage, &basin)| (stage.boxes | (basin & boxes)).count());
        self.shortfalls.clear();
        self.shortfalls.extend(served.map(|served| total - served as i32));
        let is_done = |&&(n, wanted): &&(usize, Option<CellIndex>)| {
            wanted.is_none() && self.packing_order[n].reach.intersects(&position.reach)
        };
        let stage = self.near.iter().find(is_done).map(|&(n, _)| n);
        let areas = 1 + floor.areas(floor.open - boxes - position.reach).count() as i32;
        // Cell 0 is on the border, so no box is lifted.
        Features { connectivity: areas, ..self.partial(direction, 0, stage).features }
    }

    /// The features after a haul from the position in view.
    #[inline]
    pub fn after(&mut self, direction: &SearchDirection<N>, macro_move: MacroMove, areas: i32) -> Features {
        let (from, to) = (macro_move.from(), macro_move.to());
        let avatar = direction.floor.beside(to, macro_move.side());
        let reached = self.near.iter().find(|&&(n, wanted)| {
            let stage = &self.packing_order[n];
            wanted.is_none_or(|cell| cell == to)
                && (from == to || !stage.boxes.contains(from))
                && stage.reach.contains(avatar)
        });
        let (stage, slot) = reached.map_or((None, 0), |&(n, wanted)| (Some(n), usize::from(wanted.is_some())));
        let partial = match &self.partials[slot] {
            Some(partial) if partial.lifted == from && partial.stage == stage => partial,
            _ => {
                let partial = self.partial(direction, from, stage);
                self.partials[slot].insert(partial)
            }
        };
        let mut features = Features { connectivity: areas, ..partial.features };
        if self.packing_order[stage.unwrap_or(0)].boxes.contains(to) {
            features.packed += i32::from(stage.is_none());
        } else {
            features.out_of_plan -= i32::from(partial.back_in_plan.contains(to));
            features.room_connectivity += i32::from(self.bottlenecks.doors.contains(to));
            features.hotspots += i32::from(self.bottlenecks.blocked[to].intersects(&partial.loose))
                + i32::from(partial.blocked.contains(to));
            features.distance += i32::from(direction.distance[to]);
        }
        features
    }

    fn partial(&self, direction: &SearchDirection<N>, lifted: CellIndex, stage: Option<usize>) -> PartialFeatures<N> {
        let (boxes, planned) = (self.boxes.without(lifted), self.packing_order[stage.unwrap_or(0)].boxes);
        let packed = stage.map_or_else(|| (planned & boxes).count(), |n| self.packing_order[0].boxes.count() + n + 1);
        let mut features = Features { packed: packed as i32, ..Features::default() };
        let (loose, mut back_in_plan, mut blocked) = (boxes - planned, Bitboard::EMPTY, Bitboard::EMPTY);
        for (basin, shortfall) in self.basins.iter().zip(&self.shortfalls).skip(stage.unwrap_or(0)) {
            let shortfall = shortfall + i32::from(basin.contains(lifted));
            if shortfall > features.out_of_plan {
                (features.out_of_plan, back_in_plan) = (shortfall, *basin);
            } else if shortfall == features.out_of_plan {
                back_in_plan &= *basin;
            }
        }
        for cell in loose.cells() {
            if self.bottlenecks.blocked[cell].intersects(&loose) {
                features.hotspots += 1;
            } else {
                blocked |= self.bottlenecks.blocked[cell];
            }
            features.room_connectivity += i32::from(self.bottlenecks.doors.contains(cell));
            features.distance += i32::from(direction.distance[cell]);
        }
        PartialFeatures { lifted, stage, features, loose, back_in_plan, blocked }
    }
}
