//! A room's floor as bitboards, with the avatar's reachability and walks on it.

use super::bitboard::{Bitboard, CellIndex};
use super::play_area::PlayArea;
use crate::grid::{Dir, Pos};

/// One of a box's four sides, numbered as `Dir` is.
pub type BoxSide = usize;

pub fn opposite(side: BoxSide) -> BoxSide {
    side ^ 2
}

/// The sides in a mask of four bits.
pub fn sides_in(mut mask: u8) -> impl Iterator<Item = BoxSide> {
    std::iter::from_fn(move || {
        let side = (mask != 0).then(|| mask.trailing_zeros() as BoxSide);
        mask &= mask.wrapping_sub(1);
        side
    })
}

/// The play area at the start of a search.
#[derive(Clone, Copy)]
pub struct Floor<const N: usize> {
    stride: usize,
    cells: usize,
    /// Every cell where the avatar could ever stand. A border of closed cells surrounds them, so shifting never wraps a
    /// row.
    pub open: Bitboard<N>,
    pub homes: Bitboard<N>,
    /// The boxes and the avatar at the start.
    pub boxes: Bitboard<N>,
    pub avatar: CellIndex,
    /// The cells from which a box can never be pushed again.
    pub locking: Bitboard<N>,
    pub has_lock: bool,
    pub has_spare_homes: bool,
}

/// What an avatar beside a box can reach without pushing it.
#[derive(Clone, Copy)]
pub struct SideAccess<const N: usize> {
    pub reach: Bitboard<N>,
    /// The box's sides within that reach, as a mask.
    pub sides: u8,
    /// Into how many areas the box cuts the space round it.
    pub parts: u8,
}

impl<const N: usize> Floor<N> {
    pub fn new(play_area: &PlayArea) -> Self {
        let cells = |wanted: &[Pos]| wanted.iter().map(|&pos| play_area.cell(pos)).collect();
        let locking = play_area.open.iter().filter(|&&pos| play_area.squares[pos].locks);
        Floor {
            stride: play_area.stride(),
            cells: play_area.cells(),
            open: cells(&play_area.open),
            homes: cells(&play_area.homes),
            boxes: cells(&play_area.boxes),
            avatar: play_area.cell(play_area.avatar),
            locking: locking.map(|&pos| play_area.cell(pos)).collect(),
            has_lock: play_area.has_lock,
            has_spare_homes: play_area.homes.len() > play_area.boxes.len(),
        }
    }

    pub fn manhattan_distance(&self, a: CellIndex, b: CellIndex) -> usize {
        (a / self.stride).abs_diff(b / self.stride) + (a % self.stride).abs_diff(b % self.stride)
    }

    /// The length of a table with an entry for every cell.
    pub fn cells(&self) -> usize {
        self.cells
    }

    #[inline(always)]
    pub fn offset(&self, side: BoxSide) -> isize {
        let stride = self.stride as isize;
        [-stride, 1, stride, -1][side & 3]
    }

    #[inline(always)]
    pub fn beside(&self, cell: CellIndex, side: BoxSide) -> CellIndex {
        cell.wrapping_add_signed(self.offset(side))
    }

    /// The cells whose neighbour on `side` is in the set.
    #[inline(always)]
    pub fn next_to(&self, set: &Bitboard<N>, side: BoxSide) -> Bitboard<N> {
        set.shifted(-self.offset(side))
    }

    /// The set and its neighbours.
    #[inline]
    pub fn with_neighbours(&self, set: &Bitboard<N>) -> Bitboard<N> {
        *set | self.next_to(set, 0) | self.next_to(set, 1) | self.next_to(set, 2) | self.next_to(set, 3)
    }

    /// A cell's sides that are in the set, as a mask.
    #[inline]
    pub fn sides_within(&self, cell: CellIndex, set: &Bitboard<N>) -> u8 {
        (0..4).fold(0, |mask, side| mask | u8::from(set.contains(self.beside(cell, side))) << side)
    }

    #[inline]
    pub fn flood(&self, seeds: Bitboard<N>, open: &Bitboard<N>) -> Bitboard<N> {
        seeds.flooded(open, self.stride)
    }

    /// Where an avatar can walk to among these boxes.
    #[inline]
    pub fn reach(&self, avatar: CellIndex, boxes: &Bitboard<N>) -> Bitboard<N> {
        self.flood(Bitboard::only(avatar), &(self.open - *boxes))
    }

    /// The connected areas of a set.
    pub fn areas(&self, mut set: Bitboard<N>) -> impl Iterator<Item = Bitboard<N>> {
        std::iter::from_fn(move || {
            let area = self.flood(Bitboard::only(set.first()?), &set);
            set -= area;
            Some(area)
        })
    }

    /// The sides of a cell that lie in `space`, and the number of groups that they form when only the eight cells round
    /// it count. One group means that a box here cannot split the space, so no flood fill is needed.
    #[inline]
    pub fn local_connectivity(&self, cell: CellIndex, space: &Bitboard<N>) -> (u8, u32) {
        let sides = self.sides_within(cell, space);
        let corner = |side: BoxSide| u8::from(space.contains(self.beside(self.beside(cell, side), side + 1))) << side;
        let joined = (corner(0) | corner(1) | corner(2) | corner(3)) & sides & (sides >> 1 | sides << 3);
        let run_ends = sides & !joined;
        (sides, (0x4332_3221_3221_2110_u64 >> (4 * run_ends)) as u32 & 7)
    }

    /// What the avatar can reach from `side` of a box on `cell`. `space` must be one connected area.
    #[inline]
    pub fn side_access(&self, cell: CellIndex, side: BoxSide, space: &Bitboard<N>) -> SideAccess<N> {
        let (free_sides, runs) = self.local_connectivity(cell, space);
        let space = space.without(cell);
        if runs <= 1 {
            return SideAccess { reach: space, sides: free_sides, parts: 1 };
        }
        let reach = self.flood(Bitboard::only(self.beside(cell, side)), &space);
        let sides = self.sides_within(cell, &reach);
        let parts = match runs {
            _ if sides == free_sides => 1,
            2 => 2,
            _ => 1 + self.areas(space - reach).count() as u8,
        };
        SideAccess { reach, sides, parts }
    }

    /// Breadth-first layers: the cells at each number of steps from `starts`, nearest first.
    pub fn distance_layers(&self, starts: Bitboard<N>, open: Bitboard<N>) -> impl Iterator<Item = Bitboard<N>> {
        let mut unseen = open;
        let mut last = None;
        std::iter::from_fn(move || {
            let layer = last.map_or(starts, |last| self.with_neighbours(&last) & unseen);
            unseen -= layer;
            last = Some(layer);
            (!layer.is_empty()).then_some(layer)
        })
    }

    /// A shortest walk across `open`.
    pub fn walk(&self, from: CellIndex, to: CellIndex, open: Bitboard<N>) -> Option<Vec<Dir>> {
        let mut nearer: Vec<Bitboard<N>> = Vec::new();
        self.distance_layers(Bitboard::only(to), open).find(|layer| {
            nearer.push(*layer);
            layer.contains(from)
        })?;
        let mut cell = from;
        let steps = nearer.iter().rev().skip(1).map(|layer| {
            let side = sides_in(self.sides_within(cell, layer)).next()?;
            cell = self.beside(cell, side);
            Some(Dir::ALL[side])
        });
        steps.collect()
    }
}
