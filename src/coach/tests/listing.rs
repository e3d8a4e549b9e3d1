//! Every position of a room, by breadth-first search over single moves. It shares nothing with the coach but the rules.

use rustc_hash::FxHashMap;

use crate::coach::pieces::{self, Placed};
use crate::grid::{Dir, Pos};
use crate::level::Label;
use crate::rules::push::PushState;
use crate::rules::{Landing, Step};

/// Where the pieces are.
#[derive(Clone)]
pub struct Layout {
    pub state: PushState,
    /// Each piece of the first position, and whether it is delivered. One that has filled a hole or unrolled stays there.
    pub pieces: Vec<(Placed, bool)>,
}

pub struct Move {
    pub from: usize,
    pub step: Step,
    pub to: usize,
    /// The number of the piece that is pushed.
    pub piece: Option<usize>,
    /// Whether it is the move that found `to`.
    is_first: bool,
}

pub struct Listing {
    pub layouts: Vec<Layout>,
    /// Each position as the number of its layout and the mover's tile. The first is the start.
    pub positions: Vec<(usize, Pos)>,
    /// In the order of the positions that they leave.
    pub moves: Vec<Move>,
}

impl Listing {
    /// `None` if there are more than `most` positions. Unless it `tells_apart` like pieces, they may swap numbers.
    pub fn new(start: &PushState, most: usize, tells_apart: bool) -> Option<Listing> {
        // With parcels, the same places may have been reached with other lines.
        let can_unpack = start.can_unpack();
        let ground = |state: &PushState| can_unpack.then(|| state.tiles().clone());
        let pieces: Vec<_> = pieces::movable(start).into_iter().map(|it| (it, it.is_delivered(start))).collect();
        let mut layout_numbers = FxHashMap::from_iter([((pieces.clone(), ground(start)), 0)]);
        let mut numbers = FxHashMap::from_iter([((0, start.avatar()), 0)]);
        let mut layouts = vec![Layout { state: start.clone(), pieces }];
        let (mut positions, mut moves) = (vec![(0, start.avatar())], Vec::new());
        for from in 0..=most {
            let Some(&(layout, mover)) = positions.get(from) else {
                return Some(Listing { layouts, positions, moves });
            };
            layouts[layout].state.set_avatar(mover);
            if layouts[layout].state.is_won() {
                continue;
            }
            for step in Dir::ALL.map(|dir| layouts[layout].state.step(dir)).into_iter().flatten() {
                let (mut next, mut piece) = (layout, None);
                if let Some((before, after)) = Placed::pushed_by(&step) {
                    let mut pieces = layouts[layout].pieces.clone();
                    let is_sunk = |(placed, is_delivered): (Placed, bool)| {
                        is_delivered
                            && (start.tiles()[placed.at].is_open_hole() || placed.piece.label() == Some(Label::Rug))
                    };
                    piece = pieces.iter().position(|&it| it.0 == before && !is_sunk(it));
                    pieces[piece.unwrap()] = (after, step.push.unwrap().landing != Landing::Floor);
                    if !tells_apart {
                        pieces.sort_by_key(|&(placed, is_delivered)| (placed.at, is_delivered));
                    }
                    let state = &mut layouts[layout].state;
                    state.apply(&step);
                    let mut new = None;
                    let count = layout_numbers.len();
                    next = *layout_numbers.entry((pieces, ground(state))).or_insert_with_key(|(pieces, _)| {
                        new = Some(Layout { state: state.clone(), pieces: pieces.clone() });
                        count
                    });
                    state.undo(&step);
                    layouts.extend(new);
                }
                let known = positions.len();
                let to = *numbers.entry((next, step.to)).or_insert_with(|| {
                    positions.push((next, step.to));
                    positions.len() - 1
                });
                moves.push(Move { from, step, to, piece, is_first: to == known });
            }
        }
        None
    }

    pub fn layout(&self, position: usize) -> &Layout {
        &self.layouts[self.positions[position].0]
    }

    pub fn state(&self, position: usize) -> PushState {
        let mut state = self.layout(position).state.clone();
        state.set_avatar(self.positions[position].1);
        state
    }

    /// The fewest moves to a position.
    pub fn moves_to(&self, mut position: usize) -> Vec<&Move> {
        let mut way = Vec::new();
        for made in self.moves.iter().rev().filter(|made| made.is_first) {
            if made.to == position {
                position = made.from;
                way.insert(0, made);
            }
        }
        way
    }

    /// The tiles that a move's piece enters, or with no push the mover.
    pub fn path(&self, made: &Move) -> Vec<Pos> {
        self.layout(made.from).state.path(&made.step)
    }

    /// The positions that are joined to the `seeds` by a chain of these links.
    fn spread(&self, seeds: impl Fn(usize) -> bool, links: impl Iterator<Item = (usize, usize)>) -> Vec<bool> {
        let mut links: Vec<(usize, usize)> = links.collect();
        links.sort_unstable();
        let mut found: Vec<bool> = (0..self.positions.len()).map(seeds).collect();
        let mut pending: Vec<usize> = (0..found.len()).filter(|&it| found[it]).collect();
        while let Some(near) = pending.pop() {
            let own = links[links.partition_point(|link| link.0 < near)..].iter().take_while(|link| link.0 == near);
            pending.extend(own.map(|link| link.1).filter(|&far| !std::mem::replace(&mut found[far], true)));
        }
        found
    }

    /// For each position, whether moves lead from it to such a layout.
    pub fn leads_to(&self, is_goal: impl Fn(&Layout) -> bool) -> Vec<bool> {
        self.spread(|it| is_goal(self.layout(it)), self.moves.iter().map(|made| (made.to, made.from)))
    }

    pub fn winnable(&self) -> Vec<bool> {
        self.leads_to(|layout| layout.state.is_won())
    }

    /// For each position, whether moves of the allowed sort lead to it.
    pub fn reached_by(&self, is_allowed: impl Fn(&Move) -> bool) -> Vec<bool> {
        self.spread(|it| it == 0, self.moves.iter().filter(|made| is_allowed(made)).map(|made| (made.from, made.to)))
    }

    /// Whether moves of the allowed sort are enough to win.
    pub fn is_won_by(&self, is_allowed: impl Fn(&Move) -> bool) -> bool {
        (0..).zip(self.reached_by(is_allowed)).any(|(it, is_reached)| is_reached && self.layout(it).state.is_won())
    }

    /// For each position, whether some piece can never be delivered from it.
    pub fn stuck(&self) -> Vec<bool> {
        let pieces = 0..self.layouts[0].pieces.len();
        let hopes: Vec<Vec<bool>> = pieces.map(|piece| self.leads_to(|layout| layout.pieces[piece].1)).collect();
        (0..self.positions.len()).map(|it| hopes.iter().any(|hope| !hope[it])).collect()
    }
}
