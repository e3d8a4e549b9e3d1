//! The move-optimal search: A* over single pushes, in which the walk to each push counts too.

mod lower_bound;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bitboard::{Bitboard, CellIndex};
use super::deadlock::Deadlocks;
use super::direction::{NormalizedPosition, SearchDirection};
use super::floor::opposite;
use super::hash_index::HashIndex;
use super::route::SinglePush;
use crate::solve::budget::{MOST_BYTES, OutOfBudget, SearchBudget};
use crate::solve::memory::TryGrow;
use lower_bound::{LowerBound, LowerBounds};

const NONE: u32 = u32::MAX;

/// Where the boxes stand.
struct BoxLayout<const N: usize> {
    boxes: Bitboard<N>,
    bound: LowerBound,
    /// The head of a linked list of the nodes that have this layout.
    first_node: u32,
}

/// A node of the search: a layout of boxes, and the avatar's cell just after a push.
#[derive(Clone, Copy)]
struct PushNode {
    layout: u32,
    next_in_layout: u32,
    parent: u32,
    moves: u32,
    avatar: u16,
    side: u8,
    is_open: bool,
}

struct AStar<'a, const N: usize> {
    direction: &'a SearchDirection<N>,
    deadlocks: &'a mut Deadlocks<N>,
    budget: &'a SearchBudget,
    bounds: LowerBounds<N>,
    layouts: Vec<BoxLayout<N>>,
    index: HashIndex,
    nodes: Vec<PushNode>,
    /// The open list, ordered by the least estimated total and then by the most moves made.
    pending: BinaryHeap<(Reverse<u32>, u32, u32)>,
    /// The length of the best solution known. `best` is its last push, and the node before that push.
    upper_bound: u32,
    best: Option<(u32, SinglePush)>,
}

/// The pushes of a solution with the fewest moves, or `None` if no solution has fewer than `upper_bound`.
/// It gives up after `most_layouts`.
pub fn solve_shorter_than<const N: usize>(
    direction: &SearchDirection<N>,
    deadlocks: &mut Deadlocks<N>,
    upper_bound: usize,
    most_layouts: usize,
    budget: &SearchBudget,
) -> Result<Option<Vec<SinglePush>>, OutOfBudget> {
    let mut search = AStar {
        direction,
        deadlocks,
        budget,
        bounds: LowerBounds::default(),
        layouts: Vec::new(),
        index: HashIndex::new(),
        nodes: Vec::new(),
        pending: BinaryHeap::new(),
        upper_bound: upper_bound as u32,
        best: None,
    };
    let layout = search.add_layout(direction.floor.boxes, &Bitboard::EMPTY)?;
    search.relax(layout, NONE, SinglePush { cell: direction.floor.avatar, side: 0 }, 0)?;
    while let Some((_, _, node)) = search.pending.pop().filter(|(total, ..)| total.0 < search.upper_bound) {
        if search.layouts.len() > most_layouts || search.bytes() > MOST_BYTES {
            return Err(OutOfBudget);
        }
        if std::mem::take(&mut search.nodes[node as usize].is_open) {
            search.expand(node)?;
        }
    }
    Ok(search.best.map(|(node, last)| search.pushes(node, last)))
}

impl<const N: usize> AStar<'_, N> {
    fn bytes(&self) -> usize {
        let lists = size_of_val(&self.layouts[..]) + size_of_val(&self.nodes[..]);
        lists + size_of_val(self.pending.as_slice()) + self.index.bytes() + self.deadlocks.patterns.bytes()
    }

    fn expand(&mut self, number: u32) -> Result<(), OutOfBudget> {
        self.budget.spend(8)?;
        let direction = self.direction;
        let floor = &self.direction.floor;
        let node = self.nodes[number as usize];
        let boxes = self.layouts[node.layout as usize].boxes;
        let position = NormalizedPosition { boxes, reach: floor.reach(node.avatar.into(), &boxes) };
        if self.deadlocks.patterns.learn_from(direction, &position, self.budget)? {
            return Ok(());
        }
        let push_origins: [Bitboard<N>; 4] =
            std::array::from_fn(|side| floor.next_to(&direction.movable_from(&position, side), opposite(side)));
        let mut wanted = push_origins[0] | push_origins[1] | push_origins[2] | push_origins[3];
        for (layer, moves) in
            floor.distance_layers(Bitboard::only(node.avatar.into()), position.reach).zip(node.moves + 1..)
        {
            for push_from in (layer & wanted).cells() {
                for side in (0..4).filter(|&side| push_origins[side].contains(push_from)) {
                    self.push(number, &boxes, SinglePush { cell: direction.ahead(push_from, side), side }, moves)?;
                }
            }
            wanted -= layer;
            if wanted.is_empty() || moves + 1 >= self.upper_bound {
                break;
            }
        }
        Ok(())
    }

    fn push(&mut self, parent: u32, boxes: &Bitboard<N>, push: SinglePush, moves: u32) -> Result<(), OutOfBudget> {
        let direction = self.direction;
        let to = self.direction.ahead(push.cell, push.side);
        let boxes = boxes.without(push.cell).with(to);
        if boxes.is_subset(&direction.targets) {
            if moves < self.upper_bound {
                self.upper_bound = moves;
                self.best = Some((parent, push));
            }
        } else if !self.deadlocks.is_quick_deadlock(
            direction,
            &NormalizedPosition { boxes, reach: Bitboard::only(push.cell) },
            to,
        ) {
            let layout = match self.index.find(boxes.digest(), |n| self.layouts[n].boxes == boxes) {
                Some(layout) => layout,
                None => self.add_layout(boxes, &(direction.frozen(&boxes) & direction.targets))?,
            };
            self.relax(layout, parent, push, moves)?;
        }
        Ok(())
    }

    fn add_layout(&mut self, boxes: Bitboard<N>, frozen: &Bitboard<N>) -> Result<usize, OutOfBudget> {
        self.budget.spend(boxes.count() as u64)?;
        let bound = self.bounds.of(self.direction, &boxes, frozen, self.budget)?;
        self.index.insert(boxes.digest(), self.layouts.len())?;
        self.layouts.try_push(BoxLayout { boxes, bound, first_node: NONE })?;
        Ok(self.layouts.len() - 1)
    }

    /// Queues the state after `push`, unless it is known at no more moves or cannot beat the best solution.
    fn relax(&mut self, layout: usize, parent: u32, push: SinglePush, moves: u32) -> Result<(), OutOfBudget> {
        let BoxLayout { bound, first_node, .. } = self.layouts[layout];
        let total = moves + self.bounds.moves_left(bound, push.cell);
        if total >= self.upper_bound {
            return Ok(());
        }
        let mut number = first_node;
        let mut next_in_layout = first_node;
        while let Some(known) = self.nodes.get(number as usize) {
            next_in_layout = known.next_in_layout;
            if CellIndex::from(known.avatar) == push.cell {
                break;
            }
            number = next_in_layout;
        }
        let avatar = push.cell as u16;
        let side = push.side as u8;
        let node = PushNode { layout: layout as u32, next_in_layout, parent, moves, avatar, side, is_open: true };
        match self.nodes.get_mut(number as usize) {
            Some(known) if known.moves <= moves => return Ok(()),
            Some(known) => *known = node,
            None => {
                number = self.nodes.len() as u32;
                self.nodes.try_push(PushNode { next_in_layout: first_node, ..node })?;
                self.layouts[layout].first_node = number;
            }
        }
        self.pending.try_push((Reverse(total), moves, number))?;
        Ok(())
    }

    fn pushes(&self, before_last: u32, last: SinglePush) -> Vec<SinglePush> {
        let node = |number: u32| self.nodes.get(number as usize).filter(|node| node.parent != NONE);
        let earlier = std::iter::successors(node(before_last), |later| node(later.parent));
        let mut pushes = vec![last];
        pushes.extend(earlier.map(|node| SinglePush { cell: node.avatar.into(), side: node.side.into() }));
        pushes.reverse();
        pushes
    }
}
