//! Every position that the searches of one way have opened, and how it was first reached.

use std::rc::Rc;

use super::guide::Bottlenecks;
use crate::solve::budget::{Budget, Spent};
use crate::solve::push::deadlock::Deadlocks;
use crate::solve::push::index::Index;
use crate::solve::push::way::{Haul, Spot, Way};

pub struct Node<const N: usize> {
    pub spot: Spot<N>,
    /// A root is its own parent.
    pub parent: u32,
    pub haul: Haul,
    pub lost: bool,
    /// How many of the learned patterns it has been held against.
    patterns_tried: u32,
}

pub struct Tree<const N: usize> {
    pub way: Way<N>,
    pub deadlocks: Deadlocks<N>,
    pub nodes: Vec<Node<N>>,
    index: Index,
    bottlenecks: Option<Rc<Bottlenecks<N>>>,
}

impl<const N: usize> Tree<N> {
    pub fn new(way: Way<N>) -> Self {
        Tree { deadlocks: Deadlocks::new(&way), way, nodes: Vec::new(), index: Index::new(), bottlenecks: None }
    }

    /// Forgets the positions, and keeps what they taught.
    pub fn clear(&mut self) {
        (self.nodes, self.index) = (Vec::new(), Index::new());
    }

    pub fn bottlenecks(&mut self, budget: &Budget) -> Result<Rc<Bottlenecks<N>>, Spent> {
        let known = self.bottlenecks.take().map_or_else(|| Bottlenecks::new(&self.way, budget).map(Rc::new), Ok)?;
        Ok(Rc::clone(self.bottlenecks.insert(known)))
    }

    /// The node of a position, which is added if it is new. `None` if it is lost.
    pub fn enter(
        &mut self,
        spot: Spot<N>,
        origin: Option<(usize, Haul)>,
        budget: &Budget,
    ) -> Result<Option<usize>, Spent> {
        if let Some(known) = self.find(&spot, spot.boxes.digest()) {
            return Ok((!self.is_lost(known)).then_some(known));
        }
        if origin.is_some_and(|(_, haul)| self.deadlocks.patterns.match_at(&spot, haul.to())) {
            return Ok(None);
        }
        let lost = self.deadlocks.is_lost(&self.way, &spot, budget)?;
        let node = self.add(spot, origin, lost);
        Ok((!lost).then_some(node))
    }

    /// `digest` is that of the boxes.
    #[inline]
    pub fn find(&self, spot: &Spot<N>, digest: u64) -> Option<usize> {
        self.index.find(digest, |n| self.nodes[n].spot == *spot)
    }

    pub fn add(&mut self, spot: Spot<N>, origin: Option<(usize, Haul)>, lost: bool) -> usize {
        let number = self.nodes.len();
        let (parent, haul) = origin.unwrap_or((number, Haul::default()));
        let patterns_tried = self.deadlocks.patterns.count() as u32;
        self.index.insert(spot.boxes.digest(), number);
        self.nodes.push(Node { spot, parent: parent as u32, haul, lost, patterns_tried });
        number
    }

    /// Whether a node is lost, by all that has been learned so far.
    pub fn is_lost(&mut self, number: usize) -> bool {
        let (node, patterns) = (&mut self.nodes[number], &self.deadlocks.patterns);
        node.lost = node.lost || patterns.match_since(&node.spot, node.patterns_tried as usize);
        node.patterns_tried = patterns.count() as u32;
        node.lost
    }

    /// A node and those before it, up to but without the root.
    pub fn lineage(&self, number: usize) -> impl Iterator<Item = &Node<N>> {
        std::iter::successors(Some(number), |&n| Some(self.nodes[n].parent as usize))
            .take_while(|&n| self.nodes[n].parent as usize != n)
            .map(|n| &self.nodes[n])
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + self.index.bytes() + self.deadlocks.patterns.bytes()
    }
}
