//! One direction of the bidirectional search: its open moves, in the order of their scores. The scores go out of date as
//! the perceptron learns, so they are worked out again from time to time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::perceptron::Perceptron;
use super::tree::{NodeSet, SearchTree, Turn};
use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::TryGrow;
use crate::solve::push::direction::{MacroMove, NormalizedPosition, SearchDirection};

/// All open moves are scored again when there has been one expansion for every so many of them.
const MOVES_PER_EXPANSION: usize = 3;
/// The worse half of the open moves is dropped when there are more than this.
const MOST_MOVES: usize = 800_000;
/// A move goes back into the queue if its new score is this many units worse than the next move's.
const REQUEUE_MARGIN: i64 = 2;

/// A penalty is counted in units. One unit is what training on a position adds to its own score.
#[derive(Clone, Copy)]
pub struct BidirectionalParams {
    /// Moves boxes one step at a time, in place of any distance.
    pub single_steps: bool,
    /// For each area of floor that is out of the avatar's reach.
    pub area_penalty: i64,
    /// For each step from a box to its nearest target.
    pub distance_penalty: i64,
    /// How many moves in a row may go back into the queue with a new score. With macro moves this keeps the search from
    /// trying all the many like moves of one position.
    pub most_requeues: usize,
}

#[derive(Clone, Copy)]
struct OpenMove {
    parent: u32,
    macro_move: MacroMove,
    /// The part of its score that the perceptron does not give.
    penalty: i32,
    is_closed: bool,
}

impl OpenMove {
    /// The perceptron must have the boxes of the move's parent loaded.
    fn score(&self, sign: i32, perceptron: &Perceptron) -> i64 {
        i64::from(sign) * perceptron.score_after(self.macro_move) + i64::from(self.penalty)
    }
}

pub struct HalfSearch<const N: usize> {
    params: BidirectionalParams,
    /// 1 forward and -1 backward. The perceptron's score times this is high for positions like this direction's own.
    sign: i32,
    unit: i64,
    roots: Vec<NormalizedPosition<N>>,
    /// The moves from one parent stand together.
    moves: Vec<OpenMove>,
    /// The score and the number of each move that is not closed. The lowest score comes first.
    queue: BinaryHeap<(Reverse<i64>, u32)>,
    expanded: NodeSet,
    expansions_since_rescoring: usize,
    /// If so, running out of moves does not prove the level impossible.
    pub has_dropped_moves: bool,
}

impl<const N: usize> HalfSearch<N> {
    pub fn new(params: BidirectionalParams, direction: &SearchDirection<N>) -> Self {
        HalfSearch {
            params,
            sign: if direction.pulls { -1 } else { 1 },
            unit: 0,
            roots: direction.roots(),
            moves: Vec::new(),
            queue: BinaryHeap::new(),
            expanded: NodeSet::default(),
            expansions_since_rescoring: 0,
            has_dropped_moves: false,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.moves[..]) + size_of_val(self.queue.as_slice()) + self.expanded.bytes()
    }

    /// The best position that is neither lost nor expanded. `None` if there is none left.
    pub fn next_node(
        &mut self,
        perceptron: &mut Perceptron,
        tree: &mut SearchTree<N>,
        budget: &SearchBudget,
    ) -> Result<Option<usize>, OutOfBudget> {
        while let Some(root) = self.roots.pop() {
            if let Some(node) = tree.enter(root, None, budget)?.filter(|&node| !self.expanded.contains(node)) {
                return Ok(Some(node));
            }
        }
        if self.queue.len() > MOST_MOVES || self.expansions_since_rescoring * MOVES_PER_EXPANSION >= self.queue.len() {
            self.rescore(perceptron, tree, budget)?;
        }
        let mut requeues: usize = 0;
        while let Some((_, number)) = self.queue.pop() {
            budget.spend(2)?;
            let open = self.moves[number as usize];
            let parent = open.parent as usize;
            let boxes = tree.nodes[parent].position.boxes;
            if requeues < self.params.most_requeues {
                budget.spend(perceptron.load(&boxes))?;
                let score = open.score(self.sign, perceptron);
                if self.queue.peek().is_some_and(|&(Reverse(next), _)| score > next + REQUEUE_MARGIN * self.unit) {
                    requeues += 1;
                    self.queue.push((Reverse(score), number));
                    continue;
                }
            }
            self.moves[number as usize].is_closed = true;
            if tree.is_lost(parent) {
                continue;
            }
            let position = tree.direction.after(&boxes, open.macro_move);
            let node = tree.enter(position, Some((parent, open.macro_move)), budget)?;
            if node.is_some_and(|node| !self.expanded.contains(node)) {
                return Ok(node);
            }
        }
        Ok(None)
    }

    /// Trains the perceptron on a node and queues its moves, unless one of them completes a solution.
    pub fn expand(
        &mut self,
        node: usize,
        perceptron: &mut Perceptron,
        tree: &mut SearchTree<N>,
        other: &SearchTree<N>,
        budget: &SearchBudget,
    ) -> Turn {
        self.expanded.insert(node)?;
        self.expansions_since_rescoring += 1;
        let direction = &tree.direction;
        let position = tree.nodes[node].position;
        budget.spend(8 + 2 * perceptron.load(&position.boxes))?;
        self.unit = perceptron.train(self.sign);
        let areas = position.unreachable_areas(&direction.floor) as i64;
        let distance: i64 = position.boxes.cells().map(|cell| i64::from(direction.distance[cell])).sum();
        let BidirectionalParams { single_steps, area_penalty, distance_penalty, .. } = self.params;
        tree.successors(node, other, &self.expanded, single_steps, budget, |direction, successor| {
            let macro_move = successor.macro_move;
            let [from, to] = [macro_move.from(), macro_move.to()].map(|cell| i64::from(direction.distance[cell]));
            let units =
                area_penalty * (areas + i64::from(successor.more_areas)) + distance_penalty * (distance - from + to);
            let penalty = i32::try_from(units * self.unit).unwrap_or(i32::MAX);
            let open = OpenMove { parent: node as u32, macro_move, penalty, is_closed: false };
            self.queue.try_push((Reverse(open.score(self.sign, perceptron)), self.moves.len() as u32))?;
            self.moves.try_push(open)
        })
    }

    fn rescore(
        &mut self,
        perceptron: &mut Perceptron,
        tree: &SearchTree<N>,
        budget: &SearchBudget,
    ) -> Result<(), OutOfBudget> {
        self.expansions_since_rescoring = 0;
        let mut scores = std::mem::take(&mut self.queue).into_vec();
        if scores.len() > MOST_MOVES {
            self.has_dropped_moves = true;
            let (worse, ..) = scores.select_nth_unstable(MOST_MOVES / 2);
            worse.iter().for_each(|&(_, number)| self.moves[number as usize].is_closed = true);
        }
        self.moves.retain(|open| !open.is_closed);
        scores.clear();
        for siblings in self.moves.chunk_by(|a, b| a.parent == b.parent) {
            let work = perceptron.load(&tree.nodes[siblings[0].parent as usize].position.boxes);
            budget.spend(work + siblings.len() as u64 / 4)?;
            for open in siblings {
                scores.push((Reverse(open.score(self.sign, perceptron)), scores.len() as u32));
            }
        }
        self.queue = scores.into();
        Ok(())
    }
}
