//! A perceptron that learns to tell the positions of a forward search from those of a backward search. Its inputs are
//! the pairs of cells that both hold a box.

use crate::solve::memory::{OutOfMemory, try_filled};
use crate::solve::push::bitboard::{Bitboard, CellIndex};
use crate::solve::push::direction::MacroMove;
use crate::solve::push::floor::Floor;

/// How much one example changes the weight of two boxes side by side. For boxes further apart it is divided by their
/// distance, because near boxes hinder each other most.
const LEARNING_RATE: usize = 24;

pub struct Perceptron {
    /// For each cell of the floor, its row and column in the two square tables.
    index_of: Vec<u16>,
    size: usize,
    /// The weight of a cell paired with itself is that of a box on it.
    weights: Vec<i32>,
    rates: Vec<u8>,
    /// The indices of the boxes that were loaded last, and their score.
    boxes: Vec<usize>,
    score: i64,
}

impl Perceptron {
    /// `cells` are all those where a box may stand.
    pub fn new<const N: usize>(floor: &Floor<N>, cells: Bitboard<N>) -> Result<Self, OutOfMemory> {
        let size = cells.count();
        let mut index_of = vec![0; floor.cells()];
        let mut rates = try_filled(0, size * size)?;
        for (row, cell) in cells.cells().enumerate() {
            index_of[cell] = row as u16;
            for (rate, other) in rates[row * size..].iter_mut().zip(cells.cells()) {
                *rate = (LEARNING_RATE / floor.manhattan_distance(cell, other).max(1)) as u8;
            }
        }
        Ok(Perceptron { index_of, size, weights: try_filled(0, size * size)?, rates, boxes: Vec::new(), score: 0 })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.weights[..]) + self.rates.len()
    }

    /// Takes these boxes as those that `train` and `score_after` are about. Returns the work that it took.
    pub fn load<const N: usize>(&mut self, boxes: &Bitboard<N>) -> u64 {
        self.boxes.clear();
        self.boxes.extend(boxes.cells().map(|cell| usize::from(self.index_of[cell])));
        self.score = (0..self.boxes.len()).map(|n| self.sum_of_pairs(self.boxes[n], &self.boxes[n..])).sum();
        1 + self.boxes.len().pow(2) as u64 / 200
    }

    /// Adds `sign` times the learning rate to the weight of each pair of the boxes. Returns how far that moved their
    /// score.
    pub fn train(&mut self, sign: i32) -> i64 {
        let mut change: i64 = 0;
        for &row in &self.boxes {
            let weights = &mut self.weights[row * self.size..][..self.size];
            let rates = &self.rates[row * self.size..][..self.size];
            for &column in &self.boxes {
                weights[column] += sign * i32::from(rates[column]);
                change += i64::from(if column >= row { rates[column] } else { 0 });
            }
        }
        self.score += i64::from(sign) * change;
        change
    }

    /// The sum of the weights of all pairs of boxes after one of them has moved.
    #[inline]
    pub fn score_after(&self, macro_move: MacroMove) -> i64 {
        let [from, to] = [macro_move.from(), macro_move.to()].map(|cell: CellIndex| usize::from(self.index_of[cell]));
        let new_pairs =
            self.sum_of_pairs(to, &self.boxes) + self.sum_of_pairs(to, &[to]) - self.sum_of_pairs(to, &[from]);
        self.score - self.sum_of_pairs(from, &self.boxes) + new_pairs
    }

    #[inline]
    fn sum_of_pairs(&self, index: usize, others: &[usize]) -> i64 {
        let weights = &self.weights[index * self.size..][..self.size];
        others.iter().map(|&other| i64::from(weights[other])).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Position;
    use crate::solve::push::play_area::PlayArea;
    use crate::solve::tests::reference::RandomRooms;

    #[test]
    fn the_score_after_a_move_is_the_score_of_the_boxes_that_it_leaves() {
        let mut random = RandomRooms(5);
        let mut scores_above_zero = 0;
        for _ in 0..200 {
            let Position::Push(state) = random.position() else { unreachable!() };
            let floor: Floor<2> = Floor::new(&PlayArea::new(&state));
            let mut perceptron = Perceptron::new(&floor, floor.open).unwrap();
            let Some(from) = floor.boxes.first() else { continue };
            for to in (floor.open - floor.boxes).cells() {
                perceptron.load(&floor.boxes);
                perceptron.train(1);
                let predicted = perceptron.score_after(MacroMove::new(from, to, 0));
                perceptron.load(&floor.boxes.without(from).with(to));
                assert_eq!(predicted, perceptron.score);
                perceptron.train(-1);
                scores_above_zero += usize::from(predicted > 0);
            }
        }
        assert!(scores_above_zero > 50, "{scores_above_zero}");
    }
}
