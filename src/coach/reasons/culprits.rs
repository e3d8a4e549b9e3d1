//! Finds the fewest boxes that prove a plain room lost, by solving it again with fewer boxes in it.
//!
//! There, taking a loose box away never makes a room harder. So a set of boxes that cannot get home even without the
//! others is a deadlock set, and those boxes are at fault.

use std::time::Duration;

use super::case::with_only;
use super::crowding::fenced_areas;
use crate::coach::pieces::Placed;
use crate::coach::push_graph::{PushGraph, StuckTest};
use crate::coach::static_deadlock;
use crate::grid::Pos;
use crate::rules::Position;
use crate::rules::push::PushState;
use crate::solve::{Aim, Answer, SearchBudget, solve};

/// The time for one search in the first round. Each later round gives four times as much to those that gave up.
const FIRST_SLICE: Duration = Duration::from_millis(8);
const ROUNDS: u32 = 6;
const WORK_FOR_A_FENCE: usize = 3000;
/// A guess of more boxes than this is seldom proven sooner than the whole room.
const LARGEST_GUESS: usize = 12;
/// The most guesses of one sort, and how many single boxes are tried before the fences.
const MOST_GUESSES: usize = 48;
const NEAREST: usize = 4;

/// A deadlock set within `suspects`, which must be one. True with it if no box can be left out.
pub(super) fn minimal_set(state: &PushState, mut suspects: Vec<Placed>, budget: &SearchBudget) -> (Vec<Placed>, bool) {
    // The mistake is most likely beside the mover.
    suspects.sort_by_key(|placed| placed.at.distance(state.avatar()));
    let mut guesses = guesses(state, &suspects);
    // A box that one set cannot do without is needed by every smaller set too.
    let mut needed: Vec<Placed> = Vec::new();
    for round in 0..ROUNDS {
        let is_lost = |boxes: &[Placed]| is_lost(state, boxes, FIRST_SLICE * 4_u32.pow(round), budget);
        guesses.retain(|guess| {
            let is_smaller = guess.len() < suspects.len() && guess.iter().all(|it| suspects.contains(it));
            let answer = if is_smaller { is_lost(guess) } else { Some(false) };
            if answer == Some(true) {
                suspects.clone_from(guess);
            }
            answer.is_none()
        });
        for index in (0..suspects.len()).rev().take_while(|_| !budget.is_spent()) {
            if !needed.contains(&suspects[index]) {
                let others = [&suspects[..index], &suspects[index + 1..]].concat();
                match is_lost(&others) {
                    Some(true) => suspects = others,
                    Some(false) => needed.push(suspects[index]),
                    None => {}
                }
            }
        }
        if suspects.len() == 1 || needed.len() == suspects.len() {
            return (suspects, true);
        }
    }
    (suspects, false)
}

/// All but one of these boxes, if that is soon proven to be a deadlock set. Otherwise none.
pub(super) fn smaller_set(state: &PushState, boxes: &[Placed], budget: &SearchBudget) -> Vec<Placed> {
    let mut spared = boxes.to_vec();
    spared.sort_by_key(|placed| placed.at.distance(state.avatar()));
    let mut sets = spared.iter().rev().map(|spared| Vec::from_iter(boxes.iter().copied().filter(|it| it != spared)));
    sets.find(|others| is_lost(state, others, FIRST_SLICE * 4, budget) == Some(true)).unwrap_or_default()
}

/// Small sets that may be enough, the likeliest first: a box beside the mover, the fence of a corral, any one box, and
/// the few boxes nearest to him.
fn guesses(state: &PushState, suspects: &[Placed]) -> Vec<Vec<Placed>> {
    let areas = if suspects.len() > 2 { fenced_areas(&with_only(state, suspects)) } else { Vec::new() };
    let fence = |area: &Vec<Pos>| -> Vec<Placed> {
        let is_near = |placed: &Placed| {
            area.iter().any(|pos| pos.row.abs_diff(placed.at.row) <= 1 && pos.col.abs_diff(placed.at.col) <= 1)
        };
        suspects.iter().copied().filter(is_near).take(LARGEST_GUESS + 1).collect()
    };
    let mut fences: Vec<Vec<Placed>> = areas.iter().take(MOST_GUESSES).map(fence).collect();
    fences.retain(|fence| fence.len() <= LARGEST_GUESS);
    fences.sort_by_key(Vec::len);
    let mut guesses: Vec<Vec<Placed>> = suspects.iter().take(MOST_GUESSES).map(|&placed| vec![placed]).collect();
    let after_nearest = guesses.len().min(NEAREST);
    guesses.splice(after_nearest..after_nearest, fences);
    guesses.extend((2..suspects.len().min(LARGEST_GUESS + 1)).map(|number| suspects[..number].to_vec()));
    guesses
}

/// Whether the room is lost with only these boxes in it. `None` if that is not known in time.
fn is_lost(state: &PushState, boxes: &[Placed], time: Duration, budget: &SearchBudget) -> Option<bool> {
    if boxes.iter().all(|placed| placed.is_delivered(state)) {
        return Some(false);
    }
    if budget.is_spent() {
        return None;
    }
    let room = with_only(state, boxes);
    if static_deadlock::find(&room).is_some() {
        return Some(true);
    }
    // A tight fence allows only a handful of positions, and listing them is far quicker than starting the solver.
    let graph = PushGraph::explore(&room, Some(&StuckTest::new(&room)), WORK_FOR_A_FENCE, budget);
    if graph.is_complete {
        return Some(graph.nodes.iter().all(|node| node.state.loose_boxes() > 0));
    }
    match solve(&Position::Push(room), Aim::First, &budget.trial(time)) {
        Answer::Solved { .. } => Some(false),
        Answer::Impossible => Some(true),
        Answer::Unknown => None,
    }
}
