//! Homes that cannot be filled in any order, because the piece on the first blocks the way for the rest.

use std::collections::{BTreeMap, BTreeSet};

use super::case::LostRoom;
use super::ranges::Ranges;
use super::stranded::lone_solutions;
use crate::coach::attempt::{Attempt, trips};
use crate::coach::last_push::home_to_stand_on;
use crate::coach::loss::Loss;
use crate::coach::pieces::{self, Placed, noun};
use crate::coach::push_graph::{PushGraph, PushedPosition};
use crate::coach::reason::Reason;
use crate::coach::remark::Annotation;
use crate::coach::static_deadlock::faults;
use crate::grid::Pos;
use crate::level::{Label, Piece};
use crate::rules::Step;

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
    let stand_for = |home: Pos, ranges: &Ranges| {
        home_to_stand_on(state, home, |pos| ranges.pieces.iter().any(|it| it.rests.contains(&pos)))
    };
    let mut homes: BTreeSet<Pos> = ranges.pieces.iter().flat_map(|range| range.homes(state)).collect();
    let is_empty = |at: Pos| room.board.tiles()[at].is_free();
    let pair = homes.iter().find_map(|&home| {
        let other = stand_for(home, ranges)?;
        (stand_for(other, ranges) == Some(home) && is_empty(home) && is_empty(other)).then_some([home, other])
    })?;
    homes.extend(pair);
    if homes.len() > room.pieces.len() {
        return None;
    }
    // The sentence is about the homes, so it has to hold for the boxes that were taken away too.
    let of_all = Ranges::of_each_alone(room, &pieces::movable(room.board))?;
    if pair.iter().any(|&home| stand_for(home, &of_all).is_none()) {
        return None;
    }
    let between = Pos { row: pair[0].row.midpoint(pair[1].row), col: pair[0].col.midpoint(pair[1].col) };
    let mut picture = pair.map(|home| Annotation::Subject(home.into())).to_vec();
    picture.extend(is_empty(between).then_some(Annotation::Ghost(Placed { at: between, piece: Piece::BOX })));
    for (home, other) in [(pair[0], pair[1]), (pair[1], pair[0])] {
        picture.extend([Annotation::Route(vec![between, home]), Annotation::Stand(other)]);
    }
    let attempt = lone_solutions(room, &room.pieces).into_iter().find_map(|solution| {
        let filled = trips(state, &solution).pop().filter(|trip| pair.contains(&trip.to.at))?.to.at;
        let attempt = Some(room.attempt_following(&[], &solution)).filter(|attempt| attempt.ending.is_empty())?;
        Some(Attempt { ending: vec![Annotation::Stand(filled), Annotation::Fault(filled.into())], ..attempt })
    });
    Some(Loss::new(Reason::FacingHomes, &room.pieces, picture).shown_by(attempt))
}

/// `graph` must be complete.
pub(super) fn find(room: &LostRoom, graph: &PushGraph) -> Option<Loss> {
    let firsts = first_deliveries(room, graph);
    // A rug fills a home and blocks nothing.
    if firsts.len() > MOST_HOMES || pieces::has_loose(&room.state, Label::Rug) {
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
    let ways: Vec<Vec<Annotation>> = blockades.iter().filter_map(|it| way_into_another(graph, it, &homes)).collect();
    let mut picture = faults(&homes);
    let reason = match homes[..] {
        [] => return None,
        [only] => {
            let starts_elsewhere = |node: &PushedPosition, start: &PushedPosition| {
                let moved = start.pieces.iter().zip(&node.pieces).filter(|(start, now)| start != now);
                let mut blamed = moved.filter(|(start, _)| start.is_some_and(|it| room.pieces.contains(&it)));
                let has_filled = blamed.clone().any(|(_, now)| *now == Some(only));
                !has_filled && blamed.any(|(_, now)| now.is_none_or(|it| it.is_delivered(&node.state)))
            };
            if graph.live().any(|(_, node)| starts_elsewhere(node, &graph.nodes[0])) {
                return None;
            }
            let is_only = room.every_play().is_some_and(|all| room.never(|node| starts_elsewhere(node, &all.nodes[0])));
            picture = room.pieces.iter().map(|&placed| Annotation::Subject(placed.into())).collect();
            picture.extend([Annotation::Ghost(only), Annotation::Fault(only.into())]);
            picture.extend(attempts[0].ending.iter().cloned());
            let (piece, count) = (noun(&room.pieces), room.pieces.len());
            Reason::TooSoon { piece, count, first: only.noun(), would_strand: !is_only }
        }
        [first, second] if ways.len() == 2 && room.never(|node| node.has_filled(first) && node.has_filled(second)) => {
            picture.extend(ways.concat());
            Reason::HomesBlockEachOther { piece: noun(&homes) }
        }
        _ => {
            let stage = |(&home, attempt): (&Placed, &Attempt)| {
                Annotation::Stage([vec![Annotation::Ghost(home)], attempt.ending.clone()].concat())
            };
            picture.extend(homes.iter().zip(&attempts).map(stage));
            Reason::FirstHomeIsInTheWay { piece: noun(&homes), homes: homes.len() }
        }
    };
    Some(Loss::new(reason, &room.pieces, picture).shown_by(attempts.into_iter().take(3)))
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
        if !has_delivered[parent]
            && let Some(delivered) = delivered
        {
            let others: Vec<Placed> = node.movable().into_iter().filter(|&it| it != delivered).collect();
            if room.stuck_test().stuck(&pieces::opened(&node.state, delivered), &others).is_empty() {
                firsts.entry(delivered.at).or_default().push((number, delivered));
            }
        }
    }
    firsts
}

/// The last push by which a piece would have come into another of these homes, with footprints if it is made from the
/// home that was filled.
fn way_into_another(graph: &PushGraph, blockade: &Blockade, homes: &[Placed]) -> Option<Vec<Annotation>> {
    let opened = pieces::opened(&graph.nodes[blockade.node].state, blockade.delivered);
    let mut trips = trips(&opened, &blockade.solution).into_iter();
    let trip = trips.find(|trip| trip.to != blockade.delivered && homes.contains(&trip.to))?;
    let stand = Some(blockade.solution[trip.end - 1].from).filter(|&pos| blockade.delivered.covers(pos));
    let last_push = Annotation::Route(trip.route[trip.route.len().saturating_sub(2)..].to_vec());
    Some([last_push].into_iter().chain(stand.map(Annotation::Stand)).collect())
}
