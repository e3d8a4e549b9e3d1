//! The search tree and transposition table of one direction. All the searches of that direction share it.

use std::rc::Rc;

use super::features::Bottlenecks;
use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::TryGrow;
use crate::solve::push::deadlock::Deadlocks;
use crate::solve::push::direction::{MacroMove, NormalizedPosition, SearchDirection};
use crate::solve::push::hash_index::HashIndex;

pub struct TreeNode<const N: usize> {
    pub position: NormalizedPosition<N>,
    /// A root is its own parent.
    pub parent: u32,
    pub macro_move: MacroMove,
    pub lost: bool,
    /// How many of the learned deadlock patterns it has been tested against.
    patterns_tried: u32,
}

pub struct SearchTree<const N: usize> {
    pub direction: SearchDirection<N>,
    pub deadlocks: Deadlocks<N>,
    pub nodes: Vec<TreeNode<N>>,
    index: HashIndex,
    bottlenecks: Option<Rc<Bottlenecks<N>>>,
}

impl<const N: usize> SearchTree<N> {
    pub fn new(direction: SearchDirection<N>) -> Self {
        SearchTree {
            deadlocks: Deadlocks::new(&direction),
            direction,
            nodes: Vec::new(),
            index: HashIndex::new(),
            bottlenecks: None,
        }
    }

    /// Frees the positions, but keeps the learned deadlock patterns.
    pub fn clear(&mut self) {
        self.nodes = Vec::new();
        self.index = HashIndex::new();
    }

    pub fn bottlenecks(&mut self, budget: &SearchBudget) -> Result<Rc<Bottlenecks<N>>, OutOfBudget> {
        let known =
            self.bottlenecks.take().map_or_else(|| Bottlenecks::new(&self.direction, budget).map(Rc::new), Ok)?;
        Ok(Rc::clone(self.bottlenecks.insert(known)))
    }

    /// The node of a position, which is added if it is new. `None` if it is lost.
    pub fn enter(
        &mut self,
        position: NormalizedPosition<N>,
        origin: Option<(usize, MacroMove)>,
        budget: &SearchBudget,
    ) -> Result<Option<usize>, OutOfBudget> {
        if let Some(known) = self.find(&position, position.boxes.digest()) {
            return Ok((!self.is_lost(known)).then_some(known));
        }
        if origin.is_some_and(|(_, macro_move)| self.deadlocks.patterns.match_at(&position, macro_move.to())) {
            return Ok(None);
        }
        let lost = self.deadlocks.is_lost(&self.direction, &position, budget)?;
        let node = self.add(position, origin, lost)?;
        Ok((!lost).then_some(node))
    }

    /// The node of a position, if it has one. `digest` is that of its boxes.
    #[inline]
    pub fn find(&self, position: &NormalizedPosition<N>, digest: u64) -> Option<usize> {
        self.index.find(digest, |n| self.nodes[n].position == *position)
    }

    pub fn add(
        &mut self,
        position: NormalizedPosition<N>,
        origin: Option<(usize, MacroMove)>,
        lost: bool,
    ) -> Result<usize, OutOfBudget> {
        let number = self.nodes.len();
        let (parent, macro_move) = origin.unwrap_or((number, MacroMove::default()));
        let patterns_tried = self.deadlocks.patterns.count() as u32;
        self.index.insert(position.boxes.digest(), number)?;
        self.nodes.try_push(TreeNode { position, parent: parent as u32, macro_move, lost, patterns_tried })?;
        Ok(number)
    }

    /// Whether a node is lost, by all that has been learned so far.
    pub fn is_lost(&mut self, number: usize) -> bool {
        let node = &mut self.nodes[number];
        let patterns = &self.deadlocks.patterns;
        node.lost = node.lost || patterns.match_since(&node.position, node.patterns_tried as usize);
        node.patterns_tried = patterns.count() as u32;
        node.lost
    }

    /// A node and those before it, up to but without the root.
    pub fn path_to_root(&self, number: usize) -> impl Iterator<Item = &TreeNode<N>> {
        std::iter::successors(Some(number), |&n| Some(self.nodes[n].parent as usize))
            .take_while(|&n| self.nodes[n].parent as usize != n)
            .map(|n| &self.nodes[n])
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + self.index.bytes() + self.deadlocks.patterns.bytes()
    }
}
