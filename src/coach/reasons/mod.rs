//! Finds the reason why a game is lost, and its picture. docs/coach.md gives the method.

mod barrier;
mod case;
mod crowding;
mod culprits;
mod jam;
mod missing_move;
mod mistake;
mod order;
mod parcels;
mod ranges;
mod stranded;
mod tale;
mod warp;

use super::loss::{Loss, sorted};
use super::pieces::{self, Placed};
use super::played::Played;
use super::push_graph::PushGraph;
use super::reason::Reason;
use super::remark::Annotation;
use super::static_deadlock::{self, faults};
use crate::grid::Pos;
use crate::rules::push::PushState;
use crate::rules::{Position, Step};
use crate::solve::{Limits, SearchBudget};
use case::{LostRoom, every_push};
use mistake::LosingMove;
use ranges::Ranges;

/// The most work for a graph that leaves out the pushes that get a piece stuck.
const WORK_FOR_SAFE_PUSHES: usize = 400_000;

/// The reason for a loss that has been proven. With less time it may blame more boxes, but it is never wrong.
pub fn explain(game: impl Into<Played>, limits: &Limits) -> Loss {
    narrow(&game.into(), None, limits)
}

/// `explain`, going on from the boxes of an earlier reason for the same position.
pub(super) fn narrow(game: &Played, earlier: Option<&[Pos]>, limits: &Limits) -> Loss {
    match &game.position {
        Position::Push(state) => explain_room(state, &game.pushes, earlier, &SearchBudget::new(limits)),
        Position::Warp(map, player) => warp::trap(map, *player),
        Position::Maze(maze, _) => {
            let picture = vec![Annotation::Fault(maze.cheese().into())];
            Loss::new(Reason::CheeseWalledOff, &[], picture)
        }
    }
}

fn explain_room(state: &PushState, pushes: &[Step], earlier: Option<&[Pos]>, budget: &SearchBudget) -> Loss {
    let movable = pieces::movable(state);
    if state.loose_boxes() == 0 {
        let picture =
            if movable.is_empty() { vec![Annotation::Fault(state.avatar().into())] } else { faults(&movable) };
        return Loss::new(Reason::NeedsAPush, &movable, picture);
    }
    let seen = static_deadlock::find(state);
    let is_outside = |loss: &Loss| loss.boxes.iter().any(|&pos| movable.iter().all(|placed| !placed.covers(pos)));
    let seen = match seen {
        Some(loss) if !state.is_plain() && loss.is_obvious || loss.boxes.len() == 1 && is_outside(&loss) => {
            return loss;
        }
        // A piece may be the stopper or the bridge that another needs, so none is taken away.
        seen if !state.is_plain() => {
            let looking_back = SearchBudget::new(&budget.share(0.5));
            let mistake = LosingMove::find(state, pushes, &looking_back);
            let is_hurried = mistake.is_none() && !pushes.is_empty() && looking_back.is_spent();
            let (room, mistake) = (LostRoom::new(state, movable, budget), mistake.as_ref());
            let found = mistake.and_then(|mistake| parcels::wrong_delivery(&room, mistake)).or(seen);
            let loss = found.unwrap_or_else(|| search(&room, mistake));
            return Loss { can_narrow: is_hurried || budget.is_spent(), ..loss };
        }
        seen => seen,
    };
    let suspects = match earlier.or(seen.as_ref().map(|loss| &loss.boxes[..])) {
        Some(boxes) => boxes.iter().filter_map(|&pos| Placed::on(state, pos)).collect(),
        None => movable,
    };
    let (culprits, is_minimal) = culprits::minimal_set(state, suspects, &SearchBudget::new(&budget.share(0.7)));
    let mut room = LostRoom::new(state, culprits, budget);
    room.is_minimal = is_minimal;
    let mut loss = static_deadlock::find(&room.state).unwrap_or_else(|| search(&room, None));
    loss.boxes = sorted(room.pieces.iter().map(|placed| placed.at));
    loss.is_obvious |= seen.is_some_and(|seen| seen.is_obvious);
    loss.can_narrow = !is_minimal || budget.is_spent();
    loss
}

/// Tries the reasons that need a search, the plainest first.
fn search(room: &LostRoom, mistake: Option<&LosingMove>) -> Loss {
    let is_taken_apart = room.state.is_plain() && room.pieces.len() > 1;
    let alone = (room.state.is_plain() && !is_taken_apart).then(|| every_push(&room.state, room.budget)).flatten();
    let graph = if room.state.is_plain() { alone.as_ref() } else { room.every_play() };
    let ranges = match graph {
        Some(graph) => Some(Ranges::exact(graph)),
        None if is_taken_apart => Ranges::of_each_alone(room, &room.pieces),
        None => None,
    };
    let ranges = ranges.or_else(|| Ranges::estimate(room));
    let by_range = ranges.as_ref().and_then(|ranges| {
        stranded::one_piece(room, ranges, graph)
            .or_else(|| order::facing_homes(room, ranges))
            .or_else(|| stranded::too_few_homes(room, ranges, graph))
    });
    let by_play = || {
        let graph = PushGraph::explore(&room.state, Some(room.stuck_test()), WORK_FOR_SAFE_PUSHES, room.budget);
        let graph = Some(graph).filter(|graph| graph.is_complete && graph.nodes[0].stuck.is_empty())?;
        crowding::corral(room, &graph)
            .or_else(|| crowding::no_safe_push(room, &graph))
            .or_else(|| parcels::lost_delivery(room, mistake?, &graph))
            .or_else(|| order::find(room, &graph))
            .or_else(|| missing_move::find(room, &graph, None))
            .or_else(|| crowding::gridlock(room, &graph))
    };
    let found = by_range.or_else(by_play).or_else(|| jam::find(room));
    found.or_else(|| parcels::too_soon(room, mistake?)).unwrap_or_else(|| crowding::other(room))
}

/// The reason that a lost plain room gets if it is too large for any other.
#[cfg(test)]
pub(super) fn explain_as_if_large(state: &PushState) -> Option<Loss> {
    let budget = SearchBudget::new(&Limits::default());
    let (culprits, is_minimal) = culprits::minimal_set(state, pieces::movable(state), &budget);
    let mut room = LostRoom::new(state, culprits, &budget);
    room.is_minimal = is_minimal;
    jam::find(&room)
}
