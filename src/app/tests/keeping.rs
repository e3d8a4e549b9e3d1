//! Names of files, deleted sets and loaded snapshots: what the window promises about the player's work.

use std::fs;

use super::{HALL, Player};
use crate::level::{Level, Rules};
use crate::store::{LevelSets, MyLevels, Store};
use crate::testing::room;

#[test]
fn backspace_edits_only_the_name_and_an_empty_name_is_refused() {
    let mut player = Player::playing(HALL);
    let count =
        |player: &Player| fs::read_dir(player.path("")).unwrap().flatten().filter(|file| file.path().is_file()).count();
    let before = count(&player);
    player.keys("→ Ctrl+S Backspace Backspace Backspace");
    for name in ["", " ", ".sok", "nowhere/"] {
        player.keys("Ctrl+A Backspace");
        player.type_text(name);
        assert!(player.keys("Enter").contains("Type a name for the file first."), "{name:?}");
    }
    assert_eq!(count(&player), before);
    player.keys("Ctrl+A Backspace Backspace");
    player.type_text("here.txt");
    player.keys("Enter");
    assert!(player.path("here.txt").exists());
}

#[test]
fn one_undo_takes_back_a_snapshot_that_is_loaded_on_a_fresh_level() {
    let mut player = Player::playing("#######\n#     #\n# @$ .#\n#######\n\nSnapshot\nurr\n");
    assert!(player.keys("Ctrl+I L Enter").contains("Z takes the load back"));
    assert_eq!(player.lurd(), "urr");
    player.keys("Z");
    assert_eq!(player.lurd(), "");
}

fn with_a_set_of_one() -> Player {
    let mut player = Player::at_the_menu();
    for (title, rows) in [("Ant", "@$."), ("Bee", "@$ .")] {
        MyLevels::new(&player.path("home")).save(&Level::new(room(rows, Rules::Mover), title)).unwrap();
    }
    player.keys("Shift+Tab");
    player.click("My sets");
    player.keys("N Enter Enter");
    player
}

#[test]
fn a_deleted_set_comes_back_after_the_game_has_been_closed() {
    let mut player = with_a_set_of_one();
    player.keys("Del Esc");
    player.reopen(None);
    player.keys("Shift+Tab");
    player.click("My sets");
    assert!(!player.reads("Set 1"));
    player.keys("Z");
    assert!(player.reads("Set 1") && player.reads("1 level"));
}

#[test]
fn what_a_second_window_adds_to_the_open_set_stays() {
    let mut player = with_a_set_of_one();
    player.app.cx.store.flush();
    Store::open(player.path("home")).change(|all: &mut LevelSets| all.sets[0].levels.push("cat.txt".to_owned()));
    player.keys("Enter");
    let sets = player.app.cx.store.read::<LevelSets>().sets;
    assert_eq!(Vec::from_iter(sets.iter().map(|set| set.levels.len())), [3]);
}
