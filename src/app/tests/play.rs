use super::*;
use crate::app::input::action::Input;
use crate::app::input::keys::{Chord, Key};
use crate::level::Game;
use crate::session::SideMark;
use crate::testing::side;

#[test]
fn a_room_is_refused_won_undone_and_won_again() {
    let mut player = Player::playing(HALL);
    assert_eq!(player.keys("↑"), "playing: I cannot move up right now!");
    assert_eq!(player.keys("→ → ← ← ↓ → →"), "won: Congratulations! You won in 7 moves.");
    assert_eq!(player.keys("← ↓"), "won: Congratulations! You won in 7 moves.");
    assert!(player.keys("Z").starts_with("playing"));
    assert!(player.keys("Ctrl+Y").starts_with("won"));
    assert!(player.reads("A gold star!"));
}

#[test]
fn keys_act_at_once_however_much_is_still_to_be_shown() {
    let mut player = Player::playing(HALL);
    player.press(&"↓ ↓ ↑ ↑ ".repeat(300));
    assert_eq!(player.lurd(), "dduu".repeat(300));
}

#[test]
fn a_capital_letter_is_one_step_and_no_run() {
    let mut player = Player::playing(HALL);
    player.keys("Shift+S");
    assert_eq!(player.lurd(), "d");
}

#[test]
fn a_restart_is_undone_and_the_redo_list_outlasts_the_program() {
    let mut player = Player::playing(HALL);
    player.keys("D S R Backspace Z");
    player.reopen(Some("level.txt"));
    assert_eq!(player.lurd(), "R");
    player.keys("Y");
    assert_eq!(player.lurd(), "RD");
}

#[test]
fn quitting_says_that_the_game_is_forfeited_and_can_be_called_off() {
    let mut player = Player::playing(HALL);
    player.press("→ Ctrl+Q");
    assert_eq!(player.describe(), "quit: You forfeited this game for now, after 1 move. Your place is kept.");
    assert!(player.keys("Esc").starts_with("playing"));
    player.keys("Ctrl+Q");
    assert!(player.app.has_quit());
}

#[test]
fn a_held_key_repeats_but_not_into_the_next_scene() {
    let mut player = Player::playing("XXXXXXX\nXAB  HX\nXXXXXXX\n");
    let hold = |player: &mut Player, chord: Chord| {
        player.app.input(Input::Key(chord));
        (0..9).for_each(|_| player.app.input(Input::Repeat(chord)));
    };
    hold(&mut player, Chord::of(Key::Arrow(Dir::Right)));
    assert_eq!(player.lurd(), "RRR");
    hold(&mut player, Chord::letter('z'));
    assert_eq!(player.lurd(), "RR");
}

#[test]
fn each_rule_keeps_its_own_game_and_the_screen_says_which_applies() {
    let mut player = Player::playing(HALL);
    player.keys("→ → → C");
    assert!(player.reads("CLASSIC RULES"));
    player.keys("→ → →");
    assert_eq!((player.game().session().level().board.game(), player.lurd().as_str()), (Game::Classic, "RRR"));
    player.keys("C");
    assert!(player.reads("MOVER RULES"));
    assert_eq!(player.lurd(), "RR");
}

#[test]
fn shift_runs_without_pushing_and_previews_without_sliding() {
    let mut player = Player::playing(HALL);
    player.keys("Shift+→ Shift+↓ Shift+→");
    assert_eq!(player.lurd(), "ddrrrr");
    player.keys("Z");
    assert_eq!(player.lurd(), "dd");

    let mut player = Player::playing(ICE);
    let quads = player.frame();
    player.keys("Shift+↑");
    assert!(player.frame() > quads);
    assert_eq!(player.keys("↑ →"), "won: Congratulations! You won in 2 moves.");
}

#[test]
fn an_endless_slide_is_refused_and_its_lap_stays_drawn() {
    let mut player = Player::playing(". . F\nS > <\n");
    assert_eq!(player.keys("→"), "playing: Sliding right would go round in an endless loop.");
    let with_lap = player.frame();
    player.keys("Esc");
    assert!(player.frame() < with_lap && player.lurd().is_empty());
}

#[test]
fn hidden_walls_change_nothing_on_screen_until_they_are_found() {
    let picture =
        |player: &mut Player| player.app.quads().iter().map(|quad| (quad.screen, quad.color)).collect::<Vec<_>>();
    let [mut one, mut other] = ["maze 3\nb1|c1\n", "maze 3\nb1|b2\n"].map(Player::playing);
    assert_eq!(picture(&mut one), picture(&mut other));
    assert_eq!(one.keys("↓ ↓"), "playing: Oof! A wall. That goes on the map.");
    one.keys("Z R");
    one.reopen(Some("level.txt"));
    assert!(one.game().session().discoveries().walls.contains(&side("b1|c1")));
}

#[test]
fn a_peek_lists_the_walls_and_costs_the_medal() {
    let mut player = Player::playing(MAZE);
    assert!(!player.reads("b2|c2"));
    player.keys("V");
    assert!(player.reads("b2|c2"));
    player.keys("↓ → → ↓");
    assert!(player.reads("You peeked"));
    let (id, puzzle) = (player.game().level.id, player.game().level.puzzle);
    assert!(!player.app.cx.store.progress(id, puzzle).unwrap().solved_unpeeked);
}

#[test]
fn sides_are_marked_by_keyboard_anywhere_in_a_clue_maze() {
    let mut player = Player::playing(CLUE_MAZE);
    player.keys("Shift+→ M ↓ → Shift+↑ Shift+↑ M ↓");
    let marks = player.game().session().discoveries().marks.clone();
    assert_eq!(Vec::from_iter(marks), [(side("a1|a2"), SideMark::Wall), (side("a2|b2"), SideMark::Open)]);
    assert_eq!(player.lurd(), "d");
    player.keys("Del");
    assert!(player.game().session().discoveries().marks.is_empty());
    player.keys("Del");
    assert_eq!(player.game().session().discoveries().marks.len(), 2);
}

#[test]
fn the_view_follows_the_avatar_on_a_big_board_and_zooms_out_to_all_of_it() {
    let row = |middle: &str| format!("#{middle:<118}#\n");
    let mut player =
        Player::playing(&["#".repeat(120) + "\n", row("@"), row(" $."), row(""), "#".repeat(120)].concat());
    player.keys("Shift+→");
    let view = player.game().view.camera.view;
    assert!(view.tile >= 16.0 && view.window.contains(player.tile(1, 118)) && !view.window.contains(player.tile(1, 1)));
    player.keys(&"- ".repeat(12));
    assert!(view.window.contains(player.tile(1, 1)));
}
