//! Finds a solution, or proves that there is none, by feature space search (FESS), bidirectional search and repair
//! search. No one strategy suits every level, so a portfolio of searches takes turns.

mod bidirectional;
mod feature_cell;
mod features;
mod gap;
mod half_search;
mod packing_order;
mod packing_params;
mod perceptron;
mod plan;
mod repair;
mod search;
mod search_params;
mod strategies;
mod tree;

use super::deadlock::Deadlocks;
use super::direction::SearchDirection;
use super::floor::Floor;
use super::route::MacroGoal;
use crate::solve::budget::{MOST_BYTES, OutOfBudget, SearchBudget};
use crate::solve::memory::TryGrow;
use bidirectional::BidirectionalSearch;
use features::FeatureEvaluator;
use packing_order::{PackingOrder, find_packing_order};
use packing_params::PackingParams;
use repair::RepairSearch;
use search::FessSearch;
use search_params::SearchParams;
pub use strategies::{Method, Strategy, strategies};
use tree::{SearchOutcome, SearchTree, TakesTurns, Turn};

/// The work of one share in the first round. Each round is half as long again as the last.
const FIRST_SHARE: u64 = 250;
/// The most work between two checks of the size of the tables.
const SLICE: u64 = 20_000;
/// The most work for finding one packing order.
const MOST_PLANNING: u64 = 600_000;

/// Several searches that share their positions and deadlocks.
pub struct Portfolio<const N: usize> {
    /// The forward tree, then the backward tree.
    trees: [SearchTree<N>; 2],
    /// For each direction, the most complete packing order found so far.
    best_orders: [PackingOrder<N>; 2],
    /// For each strategy, the search that it will resume, if any.
    searches: Vec<Option<Box<dyn TakesTurns<N>>>>,
    /// Portfolios with different seeds try different packing orders.
    seed: u64,
}

impl<const N: usize> Portfolio<N> {
    pub fn new(floor: Floor<N>, seed: u64) -> Self {
        let trees = [false, true].map(|pulls| SearchTree::new(SearchDirection::new(floor, pulls)));
        Portfolio {
            best_orders: trees.each_ref().map(|tree| PackingOrder::none(&tree.direction)),
            trees,
            searches: Vec::new(),
            seed,
        }
    }

    /// The macro moves of a solution, or `None` if there is none.
    pub fn solve(
        &mut self,
        strategies: &[Strategy],
        budget: &SearchBudget,
    ) -> Result<Option<Vec<MacroGoal<N>>>, OutOfBudget> {
        let forward = &mut self.trees[0];
        if forward.enter(forward.direction.roots()[0], None, budget)?.is_none() {
            return Ok(None);
        }
        let mut round = 0;
        let mut share = FIRST_SHARE;
        loop {
            for (number, strategy) in strategies.iter().enumerate() {
                if round < strategy.first_round {
                    continue;
                }
                let outcome = self.take_turn(number, strategy, round, share * strategy.shares, budget)?;
                match outcome {
                    Some(SearchOutcome::Exhausted) => return Ok(None),
                    Some(SearchOutcome::Found(ends)) => return Ok(Some(self.goals(ends)?)),
                    None => {}
                }
            }
            round += 1;
            share = (share + share / 2).min(u32::MAX.into());
        }
    }

    /// The forward direction and the deadlocks learned for it. The search trees are freed.
    pub fn into_forward(self) -> (SearchDirection<N>, Deadlocks<N>) {
        let [forward, _] = self.trees;
        (forward.direction, forward.deadlocks)
    }

    fn take_turn(&mut self, number: usize, strategy: &Strategy, round: u64, work: u64, budget: &SearchBudget) -> Turn {
        self.searches.resize_with(self.searches.len().max(number + 1), || None);
        let seed = self.seed << 32 | round << 8 | number as u64;
        let (mut search, can_resume): (Box<dyn TakesTurns<N>>, bool) =
            match (self.searches[number].take(), strategy.method) {
                (Some(search), _) => (search, true),
                (None, Method::Fess(params)) => {
                    let is_standard = strategy.resumes && self.seed == 0;
                    let packing =
                        if is_standard { PackingParams::standard(params.pulls) } else { PackingParams::random(seed) };
                    self.new_fess_search(params, packing, work, budget)?
                }
                (None, Method::Bidirectional(mut params)) => {
                    params.area_penalty += if strategy.resumes { 0 } else { round as i64 % 5 - 2 };
                    (Box::new(BidirectionalSearch::new(params, &self.trees)?), true)
                }
                (None, Method::Repair) => (Box::new(RepairSearch::new(&self.trees, seed, budget)?), true),
            };
        let idle_bytes: usize = self.searches.iter().flatten().map(|search| search.bytes()).sum();
        for done in (0..work).step_by(SLICE as usize) {
            if let Some(outcome) = search.run(budget.work() + SLICE.min(work - done), &mut self.trees, budget)? {
                return Ok(Some(outcome));
            }
            if idle_bytes + search.bytes() + self.trees.iter().map(SearchTree::bytes).sum::<usize>() > MOST_BYTES {
                return self.restart(budget).map(|()| None);
            }
        }
        self.searches[number] = (strategy.resumes && can_resume).then_some(search);
        Ok(None)
    }

    /// A new search, and whether its packing order is complete or not needed.
    fn new_fess_search(
        &mut self,
        params: SearchParams,
        packing_params: PackingParams,
        work: u64,
        budget: &SearchBudget,
    ) -> Result<(Box<dyn TakesTurns<N>>, bool), OutOfBudget> {
        let (tree, other) = SearchTree::with_opposite(&mut self.trees, params.pulls);
        let uses_packing_order = !params.single_steps && !tree.direction.floor.has_spare_homes;
        let order = if uses_packing_order {
            let fresh =
                find_packing_order(&tree.direction, other, packing_params, (work / 2).min(MOST_PLANNING), budget)?;
            let best = &mut self.best_orders[usize::from(params.pulls)];
            if fresh.unplanned <= best.unplanned {
                *best = fresh;
            }
            best.clone()
        } else {
            PackingOrder::none(&tree.direction)
        };
        let is_fully_planned = !uses_packing_order || order.unplanned == 0;
        let evaluator = FeatureEvaluator::new(&other.direction, order.stages, budget)?;
        Ok((Box::new(FessSearch::new(params, evaluator, &tree.direction)), is_fully_planned))
    }

    /// Empties the tables when they are full, since other packing orders may still succeed. With no time limit that
    /// could go on for ever, so then it gives up.
    fn restart(&mut self, budget: &SearchBudget) -> Result<(), OutOfBudget> {
        self.searches.clear();
        self.trees.iter_mut().for_each(SearchTree::clear);
        if budget.has_deadline() { Ok(()) } else { Err(OutOfBudget) }
    }

    /// The macro moves from the start to a node of the forward tree, and then from a node of the backward tree to the
    /// end.
    fn goals(&self, [forward_end, backward_end]: [Option<usize>; 2]) -> Result<Vec<MacroGoal<N>>, OutOfBudget> {
        let [forward, backward] = &self.trees;
        let mut goals = Vec::new();
        for node in forward_end.into_iter().flat_map(|node| forward.path_to_root(node)) {
            let end = node.position.reach;
            goals.try_push(MacroGoal { from: node.macro_move.from(), to: node.macro_move.to(), end })?;
        }
        goals.reverse();
        for node in backward_end.into_iter().flat_map(|node| backward.path_to_root(node)) {
            let end = backward.nodes[node.parent as usize].position.reach;
            goals.try_push(MacroGoal { from: node.macro_move.to(), to: node.macro_move.from(), end })?;
        }
        Ok(goals)
    }
}
