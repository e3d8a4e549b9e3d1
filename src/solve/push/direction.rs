//! Move generation for a forward search, which pushes boxes to the homes, and for a backward search, which pulls them
//! from the homes to where they began. Writing both here lets the rest of the solver serve either.

use std::cell::RefCell;

use super::bitboard::{Bitboard, CellIndex, mix};
use super::floor::{BoxSide, Floor, SideAccess, opposite, sides_in};
use crate::solve::budget::{OutOfBudget, SearchBudget};

/// The distance of a cell from which no target can be reached.
pub const UNREACHABLE: u16 = u16::MAX;

/// The legal steps of a box in a forward or a backward search. A step is one push or one pull.
pub struct SearchDirection<const N: usize> {
    pub floor: Floor<N>,
    pub pulls: bool,
    /// Where the boxes begin and must end.
    pub origins: Bitboard<N>,
    pub targets: Bitboard<N>,
    /// For each side, the cells where an avatar on that side could move a box if no other box were in the way. The lock
    /// and the dead squares are already taken out.
    pub steps: [Bitboard<N>; 4],
    /// The fewest steps from each cell to a target.
    pub distance: Vec<u16>,
    /// The cells from which some target can be reached. The others are dead squares.
    pub live: Bitboard<N>,
    /// Working space for `macro_moves`: a cell, the sides in reach there, and the steps taken.
    pending: RefCell<Vec<(u16, u8, u16)>>,
}

/// A macro move: one box is moved any distance while the others stand still. The avatar ends on `side` of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct MacroMove {
    from: u16,
    to_and_side: u16,
}

impl MacroMove {
    pub fn new(from: CellIndex, to: CellIndex, side: BoxSide) -> MacroMove {
        MacroMove { from: from as u16, to_and_side: (to * 4 + side) as u16 }
    }

    pub fn from(self) -> CellIndex {
        self.from.into()
    }

    pub fn to(self) -> CellIndex {
        usize::from(self.to_and_side) / 4
    }

    pub fn side(self) -> BoxSide {
        usize::from(self.to_and_side) % 4
    }
}

/// The boxes and the area that the avatar can walk in. Positions that differ only by a walk are equal in this form.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NormalizedPosition<const N: usize> {
    pub boxes: Bitboard<N>,
    pub reach: Bitboard<N>,
}

impl<const N: usize> NormalizedPosition<N> {
    /// How many separate areas of free floor the avatar cannot walk to.
    #[inline]
    pub fn unreachable_areas(&self, floor: &Floor<N>) -> usize {
        let shut = floor.open - self.boxes - self.reach;
        // An area of one cell needs no flood fill.
        let alone = (0..4).fold(shut, |alone, side| alone - floor.next_to(&shut, side));
        alone.count() + floor.areas(shut - alone).count()
    }

    #[inline]
    pub fn digest(&self) -> u64 {
        mix(self.boxes.digest() ^ self.reach.first().unwrap_or(0) as u64)
    }

    /// The position with these boxes, given some of the cells that the avatar can reach.
    pub fn among(floor: &Floor<N>, boxes: Bitboard<N>, reached: Bitboard<N>) -> Self {
        NormalizedPosition { boxes, reach: floor.flood(reached, &(floor.open - boxes)) }
    }
}

/// A macro move and the position that it leads to.
pub struct Successor<'a, const N: usize> {
    pub macro_move: MacroMove,
    pub position: &'a NormalizedPosition<N>,
    /// The change in the number of separate areas of free floor.
    pub more_areas: i32,
    pub steps: u16,
}

impl<const N: usize> SearchDirection<N> {
    pub fn new(floor: Floor<N>, pulls: bool) -> Self {
        let movable = floor.open - floor.locking;
        let steps = std::array::from_fn(|side| {
            let pushable = movable & floor.next_to(&floor.open, side) & floor.next_to(&floor.open, opposite(side));
            if pulls { floor.next_to(&pushable, side) } else { pushable }
        });
        let (origins, targets) = if pulls { (floor.homes, floor.boxes) } else { (floor.boxes, floor.homes) };
        let live = Bitboard::EMPTY;
        let pending = RefCell::default();
        let mut direction =
            SearchDirection { floor, pulls, origins, targets, steps, distance: Vec::new(), live, pending };
        direction.distance = direction.distances(targets, &floor.open);
        direction.live = floor.open.cells().filter(|&cell| direction.distance[cell] != UNREACHABLE).collect();
        for side in 0..4 {
            direction.steps[side] &= floor.next_to(&direction.live, direction.heading(side));
        }
        direction
    }

    /// The direction in which a box goes when the avatar moves it from `side`.
    #[inline(always)]
    pub fn heading(&self, side: BoxSide) -> BoxSide {
        if self.pulls { side } else { opposite(side) }
    }

    #[inline(always)]
    pub fn ahead(&self, cell: CellIndex, side: BoxSide) -> CellIndex {
        self.floor.beside(cell, self.heading(side))
    }

    /// The cells where a box can be moved from `side` if only `free` may be entered.
    #[inline(always)]
    pub fn steps_within(&self, free: &Bitboard<N>, side: BoxSide) -> Bitboard<N> {
        let near = self.floor.next_to(free, side);
        let far = if self.pulls { self.floor.next_to(&near, side) } else { self.floor.next_to(free, opposite(side)) };
        self.steps[side] & near & far
    }

    /// The cells at each number of steps from `ends`, for a lone box that the avatar can get to any side of.
    pub fn layers_toward(&self, ends: Bitboard<N>, free: &Bitboard<N>) -> impl Iterator<Item = Bitboard<N>> {
        let steps: [Bitboard<N>; 4] = std::array::from_fn(|side| self.steps_within(free, side));
        let mut unseen = *free - ends;
        std::iter::successors(Some(ends), move |nearer| {
            let before = |side: BoxSide| self.floor.next_to(nearer, self.heading(side)) & steps[side];
            let next = (before(0) | before(1) | before(2) | before(3)) & unseen;
            unseen -= next;
            (!next.is_empty()).then_some(next)
        })
    }

    pub fn distances(&self, ends: Bitboard<N>, free: &Bitboard<N>) -> Vec<u16> {
        let mut distance = vec![UNREACHABLE; self.floor.cells()];
        for (steps, cells) in self.layers_toward(ends, free).enumerate() {
            cells.cells().for_each(|cell| distance[cell] = steps as u16);
        }
        distance
    }

    /// The positions that the search starts from. A backward search has one for each area of floor, because the avatar
    /// may end the game in any of them.
    pub fn roots(&self) -> Vec<NormalizedPosition<N>> {
        let floor = &self.floor;
        let boxes = self.origins;
        if self.pulls {
            floor.areas(floor.open - boxes).map(|reach| NormalizedPosition { boxes, reach }).collect()
        } else {
            vec![NormalizedPosition { boxes, reach: floor.reach(floor.avatar, &boxes) }]
        }
    }

    #[inline]
    pub fn is_end(&self, position: &NormalizedPosition<N>) -> bool {
        position.boxes.is_subset(&self.targets) && (!self.pulls || position.reach.contains(self.floor.avatar))
    }

    /// The boxes that can be moved now from `side`.
    #[inline]
    pub fn movable_from(&self, position: &NormalizedPosition<N>, side: BoxSide) -> Bitboard<N> {
        self.steps_within(&(self.floor.open - position.boxes), side)
            & position.boxes
            & self.floor.next_to(&position.reach, side)
    }

    pub fn movable(&self, position: &NormalizedPosition<N>) -> Bitboard<N> {
        (0..4).fold(Bitboard::EMPTY, |all, side| all | self.movable_from(position, side))
    }

    #[inline]
    pub fn after(&self, boxes: &Bitboard<N>, macro_move: MacroMove) -> NormalizedPosition<N> {
        let boxes = boxes.without(macro_move.from()).with(macro_move.to());
        NormalizedPosition {
            boxes,
            reach: self.floor.reach(self.floor.beside(macro_move.to(), macro_move.side()), &boxes),
        }
    }

    /// `after` for a single step. Most steps neither split nor join areas, and need no flood fill.
    #[inline]
    pub fn after_step(&self, position: &NormalizedPosition<N>, step: MacroMove) -> NormalizedPosition<N> {
        let boxes = position.boxes.without(step.from()).with(step.to());
        let reach = position.reach.with(step.from()).without(step.to());
        if self.floor.local_connectivity(step.to(), &reach).1 > 1 {
            self.after(&position.boxes, step)
        } else if self.floor.sides_within(step.from(), &(self.floor.open - boxes - reach)) == 0 {
            NormalizedPosition { boxes, reach }
        } else {
            NormalizedPosition::among(&self.floor, boxes, reach)
        }
    }

    #[inline]
    pub fn can_step(&self, cell: CellIndex, side: BoxSide, space: &Bitboard<N>) -> bool {
        let to = self.ahead(cell, side);
        self.steps[side].contains(cell)
            && space.contains(to)
            && (!self.pulls || space.contains(self.floor.beside(to, side)))
    }

    /// The frozen boxes: those that can never move again, because walls, the lock and other frozen boxes hold each in
    /// place.
    pub fn frozen(&self, boxes: &Bitboard<N>) -> Bitboard<N> {
        let mut held = *boxes;
        loop {
            let free = self.floor.open - held;
            let steps = |side: BoxSide| self.steps_within(&free, side);
            let loose = held & (steps(0) | steps(1) | steps(2) | steps(3));
            held -= loose;
            if loose.is_empty() || held.is_empty() {
                return held;
            }
        }
    }

    /// Whether the box that has just come to `cell` leaves some box frozen off the targets.
    #[inline]
    pub fn is_freeze_deadlock(&self, boxes: &Bitboard<N>, cell: CellIndex) -> bool {
        let free = self.floor.open - *boxes;
        let is_loose = |side| self.can_step(cell, side, &free) && free.contains(self.floor.beside(cell, side));
        !(0..4).any(is_loose) && !self.frozen(boxes).is_subset(&self.targets)
    }

    /// Calls `visit` for every macro move of the box on `from`, shortest first. `visit` returns whether to go on to
    /// longer macro moves that continue this one.
    #[inline]
    pub fn macro_moves(
        &self,
        position: &NormalizedPosition<N>,
        from: CellIndex,
        budget: &SearchBudget,
        mut visit: impl FnMut(Successor<N>) -> Result<bool, OutOfBudget>,
    ) -> Result<(), OutOfBudget> {
        let floor = &self.floor;
        let others = position.boxes.without(from);
        let first_sides = floor.sides_within(from, &position.reach);
        let free = floor.open - others;
        let (space, first_parts) = if first_sides == floor.sides_within(from, &free) {
            (position.reach.with(from), 1)
        } else {
            let space = floor.flood(position.reach.with(from), &free);
            (space, 1 + floor.areas(space.without(from) - position.reach).count() as i32)
        };
        let mut seen = [[0_u8; 64]; N];
        let seen = seen.as_flattened_mut();
        seen[from] = first_sides;
        let mut pending = self.pending.borrow_mut();
        pending.clear();
        pending.push((from as u16, first_sides, 0));
        let mut next = 0;
        while let Some(&(cell, sides, steps)) = pending.get(next) {
            next += 1;
            for side in sides_in(sides) {
                let to = self.ahead(cell.into(), side);
                if seen[to] >> side & 1 != 0 || !self.can_step(cell.into(), side, &space) {
                    continue;
                }
                budget.spend(1)?;
                let SideAccess { reach, sides, parts } = floor.side_access(to, side, &space);
                seen[to] |= sides;
                let macro_move = MacroMove::new(from, to, side);
                let position = &NormalizedPosition { boxes: others.with(to), reach };
                if visit(Successor {
                    macro_move,
                    position,
                    more_areas: i32::from(parts) - first_parts,
                    steps: steps + 1,
                })? {
                    pending.push((to as u16, sides, steps + 1));
                }
            }
        }
        Ok(())
    }
}
