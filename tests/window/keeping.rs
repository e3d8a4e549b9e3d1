//! No way of leaving loses a move.

use std::time::Duration;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::HALL;
use crate::desktop::{BINARY, Desktop, Running, wait_until};

#[test]
fn after_each_of_fifty_kills_the_store_holds_a_prefix_of_the_moves() {
    let (desktop, mut random) = (Desktop::new(), Pcg32::new(7, 7));
    desktop.write("hall.txt", HALL);
    let mut kept = String::new();
    for _ in 0..50 {
        // Rounds that end where they begin; a kill can stop one part way, so each run first undoes to a round's end.
        let stray = kept.len() % 4;
        let rounds: String = (0..10).map(|_| ["dduu", "dudu"][random.next_u32() as usize % 2]).collect();
        let keys = std::iter::repeat_n("z", stray)
            .chain(rounds.chars().map(|letter| if letter == 'd' { "Down" } else { "Up" }));
        let game = desktop.start(&["hall.txt"]);
        let mut typist = Running(desktop.command("xdotool").args(["key", "--delay", "10"]).args(keys).spawn().unwrap());
        // This sleep waits for nothing: it picks the moment of the kill.
        std::thread::sleep(Duration::from_millis((random.next_u32() % 450).into()));
        drop(game);
        typist.0.wait().unwrap();

        let stored = desktop.progress("hall.txt")["history"].as_str().unwrap().to_owned();
        let base = &kept[..kept.len() - stray];
        assert!(stored.starts_with(base), "{stored} lost some of {base}");
        assert!(
            kept.starts_with(&stored) || format!("{base}{rounds}").starts_with(&stored),
            "{stored} was never played"
        );
        kept = stored;
    }
    assert!(!kept.is_empty(), "no kill came late enough to test anything");
}

#[test]
fn the_close_button_keeps_the_last_move() {
    let desktop = Desktop::new();
    desktop.write("hall.txt", HALL);
    let _manager = desktop.manage_windows();
    let mut game = desktop.start(&["hall.txt"]);
    desktop.xdotool(&["search", "--sync", "--name", "Mr. Mover", "windowactivate", "--sync"]);
    game.press("Right Up");
    game.expect("I cannot move up");
    desktop.wmctrl(&["-c", "Mr. Mover"]);
    assert!(game.ended().0.success());
    assert_eq!(desktop.progress("hall.txt")["history"], "r");
}

#[test]
fn the_close_button_asks_first_when_a_move_could_not_be_stored() {
    let desktop = Desktop::new();
    desktop.write("hall.txt", HALL);
    desktop.write("home", "a file where the data folder should be");
    let _manager = desktop.manage_windows();
    let mut game = desktop.start(&["hall.txt"]);
    desktop.xdotool(&["search", "--sync", "--name", "Mr. Mover", "windowactivate", "--sync"]);
    game.press("Right Up");
    game.expect("I cannot move up");
    desktop.wmctrl(&["-c", "Mr. Mover"]);
    game.expect("quit:");
    game.press("Escape");
    game.expect("playing:");
    desktop.wmctrl(&["-c", "Mr. Mover"]);
    game.expect("quit:");
    game.press("y");
    assert!(game.ended().0.success());
}

#[test]
fn a_size_given_by_the_window_manager_is_kept_and_stored() {
    let desktop = Desktop::new();
    let _game = desktop.start(&[]);
    desktop.xdotool(&["search", "--name", "Mr. Mover", "windowsize", "900", "600"]);
    let settings = || std::fs::read_to_string(desktop.path("home/settings.json")).ok();
    wait_until("the size is stored", || settings().filter(|json| json.replace([' ', '\n'], "").contains("[900,600]")));
    let mut geometry = desktop.command("xdotool");
    let output = geometry.args(["search", "--name", "Mr. Mover", "getwindowgeometry"]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("900x600"), "{output:?}");
}

#[test]
fn the_size_of_a_maximised_window_is_not_stored() {
    let desktop = Desktop::new();
    desktop.write("hall.txt", HALL);
    let _manager = desktop.manage_windows();
    let mut game = desktop.start(&["hall.txt"]);
    desktop.xdotool(&[
        "search",
        "--sync",
        "--name",
        "Mr. Mover",
        "windowactivate",
        "--sync",
        "windowsize",
        "900",
        "600",
    ]);
    let settings = || Some(std::fs::read_to_string(desktop.path("home/settings.json")).ok()?.replace([' ', '\n'], ""));
    wait_until("the size is stored", || settings().filter(|json| json.contains("[900,600]")));
    desktop.wmctrl(&["-r", "Mr. Mover", "-b", "add,maximized_vert,maximized_horz"]);
    wait_until("the window has grown", || {
        let mut geometry = desktop.command("xdotool");
        let output = geometry.args(["search", "--name", "Mr. Mover", "getwindowgeometry"]).output().unwrap();
        (!String::from_utf8_lossy(&output.stdout).contains("900x600")).then_some(())
    });
    game.press("Up");
    game.expect("I cannot move up");
    desktop.wmctrl(&["-c", "Mr. Mover"]);
    assert!(game.ended().0.success());
    assert!(settings().unwrap().contains("[900,600]"), "{:?}", settings());
}

#[test]
fn under_nohup_the_game_outlives_its_terminal_and_still_ends_when_told_to() {
    let desktop = Desktop::new();
    desktop.write("hall.txt", HALL);
    let mut nohup = desktop.command("/usr/bin/nohup");
    nohup.arg(BINARY);
    let mut game = desktop.start_by(nohup, &["hall.txt"], &[]);
    let id = game.process.0.id();
    let send = |signal| {
        assert!(desktop.command("sh").arg("-c").arg(format!("kill -{signal} {id}")).status().unwrap().success())
    };
    send("HUP");
    game.press("Right Up");
    game.expect("I cannot move up");
    send("TERM");
    assert!(game.ended().0.success());
    assert_eq!(desktop.progress("hall.txt")["history"], "r");
}
