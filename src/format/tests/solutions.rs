//! Blocks of moves: read from files, pasted, and exported.

use proptest::prelude::*;

use super::{entries, only};
use crate::format::{self, ExportScope, Loaded, PastedMoves, SokWriter, moves_text};
use crate::session::{Provenance, SavedGame, SavedGames};
use crate::testing::{any_dirs, any_room, dirs, played, seeded};

const YARD: &str = "#######\n#     #\n# @$ .#\n#     #\n#######\n";

fn games(loaded: &Loaded) -> Vec<String> {
    loaded.games.all().iter().map(|game| format!("{} {}", moves_text(game), game.name).trim().to_owned()).collect()
}

/// Each level with the games of its own file.
fn exported(text: &str, scope: ExportScope) -> String {
    let collection = format::read_text(text, "name").unwrap();
    let mut writer = SokWriter::new(&collection.title, collection.author.as_deref(), &collection.remarks, scope);
    for loaded in collection.entries.iter().flatten() {
        writer.add(loaded, &loaded.games).unwrap();
    }
    writer.finish().unwrap()
}

#[test]
fn replay_decides_what_a_block_is_and_its_heading_gives_its_name() {
    let blocks =
        "\nSaveGame 2/2 (by Anna)\nrr\n\nBest Solution 9/9\nr*\nud\n\nBefore the turn\nl1u1r3\n\nSolution:\n\nudRR\n";
    let loaded = only(format!("{YARD}{blocks}"));
    assert_eq!(games(&loaded), ["RR by Anna", "R*ud", "lurrr Before the turn", "udRR"]);
    assert_eq!(loaded.games.solutions().count(), 2);
    assert_eq!(loaded.warnings, [""; 0]);
}

#[test]
fn a_bad_block_costs_only_itself_and_its_line_is_given() {
    for (block, cause) in [
        ("Solution\nuuRR", "move 2 cannot be made"),
        ("Solution\nud\nudxud\nRR", "\"x\" is not a move"),
        ("Solution\n2(udRR", "bracket has no partner"),
        ("Solution\n99999999r", "limit"),
        ("Reverse\n[]Urr", "reverse game"),
        ("\nSolution: udRxR", "\"x\" is not a move"),
    ] {
        let loaded = only(format!("{YARD}\n{block}\n\nSolution\nRR\n"));
        assert_eq!(games(&loaded), ["RR"], "{block}");
        assert!(
            matches!(&loaded.warnings[..], [said] if said.starts_with("line 8: ") && said.contains(cause)),
            "{:?}",
            loaded.warnings
        );
    }
}

#[test]
fn words_and_titles_made_of_move_letters_are_no_snapshots() {
    let levels = entries(format!("One\n{YARD}\nDull\n\n1982\n\nSolution\nud\n\nRudd\n{YARD}"));
    let first = levels[0].as_ref().unwrap();
    assert_eq!((games(first), &first.warnings[..]), (vec!["ud".to_owned()], &[][..]));
    assert_eq!(first.remarks, "Dull\n1982\n");
}

#[test]
fn moves_are_pasted_as_they_are_passed_round() {
    let board = only(YARD).level.board.clone();
    for (text, expected) in [
        ("Solution/Moves 4/2\r\nud\r\nRR\r\n", "udRR"),
        ("Best Solution: ud2R", "udRR"),
        ("> ud\n>\n> RR", "udRR"),
        ("Try this!\n```\nu1d1R2\n```\nCheers", "udRR"),
        ("2(ud)*R", "udud*R"),
    ] {
        let pasted = PastedMoves::read(text, &board).unwrap();
        assert_eq!(pasted.games.iter().map(moves_text).collect::<Vec<_>>(), [expected], "{text}");
    }
    assert_eq!(PastedMoves::read("u3 l2", &board).unwrap().bare, Some(dirs("uuull")));
    assert!(PastedMoves::read("Hello there", &board).is_none());
}

#[test]
fn an_export_keeps_the_notes_that_were_read_and_a_second_export_is_the_same() {
    let text = format!(
        "Collection: Mine\nAuthor: Me\n\nFirst made in 1990.\n\nYard\n\n{YARD}\nAuthor: You\nA note in words.\nComment:\n\
         #####\n#@$.#\n#####\nComment-End:\n\nSolution (slow)\n{}RR\n\nTime: long\n\nSolution (Anna)\nRR\n\nSolver: none\n\n\
         A: b\n\n{YARD}Title: Solution\n",
        "ud".repeat(40)
    );
    for scope in [ExportScope::Records, ExportScope::Everything] {
        let once = exported(&text, scope);
        for kept in
            ["First made in 1990.", "Author: You", "A note in words.", "#@$.#\n", "Time: long", "RR\n\nSolver: none"]
        {
            assert_eq!(once.matches(kept).count(), 1, "{kept} in\n{once}");
        }
        assert!(once.starts_with("Collection: Mine\nAuthor: Me\n") && once.lines().all(|line| line.len() <= 70));
        let titles: Vec<String> =
            entries(&once).into_iter().map(|entry| entry.unwrap().level.notes.title.clone()).collect();
        assert_eq!(titles, ["Yard", "Solution"]);
        assert_eq!(exported(&once, scope), once);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_game_title_and_name_come_back_from_an_export(
        board in any_room(),
        keys in any_dirs(90),
        position in 0..90_usize,
        title in "[a-dlruW0-9 #:;*$@.(|-]{0,8}",
    ) {
        let session = played(board, &keys.iter().map(|dir| dir.letter()).collect::<String>());
        let board = &session.level().board;
        let Some(game) = session.snapshot() else { return Ok(()) };
        let game = SavedGame { position: position.min(game.position), name: title.clone(), provenance: Provenance::Imported, ..game };
        let loaded = Loaded::new(crate::level::Level::new(board.clone(), format!("{title}x")).into());
        let mut writer = SokWriter::new("Set", None, "", ExportScope::Records);
        for _ in 0..2 {
            writer.add(&loaded, &SavedGames::from(vec![game.clone()])).unwrap();
        }
        let text = writer.finish().unwrap();
        let levels = entries(&text);
        prop_assert_eq!(levels.len(), 2, "{}", text);
        // In Sokoban text a sealed box is scenery, which makes another puzzle.
        for read in levels.iter().flatten().filter(|read| read.level.board.puzzle_id() == board.puzzle_id()) {
            prop_assert!(read.games.all().iter().any(|read| read.is_same_game(&game)), "{}", text);
            prop_assert_eq!(&read.level.notes.title, loaded.level.notes.title.trim(), "{}", text);
        }
    }
}
