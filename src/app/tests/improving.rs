//! Improving one's own solution.

use super::*;
use crate::session::{Provenance, RecordKind};

pub const YARD: &str = "#######\n#     #\n#@$  .#\n#     #\n#######\n";
/// Three pushes, with two steps wasted before the first and before the last.
const WASTEFUL: &str = "↑ ↓ → → ↑ ↓ →";

fn record(player: &mut Player) -> (String, Provenance) {
    let board = player.game().session().level().board.clone();
    let best = player.app.cx.store.saved_games(&board).best(RecordKind::Moves).cloned().unwrap();
    (best.lurd, best.provenance)
}

#[test]
fn a_win_is_improved_place_by_place_and_kept_only_if_asked() {
    let mut player = Player::playing(YARD);
    assert!(player.keys("I").contains("Win this level first"));
    player.keys(WASTEFUL);
    let said = player.keys("I");
    assert!(
        said.contains("4 moves fewer! No solution has fewer moves. Shortcut 1 of 2, from move 1 to move 2"),
        "{said}"
    );
    assert!(player.keys("→").contains("Shortcut 2 of 2, from move 5 to move 6: 2 moves fewer"));
    player.keys("Esc");
    assert_eq!(record(&mut player), ("udRRudR".to_owned(), Provenance::Played));
    player.keys("I");
    assert!(player.keys("Enter").contains("Kept as your record for moves and pushes"));
    assert_eq!(record(&mut player), ("RRR".to_owned(), Provenance::Optimised));
    assert_eq!(player.lurd(), "udRRudR");
}

#[test]
fn an_improvement_found_in_a_turned_view_is_kept_the_right_way_up() {
    let mut player = Player::playing(YARD);
    player.keys(WASTEFUL);
    player.keys("T");
    assert!(player.keys("I").contains("4 moves fewer!"));
    player.keys("Enter T T T");
    assert_eq!(record(&mut player), ("RRR".to_owned(), Provenance::Optimised));
}

#[test]
fn a_perfect_game_is_called_so() {
    let mut player = Player::playing(YARD);
    player.keys("→ → →");
    assert!(player.keys("I").contains("No solution has fewer moves than yours."));
    assert!(player.keys("Tab").contains("No solution has fewer pushes than yours."));
    assert!(player.keys("Enter").starts_with("won"));
}

/// In the list of a collection of three levels, of which two are solved, and slowly.
pub fn with_slow_records() -> Player {
    let longer = YARD.replace("##\n", "###\n").replace(" #\n", "  #\n").replace(".#", " .#");
    let text = format!("A\n{YARD}Solution: udRRudR\n\nB\n{longer}Solution: udRRRR\n\nC\n#####\n#@$.#\n#####\n");
    let mut player = Player::playing(&text);
    player.keys("Enter");
    player
}

#[test]
fn a_collection_is_improved_while_a_level_is_played_and_the_gains_are_kept() {
    let mut player = with_slow_records();
    assert!(player.keys("I").contains("the 2 levels that you have solved"));
    player.press("Enter");
    assert!(player.screen().contains("Improving “level”: 1 of 2"));
    assert!(player.keys("Home Enter").starts_with("playing"));
    assert_eq!(record(&mut player), ("RRR".to_owned(), Provenance::Optimised));
    assert!(player.keys("Esc").contains("new records on 2 of the 2 tried, with 6 moves saved"));
    assert!(player.keys("I Enter").contains("Nothing shorter was found"));
}

#[test]
fn improving_a_collection_can_be_stopped() {
    let mut player = with_slow_records();
    assert!(player.keys("I Enter I").contains("with 0 tried"));
    assert!(player.app.cx.improver.is_none());
}
