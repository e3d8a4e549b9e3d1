//! Homes that cannot be filled in any order, because the piece on the first blocks the way for the rest.

use std::collections::{BTreeMap, BTreeSet};

use super::case::LostRoom;
use super::ranges::Ranges;
use super::stranded::lone_solutions;
use crate::coach::attempt::{Attempt, trips};
use crate::coach::last_push::home_to_stand_on;
use crate::coach::loss::{Loss, LossKind};
use crate::coach::pieces::{self, Placed, these};
use crate::coach::push_graph::PushGraph;
use crate::coach::remark::Annotation;
use crate::grid::Pos;
use crate::level::Piece;
use crate::rules::{Landing, Step};

/// The most positions that are tried for each home, and the most homes that one picture can tell about.
const TRIALS_PER_HOME: usize = 8;
const MOST_HOMES: usize = 6;

/// A first delivery that is final, and how the rest would be won if that piece were not in the way.
struct Blockade {
    delivered: Placed,
    node: usize,
    solution: Vec<Step>,
}

/// In a plain room, two homes that are both needed, each of which can be filled only from the other.
pub(super) fn facing_homes(room: &LostRoom, ranges: &Ranges) -> Option<Loss> {
    let state = &room.state;
    if !state.is_plain() || room.pieces.len() < 2 {
        return None;
    }
    let stand_for =
        |home: Pos| home_to_stand_on(state, home, |pos| ranges.pieces.iter().any(|it| it.rests.contains(&pos)));
    let mut homes: BTreeSet<Pos> = ranges.pieces.iter().flat_map(|range| range.homes(state)).collect();
    let is_empty = |at: Pos| state.tiles()[at].is_free();
    let pair = homes.iter().find_map(|&home| {
        let other = stand_for(home)?;
        (stand_for(other) == Some(home) && is_empty(home) && is_empty(other)).then_some([home, other])
    })?;
    homes.extend(pair);
    if homes.len() > room.pieces.len() {
        return None;
    }
    let between = Pos { row: pair[0].row.midpoint(pair[1].row), col: pair[0].col.midpoint(pair[1].col) };
    let mut picture = pair.map(|home| Annotation::Subject(home.into())).to_vec();
    picture.extend(is_empty(between).then_some(Annotation::Ghost(Placed { at: between, piece: Piece::Box })));
    for (home, other) in [(pair[0], pair[1]), (pair[1], pair[0])] {
        picture.extend([Annotation::Route(vec![between, home]), Annotation::Stand(other)]);
    }
    let attempt = lone_solutions(room, &room.pieces).into_iter().find_map(|solution| {
        let filled = trips(state, &solution).pop().filter(|trip| pair.contains(&trip.to.at))?.to.at;
        let attempt = Some(room.attempt_following(&[], &solution)).filter(|attempt| attempt.ending.is_empty())?;
        Some(Attempt { ending: vec![Annotation::Stand(filled), Annotation::Fault(filled.into())], ..attempt })
    });
    let reason = "To fill either of these 2 homes you must stand on the other, so filling one blocks the other.";
    Some(Loss::new(LossKind::Order, reason, &room.pieces, picture).shown_by(attempt))
}

/// `graph` must be complete.
pub(super) fn find(room: &LostRoom, graph: &PushGraph) -> Option<Loss> {
    let firsts = first_deliveries(room, graph);
    if firsts.len() > MOST_HOMES {
        return None;
    }
    let blockades = firsts.into_values().map(|nodes| {
        nodes.into_iter().take(TRIALS_PER_HOME).find_map(|(node, delivered)| {
            let solution = room.win(&pieces::opened(&graph.nodes[node].state, delivered))?;
            Some(Blockade { delivered, node, solution })
        })
    });
    let blockades: Vec<Blockade> = blockades.collect::<Option<_>>()?;
    let homes: Vec<Placed> = blockades.iter().map(|blockade| blockade.delivered).collect();
    let attempts = blockades.iter().map(|it| room.attempt_following(&graph.pushes_to(it.node), &it.solution));
    let attempts: Vec<Attempt> = attempts.collect();
    let noun = pieces::noun(&homes);
    let mut picture: Vec<Annotation> = Vec::new();
    let (kind, reason) = match &blockades[..] {
        [] => return None,
        [only] if can_start_elsewhere(graph, only.delivered) => return None,
        [only] => {
            picture.extend(room.pieces.iter().map(|&placed| Annotation::Subject(placed.into())));
            picture.extend([Annotation::Ghost(only.delivered), Annotation::Fault(only.delivered.into())]);
            picture.extend(attempts[0].ending.iter().cloned());
            let rest = if room.pieces.len() == 2 { "other" } else { "others" };
            let start = format!("The crossed home is the only one that {} can fill first", these(&room.pieces));
            (LossKind::TooSoon, format!("{start}, and its {noun} then blocks the way for the {rest}."))
        }
        _ => {
            picture.extend(homes.iter().map(|&home| Annotation::Fault(home.into())));
            let ways: Vec<Option<Vec<Annotation>>> =
                blockades.iter().map(|it| way_into_another(room, it, &homes)).collect();
            let what = match homes.len() {
                _ if ways.contains(&None) => "for the rest",
                2 => "into the other",
                _ => "into another",
            };
            picture.extend(ways.into_iter().flatten().flatten());
            let places = if noun == "box" { "homes" } else { "places" };
            let number = homes.len();
            let claim =
                format!("Whichever of these {number} {places} you fill first, its {noun} blocks the way {what}.");
            (LossKind::Order, claim)
        }
    };
    Some(Loss::new(kind, reason, &room.pieces, picture).shown_by(attempts.into_iter().take(3)))
}

/// For each home that can be the first to take a piece for good, the nodes in which it just has. Those are left out
/// in which another piece is stuck whatever stands on that home.
fn first_deliveries(room: &LostRoom, graph: &PushGraph) -> BTreeMap<Pos, Vec<(usize, Placed)>> {
    let mut has_delivered = vec![false; graph.nodes.len()];
    let mut firsts: BTreeMap<Pos, Vec<(usize, Placed)>> = BTreeMap::new();
    for (number, node) in graph.nodes.iter().enumerate() {
        let Some((parent, push)) = node.parent else { continue };
        let is_final =
            |it: &Placed| node.state.is_locked(it.at) || it.is_delivered(&node.state) && it.is_cornered(&node.state);
        let delivered = Placed::pushed_by(&push).map(|(_, after)| after).filter(is_final);
        has_delivered[number] = has_delivered[parent] || delivered.is_some();
        if let Some(delivered) = delivered.filter(|_| !has_delivered[parent]) {
            let others: Vec<Placed> = node.movable().into_iter().filter(|&it| it != delivered).collect();
            if room.stuck_test().stuck(&pieces::opened(&node.state, delivered), &others).is_empty() {
                firsts.entry(delivered.at).or_default().push((number, delivered));
            }
        }
    }
    firsts
}

/// Whether a hole, or a home that does not keep its box, can be filled before this one.
fn can_start_elsewhere(graph: &PushGraph, home: Placed) -> bool {
    let delivers = |step: &Step| step.push.is_some_and(|push| push.landing != Landing::Floor);
    let deliveries = graph.live().filter(|(_, node)| node.parent.is_some_and(|(_, push)| delivers(&push)));
    let mut firsts = deliveries.filter_map(|(node, _)| graph.pushes_to(node).into_iter().find(delivers));
    firsts.any(|first| Placed::pushed_by(&first).is_some_and(|(_, after)| after != home))
}

/// The last push by which a piece would have come into another of these homes, with footprints if it is made from the
/// home that was filled.
fn way_into_another(room: &LostRoom, blockade: &Blockade, homes: &[Placed]) -> Option<Vec<Annotation>> {
    let mut trips = trips(&room.state, &blockade.solution).into_iter();
    let trip = trips.find(|trip| trip.to != blockade.delivered && homes.contains(&trip.to))?;
    let stand = Some(blockade.solution[trip.end - 1].from).filter(|&pos| blockade.delivered.covers(pos));
    let last_push = Annotation::Route(trip.route[trip.route.len().saturating_sub(2)..].to_vec());
    Some([last_push].into_iter().chain(stand.map(Annotation::Stand)).collect())
}
