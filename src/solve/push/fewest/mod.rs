//! A* over pushes, counting every move, for a solution with the fewest.

mod bound;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bits::{Bits, Cell};
use super::deadlock::Deadlocks;
use super::floor::opposite;
use super::index::Index;
use super::route::Shove;
use super::way::{Spot, Way};
use crate::solve::budget::{Budget, MOST_BYTES, Spent};
use bound::{Bound, Bounds};

const NONE: u32 = u32::MAX;

/// Where the boxes stand.
struct Layout<const N: usize> {
    boxes: Bits<N>,
    bound: Bound,
    /// The head of a list of this layout's states.
    first_state: u32,
}

/// A layout just after a push.
#[derive(Clone, Copy)]
struct State {
    layout: u32,
    next_in_layout: u32,
    parent: u32,
    moves: u32,
    avatar: u16,
    side: u8,
    is_waiting: bool,
}

struct Search<'a, const N: usize> {
    way: &'a Way<N>,
    deadlocks: &'a mut Deadlocks<N>,
    budget: &'a Budget,
    bounds: Bounds<N>,
    layouts: Vec<Layout<N>>,
    index: Index,
    states: Vec<State>,
    /// By the least total, then the most moves made.
    pending: BinaryHeap<(Reverse<u32>, u32, u32)>,
    /// The length of the best solution known, and its last push with the state before it.
    to_beat: u32,
    best: Option<(u32, Shove)>,
}

/// The pushes of a solution with the fewest moves, or `None` if no solution has fewer than `to_beat`.
/// It gives up after `most_layouts`.
pub fn fewer_than<const N: usize>(
    way: &Way<N>,
    deadlocks: &mut Deadlocks<N>,
    to_beat: usize,
    most_layouts: usize,
    budget: &Budget,
) -> Result<Option<Vec<Shove>>, Spent> {
    let mut search = Search {
        way,
        deadlocks,
        budget,
        bounds: Bounds::default(),
        layouts: Vec::new(),
        index: Index::new(),
        states: Vec::new(),
        pending: BinaryHeap::new(),
        to_beat: to_beat as u32,
        best: None,
    };
    let layout = search.add_layout(way.floor.boxes, &Bits::EMPTY)?;
    search.offer(layout, NONE, Shove { cell: way.floor.avatar, side: 0 }, 0);
    while let Some((_, _, state)) = search.pending.pop().filter(|(total, ..)| total.0 < search.to_beat) {
        if search.layouts.len() > most_layouts || search.bytes() > MOST_BYTES {
            return Err(Spent);
        }
        if std::mem::take(&mut search.states[state as usize].is_waiting) {
            search.expand(state)?;
        }
    }
    Ok(search.best.map(|(state, last)| search.shoves(state, last)))
}

impl<const N: usize> Search<'_, N> {
    fn bytes(&self) -> usize {
        let lists = size_of_val(&self.layouts[..]) + size_of_val(&self.states[..]);
        lists + size_of_val(self.pending.as_slice()) + self.index.bytes() + self.deadlocks.patterns.bytes()
    }

    fn expand(&mut self, number: u32) -> Result<(), Spent> {
        self.budget.spend(8)?;
        let (way, floor, state) = (self.way, &self.way.floor, self.states[number as usize]);
        let boxes = self.layouts[state.layout as usize].boxes;
        let spot = Spot { boxes, reach: floor.reach(state.avatar.into(), &boxes) };
        if self.deadlocks.patterns.learn_from(way, &spot, self.budget)? {
            return Ok(());
        }
        let stands: [Bits<N>; 4] =
            std::array::from_fn(|side| floor.having(&way.movable_from(&spot, side), opposite(side)));
        let mut wanted = stands[0] | stands[1] | stands[2] | stands[3];
        for (ripple, moves) in floor.ripples(Bits::only(state.avatar.into()), spot.reach).zip(state.moves + 1..) {
            for stand in (ripple & wanted).cells() {
                for side in (0..4).filter(|&side| stands[side].has(stand)) {
                    self.push(number, &boxes, Shove { cell: way.ahead(stand, side), side }, moves)?;
                }
            }
            wanted -= ripple;
            if wanted.is_empty() || moves + 1 >= self.to_beat {
                break;
            }
        }
        Ok(())
    }

    fn push(&mut self, parent: u32, boxes: &Bits<N>, shove: Shove, moves: u32) -> Result<(), Spent> {
        let (way, to) = (self.way, self.way.ahead(shove.cell, shove.side));
        let boxes = boxes.without(shove.cell).with(to);
        if boxes.is_within(&way.targets) {
            if moves < self.to_beat {
                (self.to_beat, self.best) = (moves, Some((parent, shove)));
            }
        } else if !self.deadlocks.is_plainly_lost(way, &Spot { boxes, reach: Bits::only(shove.cell) }, to) {
            let layout = match self.index.find(boxes.digest(), |n| self.layouts[n].boxes == boxes) {
                Some(layout) => layout,
                None => self.add_layout(boxes, &(way.frozen(&boxes) & way.targets))?,
            };
            self.offer(layout, parent, shove, moves);
        }
        Ok(())
    }

    fn add_layout(&mut self, boxes: Bits<N>, frozen: &Bits<N>) -> Result<usize, Spent> {
        self.budget.spend(boxes.count() as u64)?;
        let bound = self.bounds.of(self.way, &boxes, frozen, self.budget)?;
        self.index.insert(boxes.digest(), self.layouts.len());
        self.layouts.push(Layout { boxes, bound, first_state: NONE });
        Ok(self.layouts.len() - 1)
    }

    /// Queues the state after `shove`, unless it is known at no more moves or cannot beat the best solution.
    fn offer(&mut self, layout: usize, parent: u32, shove: Shove, moves: u32) {
        let Layout { bound, first_state, .. } = self.layouts[layout];
        let total = moves + self.bounds.moves_left(bound, shove.cell);
        if total >= self.to_beat {
            return;
        }
        let (mut number, mut next_in_layout) = (first_state, first_state);
        while let Some(known) = self.states.get(number as usize) {
            next_in_layout = known.next_in_layout;
            if Cell::from(known.avatar) == shove.cell {
                break;
            }
            number = next_in_layout;
        }
        let (avatar, side) = (shove.cell as u16, shove.side as u8);
        let state = State { layout: layout as u32, next_in_layout, parent, moves, avatar, side, is_waiting: true };
        match self.states.get_mut(number as usize) {
            Some(known) if known.moves <= moves => return,
            Some(known) => *known = state,
            None => {
                number = self.states.len() as u32;
                self.states.push(State { next_in_layout: first_state, ..state });
                self.layouts[layout].first_state = number;
            }
        }
        self.pending.push((Reverse(total), moves, number));
    }

    fn shoves(&self, before_last: u32, last: Shove) -> Vec<Shove> {
        let state = |number: u32| self.states.get(number as usize).filter(|state| state.parent != NONE);
        let earlier = std::iter::successors(state(before_last), |later| state(later.parent));
        let mut shoves = vec![last];
        shoves.extend(earlier.map(|state| Shove { cell: state.avatar.into(), side: state.side.into() }));
        shoves.reverse();
        shoves
    }
}
