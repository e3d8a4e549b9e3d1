//! One half of the repair search's solution, and the small best-first search that extends it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::gap::Gap;
use super::tree::SearchTree;
use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::TryGrow;
use crate::solve::push::bitboard::{Bitboard, CellIndex, mix};
use crate::solve::push::direction::{MacroMove, NormalizedPosition};
use crate::solve::push::floor::Floor;

/// The weight of each area of floor that the avatar cannot reach, in the units of the gap.
pub const AREA: i32 = 240;
/// A search ends when this many positions in a row are no better than its best.
const PATIENCE: usize = 70;
/// A step that does not narrow the gap costs this much more for each cell from the focus, and from the last step.
const FROM_FOCUS: i32 = 24;
const FROM_LAST_STEP: i32 = 32;
/// The penalty for each doubling of the number of times that a search has made the same step.
const REPEAT: i32 = 48;

/// A root, and then single steps, each with the position that it leads to.
pub struct HalfPlan<const N: usize>(pub Vec<(MacroMove, NormalizedPosition<N>)>);

/// The part of the floor that one repair is about.
pub struct RepairZone<const N: usize> {
    /// For each cell, the walk from there to the middle, up to a limit.
    pub distances: Vec<u8>,
    pub cells: Bitboard<N>,
    /// Breaks ties between steps.
    seed: u64,
}

impl<const N: usize> RepairZone<N> {
    pub fn new(floor: &Floor<N>, middle: CellIndex, radius: usize, seed: u64) -> Self {
        const FAR: u8 = 20;
        let layers = || floor.distance_layers(Bitboard::only(middle), floor.open);
        let mut distances = vec![FAR; floor.cells()];
        (0..FAR).zip(layers()).for_each(|(steps, layer)| layer.cells().for_each(|cell| distances[cell] = steps));
        RepairZone { distances, cells: layers().take(radius + 1).fold(Bitboard::EMPTY, |all, layer| all | layer), seed }
    }
}

impl<const N: usize> HalfPlan<N> {
    pub fn end(&self) -> &NormalizedPosition<N> {
        &self.0[self.0.len() - 1].1
    }

    /// Makes those of the steps that are still possible and not known to lose.
    pub fn replay(
        &mut self,
        steps: impl Iterator<Item = MacroMove>,
        SearchTree { direction, deadlocks, .. }: &SearchTree<N>,
        budget: &SearchBudget,
    ) -> Result<(), OutOfBudget> {
        for step in steps {
            budget.spend(1)?;
            let NormalizedPosition { boxes, reach } = self.end();
            if boxes.contains(step.from())
                && reach.contains(direction.floor.beside(step.from(), step.side()))
                && direction.can_step(step.from(), step.side(), &(direction.floor.open - *boxes))
            {
                let next = direction.after_step(self.end(), step);
                if !deadlocks.is_quick_deadlock(direction, &next, step.to()) {
                    self.0.try_push((step, next))?;
                }
            }
        }
        Ok(())
    }

    /// Adds the steps to the position with the least gap to `goal` that a short search finds. It moves only boxes
    /// `within` some cells. Returns that gap with the weight of the areas, or `None` if the plan is found to lose.
    pub fn extend(
        &mut self,
        goal: &NormalizedPosition<N>,
        focus: &RepairZone<N>,
        within: Bitboard<N>,
        gap: &mut Gap<N>,
        SearchTree { direction, deadlocks, .. }: &mut SearchTree<N>,
        budget: &SearchBudget,
    ) -> Result<Option<i32>, OutOfBudget> {
        let floor = &direction.floor;
        // Each position comes with its step, the number of its parent and its number of unreachable areas.
        let mut nodes: Vec<(MacroMove, NormalizedPosition<N>, usize, usize)> = Vec::with_capacity(2 * PATIENCE);
        let mut queue = BinaryHeap::from([(Reverse(0), 0, MacroMove::default())]);
        let mut seen = FxHashSet::with_capacity_and_hasher(4 * PATIENCE, FxBuildHasher);
        let mut uses = vec![0_u32; floor.cells() * 4];
        let (mut least, mut best) = (i32::MAX, 0);
        while let Some((_, parent, step)) = queue.pop().filter(|_| nodes.len() <= best + PATIENCE && least >= 0) {
            budget.spend(2)?;
            let before = nodes.get(parent as usize);
            let position = before.map_or(*self.end(), |(_, before, ..)| direction.after_step(before, step));
            seen.try_grow(1)?;
            if !seen.insert(position.digest())
                || (before.is_some() && deadlocks.is_quick_deadlock(direction, &position, step.to()))
            {
                continue;
            }
            let areas = before
                .filter(|(_, before, ..)| before.boxes | before.reach == position.boxes | position.reach)
                .map_or_else(|| position.unreachable_areas(floor), |&(.., areas)| areas);
            let ends = if direction.pulls { [goal, &position] } else { [&position, goal] };
            let score = if position == *goal { -1 } else { gap.between(ends, budget)? + AREA * areas as i32 };
            if score < least {
                if score >= 0 && deadlocks.is_lost(direction, &position, budget)? {
                    continue;
                }
                (least, best) = (score, nodes.len());
            }
            uses[step.to() * 4 + step.side()] += 1;
            let near_last = (0..3).fold(Bitboard::only(step.to()), |near, _| floor.with_neighbours(&near));
            let worth_moving = within & (focus.cells | near_last | (position.boxes - goal.boxes));
            for side in 0..4 {
                for from in (direction.movable_from(&position, side) & worth_moving).cells() {
                    let to = direction.ahead(from, side);
                    let mut change = gap.change(direction.pulls, [from, to], &goal.boxes);
                    if change >= 0 {
                        change += FROM_FOCUS * i32::from(focus.distances[from])
                            + FROM_LAST_STEP * floor.manhattan_distance(from, step.to()).min(6) as i32;
                    }
                    let repeats = REPEAT * (uses[to * 4 + side] + 1).ilog2() as i32;
                    let noise = (mix(mix(focus.seed ^ (from * 4 + side) as u64)) % 128) as i32;
                    let rank = Reverse(score + change + repeats + noise);
                    queue.try_push((rank, nodes.len() as u32, MacroMove::new(from, to, side)))?;
                }
            }
            nodes.try_push((step, position, parent as usize, areas))?;
        }
        let old_length = self.0.len();
        while best > 0 {
            let (step, position, parent, _) = nodes[best];
            self.0.try_push((step, position))?;
            best = parent;
        }
        self.0[old_length..].reverse();
        Ok((least < i32::MAX).then_some(least))
    }
}
