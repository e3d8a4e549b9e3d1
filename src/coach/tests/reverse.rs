//! The solver's solutions, played in reverse.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::level::{Board, Rules};
use crate::rules::Position;
use crate::session::{HalfGame, Move, Session};
use crate::solve::{Aim, Answer, Limits, solve};
use crate::testing::{any_room, played, seeded};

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
