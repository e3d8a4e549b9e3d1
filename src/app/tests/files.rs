use super::*;

fn collection(levels: usize) -> String {
    let level = |n: usize| format!("Room {n}\n{0}\n#@${1}.#\n{0}\n\n", "#".repeat(n + 5), " ".repeat(n));
    (1..=levels).map(level).collect::<String>() + "Cellar\n#####\n# $.#\n#####\n"
}

#[test]
fn a_broken_file_says_why_and_another_can_be_typed() {
    let mut player = Player::playing("XXXXX\nXABHX\nXQ  X\nXXXXX\n");
    assert!(player.describe().starts_with("browser: level.txt line 3"), "{}", player.describe());
    player.type_text("missing.txt");
    assert!(player.keys("Enter").starts_with("browser: missing.txt"));
    std::fs::write(player.path("hall.txt"), HALL).unwrap();
    player.press("Ctrl+A");
    player.type_text("hall.txt");
    player.keys("Enter → →");
    assert_eq!(player.lurd(), "RR", "keys pressed while the file is read are kept");
}

#[test]
fn a_save_never_replaces_its_level_and_asks_before_replacing_another_file() {
    let mut player = Player::playing(HALL);
    player.keys("→ Ctrl+S");
    player.type_text("level.txt");
    assert!(player.keys("Enter").contains("never written over"));
    std::fs::write(player.path("notes.txt"), "precious").unwrap();
    player.press("Ctrl+A");
    player.type_text("notes.txt");
    player.keys("Enter Enter");
    assert_eq!(std::fs::read_to_string(player.path("notes.txt")).unwrap(), "precious");
    assert!(player.keys("Enter Y").starts_with("playing: Saved as"));
    assert_eq!(std::fs::read_to_string(player.path("level.txt")).unwrap(), HALL);

    player.keys("Z ↓ ↓");
    player.reopen(Some("notes.txt"));
    assert_eq!(player.lurd(), "R");
    player.keys("Z");
    assert_eq!(player.lurd(), "dd", "loading costs no progress");
}

#[test]
fn a_collection_is_listed_searched_and_there_again_next_time() {
    let mut player = Player::playing(&collection(30));
    assert!(player.reads("31 levels"));
    player.type_text("/cell");
    assert!(player.reads("Cannot be played"));
    assert!(player.keys("Enter").starts_with("picker: level line"), "{}", player.describe());
    player.keys("Esc 2 7 Enter →");
    player.reopen(None);
    player.keys("Enter");
    assert!(player.reads("Room 27"));
    assert_eq!(player.lurd(), "R");
}

#[test]
fn a_warning_is_seen() {
    assert!(Player::playing("X,X,X,X,X\nA,B,H\nX,X,X,X,X\n").describe().len() > "playing: ".len());
}

#[test]
fn pasted_moves_are_undoable_steps_and_a_copy_pastes_with_its_moves() {
    let mut player = Player::playing(HALL);
    player.app.cx.clipboard.set("> 2R\n> ll".to_owned());
    player.keys("Ctrl+V Z Ctrl+C");
    assert_eq!(player.lurd(), "RRl");
    let mut friend = Player::at_the_menu();
    friend.app.cx.clipboard.set(player.app.cx.clipboard.get().unwrap());
    friend.keys("Ctrl+V");
    assert_eq!(friend.lurd(), "RRl");
    friend.reopen(None);
    friend.keys("Enter");
    assert_eq!(friend.lurd(), "RRl", "a pasted level has no file, and is kept all the same");
}

#[test]
fn a_copy_of_the_level_in_play_is_pasted_in_place_and_plain_words_are_no_code() {
    let mut player = Player::at_the_menu();
    player.keys("Enter → Ctrl+C → Ctrl+V");
    assert!(player.lurd() == "r" && player.game().level.level_ref.next().is_some());
    player.app.cx.clipboard.set("hello there".to_owned());
    assert!(!player.keys("Ctrl+V").contains("code"));
}

#[test]
fn while_the_disk_fails_a_mark_stays_play_goes_on_and_quitting_asks_first() {
    let mut player = Player::playing(HALL).with_a_failing_disk();
    player.keys("→ →");
    assert_eq!(player.lurd(), "RR");
    for keys in ["F1", "Esc F9", "Esc"] {
        (0..30).for_each(|_| player.app.advance(1.0));
        assert!(player.keys(keys).contains("Not saved."), "{}", player.describe());
    }
    let farewell = player.keys("Q");
    assert!(
        farewell.starts_with("quit: You forfeited this game for now, after 2 moves. Your place could not be saved.")
    );
    player.press("Enter");
    (0..30).for_each(|_| player.app.advance(1.0));
    assert!(!player.app.has_quit(), "neither time nor Enter throws the game away");
    assert!(player.keys("Esc Q").contains("could not be saved"), "from the menu too");

    std::fs::remove_file(player.path("blocked")).unwrap();
    player.press("Esc Q");
    assert!(player.app.has_quit(), "once all is saved there is nothing to ask");
    player.app.advance(0.0);
    assert_eq!(player.app.alerts.unsaved, None);
}

#[test]
fn own_levels_are_renamed_deleted_and_brought_back() {
    let mut player = Player::at_the_menu();
    let level = crate::level::Level::new(crate::testing::warp("..F|S.."), "Rink");
    crate::store::MyLevels::new(&player.path("home")).save(&level).unwrap();
    player.keys("Shift+Tab End F2");
    player.type_text("Pond");
    player.keys("Enter");
    assert!(player.reads("Pond"));
    player.keys("Del");
    assert!(!player.reads("My levels"));
    player.keys("Z");
    assert!(player.reads("My levels"));
}
