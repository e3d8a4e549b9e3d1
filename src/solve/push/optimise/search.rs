//! One pass of the optimiser: A* over single pushes for a better solution than a given one.
//!
//! Positions fall into classes, and only a quota of each class is expanded. As A* takes the lowest estimates first,
//! those are the most promising of their class. A pass that has turned nothing promising away is a proof.

use super::open_list::{BucketQueue, OpenPush};
use super::solution::{Incumbent, PushSolution, RankedCost, first_count, ranked_cost};
use super::vicinity::{NearestLayout, Vicinity};
use crate::solve::answer::Metric;
use crate::solve::budget::{MOST_BYTES, OutOfBudget, SearchBudget};
use crate::solve::memory::{TryGrow, try_filled};
use crate::solve::push::bitboard::{Bitboard, CellIndex};
use crate::solve::push::bound::PushBounds;
use crate::solve::push::deadlock::{Deadlocks, boxes_to_try};
use crate::solve::push::direction::{NormalizedPosition, SearchDirection};
use crate::solve::push::floor::opposite;
use crate::solve::push::hash_index::HashIndex;
use crate::solve::push::route::SinglePush;

/// The work of expanding one position.
pub const WORK_PER_NODE: u64 = 8;
/// Layouts in which this many boxes or more differ from the solution's share their classes.
const MOST_DIFFERING: usize = 3;
/// PI-corrals would lead away from the solution's own order of pushes, so they prune only where this many boxes differ.
const CORRALS_FROM: u8 = 2;
/// The class without a quota.
const UNLIMITED: u32 = 0;

/// Which positions a pass expands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassFocus {
    /// Vicinity search: a class for each run of pushes in the solution and each number of boxes that differ from it.
    Vicinity,
    /// Beam search, which ignores the solution: a class for each number of pushes that are left.
    Beam,
    /// All that could lead to a lower first count.
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub struct SearchPass {
    pub focus: PassFocus,
    pub quota: u32,
    /// Whether the estimate of the moves includes walks, or only pushes.
    pub estimates_walks: bool,
    /// For the fewest pushes: whether positions that differ only by a walk are one, which is faster but may waste moves.
    pub merges_walks: bool,
    pub most_work: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassEnd {
    /// No solution has a lower first count than the incumbent now has.
    Proven,
    Unproven,
    /// The tables were full.
    Full,
}

/// A position that has been expanded: the boxes, and the avatar's cell just after a push.
#[derive(Clone, Copy)]
struct PushNode<const N: usize> {
    boxes: Bitboard<N>,
    cost: RankedCost,
    parent: u32,
    avatar: u16,
    side: u8,
}

/// A better solution: the way to a node, one more push, and the old solution from the push with this number on.
#[derive(Clone, Copy)]
struct Shortcut {
    node: u32,
    push: SinglePush,
    rejoins_at: usize,
}

/// What all passes over one level share.
pub struct PassTools<'a, const N: usize> {
    pub direction: &'a SearchDirection<N>,
    pub deadlocks: Deadlocks<N>,
    pub bounds: PushBounds<N>,
    pub budget: &'a SearchBudget,
}

struct AStar<'a, 'b, const N: usize> {
    tools: &'a mut PassTools<'b, N>,
    pass: SearchPass,
    metric: Metric,
    old: &'a PushSolution,
    vicinity: Option<Vicinity>,
    /// How many more positions of each class may be expanded.
    quotas: Vec<u32>,
    nodes: Vec<PushNode<N>>,
    /// The nodes by their boxes.
    index: HashIndex,
    open: BucketQueue,
    /// The lowest estimated total of any position that a quota has turned away.
    least_refused: u32,
    /// The cost of the best solution known.
    upper_bound: RankedCost,
    shortcut: Option<Shortcut>,
}

/// Runs a pass, and offers the incumbent what it has found, even when the budget runs out.
pub fn run_pass<const N: usize>(
    tools: &mut PassTools<N>,
    incumbent: &Incumbent<N>,
    pass: SearchPass,
) -> Result<PassEnd, OutOfBudget> {
    let old = incumbent.best();
    let direction = tools.direction;
    let vicinity = (pass.focus == PassFocus::Vicinity).then(|| Vicinity::new(direction, &old.pushes)).transpose()?;
    let classes = vicinity.as_ref().map_or(old.pushes.len(), |vicinity| vicinity.runs() * MOST_DIFFERING);
    let mut quotas = try_filled(pass.quota, 1 + classes)?;
    quotas[UNLIMITED as usize] = u32::MAX;
    let mut search = AStar {
        tools,
        pass,
        metric: incumbent.metric,
        old: &old,
        vicinity,
        quotas,
        nodes: Vec::new(),
        index: HashIndex::new(),
        open: BucketQueue::default(),
        least_refused: u32::MAX,
        upper_bound: old.cost(),
        shortcut: None,
    };
    let end = search.run();
    if let Some(shortcut) = search.shortcut {
        incumbent.offer(direction, search.pushes(shortcut));
    }
    end
}

impl<const N: usize> AStar<'_, '_, N> {
    fn run(&mut self) -> Result<PassEnd, OutOfBudget> {
        let floor = &self.tools.direction.floor;
        let budget = self.tools.budget;
        let last_work = budget.work().saturating_add(self.pass.most_work);
        let root = PushNode { boxes: floor.boxes, cost: 0, parent: 0, avatar: floor.avatar as u16, side: 0 };
        self.expand(root, floor.reach(floor.avatar, &floor.boxes), NearestLayout::default())?;
        let mut end = PassEnd::Unproven;
        while self.can_improve(u64::from(self.open.total) << 32) && budget.work() < last_work {
            if let Some(push) = self.open.pop() {
                self.take(push)?;
            } else if !self.advance() {
                self.open.total = u32::MAX;
            }
            if self.bytes() > MOST_BYTES {
                end = PassEnd::Full;
                break;
            }
        }
        let is_proven = self.open.total.min(self.least_refused) >= first_count(self.upper_bound);
        Ok(if is_proven { PassEnd::Proven } else { end })
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + self.index.bytes() + self.open.bytes() + self.tools.deadlocks.patterns.bytes()
    }

    #[inline]
    fn can_improve(&self, estimate: RankedCost) -> bool {
        match self.pass.focus {
            PassFocus::Exact => first_count(estimate) < first_count(self.upper_bound),
            PassFocus::Vicinity | PassFocus::Beam => estimate < self.upper_bound,
        }
    }

    fn advance(&mut self) -> bool {
        let total = self.open.total + 1;
        self.open.advance(|push| {
            let has_room = self.quotas[push.class as usize] > 0;
            if !has_room {
                self.least_refused = self.least_refused.min(total);
            }
            has_room
        })
    }

    /// Expands the position after a push, unless its class is full or there is a reason to leave it.
    fn take(&mut self, push: OpenPush) -> Result<(), OutOfBudget> {
        let PassTools { direction, budget, .. } = *self.tools;
        if self.quotas[push.class as usize] == 0 {
            self.least_refused = self.least_refused.min(self.open.total);
            return budget.spend(1);
        }
        budget.spend(2)?;
        let from = CellIndex::from(push.cell);
        let to = direction.ahead(from, push.side.into());
        let parent = &self.nodes[push.parent as usize];
        let boxes = parent.boxes.without(from).with(to);
        let cost = parent.cost + ranked_cost(self.metric, u32::from(push.walked) + 1, 1);
        let node = PushNode { boxes, cost, parent: push.parent, avatar: push.cell, side: push.side };
        let mut reach = None;
        let mut reach_now = || *reach.get_or_insert_with(|| direction.floor.reach(from, &boxes));
        if self.index.find(boxes.digest(), |known| self.dominates(&self.nodes[known], &node, &mut reach_now)).is_some()
            || direction.is_freeze_deadlock(&boxes, to)
        {
            return Ok(());
        }
        if self.pass.focus == PassFocus::Exact && !push.is_matched {
            let total = first_count(cost) + self.matching_bound(&boxes, from)?;
            if total > self.open.total {
                if total < first_count(self.upper_bound) {
                    self.open.push(total, OpenPush { is_matched: true, ..push })?;
                }
                return Ok(());
            }
        }
        let position = NormalizedPosition { boxes, reach: reach_now() };
        let patterns = &mut self.tools.deadlocks.patterns;
        if patterns.match_at(&position, to) || patterns.learn_from(direction, &position, budget)? {
            return Ok(());
        }
        self.quotas[push.class as usize] -= 1;
        self.expand(node, position.reach, push.nearest())
    }

    /// Whether `known` has the same boxes, and its avatar can walk to the place of the new one at no greater cost.
    #[inline]
    fn dominates(&self, known: &PushNode<N>, new: &PushNode<N>, reach: &mut impl FnMut() -> Bitboard<N>) -> bool {
        let floor = &self.tools.direction.floor;
        let gain = i64::from(first_count(new.cost)) - i64::from(first_count(known.cost));
        if gain < 0 || known.boxes != new.boxes {
            return false;
        }
        if self.metric == Metric::Pushes && (gain > 0 || self.pass.merges_walks) {
            return known.avatar == new.avatar || reach().contains(known.avatar.into());
        }
        let Some(saved) = new.cost.checked_sub(known.cost) else { return false };
        let steps = saved / ranked_cost(self.metric, 1, 0);
        let layers = floor.distance_layers(Bitboard::only(new.avatar.into()), floor.open - new.boxes);
        layers.take(steps as usize + 1).any(|layer| layer.contains(known.avatar.into()))
    }

    fn matching_bound(&mut self, boxes: &Bitboard<N>, avatar: CellIndex) -> Result<u32, OutOfBudget> {
        let PassTools { direction, budget, bounds, .. } = self.tools;
        budget.spend(boxes.count() as u64)?;
        let bound = bounds.matchings.of(direction, boxes, &(direction.frozen(boxes) & direction.targets), budget)?;
        Ok(match self.metric {
            Metric::Moves => bounds.matchings.moves_left(bound, avatar),
            Metric::Pushes => bound.pushes,
        })
    }

    fn expand(&mut self, node: PushNode<N>, reach: Bitboard<N>, nearest: NearestLayout) -> Result<(), OutOfBudget> {
        let PassTools { direction, budget, .. } = *self.tools;
        let floor = &direction.floor;
        budget.spend(WORK_PER_NODE)?;
        self.index.insert(node.boxes.digest(), self.nodes.len())?;
        self.nodes.try_push(node)?;
        let position = NormalizedPosition { boxes: node.boxes, reach };
        let mut worth_moving = node.boxes;
        if let Some(vicinity) = &mut self.vicinity {
            vicinity.look_from(&node.boxes, nearest.number);
        }
        if self.pass.merges_walks && (self.vicinity.is_none() || nearest.differing >= CORRALS_FROM) {
            worth_moving = boxes_to_try(direction, &position, !floor.has_spare_homes);
        }
        let sums = [&self.tools.bounds.pushes, &self.tools.bounds.round_trips].map(|bound| bound.sum(&node.boxes));
        let push_origins: [Bitboard<N>; 4] = std::array::from_fn(|side| {
            floor.next_to(&(direction.movable_from(&position, side) & worth_moving), opposite(side))
        });
        let mut wanted = push_origins[0] | push_origins[1] | push_origins[2] | push_origins[3];
        for (layer, walked) in floor.distance_layers(Bitboard::only(node.avatar.into()), reach).zip(0..) {
            if !layer.intersects(&wanted) {
                continue;
            }
            for push_from in (layer & wanted).cells() {
                for side in (0..4).filter(|&side| push_origins[side].contains(push_from)) {
                    self.queue(&node, sums, SinglePush { cell: direction.ahead(push_from, side), side }, walked)?;
                }
            }
            wanted -= layer;
            if wanted.is_empty() {
                break;
            }
        }
        Ok(())
    }

    /// Puts a push from the newest node on the open list, if it could lead to a better solution. `sums` are the node's
    /// two potentials.
    #[inline]
    fn queue(&mut self, node: &PushNode<N>, sums: [i32; 2], push: SinglePush, walked: u16) -> Result<(), OutOfBudget> {
        let direction = self.tools.direction;
        let parent = self.nodes.len() as u32 - 1;
        let to = direction.ahead(push.cell, push.side);
        let boxes = node.boxes.without(push.cell).with(to);
        let cost = node.cost + ranked_cost(self.metric, u32::from(walked) + 1, 1);
        if boxes.is_subset(&direction.targets) {
            self.consider(cost, Shortcut { node: parent, push, rejoins_at: self.old.pushes.len() });
            return Ok(());
        }
        let nearest = self.vicinity.as_ref().map(|vicinity| vicinity.after_push(push.cell, to));
        if let Some(NearestLayout { number: number @ 1.., differing: 0 }) = nearest
            && self.old.pushes[number as usize - 1].cell == push.cell
        {
            let rest = self.old.cost() - self.old.costs[number as usize];
            self.consider(cost + rest, Shortcut { node: parent, push, rejoins_at: number as usize });
        }
        let bounds = &self.tools.bounds;
        let pushes_left = bounds.pushes.after_push(sums[0], push.cell, to).max(1);
        let mut moves_left = pushes_left;
        if self.pass.estimates_walks {
            moves_left = moves_left.max(bounds.round_trips.after_push(sums[1], push.cell, to));
            if let Some(crossings) = &bounds.crossings
                && self.metric == Metric::Moves
                && self.can_improve(cost + ranked_cost(self.metric, moves_left, pushes_left))
            {
                moves_left = moves_left.max(crossings.moves_left(&boxes, push.cell));
            }
        }
        let left = ranked_cost(self.metric, moves_left, pushes_left);
        if !self.can_improve(cost + left) {
            return Ok(());
        }
        let total = first_count(cost + left);
        let class = self.class_of(nearest, pushes_left);
        if self.quotas[class as usize] == 0 {
            self.least_refused = self.least_refused.min(total.max(self.open.total));
            return Ok(());
        }
        let NearestLayout { number: nearest_number, differing } = nearest.unwrap_or_default();
        let order = if self.pass.focus == PassFocus::Exact { first_count(left) } else { (cost + left) as u32 };
        let cell = push.cell as u16;
        let side = push.side as u8;
        let push = OpenPush { order, parent, class, nearest_number, cell, walked, side, differing, is_matched: false };
        Ok(self.open.push(total, push)?)
    }

    #[inline]
    fn class_of(&self, nearest: Option<NearestLayout>, pushes_left: u32) -> u32 {
        match (&self.vicinity, nearest) {
            (Some(vicinity), Some(NearestLayout { number, differing: differing @ 1.. })) => {
                (vicinity.run_of(number) * MOST_DIFFERING + usize::from(differing).min(MOST_DIFFERING)) as u32
            }
            _ if self.pass.focus == PassFocus::Beam => pushes_left.min(self.old.pushes.len() as u32),
            _ => UNLIMITED,
        }
    }

    fn consider(&mut self, cost: RankedCost, shortcut: Shortcut) {
        if cost < self.upper_bound {
            self.upper_bound = cost;
            self.shortcut = Some(shortcut);
        }
    }

    fn pushes(&self, shortcut: Shortcut) -> Vec<SinglePush> {
        let node = |number: u32| (number > 0).then(|| &self.nodes[number as usize]);
        let earlier = std::iter::successors(node(shortcut.node), |later| node(later.parent));
        let mut pushes = vec![shortcut.push];
        pushes.extend(earlier.map(|node| SinglePush { cell: node.avatar.into(), side: node.side.into() }));
        pushes.reverse();
        pushes.extend(&self.old.pushes[shortcut.rejoins_at..]);
        pushes
    }
}
