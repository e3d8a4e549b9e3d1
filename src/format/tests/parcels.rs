use std::cell::Cell;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::format::{Loaded, Problem, level_text, read_text, save_text, sokoban_text};
use crate::grid::{Dir, Pos};
use crate::level::{Level, Rules};
use crate::rules::Position;
use crate::session::Session;
use crate::testing::{any_dirs, any_parcels, dirs, seeded};
use crate::wording::Worded;

fn read(text: &str) -> Result<Loaded, Problem> {
    read_text(&text.replace('|', "\n"), "Test")?.entries.remove(0).map_err(|broken| broken.problem)
}

#[test]
fn every_spelling_of_a_parcel_is_read() {
    let clean = read("A,RBR,I*F,*T,RH,BW,H").unwrap();
    assert!(level_text(&clean.level).starts_with("A,RBR,I*F,*T,RH,BW,H\n"));
    for other in
        ["a,rbr,ihbf,HBT,rh,bw,h", "A;RBR;I*f;*t;RH;Bw;H", "A\tRBR\tI*F\t*T\tRH\tBW\tH", "\"A\",\"RBR\",I*F,*T,RH,BW,H"]
    {
        assert_eq!(read(other).unwrap().level.board, clean.level.board, "{other}");
    }
    assert!(read("A,R").is_ok(), "carpet serves for the one box");
}

#[test]
fn each_error_names_its_line_and_its_cause() {
    for (row, cause) in [
        ("BW,BW,*W,H", "third wardrobe"),
        ("*R, , , ", "a rug cannot start on a home"),
        ("RU, , , ", "a hole cannot be in carpet"),
        ("W, , , ", "BW for a wardrobe"),
        ("f, , , ", "BF for a fridge"),
        ("T, , , ", "BT for a treadmill"),
        ("H*F, , , ", "ground, mark and piece"),
    ] {
        let problem = read(&format!("X,X,X,X|A,B,H,H|{row}|X,X,X,X")).unwrap_err().to_string();
        assert!(problem.contains("line 3") && problem.contains(cause), "{problem}");
    }
}

#[test]
fn classic_rules_and_sokoban_text_are_declined() {
    let loaded = read("A,BF,H|Rules: classic").unwrap();
    assert_eq!((loaded.level.board.rules(), loaded.warnings.len()), (Some(Rules::Mover), 1));
    assert!(sokoban_text(&loaded.level).unwrap_err().words().contains("fridges"));
}

#[test]
fn empty_cells_beyond_a_wardrobe_are_floor() {
    let loaded = read("X,X,X,X,X,,|X,A,BW,H,X,*W,|X,X,X,X,X,,|,,,,,,X").unwrap();
    assert_eq!(loaded.level.board.size(), (7, 4));
}

#[test]
fn a_letter_is_picked_up_in_mid_slide_and_put_back_by_undo() {
    let loaded = read("A,I, ,B,H|Letter: 0 1|Letter-Solution: rR").unwrap();
    assert_eq!((loaded.level.notes.letter, loaded.warnings.len()), (Some(Pos::new(0, 1)), 0));
    assert_eq!(loaded.level.board, read("A,I, ,B,H").unwrap().level.board);
    assert_eq!(read(&level_text(&loaded.level)).unwrap().level, loaded.level);
    let mut session = loaded.session();
    let held_after = |session: &mut Session, dir: Dir| session.play(dir).map(|_| session.holds_letter());
    assert_eq!(dirs("rl").into_iter().map(|dir| held_after(&mut session, dir)).collect::<Vec<_>>(), [Ok(true); 2]);
    assert!(read(&save_text(&session)).unwrap().session().holds_letter());
    session.undo();
    assert!(session.holds_letter());
    session.undo();
    assert!(!session.holds_letter());
}

#[test]
fn a_letter_that_cannot_lie_there_is_left_out_with_a_warning() {
    for place in ["0 0", "0 3", "0 4", "9 9"] {
        let loaded = read(&format!("A,B,H,X,U|Letter: {place}")).unwrap();
        assert_eq!((loaded.level.notes.letter, loaded.warnings.len()), (None, 1), "{place}");
    }
    let remark = read("A,B,H|Letter: to my aunt").unwrap();
    assert!(remark.warnings.is_empty() && level_text(&remark.level).contains("\nLetter: to my aunt\n"));
}

#[test]
fn a_level_and_its_save_read_back_as_they_were() {
    let unpacked = Cell::new(0);
    let outcome = TestRunner::new(seeded(600)).run(&(any_parcels(), any_dirs(60)), |(board, dirs)| {
        let level = Arc::new(Level::new(board.clone(), "Test"));
        prop_assert_eq!(&read(&level_text(&level)).unwrap().level, &level);
        let mut session = Session::new(level);
        let steps: Vec<_> = dirs.into_iter().filter_map(|dir| session.play(dir).ok()).collect();
        unpacked.update(|count| count + steps.iter().filter_map(|step| step.push?.unpacks()).count());
        let mut loaded = read(&save_text(&session)).unwrap().session();
        prop_assert_eq!(loaded.position(), session.position());
        prop_assert_eq!(&loaded.level().board, &board);
        loaded.restart();
        prop_assert_eq!(loaded.position(), &Position::start(&board));
        Ok(())
    });
    outcome.unwrap();
    assert!(unpacked.get() >= 40, "{unpacked:?}");
}
