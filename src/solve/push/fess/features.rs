//! The features of FESS, which measure how promising a position is. They only order the search, and never prune it.

use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::push::bitboard::{Bitboard, CellIndex};
use crate::solve::push::direction::{MacroMove, NormalizedPosition, SearchDirection};

#[derive(Clone, Copy, Default)]
pub struct Features {
    /// How many stages of the packing order are done.
    pub packed: i32,
    /// The number of separate areas of free floor.
    pub connectivity: i32,
    /// The number of boxes that later stages of the packing order would cut off.
    pub out_of_plan: i32,
    /// The number of boxes that stand in a doorway between rooms.
    pub room_connectivity: i32,
    /// Steps from each box to its nearest target, summed.
    pub distance: i32,
}

/// Computes the features of a position, and then those after each of its macro moves with little extra work.
pub struct FeatureEvaluator<const N: usize> {
    packing_order: Vec<NormalizedPosition<N>>,
    /// For each stage, its basin: the cells from which a box can still serve the next stage or a later one.
    basins: Vec<Bitboard<N>>,
    /// The doorways between rooms, where a box is in the way.
    doors: Bitboard<N>,
    /// The boxes of the position that was evaluated last.
    boxes: Bitboard<N>,
    /// For each stage, how many of those boxes are neither in place nor in its basin.
    shortfalls: Vec<i32>,
    /// The stages that this position completes or that one macro move could, latest first. Each comes with the cell
    /// that still needs a box, if any.
    near: Vec<(usize, Option<CellIndex>)>,
    /// The last partial features computed, for moves that fill no such cell and for moves that do.
    partials: [Option<PartialFeatures<N>>; 2],
}

/// The features of a position with one box lifted off. Those after any macro move of that box follow from them at once.
#[derive(Clone, Copy)]
struct PartialFeatures<const N: usize> {
    lifted: CellIndex,
    stage: Option<usize>,
    features: Features,
    /// The cells where putting the lifted box down lowers the out-of-plan count.
    back_in_plan: Bitboard<N>,
}

impl<const N: usize> FeatureEvaluator<N> {
    /// `back` is the direction opposite to that of the search.
    pub fn new(
        back: &SearchDirection<N>,
        packing_order: Vec<NormalizedPosition<N>>,
        budget: &SearchBudget,
    ) -> Result<Self, OutOfBudget> {
        let mut basins = vec![Bitboard::EMPTY; packing_order.len()];
        for n in (0..packing_order.len() - 1).rev() {
            budget.check()?;
            let now = packing_order[n].boxes;
            let next = &packing_order[n + 1];
            let mut basin = basins[n + 1];
            if let Some(added_box) = (next.boxes - now).first().filter(|_| now.is_subset(&next.boxes)) {
                basin = basin.with(added_box);
                back.macro_moves(next, added_box, budget, |successor| {
                    basin = basin.with(successor.macro_move.to());
                    Ok(true)
                })?;
            }
            basins[n] = basin - now;
        }
        let is_door = |&cell: &CellIndex| back.floor.local_connectivity(cell, &back.floor.open).1 > 1;
        let doors = (back.floor.open - back.origins).cells().filter(is_door).collect();
        let (boxes, shortfalls, near) = (Bitboard::EMPTY, Vec::new(), Vec::new());
        Ok(FeatureEvaluator { packing_order, basins, doors, boxes, shortfalls, near, partials: [None; 2] })
    }

    /// The features of a position. The position is remembered for `after`.
    pub fn evaluate(&mut self, direction: &SearchDirection<N>, position: &NormalizedPosition<N>) -> Features {
        let floor = &direction.floor;
        let boxes = position.boxes;
        self.boxes = boxes;
        self.partials = [None; 2];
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
        let areas = 1 + position.unreachable_areas(floor) as i32;
        // Cell 0 is on the border, so no box is lifted.
        Features { connectivity: areas, ..self.partial(direction, 0, stage).features }
    }

    /// The features after a macro move from the position that was evaluated last.
    #[inline]
    pub fn after(&mut self, direction: &SearchDirection<N>, macro_move: MacroMove, areas: i32) -> Features {
        let from = macro_move.from();
        let to = macro_move.to();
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
            features.room_connectivity += i32::from(self.doors.contains(to));
            features.distance += i32::from(direction.distance[to]);
        }
        features
    }

    fn partial(&self, direction: &SearchDirection<N>, lifted: CellIndex, stage: Option<usize>) -> PartialFeatures<N> {
        let boxes = self.boxes.without(lifted);
        let planned = self.packing_order[stage.unwrap_or(0)].boxes;
        let packed = stage.map_or_else(|| (planned & boxes).count(), |n| self.packing_order[0].boxes.count() + n + 1);
        let mut features = Features { packed: packed as i32, ..Features::default() };
        let loose = boxes - planned;
        let mut back_in_plan = Bitboard::EMPTY;
        for (basin, shortfall) in self.basins.iter().zip(&self.shortfalls).skip(stage.unwrap_or(0)) {
            let shortfall = shortfall + i32::from(basin.contains(lifted));
            if shortfall > features.out_of_plan {
                features.out_of_plan = shortfall;
                back_in_plan = *basin;
            } else if shortfall == features.out_of_plan {
                back_in_plan &= *basin;
            }
        }
        features.room_connectivity = (loose & self.doors).count() as i32;
        features.distance = loose.cells().map(|cell| i32::from(direction.distance[cell])).sum();
        PartialFeatures { lifted, stage, features, back_in_plan }
    }
}
