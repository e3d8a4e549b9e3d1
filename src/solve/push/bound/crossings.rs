//! A lower bound on the moves that sees the walks across open floor. It counts how often the avatar must cross each
//! line between two columns, and each line between two rows.

use crate::solve::push::bitboard::{Bitboard, CellIndex};
use crate::solve::push::direction::SearchDirection;

/// With more boxes the round trips are nearly always the better bound.
const MOST_BOXES: usize = 8;
/// The most columns, or rows, with the border on both sides.
const MOST_LINES: usize = 32;

/// The columns, or the rows.
struct CrossedAxis {
    /// The column of each cell.
    place: Vec<u8>,
    /// Each column's boxes less its homes, before any box is counted.
    empty_surplus: [i8; MOST_LINES],
    length: usize,
}

pub struct CrossingBound<const N: usize> {
    axes: [CrossedAxis; 2],
    homes: Bitboard<N>,
    has_lock: bool,
    /// Each push that could end the game: the home, and the column and row where it leaves the avatar.
    last_pushes: Vec<(CellIndex, [u8; 2])>,
}

impl<const N: usize> CrossingBound<N> {
    /// `None` where the bound does not hold, as with spare homes, or is not worth its time.
    pub fn new(direction: &SearchDirection<N>) -> Option<Self> {
        let floor = &direction.floor;
        let stride = floor.offset(2) as usize;
        let lengths = [stride + 1, floor.cells().div_ceil(stride)];
        if floor.has_spare_homes || floor.boxes.count() > MOST_BOXES || lengths[0].max(lengths[1]) > MOST_LINES {
            return None;
        }
        let axes: [CrossedAxis; 2] = std::array::from_fn(|axis| {
            let place: Vec<u8> = (0..floor.cells()).map(|cell| [cell % stride, cell / stride][axis] as u8).collect();
            let mut empty_surplus = [0; MOST_LINES];
            floor.homes.cells().for_each(|home| empty_surplus[usize::from(place[home])] -= 1);
            CrossedAxis { place, empty_surplus, length: lengths[axis] }
        });
        let mut last_pushes = Vec::new();
        for home in floor.homes.cells() {
            let ends = (0..4).filter(|&side| direction.steps[side].contains(floor.beside(home, side)));
            last_pushes
                .extend(ends.map(|side| (home, axes.each_ref().map(|axis| axis.place[floor.beside(home, side)]))));
        }
        Some(CrossingBound { axes, homes: floor.homes, has_lock: floor.has_lock, last_pushes })
    }

    /// At least this many moves are left in a game that is not yet won.
    pub fn moves_left(&self, boxes: &Bitboard<N>, avatar: CellIndex) -> u32 {
        let empty_homes = self.homes - *boxes;
        let mut surplus = [self.axes[0].empty_surplus, self.axes[1].empty_surplus];
        let mut spans = self.axes.each_ref().map(|axis| (axis.place[avatar], axis.place[avatar]));
        for cell in boxes.cells() {
            let must_move = !self.homes.contains(cell);
            for ((axis, surplus), span) in self.axes.iter().zip(&mut surplus).zip(&mut spans) {
                let place = axis.place[cell];
                surplus[usize::from(place)] += 1;
                if must_move {
                    *span = (span.0.min(place), span.1.max(place));
                }
            }
        }
        for home in empty_homes.cells() {
            for (axis, span) in self.axes.iter().zip(&mut spans) {
                *span = (span.0.min(axis.place[home] + 1), span.1.max(axis.place[home] - 1));
            }
        }
        let [across, down]: [_; 2] = std::array::from_fn(|n| self.axes[n].crossings(&surplus[n], spans[n], avatar));
        let last_homes = if self.has_lock { empty_homes } else { self.homes };
        let last_pushes = self.last_pushes.iter().filter(|(home, _)| last_homes.contains(*home));
        let totals = last_pushes.map(|&(_, [column, row])| across[usize::from(column)] + down[usize::from(row)]);
        totals.min().unwrap_or(0) as u32
    }
}

impl CrossedAxis {
    /// For each column in which the avatar may end, the least number of moves to the left or right. `surplus` is each
    /// column's boxes less its homes, and the avatar must visit both ends of `span`.
    #[inline]
    fn crossings(&self, surplus: &[i8; MOST_LINES], span: (u8, u8), avatar: CellIndex) -> [i16; MOST_LINES] {
        // Line n lies between the columns n and n + 1. The avatar crosses the line behind the one that his box crosses.
        let mut rightward = [0_i16; MOST_LINES + 1];
        let mut leftward = [0_i16; MOST_LINES + 1];
        let mut flow = 0;
        for line in 1..self.length {
            flow += i16::from(surplus[line]);
            rightward[line - 1] = flow.max(0);
            leftward[line + 1] = (-flow).max(0);
        }
        let start = i16::from(self.place[avatar]);
        let mut changes = [0; MOST_LINES];
        let mut total = 0;
        // This loop has a fixed length and no branch, so it is compiled to vector instructions.
        for (n, change) in changes.iter_mut().enumerate() {
            let line = n as i16;
            let is_crossed = (line >= span.0.into()) & (line < span.1.into());
            let both_ways = 2 * rightward[n].max(leftward[n]).max(is_crossed.into());
            // A line between the start and the end is crossed once more toward the end than back.
            let ending_right = 2 * rightward[n].max(leftward[n] + 1) - 1;
            let ending_left = 2 * leftward[n].max(rightward[n] + 1) - 1;
            total += if line < start { ending_left } else { both_ways };
            *change = if line < start { both_ways - ending_left } else { ending_right - both_ways };
        }
        // The total is now that for an end in the first column. Each change is what one more column adds to it.
        for entry in &mut changes[..self.length] {
            total += std::mem::replace(entry, total);
        }
        changes
    }
}
