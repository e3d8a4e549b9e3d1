//! Every position that pushes lead to from one position, found by the game's own rules.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::pieces::{self, Placed};
use super::reach::MoverReach;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Piece, Tile};
use crate::rules::Step;
use crate::rules::push::PushState;
use crate::solve::{SearchBudget, dead_tiles, deliverable_from};

/// Tells when a piece is *stuck*: frozen short of a home, or on a tile from which it can never be delivered.
pub(super) struct StuckTest {
    dead: FxHashMap<Piece, Grid<bool>>,
}

impl StuckTest {
    /// It holds for this position and all that follow from it.
    pub fn new(state: &PushState) -> StuckTest {
        let kinds: FxHashSet<Piece> = pieces::movable(state).iter().map(|placed| placed.piece).collect();
        let dead = |piece: Piece| match state.is_plain() {
            true => dead_tiles(state),
            false => {
                let live = deliverable_from(state, piece);
                Grid::from_fn(live.width(), live.height(), |pos| !live[pos])
            }
        };
        StuckTest { dead: kinds.into_iter().map(|piece| (piece, dead(piece))).collect() }
    }

    pub fn is_dead(&self, state: &PushState, placed: Placed) -> bool {
        !placed.is_delivered(state) && self.dead.get(&placed.piece).is_some_and(|dead| dead[placed.at])
    }

    /// Those of `movable` that are stuck.
    pub fn stuck(&self, state: &PushState, movable: &[Placed]) -> Vec<Placed> {
        let frozen = pieces::frozen_tiles(state, movable);
        let is_stuck = |&it: &Placed| self.is_dead(state, it) || frozen[it.at] && !it.is_delivered(state);
        movable.iter().copied().filter(is_stuck).collect()
    }
}

pub(super) struct PushedPosition {
    pub state: PushState,
    /// Where each piece of the first position is. `None` once it has filled a hole, or unrolled.
    pub pieces: Vec<Option<Placed>>,
    /// The node before, and the push that led here.
    pub parent: Option<(usize, Step)>,
    /// The pieces that are stuck, or that `prune` names. The graph does not go on from a node that has any.
    pub stuck: Vec<Placed>,
    /// The pushes that can be made next.
    pub pushes: Vec<Step>,
    /// The tiles on which the mover can rest.
    pub rests: Vec<Pos>,
}

impl PushedPosition {
    pub fn movable(&self) -> Vec<Placed> {
        self.pieces.iter().flatten().copied().filter(|placed| !self.state.is_locked(placed.at)).collect()
    }

    pub fn has(&self, placed: Placed) -> bool {
        self.pieces.contains(&Some(placed))
    }

    /// Whether some piece has been delivered to this place, whatever its label.
    pub fn has_filled(&self, place: Placed) -> bool {
        self.pieces.iter().flatten().any(|it| it.tiles().eq(place.tiles()))
    }

    /// Which piece a push moves.
    pub fn index_of(&self, push: &Step) -> Option<usize> {
        self.pieces.iter().position(|placed| placed.is_some_and(|placed| placed.covers(push.to)))
    }
}

/// The nodes come in order of their number of pushes, and the first is the position itself.
pub(super) struct PushGraph {
    pub nodes: Vec<PushedPosition>,
    /// False if the work or the time ran out. Only a complete graph proves that something never happens.
    pub is_complete: bool,
}

/// The tiles, and where like pieces are told apart also which piece stands where.
type PiecesKey = (Grid<Tile>, Vec<Option<Placed>>);

impl PushGraph {
    /// With a `StuckTest` it ends each line of play at a stuck piece, and takes like pieces to be interchangeable.
    /// A unit of `work` is about the cost of walking to one tile.
    pub fn explore(state: &PushState, prune: Option<&StuckTest>, work: usize, budget: &SearchBudget) -> PushGraph {
        let prune = prune.map(|test| |state: &PushState, movable: &[Placed]| test.stuck(state, movable));
        PushGraph::explore_by(|_| true, state, prune, work, budget)
    }

    /// `explore`, which lists every push of a node but `follows` only some. `prune` names the pieces that end a line.
    pub fn explore_by(
        follows: impl Fn(&Step) -> bool,
        state: &PushState,
        prune: Option<impl Fn(&PushState, &[Placed]) -> Vec<Placed>>,
        work: usize,
        budget: &SearchBudget,
    ) -> PushGraph {
        let mut graph = PushGraph { nodes: Vec::new(), is_complete: false };
        let mut seen: FxHashMap<PiecesKey, Vec<usize>> = FxHashMap::default();
        let mut spent = 0;
        let mut add = |nodes: &mut Vec<PushedPosition>, state: PushState, pieces: Vec<Option<Placed>>, parent| {
            let alike = seen.entry((state.tiles().clone(), if prune.is_some() { Vec::new() } else { pieces.clone() }));
            let alike = alike.or_default();
            spent += 2 + state.tiles().cells().len() / 64;
            // Whatever he can do from a tile that he can walk to in a known node is in the graph already.
            if alike.iter().all(|&known: &usize| !nodes[known].rests.contains(&state.avatar())) {
                alike.push(nodes.len());
                let mut node = PushedPosition { state, pieces, parent, stuck: vec![], pushes: vec![], rests: vec![] };
                node.stuck = prune.as_ref().map(|prune| prune(&node.state, &node.movable())).unwrap_or_default();
                if node.stuck.is_empty() {
                    let walks = MoverReach::new(&node.state);
                    node.pushes = walks.pushes;
                    node.rests = walks.rests;
                } else {
                    node.rests = vec![node.state.avatar()];
                }
                spent += node.rests.len() + node.state.tiles().cells().len() / 8;
                nodes.push(node);
            }
            spent <= work
        };
        add(&mut graph.nodes, state.clone(), pieces::movable(state).into_iter().map(Some).collect(), None);
        let mut next = 0;
        while next < graph.nodes.len() {
            for push in graph.nodes[next].pushes.clone().into_iter().filter(&follows) {
                let node = &graph.nodes[next];
                let mut state = node.state.clone();
                state.apply(&push);
                let mut pieces = node.pieces.clone();
                if let Some((index, (_, after))) = node.index_of(&push).zip(Placed::pushed_by(&push)) {
                    pieces[index] = push.push.filter(|push| !push.is_gone()).map(|_| after);
                }
                if !add(&mut graph.nodes, state, pieces, Some((next, push))) {
                    return graph;
                }
            }
            if budget.is_spent() {
                return graph;
            }
            next += 1;
        }
        graph.is_complete = true;
        graph
    }

    /// The nodes in which no piece is known to be stuck, each with its number.
    pub fn live(&self) -> impl Iterator<Item = (usize, &PushedPosition)> {
        self.nodes.iter().enumerate().filter(|(_, node)| node.stuck.is_empty())
    }

    /// Every tile on which the mover rests in a live node.
    pub fn mover_rests(&self) -> BTreeSet<Pos> {
        let tiles = self.nodes[0].state.tiles();
        let mut rests = Grid::filled(tiles.width(), tiles.height(), false);
        self.live().flat_map(|(_, node)| &node.rests).for_each(|&pos| rests[pos] = true);
        rests.positions().filter(|&pos| rests[pos]).collect()
    }

    /// Every push that is ever made, as the piece and the direction.
    pub fn pushes_made(&self) -> FxHashSet<(Placed, Dir)> {
        let pushes = self.nodes.iter().flat_map(|node| &node.pushes);
        pushes.filter_map(|push| Some((Placed::pushed_by(push)?.0, push.dir))).collect()
    }

    pub fn pushes_to(&self, node: usize) -> Vec<Step> {
        let parents = std::iter::successors(self.nodes[node].parent, |&(parent, _)| self.nodes[parent].parent);
        let mut pushes: Vec<Step> = parents.map(|(_, push)| push).collect();
        pushes.reverse();
        pushes
    }
}
