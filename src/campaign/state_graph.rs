//! Every position that a small level can reach, and which of them can still be won.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::grid::{Dir, Pos};
use crate::level::{Board, Tile};
use crate::rules::{Position, Step};
use crate::solve::dead_tiles;

/// The graph of a level's positions and moves. Positions with a box on a dead tile are left out, because any player
/// sees that they are lost.
#[derive(Debug)]
pub struct StateGraph {
    /// In order of distance from the start.
    nodes: Vec<GraphNode>,
}

#[derive(Debug)]
struct GraphNode {
    /// The node and move that first led here.
    parent: Option<(usize, Dir)>,
    edges: [Edge; 4],
    won: bool,
    winnable: bool,
}

#[derive(Clone, Copy, Debug)]
enum Edge {
    Refused,
    OntoDeadTile,
    To(usize, Step),
}

impl StateGraph {
    /// The most positions that a built-in level may have, which keeps its hints quick.
    pub const MOST_POSITIONS: usize = 100_000;

    /// `None` for a board with more than `MOST_POSITIONS`.
    pub fn of(board: &Board) -> Option<StateGraph> {
        let start = Position::start(board);
        let dead = match &start {
            Position::Push(state) => Some(dead_tiles(state)),
            Position::Warp(..) | Position::Maze(..) => None,
        };
        let mut nodes = vec![GraphNode::new(None, &start)];
        let mut known: FxHashMap<(Pos, Arrangement), usize> = FxHashMap::default();
        known.insert((start.player(), Arrangement::new()), 0);
        let mut pending = VecDeque::from([(0, Arrangement::new(), start)]);
        while let Some((index, before, mut position)) = pending.pop_front() {
            for dir in Dir::ALL {
                let Ok(step) = position.step(dir) else { continue };
                let pushed_box = step.push.filter(|push| push.piece.is_box());
                let edge = if pushed_box.zip(dead.as_ref()).is_some_and(|(push, dead)| dead[push.to]) {
                    Edge::OntoDeadTile
                } else {
                    position.apply(&step);
                    let after = if step.push.is_some() { arrangement(&position, board) } else { before.clone() };
                    let next = *known.entry((step.to, after)).or_insert_with_key(|(_, after)| {
                        nodes.push(GraphNode::new(Some((index, dir)), &position));
                        pending.push_back((nodes.len() - 1, after.clone(), position.clone()));
                        nodes.len() - 1
                    });
                    position.undo(&step);
                    Edge::To(next, step)
                };
                nodes[index].edges[step.dir as usize] = edge;
            }
            if nodes.len() > StateGraph::MOST_POSITIONS {
                return None;
            }
        }
        mark_winnable(&mut nodes);
        Some(StateGraph { nodes })
    }

    pub fn positions(&self) -> usize {
        self.nodes.len()
    }

    /// The share of the positions that can no longer be won.
    pub fn lost_share(&self) -> f64 {
        self.nodes.iter().filter(|node| !node.winnable).count() as f64 / self.nodes.len() as f64
    }

    /// The exact chance that this many random direction keys win. A refused key is spent too.
    pub fn random_win_chance(&self, keys: usize) -> f64 {
        let in_play: Vec<(usize, &GraphNode)> =
            self.nodes.iter().enumerate().filter(|(_, node)| node.winnable && !node.won).collect();
        let mut chances = vec![0.0; self.nodes.len()];
        chances[0] = 1.0;
        for _ in 0..keys {
            let shares: Vec<f64> =
                in_play.iter().map(|&(index, _)| std::mem::take(&mut chances[index]) / 4.0).collect();
            for (&(index, node), share) in in_play.iter().zip(shares) {
                for edge in &node.edges {
                    match *edge {
                        Edge::Refused => chances[index] += share,
                        Edge::To(next, _) => chances[next] += share,
                        Edge::OntoDeadTile => {}
                    }
                }
            }
        }
        self.nodes.iter().zip(chances).filter(|(node, _)| node.won).map(|(_, chance)| chance).sum()
    }

    /// Every move between two of the positions.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.nodes.iter().flat_map(GraphNode::moves).map(|(_, step)| step)
    }

    /// Each move that loses a game that could still be won, with the moves from the start up to and including it.
    pub fn blunders(&self) -> impl Iterator<Item = (Step, Vec<Dir>)> {
        self.nodes.iter().enumerate().filter(|(_, node)| node.winnable).flat_map(move |(index, node)| {
            node.moves().filter(|&(next, _)| !self.nodes[next].winnable).map(move |(_, step)| {
                let links = std::iter::successors(Some((index, step.dir)), |&(at, _)| self.nodes[at].parent);
                let mut moves: Vec<Dir> = links.map(|(_, dir)| dir).collect();
                moves.reverse();
                (step, moves)
            })
        })
    }
}

impl GraphNode {
    fn new(parent: Option<(usize, Dir)>, position: &Position) -> GraphNode {
        GraphNode { parent, edges: [Edge::Refused; 4], won: position.is_won(), winnable: false }
    }

    fn moves(&self) -> impl Iterator<Item = (usize, Step)> {
        self.edges.iter().filter_map(|edge| match *edge {
            Edge::To(next, step) => Some((next, step)),
            _ => None,
        })
    }
}

/// The tiles that differ from those of the start, in reading order.
type Arrangement = Vec<(Pos, Tile)>;

fn arrangement(position: &Position, board: &Board) -> Arrangement {
    let (Position::Push(state), Board::Push(start)) = (position, board) else { return Vec::new() };
    state.tiles().iter().filter(|&(at, &tile)| tile != start.tiles()[at]).map(|(at, &tile)| (at, tile)).collect()
}

fn mark_winnable(nodes: &mut [GraphNode]) {
    let mut sources = vec![Vec::new(); nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        node.moves().for_each(|(next, _)| sources[next].push(index));
    }
    let mut pending: Vec<usize> = (0..nodes.len()).filter(|&index| nodes[index].won).collect();
    while let Some(index) = pending.pop() {
        nodes[index].winnable = true;
        pending.append(&mut sources[index]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Rules;
    use crate::testing::{dirs, house, room, warp};

    #[test]
    fn a_refused_random_key_is_spent() {
        let graph = StateGraph::of(&room("@$.", Rules::Mover)).unwrap();
        assert_eq!((graph.positions(), graph.lost_share()), (2, 0.0));
        assert_eq!([0, 1, 2].map(|keys| graph.random_win_chance(keys)), [0.0, 0.25, 0.4375]);
    }

    #[test]
    fn a_push_onto_a_dead_tile_ends_a_random_try() {
        let graph = StateGraph::of(&room(" $@$..", Rules::Classic)).unwrap();
        assert_eq!(graph.random_win_chance(200), 0.0);
        assert!(graph.steps().all(|step| step.to != Pos::new(0, 1)));
    }

    #[test]
    fn a_slide_with_no_way_back_is_a_blunder() {
        let graph = StateGraph::of(&warp("FXX|S>.")).unwrap();
        assert_eq!((graph.positions(), graph.lost_share()), (3, 1.0 / 3.0));
        assert_eq!(graph.blunders().map(|(_, moves)| moves).collect::<Vec<_>>(), [dirs("r")]);
        assert_eq!(graph.random_win_chance(2), 0.375);
    }

    #[test]
    fn positions_differ_by_which_hole_is_filled() {
        // The box goes into the right-hand hole, or from above into the lower one, and the mover ends on its tile.
        let graph = StateGraph::of(&house(" , ,X|A,B,U|X,U,X")).unwrap();
        assert_eq!(graph.nodes.iter().filter(|node| node.won).count(), 2);
    }

    #[test]
    fn positions_differ_by_the_way_that_a_rug_rolled() {
        // A rug leaves no piece behind. From the left it bridges the hole, and from above it does not.
        let graph = StateGraph::of(&house(" , , ,X,X,X,X| ,BR, ,X,X,X,X|A, ,H,U, ,B,H")).unwrap();
        let at_the_rugs_home = graph.steps().filter(|step| step.from == Pos::new(2, 2));
        let ways_on: Vec<Dir> = at_the_rugs_home.filter(|step| step.push.is_none()).map(|step| step.dir).collect();
        assert_eq!(ways_on.iter().filter(|&&dir| dir == Dir::Right).count(), 1);
        assert!(graph.nodes[0].winnable && graph.lost_share() > 0.0);
    }

    #[test]
    fn a_wide_open_room_is_too_big() {
        let rows = "@        |         |  $ $ $  |         |  . . .  |         |         |         ";
        assert!(StateGraph::of(&room(rows, Rules::Classic)).is_none());
    }
}
