//! The reasons in which pieces hinder one another. Each is read off a complete graph of the safe pushes.

use std::collections::BTreeSet;

use super::case::LostRoom;
use super::ranges::Ranges;
use super::stranded::lone_solutions;
use crate::coach::attempt::{Attempt, trips};
use crate::coach::loss::{Loss, LossKind};
use crate::coach::pieces::{self, Placed, these};
use crate::coach::push_graph::{PushGraph, PushedPosition};
use crate::coach::reach::MoverReach;
use crate::coach::remark::Annotation;
use crate::coach::static_deadlock::faults;
use crate::grid::{Dir, Pos};
use crate::rules::Step;
use crate::rules::push::PushState;
use crate::words::capital;

/// The most attempts that "Show me" plays.
const MOST_ATTEMPTS: usize = 4;

/// The areas of free floor that pieces part from the mover, which are the corrals.
pub(super) fn fenced_areas(state: &PushState) -> Vec<Vec<Pos>> {
    let tiles = state.tiles();
    let inside = pieces::inside(state);
    let mut seen = tiles.flood(state.avatar(), |tile| tile.is_free());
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

/// Fenced floor that the mover never gets to, though the game could be won from there.
pub(super) fn corral(room: &LostRoom, graph: &PushGraph) -> Option<Loss> {
    let reached = graph.mover_rests();
    let (beyond, fence) = fenced_areas(&room.state).into_iter().find_map(|area| {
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
    })?;
    let mine = MoverReach::new(&room.state).rests;
    let is_shut_in = mine.len() < beyond.len();
    let s = if fence.len() == 1 { "s" } else { "" };
    let them = if fence.len() == 1 { "it" } else { "them" };
    let victim = pieces::noun(&room.pieces);
    let can_push = !graph.nodes[0].pushes.is_empty();
    let cost = if can_push { format!(" without getting a {victim} stuck") } else { String::new() };
    let (kind, claim) = match is_shut_in {
        true => (LossKind::ShutIn, format!("shut{s} you in. You cannot get out to the striped floor{cost}")),
        false => (LossKind::Corral, format!("fence{s} off the striped floor. You can never get behind {them}{cost}")),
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
    Some(Loss::new(kind, format!("{} {claim}.", capital(&these(&fence))), &fence, picture).shown_by(attempts))
}

/// An arrow for each push that can be made now and gets a piece stuck at once.
fn losing_pushes(graph: &PushGraph) -> Vec<Annotation> {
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
    let noun = pieces::noun(&room.pieces);
    let reason =
        format!("The arrows are all the pushes that {} allow, and each gets a {noun} stuck.", these(&room.pieces));
    let picture = [faults(&room.pieces), losing_pushes(graph)].concat();
    Some(Loss::new(LossKind::NoSafePush, reason, &room.pieces, picture).shown_by(stuck_attempts(room, graph, |_| true)))
}

/// Pieces of which not one more can be delivered.
pub(super) fn gridlock(room: &LostRoom, graph: &PushGraph) -> Option<Loss> {
    let waiting =
        |node: &PushedPosition| node.pieces.iter().flatten().filter(|it| !it.is_delivered(&node.state)).count();
    let at_first = waiting(&graph.nodes[0]);
    if room.pieces.len() < 2 || graph.live().any(|(_, node)| waiting(node) < at_first) {
        return None;
    }
    let claim = match room.pieces.len() {
        2 if at_first == 1 => "you cannot bring the loose one home without getting one stuck",
        all if at_first < all => "you cannot get one more of them home without getting another stuck",
        2 => "neither can get home without the other getting stuck",
        _ => "none can get home without another getting stuck",
    };
    // With elements the trouble may be a stopper or a bridge that is missing, and nothing be in the way.
    let trouble = if room.state.is_plain() { "are in each other's way" } else { "hold each other up" };
    let arrows = losing_pushes(graph);
    let key = if arrows.is_empty() { "" } else { " A red arrow is a push that loses at once." };
    let reason = format!("{} {trouble}: {claim}.{key}", capital(&these(&room.pieces)));
    let alone = lone_solutions(room, &room.pieces);
    let mut attempts = stuck_attempts(room, graph, |node| waiting(node) < at_first);
    if attempts.is_empty() {
        attempts.extend(alone.iter().map(|solution| room.attempt_following(&[], solution)));
    }
    let picture = [faults(&room.pieces), routes(room, &alone), arrows].concat();
    Some(Loss::new(LossKind::Gridlock, reason, &room.pieces, picture).shown_by(attempts))
}

fn routes(room: &LostRoom, solutions: &[Vec<Step>]) -> Vec<Annotation> {
    solutions.iter().flat_map(|steps| trips(&room.state, steps)).map(|trip| Annotation::Route(trip.route)).collect()
}

/// The last resort: the pieces that cannot all get home, and where each could go.
pub(super) fn other(room: &LostRoom, ranges: Option<&Ranges>) -> Loss {
    let subject = these(&room.pieces);
    let all = if room.pieces.len() == 2 { "both" } else { "all" };
    let alone = if room.is_minimal { lone_solutions(room, &room.pieces) } else { Vec::new() };
    let mut picture = faults(&room.pieces);
    let reason = match ranges {
        _ if room.pieces.len() == 1 => format!("No pushes can bring {subject} home."),
        _ if alone.len() == room.pieces.len() => {
            picture.extend(routes(room, &alone));
            format!("Each of {subject} could get home alone, but together one always blocks another.")
        }
        _ if room.is_minimal => {
            format!("With any one of {subject} gone the rest could get home, but together they cannot.")
        }
        Some(ranges) if !room.state.is_plain() => {
            let shaded: BTreeSet<Pos> = ranges.pieces.iter().flat_map(|range| range.tiles()).collect();
            picture.push(Annotation::Within(shaded.into_iter().collect()));
            format!("{subject} can go only on the shaded tiles, and no order of pushes gets {all} of them home.")
        }
        _ => format!("{subject} cannot {all} get home, whichever goes first."),
    };
    let attempts = alone.iter().map(|solution| room.attempt_following(&[], solution));
    let failing = attempts.filter(|attempt| !attempt.ending.is_empty());
    Loss::new(LossKind::Other, capital(&reason), &room.pieces, picture).shown_by(failing)
}
