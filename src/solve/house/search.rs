//! Best-first search over pushes. A node is a layout and the avatar's tile just after a push.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::TileGraph;
use super::layout::{DeliveryUse, LayoutSet, Occupant, Workbench, layout_of};
use super::lower_bound::{HouseBounds, LayoutBound};
use super::walk::{WalkMemory, WalkSearch};
use crate::grid::Dir;
use crate::rules::push::PushState;
use crate::rules::{Landing, Step};
use crate::solve::budget::{MOST_BYTES, OutOfBudget, SearchBudget};
use crate::solve::memory::TryGrow;

/// A node first gets the pushes within this many moves. Those farther off wait until they could be the best.
const FIRST_RADIUS: u32 = 16;
/// When any solution will do, a push that is left counts as this many moves.
const HEURISTIC_WEIGHT: u32 = 6;
const NO_NODE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// Weighted A*, which looks at no position twice.
    AnyWin,
    FewestMoves,
}

/// What one search is to do.
#[derive(Clone, Copy)]
pub struct HouseTask {
    pub objective: Objective,
    pub without: Option<DeliveryUse>,
    /// Only a solution that costs less than this is wanted.
    pub below: u32,
    /// The search gives up after this much work.
    pub most_work: u64,
}

#[derive(Clone, Copy)]
struct HouseNode {
    layout: u32,
    avatar: u32,
    cost: u32,
    parent: u32,
    /// The next node with the same layout.
    sibling: u32,
    /// The push that led here.
    dir: Dir,
}

struct LayoutFacts {
    /// `None` if the layout is lost.
    bound: Option<LayoutBound>,
    first_node: u32,
    walk_row: u32,
}

/// A node that waits to be expanded. The least estimate comes first, and of those the one that has got farthest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    estimate: Reverse<u32>,
    cost: u32,
    node: u32,
    radius: u32,
}

struct HouseSearch<'a> {
    graph: &'a TileGraph,
    task: HouseTask,
    budget: &'a SearchBudget,
    bench: Workbench<'a>,
    bounds: HouseBounds<'a>,
    walk: WalkSearch<'a>,
    walked: WalkMemory,
    layouts: LayoutSet,
    facts: Vec<LayoutFacts>,
    nodes: Vec<HouseNode>,
    waiting: BinaryHeap<Waiting>,
    /// The best winning push so far. Its cost is `task.below`.
    win: Option<HouseNode>,
}

/// A solution for a position that is not yet won, or `None` if it is proven that the task has none.
pub fn search(state: &PushState, task: HouseTask, budget: &SearchBudget) -> Result<Option<Vec<Dir>>, OutOfBudget> {
    budget.check()?;
    let last_work = budget.work().saturating_add(task.most_work);
    let graph = &TileGraph::new(state);
    let first = layout_of(state, graph);
    let loose = first.iter().filter(|occupant| !graph.bare()[occupant.tile()].is_home()).count();
    if first.is_empty() || loose < state.loose_boxes() {
        return Ok(None);
    }
    // Where pieces vanish, a home that has had its piece locks no other.
    let has_lock = state.rules().has_lock() && task.without != Some(DeliveryUse::Stopper);
    let mut search = HouseSearch {
        graph,
        task,
        budget,
        bench: Workbench::new(state, graph, task.without),
        bounds: HouseBounds::new(graph, &first, has_lock, task.objective == Objective::FewestMoves, budget)?,
        walk: WalkSearch::new(graph),
        walked: WalkMemory::new(graph.size()),
        layouts: LayoutSet::new(first.len()),
        facts: Vec::new(),
        nodes: Vec::new(),
        waiting: BinaryHeap::new(),
        win: None,
    };
    let avatar = graph.number(state.avatar()) as u32;
    search.reach(&first, HouseNode { layout: 0, avatar, cost: 0, parent: NO_NODE, sibling: NO_NODE, dir: Dir::Up })?;
    let mut scratch = first;
    while let Some(next) = search.waiting.pop().filter(|next| !search.is_settled(next)) {
        if budget.work() > last_work {
            return Err(OutOfBudget);
        }
        search.expand(&next, &mut scratch)?;
    }
    search.win.map(|win| search.moves_to(win)).transpose()
}

impl HouseSearch<'_> {
    /// Whether nothing that still waits is wanted.
    fn is_settled(&self, next: &Waiting) -> bool {
        match self.task.objective {
            Objective::AnyWin => self.win.is_some(),
            Objective::FewestMoves => next.estimate.0 >= self.task.below,
        }
    }

    fn expand(&mut self, next: &Waiting, after: &mut Vec<Occupant>) -> Result<(), OutOfBudget> {
        let node = self.nodes[next.node as usize];
        let facts = &mut self.facts[node.layout as usize];
        let Some(bound) = facts.bound.filter(|_| node.cost == next.cost) else { return Ok(()) };
        let walked = self.walked.costs(node.layout, &mut facts.walk_row)?;
        let objective = self.task.objective;
        // A wider walk from the same node has to cross its own tracks.
        let is_wider = next.radius > FIRST_RADIUS;
        let worth = |tile: usize, moves: u32| {
            let is_better = is_better(objective, node.cost + moves, walked[tile]);
            if is_better {
                walked[tile] = node.cost + moves;
            }
            is_better || is_wider
        };
        self.budget.spend(1 + after.len() as u64 / 8)?;
        self.bench.set_up(self.layouts.get(node.layout as usize));
        if self.walk.run(&mut self.bench.state, node.avatar as usize, next.radius, worth, self.budget)? {
            let left = match objective {
                Objective::AnyWin => HEURISTIC_WEIGHT.saturating_mul(bound.pushes),
                Objective::FewestMoves => bound.pushes,
            };
            let estimate = Reverse((node.cost + next.radius).saturating_add(left).max(next.estimate.0));
            self.waiting.try_push(Waiting { estimate, radius: next.radius * 2, ..*next })?;
        }
        for n in 0..self.walk.pushes.len() {
            let (step, moves) = self.walk.pushes[n];
            let avatar = self.graph.number(step.to) as u32;
            let cost = node.cost + moves + 1;
            self.try_push(step, HouseNode { avatar, cost, parent: next.node, dir: step.dir, ..node }, after)?;
        }
        Ok(())
    }

    fn try_push(&mut self, step: Step, node: HouseNode, after: &mut Vec<Occupant>) -> Result<(), OutOfBudget> {
        let Some(push) = step.push.filter(|&push| !self.bench.forbids(push)) else { return Ok(()) };
        if node.cost >= self.task.below || self.bounds.freeze.is_dead(push.piece, self.graph.number(push.to)) {
            return Ok(());
        }
        if push.landing != Landing::Floor && self.wins(&step) {
            self.task.below = node.cost;
            self.win = Some(node);
            return Ok(());
        }
        self.budget.spend(after.len() as u64 / 8)?;
        self.bench.layout_after(node.avatar as usize, push, after);
        self.reach(after, node)
    }

    fn wins(&mut self, step: &Step) -> bool {
        self.bench.state.apply(step);
        let is_won = self.bench.state.is_won();
        self.bench.state.undo(step);
        is_won
    }

    /// Queues a node with this layout, unless it is lost or has been reached as cheaply.
    fn reach(&mut self, layout: &[Occupant], mut node: HouseNode) -> Result<(), OutOfBudget> {
        let number = self.layouts.number(layout)?;
        if number == self.facts.len() {
            self.budget.spend(1)?;
            let bound = self.bounds.of(layout, self.budget)?;
            self.facts.try_push(LayoutFacts { bound, first_node: NO_NODE, walk_row: 0 })?;
        }
        if self.bytes() > MOST_BYTES {
            return Err(OutOfBudget);
        }
        let facts = &mut self.facts[number];
        let Some(bound) = facts.bound else { return Ok(()) };
        let mut known = facts.first_node;
        while self.nodes.get(known as usize).is_some_and(|known| known.avatar != node.avatar) {
            known = self.nodes[known as usize].sibling;
        }
        node.layout = number as u32;
        match self.nodes.get_mut(known as usize) {
            Some(old) if !is_better(self.task.objective, node.cost, old.cost) => return Ok(()),
            Some(old) => *old = HouseNode { sibling: old.sibling, ..node },
            None => {
                known = self.nodes.len() as u32;
                self.nodes.try_push(HouseNode { sibling: facts.first_node, ..node })?;
                facts.first_node = known;
            }
        }
        let left = match self.task.objective {
            Objective::AnyWin => HEURISTIC_WEIGHT.saturating_mul(bound.pushes),
            Objective::FewestMoves => self.bounds.moves(bound, node.avatar as usize),
        };
        let estimate = Reverse(node.cost.saturating_add(left));
        Ok(self.waiting.try_push(Waiting { estimate, cost: node.cost, node: known, radius: FIRST_RADIUS })?)
    }

    fn bytes(&self) -> usize {
        let lists = size_of_val(&self.facts[..]) + size_of_val(&self.nodes[..]) + size_of_val(self.waiting.as_slice());
        lists + self.layouts.bytes() + self.walked.bytes() + self.bounds.bytes()
    }

    /// The pushes that led to a node, with the shortest walk before each.
    fn moves_to(&mut self, mut node: HouseNode) -> Result<Vec<Dir>, OutOfBudget> {
        let mut moves: Vec<Dir> = Vec::new();
        while let Some(&parent) = self.nodes.get(node.parent as usize) {
            let behind = self.graph.next(node.avatar as usize, node.dir.opposite());
            let radius = node.cost - parent.cost;
            self.bench.set_up(self.layouts.get(parent.layout as usize));
            self.walk.run(&mut self.bench.state, parent.avatar as usize, radius, |_, _| true, self.budget)?;
            moves.try_grow(radius as usize)?;
            moves.push(node.dir);
            moves.extend(self.walk.way_back(behind).ok_or(OutOfBudget)?);
            node = parent;
        }
        moves.reverse();
        Ok(moves)
    }
}

/// Whether a position is worth another look at this cost. `old` is `u32::MAX` if it has had none.
fn is_better(objective: Objective, cost: u32, old: u32) -> bool {
    match objective {
        Objective::AnyWin => old == u32::MAX,
        Objective::FewestMoves => cost < old,
    }
}
