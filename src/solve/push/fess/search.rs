//! One FESS search. Positions are grouped into cells by their features, and the cells are expanded in turn, so that one
//! dead end cannot take all the time.

use std::cmp::Reverse;

use super::feature_cell::{FeatureCell, QueuedMove};
use super::features::{FeatureEvaluator, Features};
use super::search_params::{SearchParams, UNADVISED_COST};
use super::tree::{NodeSet, SearchOutcome, SearchTree, TakesTurns, Turn};
use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::TryGrow;
use crate::solve::push::direction::{MacroMove, NormalizedPosition, SearchDirection, Successor};

/// A search over macro moves drops its worst queued moves when they take more memory than this.
const MOST_QUEUE_BYTES: usize = 48 << 20;
/// The bucket of the moves that an advisor picked. It never gets a penalty.
const ADVISED: usize = 0;

/// A position that this search has expanded.
#[derive(Clone, Copy)]
struct Visit {
    node: u32,
    feature_cell: u32,
    path_cost: i32,
}

/// A macro move from the position being expanded, and how good its result looks. A lower score is better.
struct Child {
    macro_move: MacroMove,
    features: Features,
    score: i32,
    /// Whether the avatar gets to floor that was out of reach.
    opens: bool,
}

pub struct FessSearch<const N: usize> {
    params: SearchParams,
    evaluator: FeatureEvaluator<N>,
    roots: Vec<NormalizedPosition<N>>,
    feature_cells: Vec<FeatureCell>,
    /// The numbers of the feature cells, best key first.
    order: Vec<usize>,
    turn: usize,
    bucket_of: Vec<u16>,
    buckets: usize,
    visits: Vec<Visit>,
    expanded: NodeSet,
    children: Vec<Child>,
    /// Once moves have been dropped, running out of moves no longer proves the level impossible.
    has_dropped_moves: bool,
}

impl<const N: usize> FessSearch<N> {
    pub fn new(params: SearchParams, evaluator: FeatureEvaluator<N>, direction: &SearchDirection<N>) -> Self {
        let mut bucket_of = vec![0; direction.floor.cells()];
        let mut buckets = 1;
        if params.weights.repeat > 0 {
            for cell in direction.live.cells() {
                bucket_of[cell] = buckets as u16;
                buckets += 1;
            }
        }
        FessSearch {
            params,
            evaluator,
            roots: direction.roots(),
            feature_cells: Vec::new(),
            order: Vec::new(),
            turn: 0,
            bucket_of,
            buckets,
            visits: Vec::new(),
            expanded: NodeSet::default(),
            children: Vec::new(),
            has_dropped_moves: false,
        }
    }

    fn queue_bytes(&self) -> usize {
        self.feature_cells.iter().map(FeatureCell::bytes).sum()
    }

    /// The feature cell to expand next. The best cell gets every other turn, and the rest of the turns go round all
    /// cells.
    fn next_feature_cell(&mut self) -> Option<usize> {
        self.turn += 1;
        let count = self.order.len();
        let first = if self.turn.is_multiple_of(2) { 0 } else { self.turn / 2 };
        let skipped = (0..count).position(|n| !self.feature_cells[self.order[(first + n) % count]].is_empty())?;
        if first > 0 {
            self.turn += 2 * skipped;
        }
        Some(self.order[(first + skipped) % count])
    }

    /// Takes a feature cell's best move that leads to a position not yet expanded. Returns that node, its parent's
    /// feature cell, and the cost of the path to it.
    fn next_node_in(
        &mut self,
        feature_cell: usize,
        tree: &mut SearchTree<N>,
        budget: &SearchBudget,
    ) -> Result<Option<(usize, Option<usize>, i32)>, OutOfBudget> {
        while let Some(QueuedMove { visit, macro_move, move_cost, .. }) = self.feature_cells[feature_cell].pop() {
            budget.spend(2)?;
            let visit = self.visits[visit as usize];
            let parent = visit.node as usize;
            if tree.is_lost(parent) {
                continue;
            }
            let position = tree.direction.after(&tree.nodes[parent].position.boxes, macro_move);
            if let Some(node) =
                tree.enter(position, Some((parent, macro_move)), budget)?.filter(|&node| !self.expanded.contains(node))
            {
                self.feature_cells[feature_cell]
                    .note_use(self.bucket_of[macro_move.to()].into(), self.params.weights.repeat);
                return Ok(Some((node, Some(visit.feature_cell as usize), visit.path_cost + i32::from(move_cost))));
            }
        }
        Ok(None)
    }

    /// The cell of a position's key, or its parent's cell if that is no worse.
    fn feature_cell_for(&mut self, features: &Features, parent_cell: Option<usize>) -> usize {
        let key = (self.params.key)(features);
        parent_cell.filter(|&feature_cell| self.feature_cells[feature_cell].key <= key).unwrap_or_else(|| {
            let place = self.order.binary_search_by_key(&key, |&feature_cell| self.feature_cells[feature_cell].key);
            if let Err(place) = place {
                self.order.insert(place, self.feature_cells.len());
                self.feature_cells.push(FeatureCell::new(key, self.buckets));
            }
            self.order[place.unwrap_or_else(|place| place)]
        })
    }

    /// Expands a node: puts it in a feature cell and queues its macro moves, unless one of them completes a solution.
    fn expand(
        &mut self,
        node: usize,
        parent_cell: Option<usize>,
        path_cost: i32,
        tree: &mut SearchTree<N>,
        other: &SearchTree<N>,
        budget: &SearchBudget,
    ) -> Turn {
        budget.spend(8)?;
        self.expanded.insert(node)?;
        let direction = &tree.direction;
        let position = tree.nodes[node].position;
        let last_moved = tree.nodes[node].macro_move.to();
        let now = self.evaluator.evaluate(direction, &position);
        let feature_cell = self.feature_cell_for(&now, parent_cell);
        let path_cost = if self.params.resets_path_cost && Some(feature_cell) != parent_cell { 0 } else { path_cost };
        let weights = self.params.weights;
        self.children.clear();
        let found =
            tree.successors(node, other, &self.expanded, self.params.single_steps, budget, |direction, successor| {
                let Successor { macro_move, position: next, more_areas, steps } = successor;
                let features = self.evaluator.after(direction, macro_move, now.connectivity + more_areas);
                let score = weights.of(&features)
                    + weights.step * i32::from(steps)
                    + weights.reach * next.reach.count() as i32
                    + weights.same_box * i32::from(macro_move.from() == last_moved);
                let opens = !next.reach.is_subset(&(position.reach | position.boxes));
                self.children.try_push(Child { macro_move, features, score, opens })
            })?;
        if found.is_some() {
            return Ok(found);
        }
        let own_score = weights.of(&now) + weights.reach * position.reach.count() as i32;
        let visit = Visit { node: node as u32, feature_cell: feature_cell as u32, path_cost };
        self.queue_children(visit, &now, own_score)?;
        Ok(None)
    }

    fn queue_children(&mut self, visit: Visit, now: &Features, own_score: i32) -> Result<(), OutOfBudget> {
        let advised = self.advised_moves(now);
        for (n, &Child { macro_move, score, .. }) in self.children.iter().enumerate() {
            let (bucket, move_cost) = match self.bucket_of[macro_move.to()].into() {
                _ if advised.contains(&n) => (ADVISED, 0),
                bucket if score < own_score => (bucket, self.params.improving_cost),
                bucket => (bucket, UNADVISED_COST),
            };
            let rank = Reverse(score + (visit.path_cost + i32::from(move_cost)) * self.params.weights.move_cost);
            self.feature_cells[visit.feature_cell as usize]
                .try_push(bucket, QueuedMove { rank, visit: self.visits.len() as u32, macro_move, move_cost })?;
        }
        self.visits.try_push(visit)?;
        Ok(())
    }

    /// The children that the five advisors pick: packing, out-of-plan, connectivity, room connectivity and explorer.
    /// Each picks the best child that improves its feature, or `usize::MAX` if none does.
    fn advised_moves(&self, now: &Features) -> [usize; 5] {
        let mut picks = [(i32::MAX, usize::MAX); 5];
        for (n, Child { features: next, score, opens, .. }) in self.children.iter().enumerate() {
            let keeps_plan = next.packed >= now.packed && next.out_of_plan <= now.out_of_plan;
            let keeps_areas = next.connectivity <= now.connectivity;
            let within_extra_areas = next.connectivity <= now.connectivity + self.params.extra_areas;
            let improves = [
                keeps_plan && within_extra_areas && next.packed > now.packed,
                within_extra_areas && next.out_of_plan < now.out_of_plan,
                keeps_plan && next.connectivity < now.connectivity,
                keeps_plan && keeps_areas && next.room_connectivity < now.room_connectivity,
                keeps_plan && *opens,
            ];
            for (pick, _) in picks.iter_mut().zip(improves).filter(|(_, improves)| *improves) {
                *pick = (*score, n).min(*pick);
            }
        }
        picks.map(|(_, n)| n)
    }
}

impl<const N: usize> TakesTurns<N> for FessSearch<N> {
    fn bytes(&self) -> usize {
        self.queue_bytes() + size_of_val(&self.visits[..]) + self.expanded.bytes()
    }

    fn run(&mut self, until: u64, trees: &mut [SearchTree<N>; 2], budget: &SearchBudget) -> Turn {
        let (tree, other) = SearchTree::with_opposite(trees, self.params.pulls);
        if !self.params.single_steps && self.queue_bytes() > MOST_QUEUE_BYTES {
            self.has_dropped_moves = true;
            for feature_cell in &mut self.feature_cells {
                budget.check()?;
                feature_cell.drop_worse_half();
            }
        }
        while budget.work() < until {
            let next = match self.roots.pop() {
                Some(root) => tree.enter(root, None, budget)?.map(|node| (node, None, 0)),
                None => match self.next_feature_cell() {
                    Some(feature_cell) => self.next_node_in(feature_cell, tree, budget)?,
                    None => return Ok((!self.has_dropped_moves).then_some(SearchOutcome::Exhausted)),
                },
            };
            if let Some((node, feature_cell, path_cost)) = next
                && let Some(found) = self.expand(node, feature_cell, path_cost, tree, other, budget)?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}
