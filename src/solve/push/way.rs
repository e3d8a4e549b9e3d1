//! How boxes move in one direction of time: pushed toward the homes, or pulled back toward the start.

use std::cell::RefCell;

use super::bits::{Bits, Cell};
use super::floor::{Floor, Side, Stand, opposite, sides_in};
use crate::solve::budget::{Budget, Spent};

/// The distance of a cell from which no target can be reached.
pub const FAR: u16 = u16::MAX;

pub struct Way<const N: usize> {
    pub floor: Floor<N>,
    pub pulls: bool,
    /// Where the boxes begin and must end.
    pub origins: Bits<N>,
    pub targets: Bits<N>,
    /// For each side, the cells where an avatar on that side can move a box, other boxes apart.
    pub steps: [Bits<N>; 4],
    /// The fewest steps from each cell to a target.
    pub distance: Vec<u16>,
    /// The cells from which some target can be reached.
    pub live: Bits<N>,
    /// Working space for `hauls`: a cell, the sides in reach there, and the steps taken.
    pending: RefCell<Vec<(u16, u8, u16)>>,
}

/// One box taken any distance while the others stand still. The avatar ends on `side` of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Haul {
    from: u16,
    to_and_side: u16,
}

impl Haul {
    pub fn new(from: Cell, to: Cell, side: Side) -> Haul {
        Haul { from: from as u16, to_and_side: (to * 4 + side) as u16 }
    }

    pub fn from(self) -> Cell {
        self.from.into()
    }

    pub fn to(self) -> Cell {
        usize::from(self.to_and_side) / 4
    }

    pub fn side(self) -> Side {
        usize::from(self.to_and_side) % 4
    }
}

/// The boxes, and where the avatar can walk among them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Spot<const N: usize> {
    pub boxes: Bits<N>,
    pub reach: Bits<N>,
}

impl<const N: usize> Spot<N> {
    /// The avatar among these boxes, given some of the cells that he can reach.
    pub fn among(floor: &Floor<N>, boxes: Bits<N>, reached: Bits<N>) -> Self {
        Spot { boxes, reach: floor.flood(reached, &(floor.open - boxes)) }
    }
}

/// Where a haul leads.
pub struct Arrival<'a, const N: usize> {
    pub haul: Haul,
    pub spot: &'a Spot<N>,
    /// The change in the number of separate areas of free floor.
    pub more_areas: i32,
    pub steps: u16,
}

impl<const N: usize> Way<N> {
    pub fn new(floor: Floor<N>, pulls: bool) -> Self {
        let movable = if floor.lock { floor.open - floor.homes } else { floor.open };
        let steps = std::array::from_fn(|side| {
            let pushable = movable & floor.having(&floor.open, side) & floor.having(&floor.open, opposite(side));
            if pulls { floor.having(&pushable, side) } else { pushable }
        });
        let (origins, targets) = if pulls { (floor.homes, floor.boxes) } else { (floor.boxes, floor.homes) };
        let (live, pending) = (Bits::EMPTY, RefCell::default());
        let mut way = Way { floor, pulls, origins, targets, steps, distance: Vec::new(), live, pending };
        way.distance = way.distances(targets, &floor.open);
        way.live = way.basin(targets, &floor.open);
        for side in 0..4 {
            way.steps[side] &= floor.having(&way.live, way.heading(side));
        }
        way
    }

    /// Which way a box goes when the avatar moves it from `side`.
    #[inline(always)]
    pub fn heading(&self, side: Side) -> Side {
        if self.pulls { side } else { opposite(side) }
    }

    #[inline(always)]
    pub fn ahead(&self, cell: Cell, side: Side) -> Cell {
        self.floor.beside(cell, self.heading(side))
    }

    /// The cells where a box can be moved from `side` if only `free` may be entered.
    #[inline(always)]
    pub fn steps_within(&self, free: &Bits<N>, side: Side) -> Bits<N> {
        let near = self.floor.having(free, side);
        let far = if self.pulls { self.floor.having(&near, side) } else { self.floor.having(free, opposite(side)) };
        self.steps[side] & near & far
    }

    /// The cells at each number of steps from `ends`, for a lone box that the avatar can get to any side of.
    pub fn approaches(&self, ends: Bits<N>, free: &Bits<N>) -> impl Iterator<Item = Bits<N>> {
        let steps: [Bits<N>; 4] = std::array::from_fn(|side| self.steps_within(free, side));
        let mut unseen = *free - ends;
        std::iter::successors(Some(ends), move |nearer| {
            let before = |side: Side| self.floor.having(nearer, self.heading(side)) & steps[side];
            let next = (before(0) | before(1) | before(2) | before(3)) & unseen;
            unseen -= next;
            (!next.is_empty()).then_some(next)
        })
    }

    /// All the cells of `approaches`.
    pub fn basin(&self, ends: Bits<N>, free: &Bits<N>) -> Bits<N> {
        self.approaches(ends, free).fold(Bits::EMPTY, |all, cells| all | cells)
    }

    pub fn distances(&self, ends: Bits<N>, free: &Bits<N>) -> Vec<u16> {
        let mut distance = vec![FAR; self.floor.cells()];
        for (steps, cells) in self.approaches(ends, free).enumerate() {
            cells.cells().for_each(|cell| distance[cell] = steps as u16);
        }
        distance
    }

    /// The positions that this way begins from. The avatar may end a game in any area.
    pub fn roots(&self) -> Vec<Spot<N>> {
        let (floor, boxes) = (&self.floor, self.origins);
        if self.pulls {
            floor.areas(floor.open - boxes).map(|reach| Spot { boxes, reach }).collect()
        } else {
            vec![Spot { boxes, reach: floor.reach(floor.avatar, &boxes) }]
        }
    }

    #[inline]
    pub fn is_end(&self, spot: &Spot<N>) -> bool {
        spot.boxes.is_within(&self.targets) && (!self.pulls || spot.reach.has(self.floor.avatar))
    }

    /// The boxes that can be moved now from `side`.
    #[inline]
    pub fn movable_from(&self, spot: &Spot<N>, side: Side) -> Bits<N> {
        self.steps_within(&(self.floor.open - spot.boxes), side) & spot.boxes & self.floor.having(&spot.reach, side)
    }

    pub fn movable(&self, spot: &Spot<N>) -> Bits<N> {
        (0..4).fold(Bits::EMPTY, |all, side| all | self.movable_from(spot, side))
    }

    #[inline]
    pub fn after(&self, boxes: &Bits<N>, haul: Haul) -> Spot<N> {
        let boxes = boxes.without(haul.from()).with(haul.to());
        Spot { boxes, reach: self.floor.reach(self.floor.beside(haul.to(), haul.side()), &boxes) }
    }

    #[inline]
    pub fn can_step(&self, cell: Cell, side: Side, space: &Bits<N>) -> bool {
        let to = self.ahead(cell, side);
        self.steps[side].has(cell) && space.has(to) && (!self.pulls || space.has(self.floor.beside(to, side)))
    }

    /// The boxes that can never move again, because walls, the lock and the others among them hold each in place.
    pub fn frozen(&self, boxes: &Bits<N>) -> Bits<N> {
        let mut held = *boxes;
        loop {
            let free = self.floor.open - held;
            let steps = |side: Side| self.steps_within(&free, side);
            let loose = held & (steps(0) | steps(1) | steps(2) | steps(3));
            held -= loose;
            if loose.is_empty() || held.is_empty() {
                return held;
            }
        }
    }

    /// Whether the box that has just come to `cell` leaves some box frozen off the targets.
    #[inline]
    pub fn freezes(&self, boxes: &Bits<N>, cell: Cell) -> bool {
        let free = self.floor.open - *boxes;
        let is_loose = |side| self.can_step(cell, side, &free) && free.has(self.floor.beside(cell, side));
        !(0..4).any(is_loose) && !self.frozen(boxes).is_within(&self.targets)
    }

    /// Shows `visit` every haul of the box on `from`, shortest first. A haul is carried further only if it says so.
    #[inline]
    pub fn hauls(
        &self,
        spot: &Spot<N>,
        from: Cell,
        budget: &Budget,
        mut visit: impl FnMut(Arrival<N>) -> bool,
    ) -> Result<(), Spent> {
        let floor = &self.floor;
        let others = spot.boxes.without(from);
        let first_sides = floor.sides_within(from, &spot.reach);
        let free = floor.open - others;
        let (space, first_parts) = if first_sides == floor.sides_within(from, &free) {
            (spot.reach.with(from), 1)
        } else {
            let space = floor.flood(spot.reach.with(from), &free);
            (space, 1 + floor.areas(space.without(from) - spot.reach).count() as i32)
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
                let Stand { reach, sides, parts } = floor.stand(to, side, &space);
                seen[to] |= sides;
                let (haul, spot) = (Haul::new(from, to, side), &Spot { boxes: others.with(to), reach });
                if visit(Arrival { haul, spot, more_areas: i32::from(parts) - first_parts, steps: steps + 1 }) {
                    pending.push((to as u16, sides, steps + 1));
                }
            }
        }
        Ok(())
    }
}
