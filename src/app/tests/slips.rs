//! One slip of a finger neither ends the program nor costs anything.

use super::*;
use crate::app::input::{Command, Input};

impl Player {
    fn wait_a_minute(&mut self) {
        (0..60).for_each(|_| self.app.advance(1.0));
    }

    /// Clicks a pixel twice, with this many frames between.
    fn click_twice(&mut self, at: Point, frames: usize) {
        self.drag((at.x, at.y), (at.x, at.y));
        for _ in 0..frames {
            self.frame();
        }
        self.click_at(at);
    }
}

#[test]
fn q_asks_in_a_game_under_way_and_waits_for_the_answer() {
    let mut player = Player::playing(HALL);
    assert_eq!(player.keys("→ Q"), "quit: You have made 1 move in this game. If you quit, your place is kept.");
    player.press("Q W A");
    player.wait_a_minute();
    assert!(!player.app.has_quit());
    assert!(player.keys("Esc").starts_with("playing") && player.lurd() == "R");
    player.press("Q Enter");
    assert!(player.app.has_quit());
}

#[test]
fn q_asks_after_an_undo_to_the_start() {
    assert_eq!(Player::playing(HALL).keys("→ Z Q"), "quit: Everything is saved.");
}

#[test]
fn a_button_names_enter_only_while_enter_presses_it() {
    let mut player = Player::playing(HALL);
    player.keys("→ Q");
    assert!(player.reads("Enter"));
    player.keys("→");
    assert!(!player.reads("Enter"));
}

#[test]
fn the_town_opens_on_a_room_still_to_win_when_another_game_was_played_last() {
    let mut player = Player::at_the_menu();
    player.keys("Enter");
    player.win_at_par();
    player.keys("Esc Tab Enter → Esc");
    player.reopen(None);
    player.click("Town");
    player.keys("Enter");
    assert_eq!(player.game().level.level_ref.index, 1);
}

#[test]
fn ctrl_q_needs_no_answer_and_nor_does_q_before_the_first_move() {
    for keys in ["→ Ctrl+Q", "Q"] {
        let mut player = Player::playing(HALL);
        player.press(keys);
        player.wait_a_minute();
        assert!(player.app.has_quit(), "{keys}");
    }
}

#[test]
fn the_close_button_asks_only_while_work_is_unsaved() {
    let mut player = Player::playing(HALL);
    player.keys("→");
    assert!(!player.app.has_unsaved_work());
    player.app.input(Input::Close);
    assert!(player.app.has_quit());

    let mut player = Player::playing(HALL).with_a_failing_disk();
    player.keys("→");
    assert!(player.app.has_unsaved_work());
    player.app.input(Input::Close);
    player.app.input(Input::Close);
    player.wait_a_minute();
    assert!(!player.app.has_quit());
    player.assert_shows("Quit without saving?");
    assert!(player.keys("Esc").starts_with("playing"), "two clicks asked once");
    player.app.input(Input::Close);
    player.press("Y");
    assert!(player.app.has_quit());
}

#[test]
fn a_key_that_shows_a_solution_asks_in_a_game_under_way() {
    for (key, scene) in [("P", "watching"), ("O", "watching"), ("I", "improving")] {
        let mut player = Player::playing(HALL);
        player.keys("↓ ↑ → → ← ← ↓ → → R →");
        assert_eq!(player.keys(key), "spoiler: That gives the answer away, and this attempt can then earn no star.");
        assert!(player.keys("Esc").starts_with("playing"), "{key}");
        assert!(!player.game().session().aids().hinted, "{key}");
        assert!(player.keys(&format!("{key} Enter")).starts_with(scene), "{key}");
        assert!(player.game().session().aids().hinted, "{key}");
    }
    assert!(Player::playing(MAZE).keys("↓ P").contains("can then earn no medal"));
}

#[test]
fn the_second_click_of_a_double_click_stays_off_the_next_screen() {
    // Every button and card of two screens, whatever lies under it on the next.
    let mut screens_left = 0;
    for keys in ["", "Enter →"] {
        let open = || {
            let mut player = Player::at_the_menu();
            player.resize(640.0, 480.0);
            player.keys(keys);
            player
        };
        let mut model = open();
        let before = model.describe();
        for (rect, control) in &model.app.frame.controls {
            let (mut once, mut twice) = (open(), open());
            once.click_at(rect.centre());
            let scene = |player: &mut Player| player.describe().split(':').next().unwrap().to_owned();
            if !before.starts_with(&scene(&mut once)) {
                twice.click_twice(rect.centre(), 6);
                assert_eq!(twice.describe(), once.describe(), "{control:?}");
                screens_left += 1;
            }
        }
    }
    assert!(screens_left >= 5, "{screens_left}");
}

#[test]
fn a_second_click_counts_on_the_same_screen_or_after_a_pause() {
    let mut player = Player::playing(HALL);
    player.keys("→ → ← Z");
    let undo = player.rect_of(Target::Command(Command::Undo)).centre();
    player.click_twice(undo, 6);
    assert_eq!(player.lurd(), "");

    let mut player = Player::at_the_menu();
    player.resize(640.0, 480.0);
    let play = player.rect_of(Target::Command(Command::Confirm)).centre();
    player.click_twice(play, 6);
    assert!(player.describe().starts_with("playing"));
    player.keys("Esc");
    player.click_twice(play, 40);
    assert!(player.describe().starts_with("picker"), "Menu lies where Play did");
}
