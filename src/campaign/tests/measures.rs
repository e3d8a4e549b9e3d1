//! What the tests count in a level.

use std::collections::HashSet;

use super::BuiltInLevel;
use crate::campaign::Difficulty;
use crate::grid::{Dir, Pos};
use crate::level::{Board, Piece, Room, Rules, Tile};
use crate::rules::push::PushState;
use crate::rules::{Landing, Position, Step};
use crate::solve::{Aim, Answer, Limits, solve};

pub fn score(entry: &BuiltInLevel) -> f64 {
    let lost_share = if entry.is_whole_house() { 0.0 } else { entry.graph().lost_share() };
    Difficulty::of(entry.level, lost_share).unwrap().score()
}

pub fn room(entry: &BuiltInLevel) -> &Room {
    let Board::Push(room) = &entry.level.board else { panic!("{} is no room", entry.name()) };
    room
}

pub fn solution_steps(entry: &BuiltInLevel) -> Vec<Step> {
    let mut position = Position::start(&entry.level.board);
    entry.solution().iter().map(|&dir| position.play(dir).unwrap()).collect()
}

/// The length of a solution under Classic rules, after these moves.
fn classic_rest(entry: &BuiltInLevel, moves: &[Dir], aim: Aim) -> Option<usize> {
    let mut position = Position::start(&entry.level.with_rules(Rules::Classic).board);
    for &dir in moves {
        position.play(dir).unwrap();
    }
    solution_length(entry, &position, aim)
}

/// The solver's answer for a variant of this level. `None` if it cannot be won.
pub fn solution_length(entry: &BuiltInLevel, position: &Position, aim: Aim) -> Option<usize> {
    match solve(position, aim, &Limits::default()) {
        Answer::Solved { moves, .. } => Some(moves.len()),
        Answer::Impossible => None,
        Answer::Unknown => panic!("{} was left undecided", entry.name()),
    }
}

pub fn lock_lengthens_par(entry: &BuiltInLevel) -> bool {
    classic_rest(entry, &[], Aim::Fewest).is_some_and(|par| par < entry.solution().len())
}

pub fn lock_punishes_a_delivery(entry: &BuiltInLevel) -> bool {
    let mut deliveries =
        entry.graph().blunders().filter(|(step, _)| step.push.is_some_and(|push| push.landing == Landing::Home));
    deliveries.any(|(_, moves)| classic_rest(entry, &moves, Aim::First).is_some())
}

pub fn lock_matters(entry: &BuiltInLevel) -> bool {
    lock_punishes_a_delivery(entry) || lock_lengthens_par(entry)
}

pub fn has_spare_homes(entry: &BuiltInLevel) -> bool {
    room(entry).has_spare_homes()
}

/// How many plain floor tiles are neither on the solution nor part of any push.
pub fn unused_tiles(entry: &BuiltInLevel) -> usize {
    let mut used: HashSet<Pos> = HashSet::new();
    for step in entry.graph().steps().filter(|step| step.push.is_some()).chain(solution_steps(entry)) {
        used.extend([step.from, step.to]);
        used.extend(step.push.iter().flat_map(|push| match push.piece {
            Piece::Box(_) => vec![push.to],
            Piece::Sofa(other) => vec![push.to, push.to.step(other)],
        }));
    }
    // Floor that a parcel makes slippery may only ever be slid across.
    let mut state = PushState::start(room(entry));
    for step in solution_steps(entry) {
        used.extend(state.path(&step));
        state.apply(&step);
    }
    let inside = room(entry).inside();
    room(entry).tiles().iter().filter(|&(at, &tile)| inside[at] && tile == Tile::FLOOR && !used.contains(&at)).count()
}
