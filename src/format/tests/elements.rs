//! Rooms with ice, arrows, holes and sofas.

use proptest::prelude::*;

use crate::format::{Loaded, cell_rows, level_text, read_text, save_text, sokoban_text};
use crate::level::Level;
use crate::testing::{any_dirs, any_house, house, played, seeded};
use crate::wording::Worded;

fn read(text: &str) -> Result<Loaded, (Option<usize>, String)> {
    let entry = read_text(text, "file").and_then(|mut all| all.entries.remove(0).map_err(|broken| broken.problem));
    entry.map_err(|problem| (problem.line, problem.cause.words()))
}

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    let loaded = read(text).unwrap();
    let rows: Vec<String> = cell_rows(loaded.session().position()).unwrap().iter().map(|row| row.join(",")).collect();
    assert_eq!((rows.join("|").as_str(), &loaded.warnings[..]), (expected, &[][..]));
}

#[test]
fn a_cell_is_ground_mark_and_piece_in_either_case() {
    assert_reads("iha,ihb,i*,>b,pb,u\nhl7,HL07,hb,V,ih,h", "I+,I*,I*,>B,PB,U|HL1,HL1,*,v,IH,H");
    assert_reads("\"IA\";\" IB \";IH\r\n", "IA,IB,IH");
    assert_reads("PA\t<\t^\tv\t>B\tU", "PA,<,^,v,>B,U");
}

#[test]
fn bare_sofa_halves_pair_where_there_is_one_way() {
    assert_reads("A,L,L,L,L\nH,H,H,H, ", "A,L1,L1,L2,L2|H,H,H,H, ");
    assert_reads("A,L,L,L\nH,H,H,L\nH, , , ", "A,L1,L1,L2|H,H,H,L2|H, , , ");
}

#[test]
fn each_fault_is_named_with_its_line() {
    for (rows, line, cause) in [
        ("A,H,H\nL1, , ", 3, "only one half"),
        ("A,H,H\nL,L,L", 3, "only one half"),
        ("A,L1,L1\nH,H,L1", 3, "third half"),
        ("A,L1, \nH,H,L1", 3, "apart"),
        ("A,L,L\nH,L,L\nH,H,H", 2, "number them"),
        ("A,B, \n , ,>H", 3, "arrow"),
        ("A,B, \n , ,IU", 3, "hole"),
        ("A,B,H\n , ,UB", 3, "open hole"),
        (" ,B,H\n , ,UA", 3, "open hole"),
        ("A,B,U\nL1,L1,H", 2, "sofa halves"),
        ("A,B,H\n , ,HI", 3, "ground, mark"),
        ("XXXXXX\nXABIHX\nXXXXXX", 3, "commas"),
    ] {
        let (found_line, found) = read(&format!("Title: T\n{rows}")).unwrap_err();
        assert!(found_line == Some(line) && found.contains(cause), "{rows}: {found_line:?} {found}");
    }
}

#[test]
fn a_title_that_looks_like_a_cell_stays_the_title_of_a_walled_room() {
    let loaded = read("I;;;;\nX;X;X;X;X\nX;A;B;H;X\nX;X;X;X;X\n").unwrap();
    assert_eq!((loaded.level.notes.title.as_str(), loaded.level.board.size()), ("I", (5, 3)));
    assert_eq!(loaded.warnings, [""; 0]);
}

#[test]
fn a_lone_cell_beside_a_room_that_is_open_may_be_a_row_and_is_named() {
    for (text, line) in [("I,,,\nX,X,X,X\nA,B,I,H", "line 1"), ("A,B,I,H\nX,X,X,X\nU,,,\n,,,", "line 3")] {
        let warnings = read(text).unwrap().warnings;
        assert!(
            matches!(&warnings[..], [only] if only.contains(line) && only.contains("taken as text")),
            "{warnings:?}"
        );
    }
}

#[test]
fn arrows_that_begin_every_row_are_no_quotes_of_a_mail() {
    let cells = |text| cell_rows(read(text).unwrap().session().position()).unwrap().concat().join(",");
    assert_eq!(cells(">,A,B,H\n>B, , ,H"), ">,A,B,H,>B, , ,H");
    assert_eq!(cells("> IA,B,H\n> >,I,I"), "IA,B,H,>,I,I");
    assert_eq!(cells(">A,B,H"), "A,B,H");
}

#[test]
fn sokoban_text_names_the_element_that_it_cannot_hold() {
    assert!(sokoban_text(&Level::new(house("A,B,U"), "T")).unwrap_err().words().contains("holes"));
}

#[test]
fn a_save_with_no_start_or_another_one_goes_on_from_where_it_stood() {
    let save = save_text(&played(house("A,B,I,I, , ,H"), "r"));
    for text in [save.replace("Start-Room:", "Was:"), save.replace("Start-Room: A B I", "Start-Room: A B .")] {
        let loaded = read(&text).unwrap();
        assert_eq!(loaded.level.board, house(" ,A,I,I,B, ,H"));
        assert!(loaded.warnings[0].contains("history was dropped") && loaded.session().moves() == 1);
    }
}

#[test]
fn the_first_save_with_a_start_note_still_undoes_to_that_start() {
    let mut session = read(include_str!("../../../tests/fixtures/saves/v2-house.txt")).unwrap().session();
    assert_eq!(session.lurd(), "RrdR");
    session.seek(0);
    assert_eq!(
        session.position(),
        played(house("A,B,I,I,U, , \n , , , , ,L1,H\n , , , , ,L1,H\n , , , , , , ".replace('\n', "|").as_str()), "")
            .position()
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_room_and_its_save_read_back_the_same(board in any_house(), keys in any_dirs(30)) {
        let loaded = read(&level_text(&Level::new(board.clone(), "T"))).unwrap();
        prop_assert_eq!(&loaded.level.board, &board);
        prop_assert!(loaded.warnings.iter().all(|warning| warning.contains("opens as won")), "{:?}", loaded.warnings);
        let session = played(board.clone(), &keys.iter().map(|dir| dir.letter()).collect::<String>());
        let loaded = read(&save_text(&session)).unwrap();
        prop_assert_eq!(&loaded.level.board, &board);
        let reopened = loaded.session();
        prop_assert_eq!((reopened.position(), reopened.lurd()), (session.position(), session.lurd()));
    }
}
