//! What the play screen shows, and when.

use super::*;

/// One push sends the first box over the ice into the hole. The sofa and the second box are a push from home.
const HOUSE: &str = "X,X,X,X,X,X,X\nX,A,B,I,I,U,X\nX, ,L1,HL1,H, ,X\nX, ,B,H, , ,X\nX,X,X,X,X,X,X\n";

#[test]
fn redo_and_rewind_are_offered_only_while_they_matter() {
    let mut player = Player::playing(HALL);
    assert!(!player.reads("Redo") && !player.reads("Rewind"));
    player.keys("↓ Z");
    assert!(player.reads("Redo") && !player.reads("Rewind"));
    player.keys("↓ ↓ → → ↑ ← H");
    player.assert_shows("Rewind");
}

#[test]
fn the_client_names_what_a_box_unpacked_into_until_it_is_undone() {
    let mut player = Player::playing(&format!("{HALL}\nFurniture: bed\n"));
    player.keys("→ →");
    player.assert_shows("the bed");
    player.keys("Z");
    assert!(!player.reads("the bed"));
}

#[test]
fn a_refusal_is_in_the_voice_of_whoever_could_not_move() {
    let mut player = Player::playing(ICE);
    player.assert_shows("COACH PIP");
    player.keys("←");
    player.assert_shows("MR. MOVER");
    let mut player = Player::playing(MAZE);
    player.keys("↑");
    player.assert_shows("INSPECTOR NIBBS");
}

#[test]
fn the_rules_stand_beside_the_board_until_the_first_win() {
    let mut player = Player::playing(HALL);
    player.assert_shows("There is no pulling.");
    player.keys("→ → ← ← ↓ → →");
    player.reopen(Some("level.txt"));
    assert!(!player.reads("How to play"));
}

#[test]
fn every_element_is_animated_both_ways_and_comes_to_rest() {
    let mut player = Player::playing(HOUSE);
    for keys in ["→", "Z", "→ Z Y ← ↓ → ← ↓ →", "Z Z Z Z Z Z Z", "Y Y Y Y Y Y Y"] {
        player.press(keys);
        player.frame();
        assert!(player.game().view.is_moving(), "{keys}");
        player.settle();
        assert!(!player.game().view.is_moving(), "{keys}");
    }
    assert!(player.game().session().is_won());
}

#[test]
fn a_box_that_would_slide_for_ever_goes_round_once_and_stays() {
    let mut player = Player::playing("X,X,X,X,X,X\nX,A,B,>,v,X\nX,H, ,^,<,X\nX,X,X,X,X,X\n");
    player.press("→");
    player.frame();
    assert!(player.game().view.is_moving());
    player.settle();
    assert_eq!(player.lurd(), "");
}
