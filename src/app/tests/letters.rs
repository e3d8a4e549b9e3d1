//! Finding, keeping and reading Percy's lost letters.

use super::*;
use crate::app::scenes::next::{Next, Opening};
use crate::level::Game;
use crate::library::{LevelRef, LostLetters, Pack};
use crate::testing::dirs;

/// Each built-in room that has a letter, with the moves that win with it.
fn rooms_with_letters() -> Vec<(LevelRef, Vec<Dir>)> {
    let pack = Pack::campaign(Game::Mover);
    let with_letter = |index| {
        let moves = dirs(pack.entry(index)?.loaded.level.notes.other_note("Letter-Solution")?);
        Some((LevelRef { pack: pack.clone(), index }, moves))
    };
    (0..pack.entries.len()).filter_map(with_letter).collect()
}

fn open(player: &mut Player, room: &LevelRef) {
    player.app.cx.settings.reduced_motion = true;
    player.app.follow(Next::Play(room.clone(), Opening::Resume));
    player.settle();
}

pub fn having_found(count: usize) -> Player {
    let mut player = Player::at_the_menu();
    for (room, moves) in rooms_with_letters().iter().rev().take(count) {
        open(&mut player, room);
        player.walk(moves);
    }
    player
}

fn found(player: &mut Player) -> usize {
    LostLetters::read(&mut player.app.cx.store).found
}

#[test]
fn nothing_announces_the_first_letter() {
    let mut player = Player::at_the_menu();
    assert!(player.keys("L").starts_with("picker"));
    assert!(!player.screen().contains("etter"));
}

#[test]
fn a_letter_is_kept_only_by_a_win_and_then_for_good() {
    let (room, moves) = &rooms_with_letters()[0];
    let mut player = Player::at_the_menu();
    open(&mut player, room);
    player.win_at_par();
    player.keys("R");
    player.walk(&moves[..moves.len() - 1]);
    assert_eq!(found(&mut player), 0);
    assert!(player.walk(&moves[moves.len() - 1..]).contains("A lost letter!"));
    player.keys("R");
    player.win_at_par();
    player.reopen(None);
    assert_eq!(found(&mut player), 1);
}

#[test]
fn the_story_is_read_in_order_whichever_letter_comes_first() {
    let mut player = having_found(2);
    assert!(player.keys("Enter").starts_with("letters"));
    player.assert_shows("Bruno Crumb");
    player.keys("←");
    player.assert_shows("where to send the jam");
    player.keys("→ →");
    player.assert_shows("still lost");
    assert!(player.keys("Enter").starts_with("won"));
    player.keys("Esc");
    player.click("Letters");
    player.assert_shows("Lost letters: 2 of");
}

#[test]
fn another_data_folder_brings_its_letters() {
    let theirs = having_found(1);
    theirs.app.cx.store.flush();
    let mut ours = Player::at_the_menu();
    open(&mut ours, &rooms_with_letters().pop().unwrap().0);
    ours.win_at_par();
    ours.app.cx.store.merge_folder::<crate::library::Profile>(&theirs.path("home"));
    ours.reopen(None);
    assert_eq!(found(&mut ours), 1);
}
