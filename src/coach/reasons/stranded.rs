//! The reasons that follow from where each piece can still go.

use std::collections::BTreeSet;

use super::case::{LostRoom, with_only};
use super::missing_move;
use super::ranges::{PieceRange, Ranges};
use crate::coach::attempt::Attempt;
use crate::coach::loss::Loss;
use crate::coach::pieces::{self, Placed, noun};
use crate::coach::push_graph::PushGraph;
use crate::coach::reach::MoverReach;
use crate::coach::reason::Reason;
use crate::coach::remark::Annotation;
use crate::coach::static_deadlock::faults;
use crate::grid::{Dir, Pos};
use crate::level::{Label, Piece};
use crate::rules::Step;
use crate::rules::push::PushState;

/// How many locked pieces, nearest first, are tried as the one that is in the way.
const LOCKS_TRIED: usize = 6;
/// The most pieces whose way home is shown, one after another.
const MOST_SHOWN: usize = 4;

/// A piece that can never be delivered. `graph` is the complete graph of every push, if there is one.
pub(super) fn one_piece(room: &LostRoom, ranges: &Ranges, graph: Option<&PushGraph>) -> Option<Loss> {
    let mut stranded: Vec<usize> =
        (0..ranges.pieces.len()).filter(|&index| ranges.pieces[index].homes(&room.state).is_empty()).collect();
    stranded.sort_by_key(|&index| ranges.pieces[index].start.at.distance(room.state.avatar()));
    let range = &ranges.pieces[*stranded.first()?];
    let slides = is_slippery(&room.state);
    if slides && !ranges.pieces.iter().any(PieceRange::can_move) {
        return Some(out_of_reach(room, ranges, &stranded));
    }
    let missing = graph.and_then(|graph| stranded.iter().find_map(|&it| missing_move::find(room, graph, Some(it))));
    missing.or_else(|| slides_over_home(room, range, graph)).or_else(|| split_pair(room, range.start)).or_else(|| {
        Some(if range.can_move() { no_route(room, range, graph) } else { out_of_reach(room, ranges, &stranded[..1]) })
    })
}

/// Whether anything slides, now or later.
fn is_slippery(state: &PushState) -> bool {
    state.tiles().cells().iter().any(|tile| tile.ground().onward(Dir::Up).is_some())
        || [Label::Fridge, Label::Treadmill].into_iter().any(|label| pieces::has_loose(state, label))
}

/// Pieces that the mover can never push.
fn out_of_reach(room: &LostRoom, ranges: &Ranges, stranded: &[usize]) -> Loss {
    let blamed: Vec<Placed> = stranded.iter().map(|&index| ranges.pieces[index].start).collect();
    let slides = is_slippery(&room.state);
    let reason = Reason::OutOfReach { piece: noun(&blamed), count: blamed.len(), rests: ranges.mover.len(), slides };
    let picture = [vec![Annotation::Within(ranges.mover.iter().copied().collect())], faults(&blamed)].concat();
    let walks = MoverReach::new(&room.state);
    let mut nearest = walks.rests[1..].to_vec();
    nearest.sort_by_key(|pos| pos.distance(blamed[0].at));
    let tries = nearest.into_iter().take(if slides { 3 } else { 1 });
    let attempts = tries.map(|pos| Attempt::new(&room.state, &room.walk(&room.state, pos), faults(&blamed)));
    Loss::new(reason, &blamed, picture).shown_by(attempts)
}

fn slides_over_home(room: &LostRoom, range: &PieceRange, graph: Option<&PushGraph>) -> Option<Loss> {
    let is_box = range.start.piece.is_box();
    let home = *range.crossed.iter().find(|&&pos| is_box && room.state.tiles()[pos].is_home())?;
    let within = Annotation::Within(range.tiles().into_iter().collect());
    let picture = vec![Annotation::Subject(range.start.into()), within, Annotation::Stop(home)];
    let attempt = graph.and_then(|graph| {
        let crosses = |(parent, push): (usize, Step)| graph.nodes[parent].state.path(&push).contains(&home);
        let node = graph.nodes.iter().position(|node| node.parent.is_some_and(crosses))?;
        Some(Attempt { ending: vec![Annotation::Stop(home)], ..room.attempt_to(graph, node) })
    });
    Some(Loss::new(Reason::OnlySlidesAcross, &[range.start], picture).shown_by(attempt))
}

/// A sofa that fits nowhere, because a locked box has one of the two homes that it needed.
fn split_pair(room: &LostRoom, sofa: Placed) -> Option<Loss> {
    let state = &room.state;
    let Piece::Sofa(other) = sofa.piece else { return None };
    let is_home = |pos: Pos| state.tiles().get(pos).is_some_and(|tile| tile.is_home());
    let locks_in = |pair: Placed| pair.tiles().filter(|&pos| state.is_locked(pos));
    let pairs = state.tiles().positions().map(|at| Placed { at, ..sofa }).filter(|pair| pair.tiles().all(is_home));
    let pair = pairs.min_by_key(|&pair| (locks_in(pair).count(), pair.at.distance(sofa.at)))?;
    let [taken] = locks_in(pair).collect::<Vec<Pos>>()[..] else { return None };
    let lock = Placed::on(state, taken)?;
    let reason = Reason::SplitPair { lock: lock.noun(), is_upright: other == Dir::Down };
    let picture =
        vec![Annotation::Subject(sofa.into()), Annotation::Destination(pair.into()), Annotation::Fault(lock.into())];
    Some(Loss::new(reason, &[sofa], picture))
}

fn no_route(room: &LostRoom, range: &PieceRange, graph: Option<&PushGraph>) -> Loss {
    let state = &room.state;
    let (placed, shaded) = (range.start, range.tiles());
    let has_holes = state.tiles().cells().iter().any(|tile| tile.is_open_hole());
    let piece = placed.noun();
    let within = Annotation::Within(shaded.iter().copied().collect());
    let mut locks: Vec<Placed> = state.tiles().positions().filter_map(|pos| Placed::on(state, pos)).collect();
    locks.retain(|lock| state.is_locked(lock.at));
    locks.sort_by_cached_key(|lock| shaded.iter().map(|pos| pos.distance(lock.at)).min());
    let in_the_way =
        locks.into_iter().take(LOCKS_TRIED).find_map(|lock| Some((lock, room.win(&pieces::opened(state, lock))?)));
    if let Some((lock, solution)) = in_the_way {
        let reason = Reason::NoRoutePastLock { piece, has_holes, lock: lock.noun() };
        let picture = vec![Annotation::Subject(placed.into()), within, Annotation::Fault(lock.into())];
        return Loss::new(reason, &[placed], picture).shown_by([room.attempt_following(&[], &solution)]);
    }
    // The ghost takes the piece as near to a free home as it goes.
    let homes = state.tiles().iter().filter(|(_, tile)| tile.is_home() && tile.is_free() || tile.is_open_hole());
    let homes: Vec<Pos> = homes.map(|(pos, _)| pos).collect();
    let attempt = graph.and_then(|graph| {
        let index = room.pieces.iter().position(|&piece| piece == placed)?;
        let moved =
            graph.live().filter_map(|(number, node)| Some((number, node.pieces[index].filter(|&it| it != placed)?)));
        let (node, end) = moved.min_by_key(|(_, end)| homes.iter().map(|home| home.distance(end.at)).min())?;
        Some(Attempt { ending: faults(&[end]), ..room.attempt_to(graph, node) })
    });
    Loss::new(Reason::NoRoute { piece, has_holes }, &[placed], vec![Annotation::Fault(placed.into()), within])
        .shown_by(attempt)
}

/// Pieces that between them reach fewer homes than they need: a violation of Hall's condition.
pub(super) fn too_few_homes(room: &LostRoom, ranges: &Ranges, graph: Option<&PushGraph>) -> Option<Loss> {
    let homes: Vec<BTreeSet<Pos>> = ranges.pieces.iter().map(|range| range.homes(&room.state)).collect();
    let mut choices = homes.clone();
    choices.push(homes.iter().flatten().copied().collect());
    choices.sort_by_key(BTreeSet::len);
    let (shared, rivals) = choices.into_iter().find_map(|shared| {
        let rivals = ranges.pieces.iter().zip(&homes).filter(|(_, own)| own.is_subset(&shared));
        let rivals: Vec<&PieceRange> = rivals.map(|(range, _)| range).collect();
        (rivals.iter().flat_map(|range| range.start.tiles()).count() > shared.len()).then_some((shared, rivals))
    })?;
    let blamed: Vec<Placed> = rivals.iter().map(|range| range.start).collect();
    let holes = shared.iter().filter(|&&pos| room.state.tiles()[pos].is_open_hole()).count();
    let needed = blamed.iter().flat_map(|placed| placed.tiles()).count();
    let is_missed =
        |&pos: &Pos| room.state.tiles()[pos].is_home() && room.state.tiles()[pos].is_free() && !shared.contains(&pos);
    let missed: Vec<Pos> = room.state.tiles().positions().filter(is_missed).collect();
    let reason = Reason::TooFewHomes {
        piece: noun(&blamed),
        count: blamed.len(),
        homes: shared.len() - holes,
        holes,
        needed: if needed > blamed.len() { needed } else { 0 },
        missed: missed.len(),
    };
    let shaded: BTreeSet<Pos> = rivals.iter().flat_map(|range| range.tiles()).collect();
    let mut picture = faults(&blamed);
    picture.push(Annotation::Within(shaded.into_iter().collect()));
    picture.extend(shared.iter().map(|&home| Annotation::Subject(home.into())));
    picture.extend((!missed.is_empty()).then_some(Annotation::Beyond(missed)));
    let mut plays = lone_solutions(room, &blamed);
    if plays.is_empty()
        && let Some(graph) = graph
    {
        plays.extend(blamed.iter().take(MOST_SHOWN).filter_map(|&placed| first_delivery(room, graph, placed)));
    }
    let attempts = plays.into_iter().map(|steps| {
        let end = steps.last().and_then(Placed::pushed_by).map(|(_, after)| Annotation::Fault(after.into()));
        Attempt::new(&room.state, &steps, end.into_iter().collect())
    });
    Some(Loss::new(reason, &blamed, picture).shown_by(attempts))
}

/// The play with the fewest pushes that delivers this piece.
fn first_delivery(room: &LostRoom, graph: &PushGraph, placed: Placed) -> Option<Vec<Step>> {
    let index = room.pieces.iter().position(|&piece| piece == placed)?;
    let node = graph.nodes.iter().position(|node| node.pieces[index].is_none_or(|it| it.is_delivered(&node.state)))?;
    Some(room.with_walks(&graph.pushes_to(node)))
}

/// In a plain room, how each of a few boxes would get home alone.
pub(super) fn lone_solutions(room: &LostRoom, boxes: &[Placed]) -> Vec<Vec<Step>> {
    if !room.state.is_plain() || boxes.len() > MOST_SHOWN {
        return Vec::new();
    }
    boxes.iter().filter_map(|&placed| room.win(&with_only(&room.state, &[placed]))).collect()
}
