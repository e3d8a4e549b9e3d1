use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::{DeliveryUse, deliverable_from, solve_without};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Dialect, Ground, Mark, Piece, Room, Rules, Tile};
use crate::rules::push::PushState;
use crate::rules::{Landing, Position, Step};
use crate::solve::budget::SearchBudget;
use crate::solve::tests::reference::{RandomRooms, fewest_moves, fewest_moves_where};
use crate::solve::tests::{AIMS, assert_fewest, assert_rewinds, assert_right};
use crate::solve::{Aim, Answer, Limits, Metric, OptimiserTask, dead_tiles, optimise, rewind, solve};
use crate::testing::{any_dirs, any_house, dirs, house, seeded};

const RINK: &str = "X,X,X,X,X|X,I,I,I,IH,X|X,IA,I,IB,IB,X|X,I, ,IH, ,X|X,X,X,X,X";

pub fn start(rows: &str) -> Position {
    Position::start(&house(rows))
}

pub fn state_of(position: &Position) -> &PushState {
    let Position::Push(state) = position else { panic!("not a room") };
    state
}

/// Seeded rooms, each with some keys.
fn games(count: usize) -> impl Iterator<Item = (Position, Vec<Dir>)> {
    games_in(any_house(), count)
}

pub fn games_in(rooms: impl Strategy<Value = Board>, count: usize) -> impl Iterator<Item = (Position, Vec<Dir>)> {
    let mut runner = TestRunner::new(seeded(1));
    let strategy = (rooms, any_dirs(24)).prop_map(|(board, keys)| (Position::start(&board), keys));
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

#[test]
fn rooms_agree_with_plain_search_at_the_start_and_in_mid_game() {
    let mut winnable = 0;
    for (n, (mut position, keys)) in games(3000).enumerate() {
        for &dir in keys.iter().filter(|_| n % 3 == 0) {
            let _ = position.play(dir);
        }
        let fewest = fewest_moves(&position);
        assert_fewest(&position, fewest);
        winnable += usize::from(fewest.is_some_and(|moves| moves > 0));
    }
    assert!((200..2500).contains(&winnable), "{winnable} of the rooms can be won");
}

#[test]
fn plain_rooms_with_more_boxes_agree_too() {
    let mut random = RandomRooms(3);
    for _ in 0..400 {
        let position = random.position();
        let answer = super::solve(state_of(&position), Aim::Fewest, &SearchBudget::new(&Limits::default()));
        assert_right(&position, Aim::Fewest, &answer.unwrap(), fewest_moves(&position));
    }
}

/// The fewest pushes and then moves, by Dijkstra's method through the game's own rules.
fn fewest_pushes_then_moves(start: &Position) -> Option<(usize, usize)> {
    let mut seen = HashSet::new();
    let mut pending = BTreeMap::from([((0, 0), vec![start.clone()])]);
    while let Some(((pushes, moves), positions)) = pending.pop_first() {
        for position in positions {
            if position.is_won() {
                return Some((pushes, moves));
            }
            if seen.insert((state_of(&position).tiles().clone(), position.player())) {
                for dir in Dir::ALL {
                    let mut next = position.clone();
                    let Ok(step) = next.play(dir) else { continue };
                    pending.entry((pushes + usize::from(step.push.is_some()), moves + 1)).or_default().push(next);
                }
            }
        }
    }
    None
}

#[test]
fn the_fewest_pushes_agree_with_plain_search() {
    let mut winnable = 0;
    for (position, _) in games(1000).filter(|(position, _)| !position.is_won()) {
        let task = OptimiserTask::new(Metric::Pushes);
        let best = match solve(&position, Aim::First, &Limits::default()) {
            Answer::Solved { moves, .. } => optimise(&position, &moves, &task, &Limits::default()),
            Answer::Impossible | Answer::Unknown => None,
        };
        let lurd = best.filter(|best| best.optimal).map(|best| position.winning_lurd(&best.moves).unwrap());
        let counts = lurd.map(|lurd| (lurd.bytes().filter(u8::is_ascii_uppercase).count(), lurd.len()));
        assert_eq!(counts, fewest_pushes_then_moves(&position), "{position:?}");
        winnable += usize::from(counts.is_some());
    }
    assert!(winnable > 50, "only {winnable} can be won");
}

#[test]
fn rewind_agrees_with_plain_search() {
    let mistakes = games(1500).filter_map(|(first, keys)| assert_rewinds(&first, &keys)).count();
    assert!(mistakes > 20, "only {mistakes} games had a mistake");
}

#[test]
fn a_slide_with_no_push_can_be_the_mistake() {
    let first = start("X, ,X,X,X|X, ,X,X,X|H,B,A,>, |X,X,X,X,X");
    assert_fewest(&first, Some(1));
    assert_eq!(rewind(&first, &dirs("r"), &Limits::default()), Some(0));
}

#[test]
fn dense_rooms_have_their_pars() {
    assert_fewest(&start(RINK), Some(9));
    assert_fewest(&start("^,^,X,<| ,B,I,IH|>,B, ,A|^,v,^,H"), Some(35));
    assert_fewest(&start(" , , ,X|H, ,B,A|X,L1, , |X,L1, ,H|X, , ,H"), Some(45));
}

#[test]
fn no_solution_puts_a_piece_where_it_is_said_to_be_undeliverable() {
    let mut pushes = 0;
    for (mut position, _) in games(1500) {
        let first = state_of(&position).clone();
        let Answer::Solved { moves, .. } = solve(&position, Aim::First, &Limits::default()) else { continue };
        for dir in moves {
            let Step { to, push: Some(push), .. } = position.play(dir).unwrap() else { continue };
            let live = deliverable_from(&first, push.piece);
            assert!(live[to] && live[push.to], "{first:?}");
            pushes += 1;
        }
    }
    assert!(pushes > 200, "only {pushes} pushes were seen");
}

#[test]
fn a_lone_box_cannot_stop_on_a_home_in_open_ice() {
    let dead = |rows| Vec::from_iter(dead_tiles(state_of(&start(rows))).cells().iter().map(|&dead| u8::from(dead)));
    assert_eq!(dead("A,B,I,IH,I"), [1, 1, 1, 0, 1]);
    assert_eq!(dead("A,B,I,IH,X"), [1, 0, 0, 0, 0]);
    assert_eq!(dead("A,B,B,IH,IH"), [1, 0, 0, 0, 0]);
}

/// Whether plain search can win when deliveries are undone as `unused` says.
fn can_win_without(position: &Position, unused: DeliveryUse) -> bool {
    let first = state_of(position);
    let was_hole = |pos: Pos| first.tiles()[pos].is_open_hole();
    let play = |position: &Position, step: Step| {
        let mut state = state_of(position).clone();
        state.apply(&step);
        let Some(push) = step.push else {
            let crosses = state.path(&step).into_iter().any(was_hole);
            if unused == DeliveryUse::Bridge && crosses {
                // The hole stops him one tile short.
                state.set_avatar(*state.path(&step).iter().rev().nth(1)?);
            }
            return Some(Position::Push(state));
        };
        let covered = match push.piece {
            Piece::Box(_) => [push.to; 2],
            Piece::Sofa(other) => [push.to, push.to.step(other)],
        };
        match unused {
            DeliveryUse::Bridge if push.landing != Landing::Hole && covered.into_iter().any(was_hole) => return None,
            DeliveryUse::Stopper if state.is_locked(push.to) => {
                for pos in covered {
                    state.set_tile(pos, state.tiles()[pos].with_piece(None).with_mark(None));
                }
            }
            DeliveryUse::Bridge | DeliveryUse::Stopper => {}
        }
        Some(Position::Push(state))
    };
    fewest_moves_where(position, play).is_some()
}

#[test]
fn doing_without_a_use_agrees_with_plain_search() {
    let mut winnable = 0;
    for (position, _) in games(1000) {
        for unused in [DeliveryUse::Stopper, DeliveryUse::Bridge] {
            let answer = solve_without(state_of(&position), unused, &Limits::default());
            let can_win = can_win_without(&position, unused);
            assert!(answer != Answer::Unknown && (answer != Answer::Impossible) == can_win, "{unused:?} {position:?}");
            winnable += usize::from(can_win);
        }
    }
    assert!(winnable > 100, "only {winnable} can be won");
}

#[test]
fn a_stopper_and_a_bridge_are_told_apart() {
    let needs = |rows, unused| solve_without(state_of(&start(rows)), unused, &Limits::default()) == Answer::Impossible;
    let bridge = "A,B,U, ,B,H";
    assert_fewest(&start(bridge), Some(4));
    assert!(needs(RINK, DeliveryUse::Stopper) && !needs(RINK, DeliveryUse::Bridge));
    assert!(needs(bridge, DeliveryUse::Bridge) && !needs(bridge, DeliveryUse::Stopper));
}

/// An open square with the avatar in a corner. Boxes stand down the diagonal, each with ice and then a hole to its right.
fn open_house(side: usize, boxes: usize) -> Position {
    let mut tiles = Grid::filled(side, side, Tile::FLOOR);
    for n in 1..=boxes {
        tiles[Pos::new(n, n)] = Tile::BOX;
        tiles[Pos::new(n, n + 1)] = Tile::FLOOR.with_ground(Ground::Ice);
        tiles[Pos::new(n, n + 2)] = Tile::FLOOR.with_mark(Some(Mark::Hole));
    }
    Position::start(&Board::Push(Room::new(tiles, Pos::new(0, 0), Rules::Mover, Dialect::Room).unwrap()))
}

#[test]
fn boards_of_every_size_give_the_same_par() {
    let fewest = fewest_moves(&open_house(6, 2));
    for side in [6, 40, 256] {
        assert_fewest(&open_house(side, 2), fewest);
    }
}

#[test]
fn a_far_box_and_many_boxes_are_found() {
    assert_fewest(&start(&format!("A,{}B,I,H", " ,".repeat(200))), Some(201));
    let crowded = open_house(80, 70);
    let Answer::Solved { moves, .. } = solve(&crowded, Aim::First, &Limits::default()) else { panic!("not solved") };
    assert!(crowded.winning_lurd(&moves).is_some());
}

#[test]
fn no_time_and_cancelling_give_unknown() {
    let cancelled = Limits::default();
    cancelled.cancel.cancel();
    for limits in [cancelled, Limits::time(Duration::ZERO)] {
        AIMS.into_iter().for_each(|aim| assert_eq!(solve(&start(RINK), aim, &limits), Answer::Unknown));
        assert_eq!(solve_without(state_of(&start(RINK)), DeliveryUse::Stopper, &limits), Answer::Unknown);
    }
}
