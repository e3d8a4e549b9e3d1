//! Bitboards: sets of cells with one bit for each, so that a whole set is shifted or compared in a few word operations.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// The number of a cell, counted row by row.
pub type CellIndex = usize;

/// A set of cells in `N` words.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Bitboard<const N: usize>([u64; N]);

impl<const N: usize> Bitboard<N> {
    pub const EMPTY: Self = Bitboard([0; N]);

    pub fn only(cell: CellIndex) -> Self {
        Self::EMPTY.with(cell)
    }

    #[inline]
    pub fn contains(&self, cell: CellIndex) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 != 0
    }

    #[inline]
    pub fn with(mut self, cell: CellIndex) -> Self {
        self.0[cell / 64] |= 1 << (cell % 64);
        self
    }

    #[inline]
    pub fn without(mut self, cell: CellIndex) -> Self {
        self.0[cell / 64] &= !(1 << (cell % 64));
        self
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(&self) -> Option<CellIndex> {
        self.0.iter().position(|&word| word != 0).map(|n| n * 64 + self.0[n].trailing_zeros() as usize)
    }

    #[inline]
    pub fn cells(mut self) -> impl Iterator<Item = CellIndex> {
        let mut n = 0;
        std::iter::from_fn(move || {
            while *self.0.get(n)? == 0 {
                n += 1;
            }
            let bit = self.0[n].trailing_zeros() as usize;
            self.0[n] &= self.0[n] - 1;
            Some(n * 64 + bit)
        })
    }

    /// Every cell moved by `offset`, which is less than 64 either way and not 0.
    #[inline(always)]
    pub fn shifted(&self, offset: isize) -> Self {
        let by = offset.unsigned_abs();
        let mut words = [0; N];
        for (n, word) in words.iter_mut().enumerate() {
            *word = if offset > 0 {
                self.0[n] << by | if n > 0 { self.0[n - 1] >> (64 - by) } else { 0 }
            } else {
                self.0[n] >> by | if n + 1 < N { self.0[n + 1] << (64 - by) } else { 0 }
            };
        }
        Bitboard(words)
    }

    /// Flood fill: every cell of `open` that is connected to one of these. A row has `stride` cells.
    pub fn flooded(mut self, open: &Self, stride: usize) -> Self {
        let mut unsettled = (0..N).fold(0_u64, |mask, n| mask | u64::from(self.0[n] != 0) << n);
        while unsettled != 0 {
            let n = unsettled.trailing_zeros() as usize;
            unsettled &= unsettled - 1;
            let passable = open.0[n];
            let mut word = self.0[n];
            let pairs = passable & passable >> 1;
            loop {
                let before = word;
                word |= (word >> 1 | word << stride | word >> stride) & passable;
                // The carry of an addition runs along a whole row at once.
                word |= (word >> 2) & pairs | (passable.wrapping_add(word) ^ passable) & passable;
                if word == before {
                    break;
                }
            }
            self.0[n] = word;
            if n > 0 {
                let carried = (word << (64 - stride) | word << 63) & open.0[n - 1] & !self.0[n - 1];
                self.0[n - 1] |= carried;
                unsettled |= u64::from(carried != 0) << (n - 1);
            }
            if n + 1 < N {
                let carried = (word >> (64 - stride) | word >> 63) & open.0[n + 1] & !self.0[n + 1];
                self.0[n + 1] |= carried;
                unsettled |= u64::from(carried != 0) << (n + 1);
            }
        }
        self
    }

    /// A 64-bit hash of the set.
    #[inline]
    pub fn digest(&self) -> u64 {
        self.0.iter().fold(0x243f_6a88_85a3_08d3, |digest, word| mix(digest ^ word))
    }
}

/// Mixes the bits of a number, for hashing.
#[inline]
pub fn mix(number: u64) -> u64 {
    let product = u128::from(number) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

impl<const N: usize> PartialEq for Bitboard<N> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (0..N).fold(0, |any, n| any | (self.0[n] ^ other.0[n])) == 0
    }
}

impl<const N: usize> std::hash::Hash for Bitboard<N> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.digest());
    }
}

impl<const N: usize> FromIterator<CellIndex> for Bitboard<N> {
    fn from_iter<I: IntoIterator<Item = CellIndex>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

macro_rules! operator {
    ($plain:ident $apply:ident, $assigning:ident $assign:ident, $word:expr) => {
        impl<const N: usize> $assigning for Bitboard<N> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                for n in 0..N {
                    self.0[n] = $word(self.0[n], other.0[n]);
                }
            }
        }

        impl<const N: usize> $plain for Bitboard<N> {
            type Output = Self;

            #[inline(always)]
            fn $apply(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
operator!(Sub sub, SubAssign sub_assign, |a: u64, b: u64| a & !b);
