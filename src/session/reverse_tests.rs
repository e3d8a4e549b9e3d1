//! Reverse games, and how they join forward ones.

use super::{HalfGame, Move};
use crate::grid::Dir;
use crate::level::{NoReverse, Orientation, Rules};
use crate::rules::{Position, Refusal};
use crate::testing::{house, picture, played, pulled, room, warp};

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
