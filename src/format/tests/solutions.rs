//! Blocks of moves: read from files, and pasted.

use super::{assert_reads, assert_warns, drawn, entries, only};
use crate::format::{self, Loaded, PastedMoves, moves_text};
use crate::testing::dirs;

const YARD: &str = "#######\n#     #\n# @$ .#\n#     #\n#######\n";

fn games(loaded: &Loaded) -> Vec<String> {
    loaded.games.all().iter().map(|game| format!("{} {}", moves_text(game), game.name).trim().to_owned()).collect()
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
        ("Reverse\n[]Urr", "move 1 cannot be made"),
        ("Reverse\n[rr]L[u]", "jump only at its start"),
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
    assert_eq!(first.text.notes, "Dull\n\n1982\n");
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
fn a_solution_may_name_the_squares_to_walk_to() {
    for (block, expected) in [("Solution: 2-2r2", "RR"), ("\nu1,2-2r2", "udRR"), ("Solution\n1-1r1,\n2-2,r2", "")] {
        let loaded = only(format!("{YARD}{block}\n"));
        assert!(loaded.games.all()[0].wins && loaded.games.all()[0].lurd.ends_with(expected), "{block}");
        assert_eq!(loaded.warnings, [""; 0]);
    }
    for walled in ["0-0r2", "3-2r2", "9-99999r2"] {
        assert_warns(
            &format!("{YARD}Solution: {walled}"),
            &drawn(&only(YARD)),
            "line 6: a stored solution was skipped",
        );
    }
}

#[test]
fn moves_above_the_first_board_are_its_solution_if_they_win() {
    for above in ["udRR\n\n", "udRR\nMoves: 4\n", "Solution\nud\nRR\n\nYard\n"] {
        for rest in [String::new(), format!("\n{YARD}")] {
            let first = entries(format!("{above}{YARD}{rest}")).remove(0).unwrap();
            assert_eq!((games(&first), &first.warnings[..]), (vec!["udRR".to_owned()], &[][..]), "{above}");
            assert_ne!(first.level.notes.title, "udRR");
        }
    }
    assert_eq!(games(&only("rR\n\nX,A, ,B,H,X\n")), ["rR"]);
}

#[test]
fn what_looks_like_a_solution_and_is_not_used_gets_a_warning() {
    let board = drawn(&only(YARD));
    assert_warns(&format!("udududud\n\nYard\n{YARD}"), &board, "line 1: this looks like a solution");
    assert_warns(&format!("{YARD}\nSolution: r,r\n"), &board, "line 7: a stored solution was skipped");
    for below in ["; Solution: RR", "Best: udududRR", "Solution: right, right", "Solution: →→"] {
        assert_warns(&format!("{YARD}\n{below}\n"), &board, "line 7: this looks like a solution");
    }
    for below in ["Solution: none", "Solution: 97 moves", "Mind the left wall, and look up", "Author: Rudd"] {
        assert_reads(&format!("{YARD}\n{below}\n"), &board);
    }
}

#[test]
fn a_copied_level_has_its_own_notes_and_none_of_its_solutions() {
    let own = "Author: One\nAuthor: Two\nFrom: a notebook\nA sketch:\n    indented line\n";
    let loaded = only(format!("{YARD}{own}Moves: 3\n\nSolution\nRR\n\nOptimizer: YASS\n"));
    assert!(loaded.save.is_none());
    for text in [format::save_text(&loaded.session()), format::level_text(&loaded.level)] {
        assert!(text.contains(own) && text.contains("Moves: 3") && !text.contains("YASS"), "{text}");
        assert_eq!(only(text).session().moves(), 0);
    }
    assert!(format::level_text(&loaded.level).ends_with("\n\nSolution 2/2\nRR\n"));
}

#[test]
fn titles_may_look_like_moves_or_notes_where_titles_stand() {
    let titles = |lines: [&str; 4]| -> Vec<String> {
        let text = lines.map(|line| format!("\n{line}\n\n")).join(YARD);
        entries(text).into_iter().map(|entry| entry.unwrap().level.notes.title.clone()).collect()
    };
    assert_eq!(titles(["L1", "R2", "U3", ""]), ["L1", "R2", "U3"]);
    assert_eq!(titles(["Stage: One", "Yard", "Stage: Two", ""]), ["Stage: One", "Yard", "Stage: Two"]);
    assert_eq!(titles(["", "R2", "R2", "R2"]), ["1", "2", "3"]);
    assert_eq!(titles(["Mine", "Rating: 1", "Rating: 2", "Rating: 3"]), ["Mine", "2", "3"]);
}

#[test]
fn a_reverse_game_keeps_its_case_and_its_place_and_a_win_gives_a_forward_solution() {
    let blocks =
        "Reverse Mode Solution 4/2 (Anna)\n[2r]L\nL\n\nReverse Mode Snapshot\n[r*r]Ll\n\nPlan\n[rr]*L\n\nWalk\n[]ud\n";
    let loaded = only(format!("{YARD}\n{blocks}"));
    assert_eq!((games(&loaded), loaded.warnings.len()), (vec!["RR Anna".to_owned()], 0));
    let reverse = loaded.reverse_games.all().iter().map(|game| format!("{} {}", moves_text(game), game.name));
    assert_eq!(Vec::from_iter(reverse), ["[rr]LL Anna", "[r*r]Ll ", "[rr]*L Plan", "[ud] Walk"]);
}
