//! A room's floor as sets of cells, and walking on it.

use super::bits::{Bits, Cell};
use super::survey::Survey;
use crate::grid::{Dir, Pos};

/// One of a box's four sides, numbered as `Dir` is.
pub type Side = usize;

pub fn opposite(side: Side) -> Side {
    side ^ 2
}

/// The sides in a mask of four bits.
pub fn sides_in(mut mask: u8) -> impl Iterator<Item = Side> {
    std::iter::from_fn(move || {
        let side = (mask != 0).then(|| mask.trailing_zeros() as Side);
        mask &= mask.wrapping_sub(1);
        side
    })
}

#[derive(Clone, Copy)]
pub struct Floor<const N: usize> {
    stride: usize,
    cells: usize,
    /// Where the avatar could ever stand. A border of other cells runs all round it.
    pub open: Bits<N>,
    pub homes: Bits<N>,
    /// The boxes and the avatar at the start.
    pub boxes: Bits<N>,
    pub avatar: Cell,
    pub lock: bool,
    pub has_spare_homes: bool,
}

/// What a box on some cell leaves to an avatar who stands beside it.
#[derive(Clone, Copy)]
pub struct Stand<const N: usize> {
    pub reach: Bits<N>,
    /// The box's sides within that reach, as a mask.
    pub sides: u8,
    /// Into how many areas the box cuts the space round it.
    pub parts: u8,
}

impl<const N: usize> Floor<N> {
    pub fn new(survey: &Survey) -> Self {
        let cells = |wanted: &[Pos]| wanted.iter().map(|&pos| survey.cell(pos)).collect();
        Floor {
            stride: survey.stride(),
            cells: survey.cells(),
            open: cells(&survey.open),
            homes: cells(&survey.homes),
            boxes: cells(&survey.boxes),
            avatar: survey.cell(survey.avatar),
            lock: survey.lock,
            has_spare_homes: survey.homes.len() > survey.boxes.len(),
        }
    }

    /// The length of a table with an entry for every cell.
    pub fn cells(&self) -> usize {
        self.cells
    }

    #[inline(always)]
    pub fn offset(&self, side: Side) -> isize {
        let stride = self.stride as isize;
        [-stride, 1, stride, -1][side & 3]
    }

    #[inline(always)]
    pub fn beside(&self, cell: Cell, side: Side) -> Cell {
        cell.wrapping_add_signed(self.offset(side))
    }

    /// The cells whose neighbour on `side` is in the set.
    #[inline(always)]
    pub fn having(&self, set: &Bits<N>, side: Side) -> Bits<N> {
        set.shifted(-self.offset(side))
    }

    /// The set and its neighbours.
    #[inline]
    pub fn grown(&self, set: &Bits<N>) -> Bits<N> {
        *set | self.having(set, 0) | self.having(set, 1) | self.having(set, 2) | self.having(set, 3)
    }

    /// A cell's sides that are in the set, as a mask.
    #[inline]
    pub fn sides_within(&self, cell: Cell, set: &Bits<N>) -> u8 {
        (0..4).fold(0, |mask, side| mask | u8::from(set.has(self.beside(cell, side))) << side)
    }

    #[inline]
    pub fn flood(&self, seeds: Bits<N>, open: &Bits<N>) -> Bits<N> {
        seeds.flooded(open, self.stride)
    }

    /// Where an avatar can walk to among these boxes.
    #[inline]
    pub fn reach(&self, avatar: Cell, boxes: &Bits<N>) -> Bits<N> {
        self.flood(Bits::only(avatar), &(self.open - *boxes))
    }

    /// The separate areas of a set.
    pub fn areas(&self, mut set: Bits<N>) -> impl Iterator<Item = Bits<N>> {
        std::iter::from_fn(move || {
            let area = self.flood(Bits::only(set.first()?), &set);
            set -= area;
            Some(area)
        })
    }

    /// A cell's sides within `space`, and into how many runs the eight cells round it part them.
    #[inline]
    pub fn ring(&self, cell: Cell, space: &Bits<N>) -> (u8, u32) {
        let sides = self.sides_within(cell, space);
        let corner = |side: Side| u8::from(space.has(self.beside(self.beside(cell, side), side + 1))) << side;
        let joined = (corner(0) | corner(1) | corner(2) | corner(3)) & sides & (sides >> 1 | sides << 3);
        let run_ends = sides & !joined;
        (sides, (0x4332_3221_3221_2110_u64 >> (4 * run_ends)) as u32 & 7)
    }

    /// Puts a box on `cell` of `space`, which is one area, with the avatar on `side` of it.
    #[inline]
    pub fn stand(&self, cell: Cell, side: Side, space: &Bits<N>) -> Stand<N> {
        let (free_sides, runs) = self.ring(cell, space);
        let space = space.without(cell);
        if runs <= 1 {
            return Stand { reach: space, sides: free_sides, parts: 1 };
        }
        let reach = self.flood(Bits::only(self.beside(cell, side)), &space);
        let sides = self.sides_within(cell, &reach);
        let parts = match runs {
            _ if sides == free_sides => 1,
            2 => 2,
            _ => 1 + self.areas(space - reach).count() as u8,
        };
        Stand { reach, sides, parts }
    }

    /// The cells at each number of steps from `starts`, nearest first.
    pub fn ripples(&self, starts: Bits<N>, open: Bits<N>) -> impl Iterator<Item = Bits<N>> {
        let (mut unseen, mut last) = (open, None);
        std::iter::from_fn(move || {
            let ripple = last.map_or(starts, |last| self.grown(&last) & unseen);
            unseen -= ripple;
            last = Some(ripple);
            (!ripple.is_empty()).then_some(ripple)
        })
    }

    /// A shortest walk across `open`.
    pub fn walk(&self, from: Cell, to: Cell, open: Bits<N>) -> Option<Vec<Dir>> {
        let mut nearer: Vec<Bits<N>> = Vec::new();
        self.ripples(Bits::only(to), open).find(|ripple| {
            nearer.push(*ripple);
            ripple.has(from)
        })?;
        let mut cell = from;
        let steps = nearer.iter().rev().skip(1).map(|ripple| {
            let side = sides_in(self.sides_within(cell, ripple)).next()?;
            cell = self.beside(cell, side);
            Some(Dir::ALL[side])
        });
        steps.collect()
    }
}
