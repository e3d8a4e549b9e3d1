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

#[test]
fn a_drag_goes_on_outside_the_window_and_ends_where_it_is_released() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[]);
    // The screen's left edge is then outside the window.
    desktop.xdotool(&["search", "--name", "Mr. Mover", "windowmove", "100", "0"]);
    let point_at = |(x, y): (u32, u32)| desktop.xdotool(&["mousemove", &(x + 100).to_string(), &y.to_string()]);
    let leave_by = |row| desktop.xdotool(&["mousemove", "50", &tile(row, 0).1.to_string()]);
    game.press("e 2");
    game.expect("editor: Not a level yet");

    point_at(tile(7, 3));
    desktop.xdotool(&["mousedown", "1"]);
    game.expect("1 box,");
    leave_by(7);
    game.expect("4 boxes,");
    point_at(tile(7, 4));
    game.expect("5 boxes,");
    leave_by(7);
    desktop.xdotool(&["mouseup", "1"]);

    // With the drag over, the way back paints nothing.
    point_at(tile(7, 8));
    point_at(tile(7, 9));
    game.press("3");
    game.click((tile(9, 9).0 + 100, tile(9, 9).1));
    game.expect("5 boxes, 1 home");
}
