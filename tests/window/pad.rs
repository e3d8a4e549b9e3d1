//! Playing with mocked gamepads. While one is in use, the trace ends with what has the focus, in square brackets.

use crate::HALL;
use crate::desktop::{Desktop, Game, wait_until};
use crate::mock_pads::{AXIS, KEY, MockPad, PLAYSTATION, SENSORS, Sockets, XBOX};

const SOUTH: u16 = 0x130;
const EAST: u16 = 0x131;
/// An Xbox pad's X, and a PlayStation pad's triangle.
const THIRD: u16 = 0x133;
const RIGHT_BUMPER: u16 = 0x137;
const START: u16 = 0x13b;
const D_PAD_DOWN: u16 = 0x221;

/// Steps on the Xbox pad's D-pad.
fn steer(pad: &mut MockPad, steps: &str) {
    for step in steps.chars() {
        let (axis, value) = (0x10 + u16::from("ud".contains(step)), if "lu".contains(step) { -1 } else { 1 });
        pad.report(&[(AXIS, axis, value), (AXIS, axis, 0)]);
    }
}

fn choose_action(game: &mut Game, pad: &mut MockPad, label: &str) {
    pad.tap(START);
    while !game.expect("help:").ends_with(&format!("[{label}]")) {
        steer(pad, "r");
    }
    pad.tap(SOUTH);
}

#[test]
fn a_pad_alone_wins_a_room_changes_a_setting_and_quits() {
    let desktop = Desktop::new();
    let sockets = Sockets::new(&desktop);
    let mut pad = sockets.plug_in(&XBOX);
    desktop.write("hall.txt", HALL);
    let mut game = desktop.start_with(&["hall.txt"], &sockets.variables());
    steer(&mut pad, "d");
    pad.tap(THIRD);
    // The stick, with a tremble and a lean toward the diagonal, makes one step.
    pad.report(&[
        (AXIS, 0, 21_000),
        (AXIS, 0, 18_000),
        (AXIS, 0, 30_000),
        (AXIS, 1, 28_000),
        (AXIS, 1, 0),
        (AXIS, 0, 0),
    ]);
    steer(&mut pad, "rlldrr");
    game.expect("won:");
    desktop.expect_history("hall.txt", "rrlldrr");

    choose_action(&mut game, &mut pad, "Settings");
    game.expect("settings:");
    pad.tap(RIGHT_BUMPER);
    steer(&mut pad, "r");
    let settings = || std::fs::read_to_string(desktop.path("home/settings.json")).ok();
    wait_until("the theme is stored", || settings().filter(|stored| stored.contains("high_contrast")));
    pad.tap(EAST);
    game.expect("won:");
    pad.tap(EAST);
    game.expect("picker:");
    choose_action(&mut game, &mut pad, "Quit");
    assert!(game.ended().0.success());
}

#[test]
fn pads_come_and_go_in_the_midst_of_play_and_each_is_named_by_its_own_buttons() {
    let desktop = Desktop::new();
    let sockets = Sockets::new(&desktop);
    desktop.write("hall.txt", HALL);
    let mut game = desktop.start_with(&["hall.txt"], &sockets.variables());
    let mut sensors = sockets.plug_in(&SENSORS);
    sensors.report(&[(AXIS, 0, 0), (AXIS, 0, 32_000), (AXIS, 0, 0)]);
    let (mut first, mut second) = (sockets.plug_in(&PLAYSTATION), sockets.plug_in(&XBOX));
    first.report(&[(KEY, D_PAD_DOWN, 1), (KEY, D_PAD_DOWN, 0)]);
    first.tap(THIRD);
    game.expect("Press △");
    steer(&mut second, "u");
    second.tap(THIRD + 1);
    game.expect("Press Ⓨ");

    // With the last pad gone, keys are named again.
    drop((first, second));
    game.expect("Press H");
    let mut again = sockets.plug_in(&XBOX);
    steer(&mut again, "r");
    desktop.expect_history("hall.txt", "dur");
}
