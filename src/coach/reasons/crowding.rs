//! The reasons in which pieces hinder one another. Each is read off a complete graph of the safe pushes.

use super::case::LostRoom;
use super::stranded::lone_solutions;
use crate::coach::attempt::{Attempt, trips};
use crate::coach::loss::Loss;
use crate::coach::pieces::{self, Placed, noun};
use crate::coach::push_graph::{PushGraph, PushedPosition};
use crate::coach::reach::MoverReach;
use crate::coach::reason::Reason;
use crate::coach::remark::Annotation;
use crate::coach::static_deadlock::faults;
use crate::grid::{Dir, Pos};
use crate::level::Tile;
use crate::rules::Step;
use crate::rules::push::PushState;

/// The most attempts that "Show me" plays.
pub(super) const MOST_ATTEMPTS: usize = 4;

/// The areas of free floor that pieces part from the mover, which are the corrals.
pub(super) fn fenced_areas(state: &PushState) -> Vec<Vec<Pos>> {
    let tiles = state.tiles();
    let inside = pieces::joined(state, |tile| tile != Tile::WALL);
    let mut seen = pieces::joined(state, Tile::is_free);
    let mut areas = Vec::new();
    for start in tiles.positions().filter(|&pos| inside[pos]) {
        let mut area = Vec::new();
        let mut pending = vec![start];
        while let Some(pos) = pending.pop() {
            if tiles.get(pos).is_some_and(|tile| tile.is_free()) && !std::mem::replace(&mut seen[pos], true) {
                area.push(pos);
                pending.extend(Dir::ALL.map(|dir| pos.step(dir)));
            }
        }
        areas.extend((!area.is_empty()).then_some(area));
    }
    areas
}

/// Fenced floor that the mover never gets to, though the game could be won from there, and its fence.
pub(super) fn fenced_off(room: &LostRoom, graph: &PushGraph) -> Option<(Vec<Pos>, Vec<Placed>)> {
    let reached = graph.mover_rests();
    fenced_areas(&room.state).into_iter().find_map(|area| {
        let is_near =
            |it: &Placed| Dir::ALL.into_iter().flat_map(|side| it.beside(side)).any(|pos| area.contains(&pos));
        let mut behind = room.state.clone();
        behind.set_avatar(*area.first()?);
        if area.iter().any(|pos| reached.contains(pos)) || !room.pieces.iter().any(is_near) {
            return None;
        }
        room.win(&behind)?;
        let fence = room.pieces.iter().copied().filter(|it| room.state.is_plain() || is_near(it));
        let fence: Vec<Placed> = fence.collect();
        Some((area, fence))
    })
}

pub(super) fn corral(room: &LostRoom, graph: &PushGraph) -> Option<Loss> {
    let (beyond, fence) = fenced_off(room, graph)?;
    let mine = MoverReach::new(&room.state).rests;
    let is_shut_in = mine.len() < beyond.len();
    let (piece, count, victim) = (noun(&fence), fence.len(), noun(&room.pieces));
    let would_strand = !graph.nodes[0].pushes.is_empty();
    let reason = match is_shut_in {
        true => Reason::ShutIn { piece, count, victim, would_strand },
        false => Reason::Corral { piece, count, victim, would_strand },
    };
    let mut picture = faults(&fence);
    picture.extend(is_shut_in.then_some(Annotation::Within(mine)));
    picture.push(Annotation::Beyond(beyond.clone()));
    picture.extend(losing_pushes(graph));
    let opens = |node: &PushedPosition| MoverReach::new(&node.state).rests.iter().any(|pos| beyond.contains(pos));
    let mut attempts = stuck_attempts(room, graph, opens);
    if attempts.is_empty() {
        attempts = stuck_attempts(room, graph, |_| true);
    }
    Some(Loss::new(reason, &fence, picture).shown_by(attempts))
}

/// An arrow for each push that can be made now and gets a piece stuck at once.
pub(super) fn losing_pushes(graph: &PushGraph) -> Vec<Annotation> {
    let losing = graph.nodes.iter().filter(|node| !node.stuck.is_empty()).filter_map(|node| node.parent);
    losing.filter(|&(parent, _)| parent == 0).map(|(_, push)| Annotation::WrongMove(push.to, push.dir)).collect()
}

/// The shortest plays that end with a stuck piece, in a node of the wanted sort.
fn stuck_attempts(room: &LostRoom, graph: &PushGraph, wanted: impl Fn(&PushedPosition) -> bool) -> Vec<Attempt> {
    let stuck = graph.nodes.iter().enumerate().filter(|(_, node)| !node.stuck.is_empty()).take(200);
    let found: Vec<usize> = stuck.filter(|(_, node)| wanted(node)).map(|(at, _)| at).take(MOST_ATTEMPTS).collect();
    let shortest = found.first().map(|&node| graph.pushes_to(node).len());
    let equals = found.into_iter().filter(|&node| Some(graph.pushes_to(node).len()) == shortest);
    equals.map(|node| room.attempt_to(graph, node)).collect()
}

pub(super) fn no_safe_push(room: &LostRoom, graph: &PushGraph) -> Option<Loss> {
    if graph.live().count() != 1 || graph.nodes.len() == 1 {
        return None;
    }
    let reason = Reason::NoSafePush { piece: noun(&room.pieces), count: room.pieces.len() };
    let picture = [faults(&room.pieces), losing_pushes(graph)].concat();
    Some(Loss::new(reason, &room.pieces, picture).shown_by(stuck_attempts(room, graph, |_| true)))
}

/// Pieces of which not one more can be delivered.
pub(super) fn gridlock(room: &LostRoom, graph: &PushGraph) -> Option<Loss> {
    let waiting =
        |node: &PushedPosition| node.pieces.iter().flatten().filter(|it| !it.is_delivered(&node.state)).count();
    let at_first = waiting(&graph.nodes[0]);
    if room.pieces.len() < 2 || graph.live().any(|(_, node)| waiting(node) < at_first) {
        return None;
    }
    let arrows = losing_pushes(graph);
    let reason = Reason::Gridlock {
        piece: noun(&room.pieces),
        count: room.pieces.len(),
        delivered: room.pieces.len() - at_first,
        loose: at_first,
        is_plain: room.state.is_plain(),
        has_arrows: !arrows.is_empty(),
    };
    let alone = lone_solutions(room, &room.pieces);
    let mut attempts = stuck_attempts(room, graph, |node| waiting(node) < at_first);
    if attempts.is_empty() {
        attempts.extend(alone.iter().map(|solution| room.attempt_following(&[], solution)));
    }
    let picture = [faults(&room.pieces), arrows, routes(room, &alone)].concat();
    Some(Loss::new(reason, &room.pieces, picture).shown_by(attempts))
}

/// Each box's way home, one after another.
fn routes(room: &LostRoom, solutions: &[Vec<Step>]) -> Vec<Annotation> {
    let trips = solutions.iter().flat_map(|steps| trips(&room.state, steps));
    trips.map(|trip| Annotation::Stage(vec![Annotation::Route(trip.route)])).collect()
}

/// The last resort: the pieces that cannot all get home, and where each could go.
pub(super) fn other(room: &LostRoom) -> Loss {
    let is_dead = |it: &&Placed| !room.state.is_plain() && room.stuck_test().is_dead(&room.state, **it);
    if let Some(&dead) = room.pieces.iter().find(is_dead) {
        return Loss::new(Reason::NoWayHome { piece: dead.noun() }, &[dead], faults(&[dead]));
    }
    let (piece, count) = (noun(&room.pieces), room.pieces.len());
    let alone = if room.is_minimal { lone_solutions(room, &room.pieces) } else { Vec::new() };
    let mut picture = faults(&room.pieces);
    let reason = match count {
        1 => Reason::NoWayHome { piece },
        _ if alone.len() == room.pieces.len() => {
            picture.extend(routes(room, &alone));
            Reason::OnlyAlone { count }
        }
        _ if room.is_minimal => Reason::OneTooMany { count },
        _ => Reason::NoOrder { piece, count },
    };
    let attempts = alone.iter().map(|solution| room.attempt_following(&[], solution));
    let failing = attempts.filter(|attempt| !attempt.ending.is_empty());
    Loss::new(reason, &room.pieces, picture).shown_by(failing)
}
