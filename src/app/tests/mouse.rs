use super::*;
use crate::app::input::action::{Input, Part};
use crate::session::SideMark;
use crate::testing::side;

#[test]
fn a_click_walks_there_and_one_undo_comes_back() {
    let mut player = Player::playing(HALL);
    player.click_at(player.tile(3, 3));
    assert_eq!(player.lurd(), "ddrr");
    player.click("Undo");
    assert_eq!(player.lurd(), "");
}

#[test]
fn a_box_is_pushed_by_a_drag_or_by_two_clicks() {
    let mut player = Player::playing(HALL);
    let (from, to) = (player.tile(1, 2), player.tile(1, 4));
    player.drag((from.x, from.y), (to.x, to.y));
    player.click_at(player.tile(2, 2));
    player.click_at(player.tile(2, 5));
    assert_eq!(player.describe(), "playing: The box cannot be pushed there.", "the way there crosses a home");
    player.click_at(player.tile(2, 2));
    player.click_at(player.tile(2, 4));
    assert_eq!(player.describe(), "won: Congratulations! You won in 7 moves.");
}

#[test]
fn in_warp_and_maze_a_click_gives_a_direction_and_near_a_side_a_mark() {
    let mut player = Player::playing(ICE);
    player.click_at(player.tile(0, 1));
    assert_eq!(player.lurd(), "u");

    let mut player = Player::playing(CLUE_MAZE);
    player.click_at(player.tile(2, 0));
    player.click_at(player.tile(1, 1).toward(player.tile(2, 1), 0.45));
    assert_eq!(player.lurd(), "d");
    assert_eq!(player.game().session().discoveries().marks.get(&side("b2|c2")), Some(&SideMark::Wall));
}

#[test]
fn the_history_bar_and_the_wheel_scrub() {
    let mut player = Player::playing(HALL);
    player.keys("↓ ↓ → →");
    let bar = player.rect_of(Target::Part(Part::History, 0));
    player.drag((bar.right() - 1.0, bar.centre().y), (bar.centre().x, 0.0));
    assert_eq!(player.lurd(), "dd");
    player.app.input(Input::Wheel(-1.0));
    assert_eq!(player.lurd(), "ddr");
}

#[test]
fn a_key_on_the_help_sheet_is_a_button() {
    let mut player = Player::playing(HALL);
    player.click("All keys");
    player.click("Settings");
    assert!(player.describe().starts_with("settings"));
}
