//! A matching's bound as a sum with one term for each box, so that a push updates it with two look-ups.

use crate::solve::push::bitboard::{Bitboard, CellIndex};

pub struct Potential {
    of_box: Vec<i32>,
    of_avatar: Vec<i32>,
    of_homes: i32,
}

impl Potential {
    /// `costs` has a row for each cell, with an entry for each home. No home's potential may be above 0.
    pub fn new(costs: &[u16], home_potentials: &[i32], of_avatar: Vec<i32>) -> Potential {
        let cheapest = |row: &[u16]| row.iter().zip(home_potentials).map(|(&cost, home)| i32::from(cost) - home).min();
        let of_box = costs.chunks(home_potentials.len()).filter_map(cheapest).collect();
        Potential { of_box, of_avatar, of_homes: home_potentials.iter().sum() }
    }

    /// The part of the bound that depends only on the boxes.
    pub fn sum<const N: usize>(&self, boxes: &Bitboard<N>) -> i32 {
        self.of_homes + boxes.cells().map(|cell| self.of_box[cell]).sum::<i32>()
    }

    /// The bound after a push from one cell to the next, given the `sum` before it.
    #[inline]
    pub fn after_push(&self, sum: i32, from: CellIndex, to: CellIndex) -> u32 {
        (sum - self.of_box[from] + self.of_box[to] + self.of_avatar[from]).max(0) as u32
    }
}
