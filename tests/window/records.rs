//! Moving in from another Sokoban program.

use crate::desktop::{Desktop, wait_until};

const BOOK: &str = "Hall\r\n\r\n######\r\n#@$ .#\r\n#    #\r\n######\r\n\r\nSolution/Moves 4/2\r\nduRR\r\n\r\n\
    Porch\r\n\r\n#####\r\n#@$.#\r\n#####\r\n";

#[test]
fn solutions_are_taken_in_a_record_is_beaten_and_another_program_gets_it() {
    let desktop = Desktop::new();
    desktop.write("book.sok", BOOK);
    let mut game = desktop.start(&["book.sok"]);
    game.expect("This file has 1 solution.");
    game.press("Return");
    game.expect("new records on 1 level");
    let is_best = |moves: &str| (desktop.progress("book.sok")["best_moves_solution"] == moves).then_some(());
    wait_until("the import is stored", || is_best("duRR"));

    game.press("Home Return Right Right");
    game.expect("You won in 2 moves.");
    wait_until("the record is stored", || is_best("RR"));
    game.press("x");
    game.expect("Copied the solution: 2 moves, 2 pushes.");
    assert_eq!(desktop.clipboard(), "RR");
}
