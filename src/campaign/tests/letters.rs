//! Each of Percy's lost letters can be fetched, but only by a second plan.

use std::collections::HashSet;

use super::measures::{room, solution_steps};
use super::{BuiltInLevel, assert_all, entries};
use crate::grid::{Dir, Pos};
use crate::level::{Board, Room};
use crate::rules::Step;
use crate::rules::push::PushState;
use crate::testing::{dirs, house};

fn with_letters() -> impl Iterator<Item = &'static BuiltInLevel> {
    entries().filter(|entry| entry.level.notes.letter.is_some())
}

/// The steps of these moves, if they win and pick up the letter.
fn fetching(room: &Room, letter: Pos, moves: &[Dir]) -> Option<Vec<Step>> {
    let mut state = PushState::start(room);
    let mut holds_letter = false;
    let mut steps = Vec::new();
    for &dir in moves {
        let step = state.step(dir).ok().filter(|_| !state.is_won())?;
        holds_letter |= state.walks_over(&step, letter);
        state.apply(&step);
        steps.push(step);
    }
    (holds_letter && state.is_won()).then_some(steps)
}

/// Whether the letter can be picked up with the pushes of this solution and no others, however far the mover strolls
/// between them.
fn is_within_a_stroll(room: &Room, letter: Pos, solution: &[Step]) -> bool {
    let pushes: Vec<&Step> = solution.iter().filter(|step| step.push.is_some()).collect();
    let mut seen = HashSet::new();
    let mut pending = vec![(PushState::start(room), false)];
    while let Some((state, holds_letter)) = pending.pop() {
        if !seen.insert((state.pushes(), state.avatar(), holds_letter)) {
            continue;
        }
        let Some(&next_push) = pushes.get(state.pushes()) else {
            if holds_letter {
                return true;
            }
            continue;
        };
        let steps = Dir::ALL.into_iter().filter_map(|dir| state.step(dir).ok());
        for step in steps.filter(|step| step.push.is_none() || step == next_push) {
            let mut next = state.clone();
            next.apply(&step);
            pending.push((next, holds_letter || state.walks_over(&step, letter)));
        }
    }
    false
}

#[test]
fn a_stroll_reaches_only_what_no_box_shuts_off() {
    let Board::Push(room) = house("A,B,H, | ,X,X,X") else { panic!("no room") };
    let solution = fetching(&room, Pos::new(1, 0), &dirs("dur")).unwrap();
    assert!(is_within_a_stroll(&room, Pos::new(1, 0), &solution));
    assert!(!is_within_a_stroll(&room, Pos::new(0, 3), &solution));
    assert_eq!(fetching(&room, Pos::new(1, 0), &dirs("r")), None);
}

#[test]
fn twelve_letters_are_lost() {
    assert_eq!(with_letters().count(), 12);
}

#[test]
fn every_letter_lies_in_a_building_and_its_stored_solution_fetches_it() {
    assert_all(with_letters(), |entry| {
        let notes = &entry.level.notes;
        let moves = dirs(notes.other_note("Letter-Solution").unwrap_or_default());
        entry.chapter.building.is_some() && fetching(room(entry), notes.letter.unwrap(), &moves).is_some()
    });
}

#[test]
fn every_letter_needs_other_pushes_than_the_plain_solution() {
    assert_all(with_letters(), |entry| {
        !is_within_a_stroll(room(entry), entry.level.notes.letter.unwrap(), &solution_steps(entry))
    });
}
