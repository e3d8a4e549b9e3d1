//! Playing a room from both ends.

use crate::desktop::{Desktop, wait_until};

#[test]
fn a_forward_and_a_reverse_game_meet_in_the_middle() {
    let desktop = Desktop::new();
    desktop.write("lane.sok", "#########\n#@$   . #\n#########\n");
    let mut game = desktop.start(&["lane.sok"]);
    game.expect("playing");
    game.press("Right Right u");
    game.expect("Until your first pull");
    game.press("Right Right Right Right shift+Left shift+Left");
    game.expect("Your forward and reverse games meet!");
    game.press("Return");
    game.expect("You won in 4 moves.");
    wait_until("the record is stored", || {
        (desktop.progress("lane.sok")["best_moves_solution"] == "RRRR").then_some(())
    });
}
