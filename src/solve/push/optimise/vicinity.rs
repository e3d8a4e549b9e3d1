//! How far a layout of boxes is from a solution: the fewest boxes that stand elsewhere than in one of its layouts.
//!
//! The solution's layouts are numbered by the pushes made. For each cell there is one bit for each of them, so a
//! layout is compared with 64 at a time.

use crate::solve::budget::{MOST_BYTES, OutOfBudget};
use crate::solve::memory::{TryGrow, try_filled};
use crate::solve::push::bitboard::{Bitboard, CellIndex};
use crate::solve::push::direction::SearchDirection;
use crate::solve::push::route::{ExactPosition, SinglePush};

/// A layout is compared with this many words of layouts on each side of the one that its parent was nearest to.
const WORDS_EACH_WAY: usize = 12;
/// The count of boxes that differ has three bits.
const TOO_FAR: u8 = 8;

/// The latest of the solution's layouts that is nearest to some layout, and how many boxes differ.
#[derive(Clone, Copy, Default)]
pub struct NearestLayout {
    pub number: u32,
    pub differing: u8,
}

pub struct Vicinity {
    cells: usize,
    layouts: usize,
    /// For each word of layouts, a row with the layouts that have a box on each cell.
    occupied: Vec<u64>,
    /// For each layout, how many runs of pushes on one box end at it or before.
    runs_done: Vec<u32>,
    /// About the layout last given to `look_from`: where it is nearest, and for each word that has such layouts, those
    /// that are as near and those that differ by one more box. The latest word is first.
    nearest: NearestLayout,
    near: Vec<(usize, u64, u64)>,
}

impl Vicinity {
    pub fn new<const N: usize>(direction: &SearchDirection<N>, pushes: &[SinglePush]) -> Result<Self, OutOfBudget> {
        let floor = &direction.floor;
        let cells = floor.cells();
        let layouts = pushes.len() + 1;
        if layouts / 8 * cells > MOST_BYTES / 4 {
            return Err(OutOfBudget);
        }
        let mut occupied = try_filled(0, layouts.div_ceil(64) * cells)?;
        let mut runs_done = Vec::new();
        let mut position = ExactPosition::start(floor);
        let mut runs = 0;
        for number in 0..layouts {
            position.boxes.cells().for_each(|cell| occupied[number / 64 * cells + cell] |= 1 << (number % 64));
            runs_done.try_push(runs)?;
            if let Some(&push) = pushes.get(number) {
                position = position.after(floor, push);
                let to = direction.ahead(push.cell, push.side);
                runs += u32::from(pushes.get(number + 1).is_none_or(|next| next.cell != to));
            }
        }
        Ok(Vicinity { cells, layouts, occupied, runs_done, nearest: NearestLayout::default(), near: Vec::new() })
    }

    pub fn runs(&self) -> usize {
        self.run_of(self.layouts as u32 - 1) + 1
    }

    #[inline]
    pub fn run_of(&self, layout: u32) -> usize {
        self.runs_done[layout as usize] as usize
    }

    /// Compares a layout with the solution's, around the one with this number, for `after_push` to build on.
    pub fn look_from<const N: usize>(&mut self, boxes: &Bitboard<N>, around: u32) {
        let first = (around as usize / 64).saturating_sub(WORDS_EACH_WAY);
        let end = (around as usize / 64 + WORDS_EACH_WAY + 1).min(self.layouts.div_ceil(64));
        // The three bits of each layout's count, and the layouts whose count has overflowed.
        let mut counts = [[0_u64; 4]; 2 * WORDS_EACH_WAY + 1];
        let counts = &mut counts[..end - first];
        for cell in boxes.cells() {
            for (word, [ones, twos, fours, beyond]) in (first..end).zip(counts.iter_mut()) {
                let mut carry = !self.occupied[word * self.cells + cell];
                for bit in [ones, twos, fours] {
                    *bit ^= carry;
                    carry &= !*bit;
                }
                *beyond |= carry;
            }
        }
        let with_count = |word: usize, differing: u8| {
            let [bits @ .., beyond] = counts[word - first];
            let exist = u64::MAX >> (64 * (word + 1)).saturating_sub(self.layouts);
            let agree =
                (0..3).fold(exist & !beyond, |all, n| all & if differing >> n & 1 == 1 { bits[n] } else { !bits[n] });
            if differing < TOO_FAR { agree } else { 0 }
        };
        let differing =
            (0..TOO_FAR).find(|&count| (first..end).any(|word| with_count(word, count) != 0)).unwrap_or(TOO_FAR);
        let near = (first..end).rev().map(|word| (word, with_count(word, differing), with_count(word, differing + 1)));
        self.near.clear();
        self.near.extend(near.filter(|&(_, nearest, next)| nearest | next != 0));
        let number = self.latest(|_, nearest, _| nearest).unwrap_or(around);
        self.nearest = NearestLayout { number, differing };
    }

    /// Where that layout is nearest after one of its boxes has moved.
    #[inline]
    pub fn after_push(&self, from: CellIndex, to: CellIndex) -> NearestLayout {
        let NearestLayout { number, differing } = self.nearest;
        if let Some(number) = self.latest(|row, nearest, _| nearest & !row[from] & row[to]) {
            return NearestLayout { number, differing: differing - 1 };
        }
        match self.latest(|row, nearest, next| nearest & !(row[from] ^ row[to]) | next & !row[from] & row[to]) {
            Some(number) => NearestLayout { number, differing },
            None => NearestLayout { number, differing: differing + 1 },
        }
    }

    #[inline]
    fn latest(&self, pick: impl Fn(&[u64], u64, u64) -> u64) -> Option<u32> {
        self.near.iter().find_map(|&(word, nearest, next)| {
            Some(word as u32 * 64 + pick(&self.occupied[word * self.cells..], nearest, next).checked_ilog2()?)
        })
    }
}
