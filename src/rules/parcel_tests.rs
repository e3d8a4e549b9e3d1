use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::{Position, Refusal};
use crate::grid::Dir;
use crate::level::{Label, Rules};
use crate::testing::{any_dirs, any_parcels, cells_of_row, house, played, seeded};

/// A second row that keeps a room from being won.
const UNWON: &str = "|X,X,X,X|B,H,X,X";

/// The first row after these keys.
fn row_after(row: &str, keys: &str) -> String {
    cells_of_row(played(house(&format!("{row}{UNWON}")), keys).position(), 0)
}

fn refusal(rows: &str, dir: Dir) -> Option<Refusal> {
    Position::start(&house(&format!("{rows}{UNWON}"))).step(dir).err()
}

#[test]
fn each_label_lays_its_line_up_to_a_wall_or_a_locked_piece() {
    assert_eq!(row_after("A,BR,H,U,IH,>B,P,X,I", "r"), " ,A,R,R,RH,RB,R,X,I");
    assert_eq!(row_after("A,BF,H,U,RH,>B,P,*,R", "r"), " ,A,*F,U,IH,IB,I,*,R");
    assert_eq!(row_after("A,BT,H,U,IH,IB,P,HL1,HL1,I", "r"), " ,A,*T,U,IH,>B,>,HL1,HL1,I");
    assert_eq!(row_after("A,BW,H,I", "r"), " ,A,*W,I");
}

#[test]
fn a_parcel_in_a_hole_or_one_that_starts_on_a_home_lays_nothing() {
    assert_eq!(row_after("A,BF,U, ", "r"), " ,A,P, ");
    assert_eq!(row_after("A, ,*F, ", "r"), " ,A,*F, ");
}

#[test]
fn a_line_runs_the_way_that_the_parcel_entered_its_home() {
    let session = played(house("A,BT,v,B| , ,H,H| , , , "), "r");
    assert_eq!(cells_of_row(session.position(), 2), " , ,v, ");
}

#[test]
fn wardrobes_are_walls_until_both_are_locked() {
    assert_eq!(refusal("A,*W, ,BW,H", Dir::Right), Some(Refusal::BoxLocked));
    assert_eq!(row_after("*W, ,X,A,BW,H, ", "rr"), "*W,A,X, , ,*W, ");
}

#[test]
fn the_mover_a_box_and_a_line_go_through_open_wardrobes() {
    assert_eq!(row_after("A,B,*W,X,*W,I, ,H", "r"), " ,A,*W,X,*W,I,B,H");
    assert_eq!(row_after("A,*W,X,*W,B,H", "r"), " ,*W,X,*W,A,*");
    assert_eq!(row_after("A,BF,H, ,*W,X,*W, ,X", "r"), " ,A,*F,I,*W,X,*W,I,X");
    assert_eq!(refusal("A,*W, ,*W,X", Dir::Right), Some(Refusal::Wall));
}

#[test]
fn between_the_wardrobes_things_come_round() {
    assert_eq!(row_after("*W,A,B,*W,H", "r"), "*W,B,A,*W,H");
    assert_eq!(played(house(&format!("*W,A,*W, {UNWON}")), "r").moves(), 1);
    assert_eq!(row_after("*W,A,BR,H, ,*W", "r"), "*W,R,RA,R,R,*W");
    assert_eq!(refusal("*W,IA,I,*W", Dir::Right), Some(Refusal::EndlessLoop));
}

#[test]
fn a_sofa_does_not_fit_but_can_be_pushed_from_inside() {
    assert_eq!(refusal("A,L1,L1,*W,*W,H,H", Dir::Right), Some(Refusal::SofaBlockedByWardrobe));
    assert_eq!(row_after("A,*W,*W,L1,L1,H,H", "r"), " ,*W,*W,A,L1,HL1,H");
}

#[test]
fn a_room_with_parcels_or_carpet_keeps_the_lock() {
    for rows in ["A,BF,H", "A,B,RH"] {
        let session = played(house(rows), "");
        assert_eq!(session.level().with_rules(Rules::Classic).board.rules(), Some(Rules::Mover));
        assert_eq!(session.level().board.other_rules(), None);
    }
}

#[test]
fn labels_and_what_lies_behind_a_wall_count_in_a_puzzles_identity() {
    let ids = ["A,B,H,X, ", "A,BF,H,X, ", "A,BT,H,X, ", "A,BW,H,X, ", "A,BW,H,X,I", "RA,B,H,X, "];
    let ids: std::collections::BTreeSet<_> = ids.map(|rows| house(rows).puzzle_id()).into();
    assert_eq!(ids.len(), 6);
}

#[test]
fn undo_inverts_every_move() {
    let (unpacked, passages) = (Cell::new([0; 4]), Cell::new(0));
    let outcome = TestRunner::new(seeded(1500)).run(&(any_parcels(), any_dirs(80)), |(board, dirs)| {
        let mut position = Position::start(&board);
        let mut trail = Vec::new();
        for dir in dirs {
            let before = position.clone();
            let (Position::Push(state), Ok(step)) = (&before, position.play(dir)) else { continue };
            if let Some(unpacking) = state.unpacking(&step) {
                let mut counts = unpacked.get();
                counts[unpacking.label as usize] += 1;
                unpacked.set(counts);
                prop_assert!(!unpacking.line.contains(&unpacking.home));
            }
            passages.update(|count| count + usize::from(state.ahead(step.from, dir) != step.from.step(dir)));
            prop_assert_eq!(state.path(&step).pop(), Some(step.push.map_or(step.to, |push| push.to)));
            let Position::Push(after) = &position else { unreachable!() };
            let cells = after.tiles().cells();
            prop_assert!(cells.iter().all(|tile| tile.fault().is_none()));
            let loose = cells.iter().filter(|tile| tile.piece().is_some() && !tile.is_home());
            prop_assert_eq!(after.loose_boxes(), loose.count());
            trail.push((before, step));
        }
        for (before, step) in trail.into_iter().rev() {
            position.undo(&step);
            prop_assert_eq!(&position, &before);
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(Label::ALL.iter().all(|&label| unpacked.get()[label as usize] >= 20), "{unpacked:?}");
    assert!(passages.get() >= 500, "{passages:?}");
}
