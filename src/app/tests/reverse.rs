//! Playing in reverse, and meeting in the middle.

use super::*;

/// Its box is three pushes from its home.
pub const LANE: &str = "########\n#@$  . #\n#      #\n#      #\n########\n";

impl Player {
    fn reverse_game(&self) -> &LiveGame {
        let Some(Scene::Reversing(reversing)) = self.app.scenes.last() else { panic!("not in reverse") };
        &reversing.game
    }

    fn reverse_lurd(&self) -> String {
        self.reverse_game().session().lurd()
    }
}

#[test]
fn both_games_are_kept_and_either_side_notices_that_they_meet() {
    let mut player = Player::playing(LANE);
    player.keys("→ U → → → Shift+←");
    player.reopen(Some("level.txt"));
    player.keys("U");
    assert_eq!((player.lurd(), player.reverse_lurd()), ("R".to_owned(), "rrrL".to_owned()));
    assert!(player.keys("Shift+←").contains("games meet"));
    assert!(!player.keys("Z").contains("games meet") && !player.keys("U").contains("games meet"));
    assert!(player.keys("→").contains("games meet"));
    assert_eq!(player.keys("Enter"), "won: Congratulations! You won in 3 moves.");
    assert!(!player.game().session().aids().is_helped());
    player.keys("Z");
    assert_eq!(player.lurd(), "RR");
}

#[test]
fn a_snapshot_is_listed_loaded_copied_and_met() {
    let mut player = Player::playing(LANE);
    player.keys("U → → → Shift+← K R L Enter Ctrl+C");
    assert_eq!(player.app.cx.clipboard.get().as_deref(), Some("[rrr]L"));
    assert!(player.keys("R U → →").contains("games meet"));
}

#[test]
fn a_drag_jumps_and_pulls_and_the_win_is_a_record_at_once() {
    let mut player = Player::playing(LANE);
    player.keys("U");
    let view = player.reverse_game().view.camera.view;
    let [from, to] = [5, 2].map(|col| view.cell(Pos::new(1, col)).centre());
    player.drag((from.x, from.y), (to.x, to.y));
    player.settle();
    assert_eq!(player.reverse_lurd(), "rrrLLL");
    assert!(player.describe().contains("You won in reverse! Played forward, that is 3 moves, 3 pushes."));
    let puzzle = player.game().level.puzzle;
    assert_eq!(player.app.cx.store.record_counts(puzzle).unwrap().moves.unwrap().moves, 3);
    player.keys("Z");
    assert_eq!(player.reverse_lurd(), "");
    assert!(player.keys("Y Enter").starts_with("won"));
}

#[test]
fn the_coach_warns_of_a_box_that_cannot_come_back() {
    let mut player = Player::playing(LANE);
    assert!(player.keys("U ↓ → → → → Shift+↓").contains("can never be pulled to a home"));
    assert!(!player.keys("Z").contains("never"));
}

#[test]
fn a_pasted_reverse_game_is_gone_on_from_on_a_turned_board_too() {
    let mut player = Player::playing(LANE);
    player.keys("T U");
    player.paste("Reverse Mode Snapshot 4/1\n[3r]L*L");
    assert_eq!(player.reverse_lurd(), "dddU");
    assert!(player.paste("RRR").contains("forward moves"));
}

#[test]
fn a_level_with_no_reverse_says_why() {
    assert!(Player::playing(ICE).keys("U").contains("Only a room with boxes"));
    let mut player = Player::playing(HALL);
    assert!(player.keys("U").contains("C switches to Classic rules"));
    assert!(player.keys("C U").starts_with("reversing"));
}

#[test]
fn the_reverse_game_and_its_snapshots_come_from_another_data_folder() {
    let mut there = Player::playing(LANE);
    there.keys("U → → → Shift+← K ↓");
    there.app.cx.store.flush();
    let mut here = Player::playing(LANE);
    here.app.cx.store.merge_folder::<crate::library::Profile>(&there.path("home"));
    here.keys("U");
    assert_eq!(here.reverse_lurd(), "rrrLd");
    here.keys("L Enter");
    assert_eq!(here.reverse_lurd(), "rrrL");
}
