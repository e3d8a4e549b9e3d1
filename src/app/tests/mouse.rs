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
fn a_trackpads_small_scrolls_do_what_one_notch_does() {
    // The town's rooms, the editor's zoom, a game's history and a replay.
    for (plays, keys, notch) in [(false, "", -1.0), (false, "E", 1.0), (true, "→ → ↓", 1.0), (true, "→ P Enter", 1.0)]
    {
        let [unturned, by_notch, by_eighths] = [0_u8, 1, 8].map(|parts| {
            let mut player = if plays { Player::playing(HALL) } else { Player::at_the_menu() };
            player.keys(keys);
            (0..parts).for_each(|_| player.app.input(Input::Wheel(notch / f32::from(parts))));
            player.settle();
            (player.screen(), player.app.frame.quads.iter().map(|quad| quad.screen).collect::<Vec<_>>())
        });
        assert!(by_notch != unturned, "a notch does nothing after {keys:?}");
        assert!(by_eighths == by_notch, "after {keys:?}");
    }
}

#[test]
fn a_key_on_the_help_sheet_is_a_button() {
    let mut player = Player::playing(HALL);
    player.click("Help");
    player.click("All the other keys");
    player.click("Settings");
    assert!(player.describe().starts_with("settings"));
}
