//! The corral and the missing push of a deadlock set whose safe pushes are too many to list, or show no reason.
//!
//! A play often frees one box and leaves the others lost, and that box then roams the whole room. So here each line of
//! play ends at a *jam*: a stuck box, or a smaller deadlock set. That leaves only a handful of positions.

use super::case::LostRoom;
use super::crowding::{MOST_ATTEMPTS, fenced_off, losing_pushes};
use super::culprits::{minimal_set, smaller_set};
use crate::coach::attempt::Attempt;
use crate::coach::loss::Loss;
use crate::coach::pieces::Placed;
use crate::coach::push_graph::{PushGraph, PushedPosition};
use crate::coach::reach::MoverReach;
use crate::coach::reason::Reason;
use crate::coach::remark::Annotation;
use crate::coach::static_deadlock::faults;
use crate::grid::{Dir, Pos};
use crate::rules::push::PushState;

/// The most work for the graph. It is small, because each position takes a search for each box.
const WORK: usize = 30_000;

pub(super) fn find(room: &LostRoom) -> Option<Loss> {
    if !room.is_minimal || room.pieces.len() < 2 {
        return None;
    }
    let jammed = |state: &PushState, boxes: &[Placed]| {
        let stuck = room.stuck_test().stuck(state, boxes);
        if stuck.is_empty() { smaller_set(state, boxes, room.budget) } else { stuck }
    };
    let graph = PushGraph::explore_by(|_| true, &room.state, Some(jammed), WORK, room.budget);
    if !graph.is_complete {
        return None;
    }
    let (reason, picture, goal) = corral(room, &graph).or_else(|| no_stand(room, &graph))?;
    Some(Loss::new(reason, &room.pieces, picture).shown_by(attempts(room, &graph, &goal)))
}

/// A reason, its picture, and the tiles that the mover is kept from.
type KeptOut = (Reason, Vec<Annotation>, Vec<Pos>);

fn corral(room: &LostRoom, graph: &PushGraph) -> Option<KeptOut> {
    let (beyond, _) = fenced_off(room, graph)?;
    let picture = [faults(&room.pieces), vec![Annotation::Beyond(beyond.clone())], losing_pushes(graph)].concat();
    Some((Reason::CorralJams { count: room.pieces.len() }, picture, beyond))
}

/// A push that would win, of a box where it stands now.
fn no_stand(room: &LostRoom, graph: &PushGraph) -> Option<KeptOut> {
    let mut pushes: Vec<(Placed, Dir)> = room.pieces.iter().flat_map(|&it| Dir::ALL.map(|dir| (it, dir))).collect();
    pushes.sort_by_key(|(placed, _)| placed.at.distance(room.state.avatar()));
    pushes.into_iter().find_map(|(placed, dir)| {
        let stand = placed.at.step(dir.opposite());
        let is_manned = graph.live().any(|(_, node)| node.has(placed) && node.rests.contains(&stand));
        if is_manned || !room.state.tiles().get(stand)?.is_free() {
            return None;
        }
        let mut after = room.state.clone();
        after.set_avatar(stand);
        after.apply(&after.step(dir).ok()?);
        room.win(&after)?;
        let others: Vec<Placed> = room.pieces.iter().copied().filter(|&it| it != placed).collect();
        let push = Annotation::Route(vec![placed.at, placed.at.step(dir)]);
        let picture = [faults(&others), vec![Annotation::Subject(placed.into()), push, Annotation::Stand(stand)]];
        Some((Reason::NoStandJams { count: room.pieces.len(), dir }, picture.concat(), vec![stand]))
    })
}

/// Plays that end with marks on the fewest boxes that are jammed. Those that open a way to `goal` come first, and then
/// those in which no box is plainly stuck.
fn attempts(room: &LostRoom, graph: &PushGraph, goal: &[Pos]) -> Vec<Attempt> {
    let mut ends: Vec<(usize, &PushedPosition)> =
        graph.nodes.iter().enumerate().filter(|(_, node)| !node.stuck.is_empty()).collect();
    ends.sort_by_cached_key(|(_, node)| {
        let walks = MoverReach::new(&node.state);
        (!goal.iter().any(|&pos| walks.reaches(pos)), !room.stuck_test().stuck(&node.state, &node.movable()).is_empty())
    });
    let attempt = |(number, node): (usize, &PushedPosition)| {
        let (jammed, _) = minimal_set(&node.state, node.stuck.clone(), room.budget);
        Attempt { ending: faults(&jammed), ..room.attempt_to(graph, number) }
    };
    ends.into_iter().take(MOST_ATTEMPTS).map(attempt).collect()
}
