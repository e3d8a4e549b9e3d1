//! Drawing a level with the mouse.

use crate::desktop::{Desktop, wait_until};

/// The middle of a tile of the standard room, in the 1280×800 window.
fn tile(row: u32, col: u32) -> (u32, u32) {
    (310 + 38 * col, 122 + 38 * row)
}

/// A row of the palette: wall, box, home, mover.
fn brush(number: u32) -> (u32, u32) {
    (116, 106 + 56 * number)
}

#[test]
fn a_room_is_drawn_judged_tried_saved_and_found_after_a_restart() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[]);
    game.press("e");
    game.expect("editor: Not a level yet");
    for (number, col) in [(4, 3), (2, 4), (3, 7)] {
        game.click(brush(number));
        game.click(tile(7, col));
    }
    game.expect("editor: Solvable 3 par");
    game.click(brush(1));
    game.drag(tile(1, 6), tile(13, 6));
    game.expect("editor: Impossible");
    game.drag(tile(7, 7), tile(7, 5));
    game.expect("editor: Solvable 1 par");

    game.press("Return");
    game.expect("playing:");
    game.press("Right");
    game.expect("You won in 1 move.");
    game.press("Escape");
    game.expect("editor: Solvable 1 par");
    game.press("ctrl+s");
    game.type_text("Short haul");
    game.press("Return");
    game.expect("Saved to My levels as “Short haul”.");
    game.press("ctrl+q");
    assert!(game.ended().0.success());

    let mut game = desktop.start(&[]);
    game.press("shift+Tab End F2");
    game.expect("rename");
    game.press("Escape Return");
    game.expect("playing:");
    game.press("Right");
    game.expect("You won in 1 move.");
}

#[test]
fn a_draft_that_is_no_level_yet_outlives_a_kill() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[]);
    game.press("e 2 space Right space");
    game.expect("No mover, 2 boxes, no home.");
    let kept = || std::fs::read_to_string(desktop.path("home/draft.json")).ok().filter(|json| json.contains("$$"));
    wait_until("the draft is on disk", kept);
    drop(game);

    let mut game = desktop.start(&[]);
    game.press("e Up");
    game.expect("No mover, 2 boxes, no home.");
}
