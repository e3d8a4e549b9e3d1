//! The repair search, by ruin and recreate. It keeps one plan of pushes from the start and one of pulls from the end,
//! and rebuilds them, a small part of the floor at a time, until they meet. So a mistake in one corner is mended without
//! losing the work done elsewhere. It never proves a level impossible.

use super::gap::Gap;
use super::plan::{AREA, HalfPlan, RepairZone};
use super::tree::{SearchOutcome, SearchTree, TakesTurns, Turn};
use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::TryGrow;
use crate::solve::push::bitboard::mix;
use crate::solve::push::direction::{MacroMove, NormalizedPosition};

/// A repair takes out the steps that end nearer to its middle than a random radius below this.
const RADIUS: usize = 7;
/// What a cell's penalty gains each time that it is the middle. All lose an eighth after each `FADE` repairs.
const PENALTY: i32 = 40;
const FADE: usize = 25;
/// The weight of each step of a plan, and how much worse a repaired plan may be and still be kept.
const STEP: i32 = 3;
const TOLERANCE: i32 = 60;
/// One repair of the backward plan in this many lets the game end in another area.
const NEW_ROOT: usize = 16;
/// Both plans begin afresh when this many repairs, and some more for each box, have brought them no closer than before.
const STALL: usize = 500;
const STALL_PER_BOX: usize = 5;

pub struct RepairSearch<const N: usize> {
    /// Forward, then backward.
    plans: [HalfPlan<N>; 2],
    /// The ends of the game from which a box can be pulled.
    roots: Vec<NormalizedPosition<N>>,
    /// How many of its direction's deadlock patterns each plan has been tested against.
    patterns_tried: [usize; 2],
    gap: Gap<N>,
    seed: u64,
    repairs: usize,
    /// The fewest differing boxes since the plans were last begun, and the repair that reached them.
    record: (usize, usize),
}

impl<const N: usize> RepairSearch<N> {
    pub fn new(trees: &[SearchTree<N>; 2], seed: u64, budget: &SearchBudget) -> Result<Self, OutOfBudget> {
        let [forward, backward] = trees.each_ref().map(|tree| &tree.direction);
        let can_pull = |root: &NormalizedPosition<N>| !backward.movable(root).is_empty();
        let plans = [forward, backward].map(|direction| {
            let root = direction.roots().into_iter().max_by_key(|root| (can_pull(root), root.reach.count()));
            HalfPlan(Vec::from_iter(root.map(|root| (MacroMove::default(), root))))
        });
        let roots = backward.roots().into_iter().filter(can_pull).collect();
        let gap = Gap::new(forward, budget)?;
        Ok(RepairSearch {
            plans,
            roots,
            patterns_tried: [0; 2],
            gap,
            seed: mix(seed),
            repairs: 0,
            record: (usize::MAX, 0),
        })
    }

    /// Rebuilds one plan round a cell where the two differ: it cuts the plan at a random step, searches near the cell,
    /// replays the later steps that are not near it, and searches again.
    fn repair(&mut self, half: usize, tree: &mut SearchTree<N>, budget: &SearchBudget) -> Result<(), OutOfBudget> {
        let floor = tree.direction.floor;
        let ends = self.plans.each_ref().map(|plan| *plan.end());
        let differences = (ends[0].boxes - ends[1].boxes) | (ends[1].boxes - ends[0].boxes);
        let cells = if differences.is_empty() { floor.open } else { differences };
        let middle = cells.cells().nth(self.below(cells.count())).unwrap_or(floor.avatar);
        self.gap.penalties[middle] += PENALTY;
        self.repairs += 1;
        if self.repairs.is_multiple_of(FADE) {
            self.gap.penalties.iter_mut().for_each(|penalty| *penalty = *penalty * 7 / 8);
        }
        let radius = self.below(RADIUS);
        let focus = RepairZone::new(&floor, middle, radius + 2, self.seed);
        let mut kept = 1 + self.below(self.plans[half].0.len());
        let mut root = self.plans[half].0[0].1;
        if half == 1 && self.below(NEW_ROOT) == 0 {
            let near = Vec::from_iter(self.roots.iter().copied().filter(|root| root.reach.intersects(&focus.cells)));
            (kept, root) = (1, *near.get(self.below(near.len().max(1))).unwrap_or(&root));
        }
        let (old, goal) = (&self.plans[half].0, &ends[1 - half]);
        let mut plan = HalfPlan(vec![(MacroMove::default(), root)]);
        plan.0.try_grow(old.len())?;
        plan.0.extend(&old[1..kept]);
        plan.extend(goal, &focus, focus.cells, &mut self.gap, tree, budget)?;
        let is_spared = |step: &MacroMove| radius == 0 || usize::from(focus.distances[step.to()]) > radius;
        plan.replay(old[kept..].iter().map(|&(step, _)| step).filter(is_spared), tree, budget)?;
        let Some(score) = plan.extend(goal, &focus, floor.open, &mut self.gap, tree, budget)? else { return Ok(()) };
        let old_score = self.gap.between(ends.each_ref(), budget)? + AREA * ends[half].unreachable_areas(&floor) as i32;
        if plan.end() == goal || score + STEP * plan.0.len() as i32 <= old_score + STEP * old.len() as i32 + TOLERANCE {
            self.plans[half] = plan;
        }
        Ok(())
    }

    /// The next pseudo-random number below `limit`.
    fn below(&mut self, limit: usize) -> usize {
        self.seed = self.seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        (mix(mix(self.seed)) % limit as u64) as usize
    }
}

impl<const N: usize> TakesTurns<N> for RepairSearch<N> {
    fn bytes(&self) -> usize {
        self.gap.bytes() + self.plans.iter().map(|plan| size_of_val(&plan.0[..])).sum::<usize>()
    }

    fn run(&mut self, until: u64, trees: &mut [SearchTree<N>; 2], budget: &SearchBudget) -> Turn {
        while budget.work() < until {
            let half = self.below(2);
            let (plan, patterns) = (&mut self.plans[half], &trees[half].deadlocks.patterns);
            // A replay leaves out the steps that newly learned patterns show to lose.
            let tried = std::mem::replace(&mut self.patterns_tried[half], patterns.count());
            let mut undone = Vec::new();
            while plan.0.len() > 1 && patterns.match_since(plan.end(), tried) {
                undone.extend(plan.0.pop().map(|(step, _)| step));
            }
            plan.replay(undone.into_iter().rev(), &trees[half], budget)?;
            self.repair(half, &mut trees[half], budget)?;
            if self.plans[0].end() == self.plans[1].end() {
                let mut ends = [None; 2];
                for ((end, tree), plan) in ends.iter_mut().zip(trees).zip(&self.plans) {
                    for &(step, position) in &plan.0 {
                        *end = Some(tree.add(position, end.map(|parent| (parent, step)), false)?);
                    }
                }
                return Ok(Some(SearchOutcome::Found(ends)));
            }
            let [ours, theirs] = self.plans.each_ref().map(|plan| plan.end().boxes);
            self.record = self.record.min(((ours - theirs).count(), self.repairs));
            if self.repairs - self.record.1 > STALL + STALL_PER_BOX * ours.count() {
                self.plans.iter_mut().for_each(|plan| plan.0.truncate(1));
                self.record.0 = usize::MAX;
            }
        }
        Ok(None)
    }
}
