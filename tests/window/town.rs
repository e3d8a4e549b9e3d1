//! The start of the journey, as a new player meets it.

use mr_mover::internal::campaign::chapters;

use crate::desktop::{Desktop, wait_until};

/// A pane of the cottage's right-hand window, and its colour when dark and when lit.
const PANE: (usize, usize) = (182, 505);
const DARK: [u8; 3] = [0x23, 0x24, 0x47];
const LIT: [u8; 3] = [0xff, 0xd8, 0x66];

#[test]
fn from_first_launch_to_the_first_building_lit() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[]);
    game.expect("picker:");
    wait_until("the cottage is dark", || (desktop.pixel(PANE) == DARK).then_some(()));
    let cottage = chapters().iter().find(|chapter| chapter.key == "cottage").unwrap();
    for room in &cottage.levels[..cottage.building.unwrap().main_rooms] {
        game.press("Return");
        game.expect("playing:");
        let moves = room.notes.solution.as_ref().unwrap();
        game.press(&moves.iter().map(|&dir| ["Up ", "Right ", "Down ", "Left "][dir as usize]).collect::<String>());
        game.expect("won:");
    }
    game.press("Return");
    game.expect("thanks: THE COTTAGE IS LIT");
    game.press("Return");
    game.expect("picker:");
    game.press("q");
    game.ended();

    let mut game = desktop.start(&[]);
    game.expect("picker:");
    wait_until("the cottage is still lit", || (desktop.pixel(PANE) == LIT).then_some(()));
}
