use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::tests::{games_in, start, state_of};
use super::{DeliveryUse, deliverable_from, solve_without};
use crate::grid::{Dir, Pos};
use crate::level::{Label, Piece};
use crate::rules::push::PushState;
use crate::rules::{Landing, Position, Step};
use crate::solve::tests::reference::{best_counts, fewest_moves, fewest_moves_where};
use crate::solve::tests::{assert_fewest, assert_rewinds};
use crate::solve::{Aim, Answer, Limits, Metric, OptimiserTask, dead_tiles, optimise, solve};
use crate::testing::any_parcels;

/// How often the games of a test used the parcels.
#[derive(Debug, Default)]
struct Uses {
    /// For each label, the times that it unpacked with moves still to come.
    unpacked: [usize; 4],
    passages: usize,
}

impl Uses {
    fn count_step(&mut self, state: &PushState, step: &Step) {
        if let Some(label) = step.push.and_then(|push| push.unpacks()).filter(|_| state.loose_boxes() > 1) {
            self.unpacked[label as usize] += 1;
        }
        let tiles = [vec![step.from], Vec::from_iter(step.push.map(|_| step.to)), state.path(step)].concat();
        self.passages += usize::from(tiles.windows(2).any(|pair| pair[0].distance(pair[1]) != 1));
    }

    fn count_game(&mut self, first: &Position, moves: &[Dir]) {
        let mut state = state_of(first).clone();
        for &dir in moves {
            if let Some(step) = state.step(dir).ok().filter(|_| !state.is_won()) {
                self.count_step(&state, &step);
                state.apply(&step);
            }
        }
    }

    #[track_caller]
    fn assert_at_least(&self, least: usize) {
        assert!(self.unpacked.iter().all(|&count| count >= least) && self.passages >= least, "{self:?}");
    }
}

fn solution(position: &Position, aim: Aim) -> Option<Vec<Dir>> {
    match solve(position, aim, &Limits::default()) {
        Answer::Solved { moves, .. } => Some(moves),
        Answer::Impossible => None,
        Answer::Unknown => panic!("no answer for {position:?}"),
    }
}

#[test]
fn rooms_agree_with_plain_search_at_the_start_and_in_mid_game() {
    let mut uses = Uses::default();
    for (n, (mut position, keys)) in games_in(any_parcels(), 3000).enumerate() {
        for &dir in keys.iter().filter(|_| n % 3 == 0) {
            let _ = position.play(dir);
        }
        assert_fewest(&position, fewest_moves(&position));
        uses.count_game(&position, &solution(&position, Aim::Fewest).unwrap_or_default());
    }
    uses.assert_at_least(10);
}

#[test]
fn the_fewest_pushes_agree_with_plain_search() {
    let mut uses = Uses::default();
    for (position, _) in games_in(any_parcels(), 2000) {
        let Some(moves) = solution(&position, Aim::First) else { continue };
        let best = optimise(&position, &moves, &OptimiserTask::new(Metric::Pushes), &Limits::default()).unwrap();
        let lurd = position.winning_lurd(&best.moves).unwrap();
        let counts = (lurd.bytes().filter(u8::is_ascii_uppercase).count(), lurd.len());
        assert!(best.optimal && Some(counts) == best_counts(&position, Metric::Pushes), "{position:?}");
        uses.count_game(&position, &best.moves);
    }
    uses.assert_at_least(5);
}

#[test]
fn rewind_agrees_with_plain_search() {
    let mut uses = Uses::default();
    for (first, keys) in games_in(any_parcels(), 12_000) {
        // Most of a solution comes first, or few games would get as far as a parcel.
        let Some(moves) = solution(&first, Aim::First) else { continue };
        let keys = [&moves[..moves.len().saturating_sub(keys.len() % 4 + 1)], &keys].concat();
        if assert_rewinds(&first, &keys).is_some() {
            uses.count_game(&first, &keys);
        }
    }
    uses.assert_at_least(1);
}

/// Every move after which the game can still be won, with the position before it.
fn moves_that_can_win(first: &PushState) -> Vec<(PushState, Step)> {
    let key = |state: &PushState| (state.tiles().clone(), state.avatar());
    let mut numbers = FxHashMap::from_iter([(key(first), 0)]);
    let mut states = vec![first.clone()];
    let mut arrivals: Vec<Vec<(usize, Step)>> = vec![Vec::new()];
    let mut pending = VecDeque::from([0]);
    while let Some(from) = pending.pop_front() {
        let state = states[from].clone();
        for step in Dir::ALL.into_iter().filter_map(|dir| state.step(dir).ok()).filter(|_| !state.is_won()) {
            let mut next = state.clone();
            next.apply(&step);
            let to = *numbers.entry(key(&next)).or_insert(states.len());
            if to == states.len() {
                states.push(next);
                arrivals.push(Vec::new());
                pending.push_back(to);
            }
            arrivals[to].push((from, step));
        }
    }
    let mut found = Vec::new();
    pending.extend((0..states.len()).filter(|&number| states[number].is_won()));
    while let Some(to) = pending.pop_front() {
        for (from, step) in std::mem::take(&mut arrivals[to]) {
            found.push((states[from].clone(), step));
            pending.push_back(from);
        }
    }
    found
}

#[test]
fn no_game_that_can_be_won_has_a_piece_on_a_dead_tile() {
    let (mut uses, mut dead_ones) = (Uses::default(), 0);
    for (position, _) in games_in(any_parcels(), 600) {
        let first = state_of(&position);
        let dead = dead_tiles(first);
        let mut live = FxHashMap::default();
        for (state, step) in moves_that_can_win(first) {
            uses.count_step(&state, &step);
            let Some(push) = step.push else { continue };
            let live = live.entry(push.piece).or_insert_with(|| deliverable_from(first, push.piece));
            assert!(live[step.to] && live[push.to], "{step:?} in {first:?}");
            assert!(!push.piece.is_box() || !dead[step.to] && !dead[push.to], "{step:?} in {first:?}");
        }
        dead_ones += dead.cells().iter().filter(|&&dead| dead && !live.is_empty()).count();
    }
    uses.assert_at_least(50);
    assert!(dead_ones > 100, "only {dead_ones} tiles were dead");
}

/// Whether a step leans on a delivery made since `first`.
fn makes_use(first: &PushState, state: &PushState, step: &Step, used: DeliveryUse) -> bool {
    let end = step.push.map_or(step.to, |push| push.to);
    match used {
        DeliveryUse::Stopper => {
            let stopper = state.blocked(step).map(|dir| state.ahead(end, dir));
            stopper.is_some_and(|pos| state.is_locked(pos) && !first.is_locked(pos))
        }
        DeliveryUse::Bridge => {
            let other_half = |piece| if let Piece::Sofa(other) = piece { Some(end.step(other)) } else { None };
            let tiles = state.path(step).into_iter().chain([end]).chain(step.push.and_then(|it| other_half(it.piece)));
            let is_filling = |pos: Pos| pos == end && step.push.is_some_and(|push| push.landing == Landing::Hole);
            tiles.into_iter().any(|pos| first.tiles()[pos].is_open_hole() && !is_filling(pos))
        }
    }
}

#[test]
fn a_use_is_never_said_to_be_needed_where_a_solution_does_without() {
    let (mut spared, mut needed) = (0, 0);
    for (position, _) in games_in(any_parcels(), 3000).filter(|(room, _)| solution(room, Aim::First).is_some()) {
        for unused in [DeliveryUse::Stopper, DeliveryUse::Bridge] {
            let play = |before: &Position, step: Step| {
                let mut next = before.clone();
                next.apply(&step);
                Some(next).filter(|_| !makes_use(state_of(&position), state_of(before), &step, unused))
            };
            if solve_without(state_of(&position), unused, &Limits::default()) == Answer::Impossible {
                assert_eq!(fewest_moves_where(&position, play), None, "{unused:?} {position:?}");
                needed += 1;
            } else {
                spared += 1;
            }
        }
    }
    assert!(spared > 300 && needed > 0, "{needed} uses were needed and {spared} were not");
}

#[test]
fn a_corner_is_dead_unless_a_wardrobe_makes_it() {
    let is_live = |rows, piece| deliverable_from(state_of(&start(rows)), piece)[Pos::new(0, 1)];
    let wardrobe = Piece::Box(Some(Label::Wardrobe));
    assert!(!is_live("X, , ,H,H| , ,B,BW,A| , , , , ", Piece::BOX));
    assert!(is_live("*W, , ,H,H| , ,B,BW,A| , , , , ", Piece::BOX));
    assert!(!is_live("*W, , ,H,H| , ,B,BW,A| , , , , ", wardrobe));
}

#[test]
fn a_room_with_very_many_homes_for_its_wardrobes_is_solved() {
    let position = start(&format!("A,BW,H,X, ,B,H|X,X,X,X,*W,X,X|X,X,H,X,X,X,X|{}", ["H,H,H,H,H,H,H"; 12].join("|")));
    assert_fewest(&position, fewest_moves(&position));
    let position = start(&format!("A,BW,H,X,*W,B,H|{}", ["H,H,H,X,X,X,X"; 24].join("|")));
    assert_fewest(&position, Some(2));
}
