//! Records, snapshots and solutions in the window, turning the view, own sets and a draft's proof.

use std::fs;

use super::*;
use crate::level::{Level, Rules};
use crate::store::MyLevels;
use crate::testing::{dirs, room};

/// In the first level of `BOOK`, with its solutions taken in.
fn in_the_yard() -> Player {
    let mut player = Player::playing(BOOK);
    player.keys("Enter Home Enter");
    player
}

fn clipboard(player: &mut Player) -> String {
    player.app.cx.clipboard.get().unwrap_or_default()
}

#[test]
fn a_files_solutions_are_offered_once_and_can_be_taken_later() {
    let mut player = Player::playing(BOOK);
    assert!(player.describe().contains("offer: This file has 2 solutions and 1 snapshot."));
    player.keys("Esc");
    player.assert_shows("0 of 2 solved");
    player.reopen(Some("level.txt"));
    assert!(player.describe().starts_with("picker: This file has 2 solutions"));
    assert!(player.keys("Ctrl+I").contains("new records on 1 level"));
    player.assert_shows("1 of 2 solved");
    player.assert_shows("11/5 · 13/3");
    player.reopen(Some("level.txt"));
    assert_eq!(player.describe().trim_end_matches([':', ' ']), "picker");
}

#[test]
fn each_record_that_falls_is_told_and_one_key_copies_the_win() {
    let mut player = in_the_yard();
    player.assert_shows("13/3");
    player.walk(&dirs("lldlulurr"));
    player.assert_shows("A new best, down from 11.");
    player.keys("X");
    assert_eq!(clipboard(&mut player), "LLdlUluRR");
    player.keys("R");
    player.walk(&dirs("lullddrulur"));
    player.assert_shows("It takes your push record, at 11/3.");
}

#[test]
fn the_list_watches_copies_deletes_undeletes_and_loads() {
    let mut player = in_the_yard();
    player.keys("↑ L ↓");
    player.press("P Ctrl+C Esc");
    assert_eq!(clipboard(&mut player), "udLullddrUluR");
    assert!(player.keys("Del").contains("Deleted “Best pushes”"));
    player.assert_shows("Best moves and pushes");
    player.reopen(Some("level.txt"));
    player.keys("Home Enter L Z");
    player.assert_shows("Best pushes");
    assert!(player.keys("End Enter").contains("Loaded, at move 1."));
    player.keys("Y");
    assert_eq!(player.lurd(), "Lu");
    player.keys("Z Z Z");
    assert_eq!(player.lurd(), "u");
    assert!(player.keys("L Enter End").starts_with("won"));
    player.assert_shows("no star");
}

#[test]
fn one_key_keeps_a_snapshot_and_a_long_line_that_is_cut_off_is_kept_too() {
    let mut player = Player::playing(HALL);
    assert!(player.keys("↓ K").contains("Kept as “Snapshot 1”"));
    player.keys("K");
    player.type_text("Door");
    player.keys("Enter");
    player.walk(&dirs(&"du".repeat(10)));
    assert!(player.keys(&format!("{} →", "Z ".repeat(20))).contains("kept as a snapshot"));
    player.reopen(Some("level.txt"));
    player.keys("L");
    player.assert_shows("Door");
    player.keys("Enter");
    assert_eq!(player.lurd().len(), 21);
}

#[test]
fn a_solution_is_pasted_as_it_is_passed_round_whatever_the_position() {
    for text in ["Solution/Moves 9/5\r\nLLdlU\r\nluRR", "Solution: 2LdlUlu2R", "L2d1l1U1l1u1R2", "> LLdl\n>\n> UluRR"] {
        let mut player = in_the_yard();
        player.keys("↑ T");
        assert!(player.paste(text).starts_with("won"), "{text}");
        player.keys("L");
        player.assert_shows("Imported");
        player.keys("X");
        assert_eq!(clipboard(&mut player), "LLdlUluRR");
    }
    let mut player = in_the_yard();
    player.paste("SaveGame\nud*L");
    assert_eq!((player.lurd(), player.game().session().can_redo()), ("ud".to_owned(), true));
    assert!(player.paste("Solution\nrrrr").contains("move 1 cannot be made"));
}

#[test]
fn the_arrows_follow_a_turned_view_and_the_stored_moves_do_not() {
    let mut player = Player::playing(HALL);
    player.keys("→ T ↓ F ↑ →");
    player.keys("Ctrl+C");
    assert!(clipboard(&mut player).contains("History: RRlD"));
    player.reopen(Some("level.txt"));
    assert_eq!(player.lurd(), "DDuR", "the view is still turned");
    player.keys("Ctrl+C");
    assert!(clipboard(&mut player).contains("History: RRlD"));
    assert!(Player::playing(MAZE).keys("T").contains("its own way up"));
}

#[test]
fn the_previous_and_next_level_keep_their_games() {
    let mut player = in_the_yard();
    assert!(player.keys("↑ [").contains("no level before"));
    player.keys("] →");
    assert_eq!((player.game().level.level_ref.index, player.lurd()), (1, "R".to_owned()));
    player.keys("Ctrl+PgUp");
    assert_eq!(player.lurd(), "u");
}

#[test]
fn an_export_asks_before_it_replaces_its_source_and_loses_nothing_of_it() {
    let mut player = Player::playing(BOOK);
    player.keys("Esc → Enter → → Esc Ctrl+S");
    player.type_text("level.txt");
    assert!(player.keys("Enter").contains("exists already"));
    assert_eq!(fs::read_to_string(player.path("level.txt")).unwrap(), BOOK);
    player.keys("Y");
    let written = fs::read_to_string(player.path("level.txt")).unwrap();
    for kept in ["(Anna)\nudLLdlUluRR\n\nDate: Monday", "udLullddrUluR", "(First try)\nL*ur", "Solution/Moves 2/2\nRR"]
    {
        assert!(written.contains(kept), "{kept} in {written}");
    }
}

#[test]
fn own_levels_are_put_in_a_set_in_order_and_exported_as_one_file() {
    let mut player = Player::at_the_menu();
    for (title, rows) in [("Ant", "@$."), ("Bee", "@$ ."), ("Cat", "@$  .")] {
        MyLevels::new(&player.path("home")).save(&Level::new(room(rows, Rules::Mover), title)).unwrap();
    }
    player.keys("Shift+Tab");
    player.click("My sets");
    player.keys("N");
    player.type_text("Zoo");
    player.keys("Enter Enter ↓ Enter ↑ [ Del Z");
    player.reopen(None);
    player.keys("Shift+Tab");
    player.click("My sets");
    player.keys("Ctrl+S");
    let out = player.path("zoo.sok");
    player.type_text(out.to_str().unwrap());
    player.keys("Enter");
    let collection = crate::format::read_file(&out).unwrap();
    let titles: Vec<&str> =
        collection.entries.iter().flatten().map(|loaded| loaded.level.notes.title.as_str()).collect();
    assert_eq!((collection.title.as_str(), titles), ("Zoo", vec!["Cat", "Ant"]));
}

#[test]
fn cards_of_one_title_show_their_subfolder() {
    let mut player = Player::at_the_menu();
    for (file, text) in [("anna/room.txt", HALL), ("ben/room.txt", HALL), ("cleo/ice.txt", ICE)] {
        let path = player.path("class").join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    player.reopen(Some("class"));
    assert!(player.reads("anna") && player.reads("ben") && !player.reads("cleo"));
}

#[test]
fn a_win_in_test_play_stays_with_the_draft() {
    let mut player = Player::playing(HALL);
    player.keys("E Enter → → ← ← ↓ → → Esc");
    let draft = player.app.cx.store.drafts::<crate::draft::DraftBoard>().boards.pop().unwrap();
    assert_eq!(draft.level().unwrap().notes.solution, Some(dirs("rrlldrr")));
}
