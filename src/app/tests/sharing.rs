//! Handing levels on, with a solution or without.

use super::*;
use crate::format;

#[test]
fn the_starting_board_is_copied_upright_with_only_the_players_own_solution() {
    let board = "######\n#@$ .#\n######\nTitle: Hall\n";
    let mut player = Player::playing(&format!("{board}Solution: RR\n"));
    assert!(player.keys("T ↓ Ctrl+F").contains("no solution to this level yet"));
    player.keys("Ctrl+A");
    assert_eq!(player.app.cx.clipboard.get().as_deref(), Some(board));
    player.keys("↑ ↓ ↓");
    assert!(player.keys("Ctrl+F").contains("with your solution"));
    let text = player.app.cx.clipboard.get().unwrap();
    assert!(text.starts_with(board) && text.trim_end().ends_with("RlrR"), "{text}");
}

#[test]
fn every_game_is_copied_as_a_level_that_reads_back() {
    for text in [ICE, MAZE, "A,B,I,H\n.,.,.,.\n"] {
        let mut player = Player::playing(text);
        player.keys("↓ Ctrl+A");
        let copy = format::read_text(&player.app.cx.clipboard.get().unwrap(), "").unwrap();
        let loaded = copy.entries[0].as_ref().unwrap();
        assert!(loaded.save.is_none() && loaded.level.board.id() == player.game().level.id, "{text}");
    }
}

#[test]
fn a_collection_is_exported_without_its_solutions() {
    let mut player = Player::playing(BOOK);
    player.keys("Enter Ctrl+X Enter");
    let file = format::read_file(&player.path("level-levels.sok")).unwrap();
    assert_eq!(file.entries.iter().flatten().filter(|loaded| loaded.games.all().is_empty()).count(), 2);
}
