//! Whether a room can be won with its lost letter in hand.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::grid::{Dir, Pos};
use crate::rules::push::PushState;
use crate::rules::{Position, Step};
use crate::solve::{Aim, Answer, SearchBudget, dead_tiles, solve};

/// The positions that are remembered hold at most this many tiles in all, which is about 100 MB.
const MOST_TILES: usize = 12 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterReach {
    /// The shortest solution that was found picks it up.
    OnTheWay,
    /// Some other win does.
    Fetchable,
    Unreachable,
    /// The time ran out.
    Unknown,
}

/// Lists the positions that have not touched the letter, and asks the solver about each that just has. `steps` win.
pub(super) fn reach(start: &PushState, letter: Pos, steps: &[Step], budget: &SearchBudget) -> LetterReach {
    let mut state = start.clone();
    for step in steps {
        if state.walks_over(step, letter) {
            return LetterReach::OnTheWay;
        }
        state.apply(step);
    }
    let dead = dead_tiles(start);
    let is_lost = |step: &Step| step.push.is_some_and(|push| push.piece.is_box() && !push.is_gone() && dead[push.to]);
    let mut seen: FxHashSet<(PushState, bool)> = FxHashSet::default();
    let mut pending = VecDeque::from([start.clone()]);
    while let Some(state) = pending.pop_front() {
        if budget.spend(4).is_err() || seen.len() * dead.cells().len() > MOST_TILES {
            return LetterReach::Unknown;
        }
        for step in Dir::ALL.into_iter().filter_map(|dir| state.step(dir).ok()).filter(|step| !is_lost(step)) {
            let is_held = state.walks_over(&step, letter);
            let mut next = state.clone();
            next.apply(&step);
            if !seen.insert((next.clone(), is_held)) {
                continue;
            }
            if !is_held {
                pending.extend((!next.is_won()).then_some(next));
                continue;
            }
            match solve(&Position::Push(next), Aim::First, &budget.rest()) {
                Answer::Solved { .. } => return LetterReach::Fetchable,
                Answer::Unknown => return LetterReach::Unknown,
                Answer::Impossible => {}
            }
        }
    }
    LetterReach::Unreachable
}
