//! Other layouts, the keypad, and keys that belong to the system. Numbers are X11's hardware codes.

use crate::HALL;
use crate::desktop::{Desktop, wait_until};

#[test]
fn letter_keys_go_by_their_place_under_russian_greek_and_hebrew_layouts() {
    // The places of S, S, D, A, W, Z and C, and of the left Ctrl.
    let (moves, undo, copy) = ("39 39 40 38 25 40", "52", "37+54");
    for layout in ["ru", "gr", "il"] {
        let desktop = Desktop::new();
        desktop.set_layout(layout);
        desktop.write("hall.txt", HALL);
        let mut game = desktop.start(&["hall.txt"]);
        game.press(&format!("{moves} {undo} {copy}"));
        game.expect("Copied");
        desktop.expect_history("hall.txt", "ddrlu");
        assert!(desktop.clipboard().contains("ddrlu"), "{layout}");
    }
}

#[test]
fn a_text_field_takes_the_layouts_own_letters_and_its_dead_keys() {
    // On the French layout 34 is the dead circumflex, and 11 types é.
    for (layout, keys, name) in [("ru", "46 44 55", "дом"), ("fr", "41 34 26 28 11", "fêté")] {
        let desktop = Desktop::new();
        desktop.set_layout(layout);
        desktop.write(&format!("{name}.txt"), HALL);
        desktop.write("fete.txt", "not a level");
        let mut game = desktop.start(&[]);
        game.press("37+32");
        game.expect("browser:");
        game.press(&format!("{keys} Return Down"));
        desktop.expect_history(&format!("{name}.txt"), "d");
    }
}

#[test]
fn the_editors_digits_need_no_shift_on_a_french_layout() {
    let desktop = Desktop::new();
    desktop.set_layout("fr");
    let mut game = desktop.start(&[]);
    game.press("e 11 space Right space");
    game.expect("No mover, 2 boxes, no home.");
}

#[test]
fn the_keypad_moves_with_num_lock_off_and_on() {
    let desktop = Desktop::new();
    desktop.write("hall.txt", HALL);
    let game = desktop.start(&["hall.txt"]);
    game.press("88 88 85 Num_Lock 83 80");
    desktop.expect_history("hall.txt", "ddrlu");
}

#[test]
fn alt_f4_does_not_rewind() {
    let desktop = Desktop::new();
    desktop.write("hall.txt", HALL);
    let mut game = desktop.start(&["hall.txt"]);
    game.press("Right Down h");
    game.expect("Press B to rewind.");
    game.press("64+70 Left");
    desktop.expect_history("hall.txt", "rdl");
}

#[test]
fn a_server_with_no_glx_has_keys_by_place_the_clipboard_and_a_game_that_sleeps() {
    let desktop = Desktop::with_options(&["-extension", "GLX"]);
    desktop.set_layout("ru");
    desktop.write("hall.txt", HALL);
    let mut game = desktop.start(&["hall.txt"]);
    game.press("39 39 40 37+54");
    game.expect("Copied");
    assert!(desktop.clipboard().contains("History: ddr"));
    // The kernel counts each time that the main thread stops running, which a frame makes it do.
    let status = format!("/proc/{}/status", game.process.0.id());
    let switches = || {
        std::fs::read_to_string(&status)
            .unwrap()
            .lines()
            .filter(|line| line.contains("ctxt_switches"))
            .collect::<String>()
    };
    wait_until("the main thread sleeps for a tenth of a second", || {
        let before = switches();
        std::thread::sleep(std::time::Duration::from_millis(100));
        (switches() == before).then_some(())
    });
}
