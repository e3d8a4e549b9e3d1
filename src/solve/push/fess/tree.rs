//! The search tree and transposition table of one direction. All the searches of that direction share it.

use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::{OutOfMemory, TryGrow};
use crate::solve::push::deadlock::{Deadlocks, boxes_to_try};
use crate::solve::push::direction::{MacroMove, NormalizedPosition, SearchDirection, Successor};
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

/// Some of a tree's nodes, such as those that one search has expanded.
#[derive(Default)]
pub struct NodeSet(Vec<bool>);

impl NodeSet {
    #[inline]
    pub fn contains(&self, node: usize) -> bool {
        self.0.get(node) == Some(&true)
    }

    pub fn insert(&mut self, node: usize) -> Result<(), OutOfMemory> {
        let length = self.0.len().max(node + 1);
        self.0.try_grow(length - self.0.len())?;
        self.0.resize(length, false);
        self.0[node] = true;
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }
}

pub enum SearchOutcome {
    /// A node of the forward tree and one of the backward tree that are the same position, or one node that ends its
    /// search.
    Found([Option<usize>; 2]),
    /// Every position has been seen.
    Exhausted,
}

/// A search that takes turns with others on the forward and the backward tree.
pub trait TakesTurns<const N: usize> {
    fn bytes(&self) -> usize;

    /// Goes on until the budget's count of work has passed `until`, or there is an outcome.
    fn run(&mut self, until: u64, trees: &mut [SearchTree<N>; 2], budget: &SearchBudget) -> Turn;
}

pub type Turn = Result<Option<SearchOutcome>, OutOfBudget>;

pub struct SearchTree<const N: usize> {
    pub direction: SearchDirection<N>,
    pub deadlocks: Deadlocks<N>,
    pub nodes: Vec<TreeNode<N>>,
    index: HashIndex,
}

impl<const N: usize> SearchTree<N> {
    pub fn new(direction: SearchDirection<N>) -> Self {
        SearchTree { deadlocks: Deadlocks::new(&direction), direction, nodes: Vec::new(), index: HashIndex::new() }
    }

    /// Of the forward and the backward tree, the one of this direction and then the other.
    pub fn with_opposite([forward, backward]: &mut [Self; 2], pulls: bool) -> (&mut Self, &mut Self) {
        if pulls { (backward, forward) } else { (forward, backward) }
    }

    /// Frees the positions, but keeps the learned deadlock patterns.
    pub fn clear(&mut self) {
        self.nodes = Vec::new();
        self.index = HashIndex::new();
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

    /// Calls `visit` for each move from a node, unless it leads to a position that is `expanded` or known to lose.
    /// Stops if a move ends the search or meets `other`, the tree of the opposite direction.
    #[inline]
    pub fn successors(
        &mut self,
        node: usize,
        other: &Self,
        expanded: &NodeSet,
        single_steps: bool,
        budget: &SearchBudget,
        mut visit: impl FnMut(&SearchDirection<N>, Successor<N>) -> Result<(), OutOfMemory>,
    ) -> Turn {
        let direction = &self.direction;
        let position = self.nodes[node].position;
        let mut found = None;
        for from in boxes_to_try(direction, &position, !direction.floor.has_spare_homes).cells() {
            direction.macro_moves(&position, from, budget, |successor| {
                let Successor { macro_move, position: next, .. } = successor;
                if self.deadlocks.is_quick_deadlock(direction, next, macro_move.to()) {
                    return Ok(false);
                }
                let digest = next.boxes.digest();
                let met = other.find(next, digest);
                let ends = direction.is_end(next);
                if ends || met.is_some() {
                    found.get_or_insert((*next, macro_move, met.filter(|_| !ends)));
                }
                if self.find(next, digest).is_none_or(|known| !expanded.contains(known) && !self.nodes[known].lost) {
                    visit(direction, successor)?;
                }
                Ok(!single_steps)
            })?;
            if let Some((next, macro_move, met)) = found {
                let last = Some(self.add(next, Some((node, macro_move)), false)?);
                return Ok(Some(SearchOutcome::Found(if self.direction.pulls { [met, last] } else { [last, met] })));
            }
        }
        Ok(None)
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
