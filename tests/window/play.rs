//! Each game from start to win, by keys, by hints and by mouse.

use std::path::Path;

use crate::HALL;
use crate::desktop::{BINARY, Desktop};

#[test]
fn from_the_menu_to_the_win_screen() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[]);
    game.expect("picker:");
    game.press("Return Up");
    game.expect("playing: I cannot move up right now!");
    game.press("Right Right Right");
    game.expect("won: I shall put the kettle on");
    game.press("Return Right q");
    game.expect("quit: You have made");
    game.press("Return");
    let (status, printed) = game.ended();
    assert!(status.success());
    assert_eq!(printed, "You forfeited this game for now, after 1 move. Your place is kept.\n");
}

#[test]
fn warp_and_maze_are_won() {
    let desktop = Desktop::new();
    desktop.write("warp.txt", "> . C F\n. X . v\n^ . < X\nS > . ^\n");
    desktop.write("maze.txt", "maze 2\na1|a2\n");
    let mut game = desktop.start(&["warp.txt"]);
    game.press("Up Right");
    game.expect("won: Congratulations! You won in 2 moves.");
    game.press("ctrl+o");
    game.type_text("maze.txt");
    game.press("Return d");
    game.expect("playing: Oof! A wall.");
    game.press("S Right");
    game.expect("won: Congratulations! You won in 2 moves.");
}

#[test]
fn a_room_of_ice_is_previewed_and_won() {
    let desktop = Desktop::new();
    desktop.write("rink.txt", "X,X ,X,X ,X ,X\nX,I ,I,I ,IH,X\nX,IA,I,IB,IB,X\nX,I , ,IH,  ,X\nX,X ,X,X ,X ,X\n");
    let mut game = desktop.start(&["rink.txt"]);
    game.expect("playing:");
    // Had the preview been played, these nine moves would not win.
    game.press("shift+Right Down Right Right Up Down Left Up Right Down");
    game.expect("won: Congratulations! You won in 9 moves.");
}

#[test]
fn a_lost_level_is_rewound_and_won_by_hints_alone() {
    let desktop = Desktop::new();
    desktop.write("hall.txt", HALL);
    let mut game = desktop.start(&["hall.txt"]);
    game.press("Right Down h");
    game.expect("Press B to rewind");
    game.press("b");
    game.expect("lost the game");
    game.press(&"h ".repeat(20));
    game.expect("won:");
}

#[test]
fn a_level_is_won_by_mouse_alone() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[]);
    game.click((282, 690));
    game.expect("playing:");
    game.drag((640, 413), (880, 413));
    game.expect("won:");
}

#[test]
fn five_hundred_keys_with_no_delay_are_applied_in_order() {
    let desktop = Desktop::new();
    desktop.write("hall.txt", HALL);
    let game = desktop.start(&["hall.txt"]);
    game.press_at_once(&"Down s Right d Left a Up w Down Up ".repeat(50));
    game.press("q Return");
    game.ended();
    assert_eq!(desktop.progress("hall.txt")["history"], "ddrrlluudu".repeat(50));
}

#[test]
fn a_held_key_repeats() {
    let desktop = Desktop::new();
    desktop.write("long.txt", "XXXXXXXXX\nXAB    HX\nXXXXXXXXX\n");
    let mut game = desktop.start(&["long.txt"]);
    desktop.xdotool(&["keydown", "Right"]);
    game.expect("won: Congratulations! You won in 5 moves.");
}

#[test]
fn a_rebound_key_is_kept_over_a_restart() {
    let desktop = Desktop::new();
    desktop.write("hall.txt", HALL);
    let game = desktop.start(&[]);
    game.press("F9 Tab Tab Down Down Down Return x ctrl+q");
    game.ended();
    let game = desktop.start(&["hall.txt"]);
    game.press("x");
    desktop.expect_history("hall.txt", "r");
}

#[test]
fn with_no_display_there_is_one_line_of_error() {
    for display in ["", "unix/:9999"] {
        let output =
            std::process::Command::new(BINARY).env("DISPLAY", display).env_remove("WAYLAND_DISPLAY").output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{error}");
        assert!(error.contains("display"), "{error}");
    }
}

#[test]
fn a_room_is_won_through_its_wardrobes() {
    let desktop = Desktop::new();
    desktop.write("door.txt", "X,X ,X,X,X ,X,X,X\nA,BW,H,X,*W,B,H,X\nX,X ,X,X,X ,X,X,X\n");
    let mut game = desktop.start(&["door.txt"]);
    game.expect("playing:");
    // The first push opens the wardrobes. Only they lead past the wall to the last box.
    game.press("Right Right");
    game.expect("won: Congratulations! You won in 2 moves.");
}

#[test]
fn the_window_speaks_the_systems_language_and_the_terminal_english() {
    let desktop = Desktop::new();
    desktop.write("hall.txt", HALL);
    let russian = [("LANGUAGE", Path::new("")), ("LC_ALL", Path::new("ru_RU.UTF-8"))];
    let mut game = desktop.start_with(&["hall.txt"], &russian);
    game.press("z");
    game.expect("Отменять нечего");
    let output = desktop.command(BINARY).envs(russian).args(["replay", "hall.txt", "u"]).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(printed.contains("I cannot move up right now!"), "{printed}");
}
