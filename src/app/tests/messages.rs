//! What the line under the board says, read from what was drawn.

use super::*;
use crate::app::scenes::next::Next;
use crate::app::ui::notice::{Notice, Tone};
use crate::coach::WarningTime;

/// The last words of the news of a loss, so that finding them shows that none of it was cut.
const LOSS: &str = "Press B to rewind.";

fn warned_at_once() -> Player {
    let mut player = Player::playing(HALL);
    player.app.cx.settings.set_warning_time(WarningTime::AtOnce);
    player
}

#[test]
fn no_notice_hides_a_loss() {
    let notices = [
        ("↑", "I cannot move up right now!"),
        ("Y", "There is nothing to redo."),
        ("O", "Win this level first"),
        ("Ctrl+V", "The clipboard holds no text."),
        ("Ctrl+C", "Copied"),
        ("Ctrl+V", "That is this level."),
    ];
    for (width, height) in [(640.0, 480.0), (1280.0, 800.0)] {
        let mut player = warned_at_once();
        player.resize(width, height);
        player.keys("→ ↓ ↑");
        for (keys, notice) in notices {
            player.keys(keys);
            player.assert_shows(notice);
            player.assert_shows(LOSS);
        }
    }
}

#[test]
fn pasted_moves_that_lose_say_so() {
    for (moves, notice) in
        [("rdulrl", "Played 6 pasted moves."), ("rduu", "Played 3 of 4 pasted moves, then: I cannot")]
    {
        let mut player = warned_at_once();
        player.resize(640.0, 480.0);
        player.paste(moves);
        player.assert_shows(notice);
        player.assert_shows(LOSS);
    }
}

#[test]
fn a_long_notice_leaves_room_for_the_loss() {
    let mut player = warned_at_once();
    player.resize(640.0, 480.0);
    player.keys("→ ↓");
    player.app.follow(Next::Say(Notice::new(Tone::Trouble, "Something went very wrong. ".repeat(40))));
    player.assert_shows("Something went very wrong.");
    player.assert_shows(LOSS);
}

#[test]
fn a_lost_save_says_so_when_it_opens() {
    let mut player = Player::playing(HALL);
    player.keys("→ ↓ → ↓ ← Ctrl+C");
    let mut other = Player::playing(&player.app.cx.clipboard.get().unwrap());
    other.assert_shows("Going on from the save");
    other.assert_shows(LOSS);
}

#[test]
fn a_question_dropped_by_a_step_does_not_cost_the_warning() {
    for question in ["H", "B", "P Enter"] {
        let mut player = warned_at_once();
        player.keys("→");
        player.keys(&format!("↓ {question} ↑"));
        player.assert_shows(LOSS);
        assert!(!player.reads("hints used"), "{question}");
    }
}

#[test]
fn an_error_shows_while_watching_until_the_next_key() {
    let mut player = Player::playing(HALL);
    assert!(player.keys("P").starts_with("watching"));
    player.paste("");
    player.assert_shows("The clipboard holds no text.");
    player.keys("←");
    player.assert_shows("move 6 of 7");
}

#[test]
fn a_restart_before_the_first_move_clears_hints_used() {
    for level in [HALL, ICE] {
        let mut player = Player::playing(level);
        player.keys("H H H");
        player.assert_shows("hints used");
        player.keys("R");
        assert!(!player.reads("hints used") && !player.reads("Press H for more"));
        player.keys("H H H R");
        assert!(!player.reads("hints used"), "the hint was still on its way");
    }
}

#[test]
fn a_refusal_names_the_locked_box_that_causes_it() {
    let mut player = Player::playing(HALL);
    player.keys("→ → →");
    player.assert_shows("I cannot move right just now! That box is locked on its home.");

    let mut player = Player::playing("XXXXXX\nXAB* X\nX    X\nX H  X\nXXXXXX\n");
    player.keys("→");
    player.assert_shows("I cannot move right just now! A locked box is in the way.");
}
