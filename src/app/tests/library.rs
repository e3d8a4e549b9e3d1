//! The library, and finding one's way in a collection.

use std::fs;

use super::*;
use crate::library::Profile;
use crate::store::Store;

/// Level `n` is won with `first + n` steps to the right.
fn corridors(header: &str, first: usize, levels: usize) -> String {
    let level = |n: usize| {
        let wall = "#".repeat(first + n + 4);
        format!("; {n}\n{wall}\n#@{}$.#\n{wall}\nRemark: corridor {n}\n\n", " ".repeat(first + n - 1))
    };
    format!("{header}\n\n{}", (1..=levels).map(level).collect::<String>())
}

/// With the library open on a folder of two collections.
pub fn with_a_library() -> Player {
    let mut player = Player::at_the_menu();
    fs::create_dir_all(player.path("sets/more")).unwrap();
    let header = "Title: Alder\nAuthor: Ann\n:: how the format works\n; Three easy ones.";
    fs::write(player.path("sets/alder.sok"), corridors(header, 0, 3)).unwrap();
    fs::write(player.path("sets/more/birch.sok"), corridors("Author: Ben", 3, 12)).unwrap();
    player.reopen(Some("sets"));
    player
}

fn place(player: &Player) -> (String, usize) {
    let level = &player.game().level.level_ref;
    (level.pack.title.clone(), level.index + 1)
}

#[test]
fn a_folder_lists_its_collections_with_what_is_solved_and_is_kept() {
    let mut player = with_a_library();
    player.assert_shows("Alder by Ann 0 of 3 solved birch by Ben 0 of 12 solved");
    player.keys("→ Enter");
    player.keys("Enter");
    assert_eq!(place(&player), ("birch".to_owned(), 1));
    assert!(player.keys("→ → → →").starts_with("won"));
    player.keys("Esc Esc");
    player.assert_shows("birch by Ben 1 of 12 solved");
    player.reopen(None);
    player.keys("Esc");
    player.click("Library");
    player.assert_shows("1 of 15 solved");
}

#[test]
fn a_search_finds_levels_by_their_collection_and_their_own_number() {
    let mut player = with_a_library();
    player.keys("/ B I R C H");
    player.assert_shows("12 found");
    player.keys("Space 2");
    assert!(player.reads("1 found") && !player.reads("11 found"));
    player.keys("Enter");
    assert_eq!(place(&player), ("birch".to_owned(), 2));
}

#[test]
fn a_folder_opened_as_one_list_is_searched_by_file() {
    let mut player = with_a_library();
    player.keys("Ctrl+Enter");
    player.assert_shows("15 levels");
    player.keys("/ B I R C H");
    player.assert_shows("12 found");
}

#[test]
fn one_key_leads_to_the_next_unsolved_level_and_the_filter_hides_the_rest() {
    let mut player = with_a_library();
    player.keys("Ctrl+G");
    player.keys("] → → Esc F3");
    player.assert_shows("2 levels");
    player.keys("Home Ctrl+G → Ctrl+G");
    assert_eq!(place(&player), ("Alder".to_owned(), 3));
    assert!(player.keys("→ → → Ctrl+G").contains("No other level"));
    player.keys("Esc Esc F3");
    assert!(player.reads("birch") && !player.reads("Alder"));
    player.keys("F3");
    assert!(!player.reads("birch") && player.reads("Alder"));
}

#[test]
fn the_notes_of_a_level_and_of_its_collection_can_be_read() {
    let mut player = with_a_library();
    assert!(player.keys("Ctrl+J").starts_with("notes"));
    assert!(player.reads("Three easy ones.") && !player.reads("format"));
    player.keys("Esc Ctrl+G");
    player.keys("Ctrl+J");
    assert!(player.reads("Remark: corridor 1") && player.reads("Three easy ones."));
}

#[test]
fn a_folder_can_be_removed_and_put_back_and_may_be_missing() {
    let mut player = with_a_library();
    assert!(player.keys("Del").contains("Its files are untouched"));
    assert!(player.app.cx.library.profile().folders().is_empty());
    player.keys("Z");
    player.assert_shows("Alder");
    player.reopen(Some("sets/more"));
    assert_eq!(player.app.cx.library.profile().folders(), [player.path("sets")]);
    fs::rename(player.path("sets"), player.path("away")).unwrap();
    player.keys("Esc");
    player.click("Library");
    player.assert_shows("No levels found here");
}

#[test]
fn another_data_folders_library_is_merged() {
    let player = with_a_library();
    player.app.cx.store.flush();
    let mut store = Store::open(player.path("other-home"));
    store.merge_folder::<Profile>(&player.path("home"));
    assert_eq!(store.read::<Profile>().folders(), [player.path("sets")]);
}

#[test]
fn a_typed_folder_is_the_one_that_is_opened_and_its_search_ignores_accents() {
    let mut player = Player::at_the_menu();
    let folder = player.path("elsewhere");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("one.sok"), corridors("Author: François Martí\n\n", 1, 3)).unwrap();
    std::fs::write(folder.join("two.sok"), corridors("Author: Ann\n\n", 4, 2)).unwrap();
    player.keys("Ctrl+O");
    player.type_text(&format!("{}/", folder.display()));
    player.keys("Ctrl+Enter");
    player.assert_shows("Ann");
    player.keys("/ F R A N C O I S");
    assert!(player.reads("François Martí") && !player.reads("Ann"), "{}", player.screen());
}
