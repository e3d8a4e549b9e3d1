//! Finds one move that would save the game and can never be made: a push from a tile that the mover cannot get to, or a
//! stop in the middle of a slide.

use rustc_hash::FxHashSet;

use super::case::LostRoom;
use super::tale::Tale;
use crate::coach::loss::Loss;
use crate::coach::pieces::{self, Placed};
use crate::coach::push_graph::{PushGraph, PushedPosition};
use crate::grid::{Dir, Pos};
use crate::level::{Label, Tile};
use crate::rules::{Landing, Push, Step};

/// The most moves that are tried by solving the room after them.
const MOST_TRIALS: usize = 40;

/// A move that the graph lacks. The kinds are in the order in which they teach best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Missing {
    StopOnHome,
    WayToStand,
    StopOnTheWay,
    RoomToStand,
}

struct MissingMove {
    lack: Missing,
    node: usize,
    /// The push as it would have to go.
    wanted: Step,
}

/// `graph` must be complete. With `piece`, only the moves of that piece are tried.
pub(super) fn find(room: &LostRoom, graph: &PushGraph, piece: Option<usize>) -> Option<Loss> {
    let made = graph.pushes_made();
    let pushes = graph.nodes.iter().flat_map(|node| &node.pushes);
    let stops: FxHashSet<Pos> = pushes.filter_map(|step| Some(step.push?.to)).collect();
    let mut listed: FxHashSet<(Missing, Pos, Dir, Option<Pos>)> = FxHashSet::default();
    let mut missing: Vec<MissingMove> = Vec::new();
    for (number, node) in graph.live() {
        let moves = missing_pushes(room, node, &made).into_iter().chain(missing_stops(node, &stops));
        for (lack, wanted) in moves.filter(|(_, wanted)| piece.is_none() || node.index_of(wanted) == piece) {
            let is_dead = Placed::pushed_by(&wanted)
                .is_none_or(|(_, after)| room.state.is_plain() && room.stuck_test().is_dead(&room.state, after));
            if !is_dead && listed.insert((lack, wanted.from, wanted.dir, wanted.push.map(|push| push.to))) {
                missing.push(MissingMove { lack, node: number, wanted });
            }
        }
    }
    // A story in which only the one piece moves is the easiest to follow from the board as it stands.
    missing.sort_by_cached_key(|it| {
        let node = &graph.nodes[it.node];
        let has_moved = |index: usize| node.pieces[index] != graph.nodes[0].pieces[index];
        let others = (0..node.pieces.len()).filter(|&index| Some(index) != node.index_of(&it.wanted));
        (others.filter(|&index| has_moved(index)).count(), it.lack)
    });
    missing.into_iter().take(MOST_TRIALS).find_map(|it| {
        let mut after = graph.nodes[it.node].state.clone();
        after.apply(&it.wanted);
        let solution = room.win(&after)?;
        let tale = Tale::new(room, graph, it.node, it.wanted, &solution)?;
        match it.lack {
            Missing::StopOnHome | Missing::StopOnTheWay => tale.no_stopper(),
            Missing::WayToStand | Missing::RoomToStand => tale.no_stand(),
        }
    })
}

/// The pushes that would be possible here if the mover could be put on any tile, and that are made nowhere.
fn missing_pushes(room: &LostRoom, node: &PushedPosition, made: &FxHashSet<(Placed, Dir)>) -> Vec<(Missing, Step)> {
    let mut probe = node.state.clone();
    let mut missing = Vec::new();
    // Where a wardrobe may yet come to stand, no one tile is the place to push from.
    let may_open = pieces::has_loose(room.board, Label::Wardrobe);
    let is_settled = |&pos: &Pos| !(may_open && room.board.tiles().get(pos).is_some_and(|tile| tile.is_home()));
    for placed in node.movable() {
        for dir in Dir::ALL.into_iter().filter(|&dir| !made.contains(&(placed, dir))) {
            let behind = placed.beside(dir.opposite()).filter(is_settled);
            for stand in
                behind.map(|pos| node.state.ahead(pos.step(dir), dir.opposite())).filter(|&it| !placed.covers(it))
            {
                let Some(&tile) = node.state.tiles().get(stand).filter(|&&tile| tile != Tile::WALL) else { continue };
                probe.set_avatar(stand);
                let lack = if tile.is_free() { Missing::WayToStand } else { Missing::RoomToStand };
                missing.extend(probe.step(dir).ok().map(|step| (lack, step)));
            }
        }
    }
    missing
}

/// The pushes of this node, each cut short at a tile where no piece ever stops.
fn missing_stops(node: &PushedPosition, stops: &FxHashSet<Pos>) -> Vec<(Missing, Step)> {
    let mut missing = Vec::new();
    for (step, push) in node.pushes.iter().filter(|step| step.distance > 1).filter_map(|it| Some((it, it.push?))) {
        for (distance, to) in (1..).zip(node.state.path(step)).filter(|(_, pos)| !stops.contains(pos)) {
            let (lack, landing) = match node.state.tiles()[to].is_home() {
                true => (Missing::StopOnHome, Landing::Home),
                false => (Missing::StopOnTheWay, Landing::Floor),
            };
            missing.push((lack, Step { distance, push: Some(Push { to, landing, ..push }), ..*step }));
        }
    }
    missing
}
