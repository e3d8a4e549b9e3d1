//! Finding any solution, or that there is none. Searchers of several styles take turns, forward and backward.

mod files;
mod guide;
mod plan;
mod roster;
mod searcher;
mod style;
mod taste;
mod tree;

use super::deadlock::Deadlocks;
use super::floor::Floor;
use super::route::Leg;
use super::way::Way;
use crate::solve::budget::{Budget, MOST_BYTES, Spent};
use guide::Guide;
use plan::{Plan, plan};
pub use roster::{Member, ROSTER};
use searcher::{Outcome, Searcher};
use style::Style;
use taste::Taste;
use tree::Tree;

/// The work of one share in the first round. Each round is half as long again as the last.
const FIRST_SHARE: u64 = 250;
/// The most work between two looks at the memory in use, and for one plan.
const SLICE: u64 = 20_000;
const MOST_PLANNING: u64 = 600_000;

pub struct Team<const N: usize> {
    /// Forward, then backward.
    trees: [Tree<N>; 2],
    /// For each way, the plan that leaves least unplanned.
    best_plans: [Plan<N>; 2],
    /// By member.
    searchers: Vec<Option<Searcher<N>>>,
}

impl<const N: usize> Team<N> {
    pub fn new(floor: Floor<N>) -> Self {
        let trees = [false, true].map(|pulls| Tree::new(Way::new(floor, pulls)));
        Team { best_plans: trees.each_ref().map(|tree| Plan::none(&tree.way)), trees, searchers: Vec::new() }
    }

    /// The hauls of a solution, or `None` if there is none.
    pub fn solve(&mut self, roster: &[Member], budget: &Budget) -> Result<Option<Vec<Leg<N>>>, Spent> {
        let forward = &mut self.trees[0];
        if forward.enter(forward.way.roots()[0], None, budget)?.is_none() {
            return Ok(None);
        }
        // Spare homes leave a backward search no one position to begin from.
        let can_pull = !forward.way.floor.has_spare_homes;
        let (mut round, mut share) = (0, FIRST_SHARE);
        loop {
            for (number, member) in roster.iter().enumerate() {
                if round < member.first_round || (member.style.pulls && !can_pull) {
                    continue;
                }
                let outcome = self.take_turn(number, member, round, share * member.shares, budget)?;
                match outcome {
                    Some(Outcome::Exhausted) => return Ok(None),
                    Some(Outcome::Found { node, met }) => {
                        let ends = if member.style.pulls { [met, Some(node)] } else { [Some(node), met] };
                        return Ok(Some(self.legs(ends)));
                    }
                    None => {}
                }
            }
            (round, share) = (round + 1, (share + share / 2).min(u32::MAX.into()));
        }
    }

    /// The forward way, and what has been learned about it.
    pub fn disband(self) -> (Way<N>, Deadlocks<N>) {
        let [forward, _] = self.trees;
        (forward.way, forward.deadlocks)
    }

    fn take_turn(
        &mut self,
        number: usize,
        member: &Member,
        round: u64,
        work: u64,
        budget: &Budget,
    ) -> Result<Option<Outcome>, Spent> {
        self.searchers.resize_with(self.searchers.len().max(number + 1), || None);
        let (mut searcher, lasts) = match self.searchers[number].take() {
            Some(searcher) => (searcher, true),
            None => {
                let seed = round << 8 | number as u64;
                let taste = if member.lasts { Taste::usual(member.style.pulls) } else { Taste::drawn(seed) };
                let (searcher, is_fully_planned) = self.recruit(member.style, taste, work, budget)?;
                (searcher, member.lasts && is_fully_planned)
            }
        };
        let idle_bytes: usize = self.searchers.iter().flatten().map(Searcher::bytes).sum();
        for done in (0..work).step_by(SLICE as usize) {
            let (tree, other) = self.trees_for(member.style);
            if let Some(outcome) = searcher.run(SLICE.min(work - done), tree, other, budget)? {
                return Ok(Some(outcome));
            }
            if idle_bytes + searcher.bytes() + tree.bytes() + other.bytes() > MOST_BYTES {
                return self.start_over(budget).map(|()| None);
            }
        }
        self.searchers[number] = lasts.then_some(searcher);
        Ok(None)
    }

    /// A new searcher, and whether it has all the plan that it could want.
    fn recruit(
        &mut self,
        style: Style,
        taste: Taste,
        work: u64,
        budget: &Budget,
    ) -> Result<(Searcher<N>, bool), Spent> {
        let [forward, backward] = &mut self.trees;
        let (tree, other) = if style.pulls { (backward, forward) } else { (forward, backward) };
        let plans = style.plans && !tree.way.floor.has_spare_homes;
        let plan = if plans {
            let fresh = plan(&tree.way, other, taste, (work / 2).min(MOST_PLANNING), budget)?;
            let best = &mut self.best_plans[usize::from(style.pulls)];
            if fresh.unplanned <= best.unplanned {
                *best = fresh;
            }
            best.clone()
        } else {
            Plan::none(&tree.way)
        };
        let is_fully_planned = !plans || plan.unplanned == 0;
        let guide = Guide::new(&other.way, plan.stages, tree.bottlenecks(budget)?, budget)?;
        Ok((Searcher::new(style, guide, &tree.way), is_fully_planned))
    }

    fn trees_for(&mut self, style: Style) -> (&mut Tree<N>, &Tree<N>) {
        let [forward, backward] = &mut self.trees;
        if style.pulls { (backward, forward) } else { (forward, backward) }
    }

    /// Memory is full. Other plans may still succeed, but with no time limit that could go on for ever.
    fn start_over(&mut self, budget: &Budget) -> Result<(), Spent> {
        self.searchers.clear();
        self.trees.iter_mut().for_each(Tree::clear);
        if budget.has_deadline() { Ok(()) } else { Err(Spent) }
    }

    /// The hauls from the start to a node of the forward tree, then from a node of the backward tree to the end.
    fn legs(&self, ends: [Option<usize>; 2]) -> Vec<Leg<N>> {
        let [forward, backward] = &self.trees;
        let pushed = ends[0].into_iter().flat_map(|node| forward.lineage(node));
        let mut legs: Vec<Leg<N>> =
            pushed.map(|node| Leg { from: node.haul.from(), to: node.haul.to(), end: node.spot.reach }).collect();
        legs.reverse();
        legs.extend(ends[1].into_iter().flat_map(|node| backward.lineage(node)).map(|node| Leg {
            from: node.haul.to(),
            to: node.haul.from(),
            end: backward.nodes[node.parent as usize].spot.reach,
        }));
        legs
    }
}
