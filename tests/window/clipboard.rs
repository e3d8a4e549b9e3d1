//! Copying and pasting, with another program at the other end.

use crate::HALL;
use crate::desktop::Desktop;

#[test]
fn a_copied_game_reaches_another_program_and_comes_back() {
    let desktop = Desktop::new();
    desktop.write("hall.txt", HALL);
    let mut game = desktop.start(&["hall.txt"]);
    game.press("Down Down ctrl+c");
    game.expect("Copied");
    let copied = desktop.clipboard();
    assert!(copied.contains("Title: hall") && copied.contains("History: dd"), "{copied:?}");

    game.press("Home");
    desktop.expect_history("hall.txt", "");
    game.press("ctrl+v");
    desktop.expect_history("hall.txt", "dd");
}

#[test]
fn what_another_program_copied_outlives_keys_that_copy_nothing_and_is_pasted() {
    let desktop = Desktop::new();
    let level = "#####\n#@$.#\n#####\n";
    let _owner = desktop.copy(level);
    let mut game = desktop.start(&[]);
    game.press("ctrl+x ctrl+v");
    game.expect("playing:");
    game.press("Right");
    game.expect("You won in 1 move.");
    assert_eq!(desktop.clipboard(), level);
}

#[test]
fn a_held_ctrl_x_leaves_the_clipboard_alone_wherever_ctrl_is() {
    // The hardware codes of the left and the right Ctrl, of Caps Lock, and of X.
    for (layout, keys) in [("us", "37+53 105+53"), ("us -option ctrl:nocaps", "66+53")] {
        let desktop = Desktop::new();
        desktop.set_layout(layout);
        desktop.write("hall.txt", HALL);
        let _owner = desktop.copy("another program's");
        let mut game = desktop.start(&["hall.txt"]);
        game.press(&format!("{keys} Up"));
        game.expect("I cannot move up");
        assert_eq!(desktop.clipboard(), "another program's", "{layout}");

        game.press(&format!("Down ctrl+c {keys} Left"));
        game.expect("I cannot move left");
        assert!(desktop.clipboard().contains("History: d"), "{layout}");
    }
}

#[test]
fn a_held_ctrl_c_with_nothing_to_copy_leaves_the_clipboard_alone() {
    let desktop = Desktop::new();
    let _owner = desktop.copy("another program's");
    let mut game = desktop.start(&[]);
    game.press("ctrl+c ctrl+o");
    game.expect("browser:");
    assert_eq!(desktop.clipboard(), "another program's");
}
