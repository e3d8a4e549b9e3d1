//! Reverse games, and how they join forward ones.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::{HalfGame, Move, Session};
use crate::grid::Dir;
use crate::level::{Board, NoReverse, Orientation, Rules};
use crate::rules::{Position, Refusal};
use crate::solve::{Aim, Answer, Limits, solve};
use crate::testing::{any_room, house, picture, played, pulled, room, seeded, warp};

const HALL: &str = "#######|#@ $ .#|#######";

#[test]
fn only_a_plain_classic_room_with_no_spare_home_has_a_reverse() {
    let boards = [warp("S.F|..."), house("A,B,I,H|X,X,X,X"), room(HALL, Rules::Mover), room("@$..", Rules::Classic)];
    let faults = [NoReverse::NoBoxes, NoReverse::Elements, NoReverse::Lock, NoReverse::SpareHomes];
    assert_eq!(boards.map(|board| board.reversed().unwrap_err()), faults);
}

#[test]
fn a_reversed_room_is_never_taken_for_a_forward_one() {
    let (reversed, alike) = (room("@$ .", Rules::Classic).reversed().unwrap(), room("@. $", Rules::Classic));
    assert!(reversed.id() != alike.id() && reversed.puzzle_id() != alike.puzzle_id());
    assert_eq!(reversed.reversed(), Ok(room("@$ .", Rules::Classic)));
}

#[test]
fn the_mover_passes_through_boxes_only_until_his_first_pull() {
    let mut session = pulled("#########|#@ $ .  #|#########", "rrrr");
    let pull = |dir| Move::new(dir, true, false);
    assert_eq!(session.make(pull(Dir::Right)), Err(Refusal::OnABox));
    session.play(Dir::Right).unwrap();
    assert_eq!(session.make(pull(Dir::Left)), Err(Refusal::NoPushInReverse));
    session.make(pull(Dir::Right)).unwrap();
    assert_eq!(session.play(Dir::Left), Err(Refusal::NoPushInReverse));
    session.undo();
    assert_eq!(picture(session.position()), "#########|#  . $@ #|#########");
    assert_eq!(pulled(HALL, "rr").make(pull(Dir::Left)), Err(Refusal::NothingToPull));
}

#[test]
fn with_the_boxes_right_the_mover_must_still_reach_his_start() {
    let mut session = pulled("#######|#@.$  #|#######", "rrR");
    assert!(matches!(session.position(), Position::Push(state) if state.is_shut_off()) && !session.is_won());
    session.undo();
    assert!(matches!(session.position(), Position::Push(state) if !state.is_shut_off()));
}

#[test]
fn a_mover_who_starts_under_a_box_can_be_turned_with_his_game() {
    let session = pulled("######|#+ $ #|######", "rRR");
    let turned = session.oriented(Orientation::default().turned()).unwrap();
    assert_eq!((turned.lurd(), turned.is_won()), ("dDD".to_owned(), false));
}

#[test]
fn games_meet_where_the_boxes_stand_alike_and_no_box_parts_the_movers() {
    let rows = "#########|#@$  .  #|#########";
    let board = room(rows, Rules::Classic);
    let forward = HalfGame::of(&played(board.clone(), "rl")).unwrap();
    let joined = |keys| forward.joined(&HalfGame::of(&pulled(rows, keys)).unwrap(), &board).map(|game| game.lurd);
    assert_eq!([joined("rrrLL"), joined("rrrL")], [Some("RRR".to_owned()), None]);

    let rows = "#########|#@.$    #|#########";
    let board = room(rows, Rules::Classic);
    let forward = HalfGame::of(&played(board.clone(), "rr")).unwrap();
    assert_eq!(forward.joined(&HalfGame::of(&pulled(rows, "rrRR")).unwrap(), &board), None);
}

/// A solution played backwards, from a jump to where it ends.
fn played_backwards(board: &Board, forward: &Session) -> Session {
    let mut reverse = played(board.reversed().unwrap(), "");
    let Position::Push(start) = reverse.position().clone() else { unreachable!() };
    for dir in start.walk_to(forward.position().player()).unwrap() {
        reverse.play(dir).unwrap();
    }
    for made in forward.history().iter().rev() {
        if !reverse.is_won() {
            reverse.make(Move::new(made.dir().opposite(), made.pushed(), false)).unwrap();
        }
    }
    reverse
}

#[test]
fn a_solution_turned_round_wins_in_reverse_and_gives_a_solution_back_wherever_the_two_meet() {
    let (solutions, meetings) = (Cell::new(0), Cell::new(0));
    let check = |board: Board| {
        let Board::Push(room) = board else { unreachable!() };
        let board = Board::Push(room.with_rules(Rules::Classic));
        let start = Position::start(&board);
        if board.reversed().is_err() {
            return Ok(());
        }
        let Answer::Solved { moves, .. } = solve(&start, Aim::First, &Limits::default()) else { return Ok(()) };
        let mut forward = played(board.clone(), &start.winning_lurd(&moves).unwrap().to_lowercase());
        let mut reverse = played_backwards(&board, &forward);
        prop_assert!(reverse.is_won());
        let back = reverse.turned_round().unwrap();
        prop_assert!(start.winning_lurd(&back.dirs()).is_some() && back.lurd.len() <= moves.len());
        solutions.set(solutions.get() + 1);

        let jump = reverse.history().iter().position(|made| made.pushed()).unwrap();
        for undone in 1..=reverse.history().len() - jump {
            forward.seek(moves.len() - undone);
            reverse.seek(jump + undone);
            let joined = HalfGame::of(&forward).unwrap().joined(&HalfGame::of(&reverse).unwrap(), &board);
            prop_assert!(joined.is_some_and(|game| start.winning_lurd(&game.dirs()).is_some()));
            meetings.set(meetings.get() + 1);
        }
        Ok(())
    };
    TestRunner::new(seeded(3000)).run(&any_room(), check).unwrap();
    assert!(solutions.get() > 50 && meetings.get() > 200, "{solutions:?} {meetings:?}");
}
