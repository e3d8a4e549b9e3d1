//! A front-to-front bidirectional search. Each direction expands the position that looks most like those of the other
//! direction and least like its own, so the two spread out and head for each other. A perceptron judges the likeness.

use super::half_search::{BidirectionalParams, HalfSearch};
use super::perceptron::Perceptron;
use super::tree::{SearchOutcome, SearchTree, TakesTurns, Turn};
use crate::solve::budget::SearchBudget;
use crate::solve::memory::OutOfMemory;

pub struct BidirectionalSearch<const N: usize> {
    perceptron: Perceptron,
    /// Forward, then backward.
    halves: [HalfSearch<N>; 2],
}

impl<const N: usize> BidirectionalSearch<N> {
    pub fn new(params: BidirectionalParams, trees: &[SearchTree<N>; 2]) -> Result<Self, OutOfMemory> {
        let [forward, backward] = trees.each_ref().map(|tree| &tree.direction);
        Ok(BidirectionalSearch {
            perceptron: Perceptron::new(&forward.floor, forward.live | backward.live)?,
            halves: [forward, backward].map(|direction| HalfSearch::new(params, direction)),
        })
    }
}

impl<const N: usize> TakesTurns<N> for BidirectionalSearch<N> {
    fn bytes(&self) -> usize {
        self.perceptron.bytes() + self.halves.iter().map(HalfSearch::bytes).sum::<usize>()
    }

    fn run(&mut self, until: u64, trees: &mut [SearchTree<N>; 2], budget: &SearchBudget) -> Turn {
        while budget.work() < until {
            for (half, pulls) in self.halves.iter_mut().zip([false, true]) {
                let (tree, other) = SearchTree::with_opposite(trees, pulls);
                let Some(node) = half.next_node(&mut self.perceptron, tree, budget)? else {
                    return Ok((!half.has_dropped_moves).then_some(SearchOutcome::Exhausted));
                };
                if let Some(found) = half.expand(node, &mut self.perceptron, tree, other, budget)? {
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }
}
