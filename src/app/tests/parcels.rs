//! Rooms with parcels, as they are played.

use super::*;
use crate::app::games::guide;
use crate::app::games::push::{passage, unpacking};
use crate::app::input::action::Input;
use crate::app::ui::theme::ink;
use crate::level::Label;
use crate::rules::Position;
use crate::rules::push::PushState;

/// Each parcel is one push to the right from a home. The last opens the wardrobes, and the letter lies beyond them.
const EVERYTHING: &str = "A,BR,H,P,U,I,H,.,.\n.,BF,H,.,.,H,.,U,.\n.,BT,H,.,.,.,.,.,.\n.,BW,H,.,B,.,*W,.,.\n\
    .,.,.,.,L1,L1,>,H,H\n\nLetter: 3 7\n";
const UNPACK_ALL: &str = "→ ← ↓ → ← ↓ → ← ↓ →";

impl Player {
    fn room(&self) -> &PushState {
        let Position::Push(state) = self.game().session().position() else { panic!("not a room") };
        state
    }

    fn violet_quads(&mut self) -> usize {
        self.frame();
        self.app.quads().iter().filter(|quad| quad.color == ink::HINT).count()
    }
}

#[test]
fn the_client_names_each_parcel_and_the_count_keeps_what_left_no_trace() {
    let mut player = Player::playing(EVERYTHING);
    player.assert_shows("2 of 8 home");
    for (keys, name, home) in
        [("→", "rug", 3), ("← ↓ →", "fridge", 4), ("← ↓ →", "treadmill", 5), ("← ↓ →", "wardrobe", 6)]
    {
        player.keys(keys);
        assert!(player.game().view.unpacked.as_ref().unwrap().contains(name));
        player.assert_shows(&format!("{home} of 8 home"));
    }
}

#[test]
fn no_key_waits_for_a_rug() {
    let mut player = Player::playing(EVERYTHING);
    player.press("→");
    (0..30).for_each(|_| _ = player.frame());
    assert!(player.game().view.is_unpacking());
    player.press("→");
    assert_eq!(player.lurd(), "Rr");
    (0..20).for_each(|_| _ = player.frame());
    assert!(!player.game().view.is_in_motion());
}

#[test]
fn with_reduced_motion_nothing_moves() {
    let mut player = Player::playing(EVERYTHING);
    player.app.cx.settings.reduced_motion = true;
    for key in UNPACK_ALL.split(' ').chain(["→", "Z", "Z", "Y"]) {
        player.press(key);
        assert!(!player.game().view.is_moving(), "{key}");
    }
}

#[test]
fn undo_redo_the_history_bar_and_reopening_keep_the_room_its_facings_and_the_letter() {
    let mut player = Player::playing(EVERYTHING);
    let seen = |player: &Player| {
        (player.room().clone(), player.room().facings().to_vec(), player.game().session().holds_letter())
    };
    let mut history = vec![seen(&player)];
    for key in UNPACK_ALL.split(' ').chain(["→"]) {
        player.keys(key);
        history.push(seen(&player));
    }
    assert_eq!((history[10].2, history[11].2, history[11].1.len()), (false, true, 4));
    for (keys, moves) in [("Z", 10), ("Z", 9), ("Y", 10), ("Z Z Z Z Z Z Z", 3), ("PgUp", 0), ("End", 11)] {
        player.keys(keys);
        assert_eq!(seen(&player), history[moves], "{keys}");
    }
    player.reopen(Some("level.txt"));
    assert_eq!(seen(&player), history[11]);
}

#[test]
fn the_line_of_a_push_at_hand_is_previewed() {
    let mut player = Player::playing(EVERYTHING);
    let lines: Vec<_> = unpacking::at_hand(player.room()).map(|parcel| (parcel.label, parcel.line.len())).collect();
    assert_eq!(lines, [(Label::Rug, 6)]);
    assert!(player.violet_quads() > 0);
    player.keys("↓ ↓ ↓ ↓");
    assert_eq!((unpacking::at_hand(player.room()).count(), player.violet_quads()), (0, 0));
}

#[test]
fn a_wardrobe_shows_where_it_leads_when_it_is_next_to_the_mover_or_under_the_pointer() {
    let mut player = Player::playing("A,.,*W,X,.,.\n.,.,.,X,*W,.\n.,B,H,X,.,.\n");
    assert_eq!(player.violet_quads(), 0);
    let wardrobe = player.tile(1, 4);
    player.app.input(Input::Point(wardrobe));
    assert!(player.violet_quads() > 0);
    assert_eq!(passage::ways_in(player.room(), Some(Pos::new(1, 4))).len(), 3);
    player.app.input(Input::Point(Point::new(1.0, 1.0)));
    player.keys("→");
    assert_eq!(passage::ways_in(player.room(), None), [(Pos::new(0, 2), Dir::Right)]);
    assert!(player.violet_quads() > 0);
}

#[test]
fn the_guide_fits_the_smallest_window_whatever_a_room_mixes() {
    let rooms = [
        (EVERYTHING, 8),
        ("A,BR,BF,BT,BW,I,U\n.,H,H,H,H,.,.\n", 6),
        ("A,BW,BT,I,L1,L1\n.,H,H,H,H,.\n", 4),
        ("A,B,RH\n", 1),
    ];
    for (room, elements) in rooms {
        let mut player = Player::playing(room);
        player.resize(640.0, 480.0);
        let board = player.game().session().level().board.clone();
        player.assert_shows(&guide::rules_in_a_line(&board, None));
        player.keys("F1");
        let legend = guide::legend_of(&board);
        assert_eq!(legend.len(), 3 + elements);
        legend[3..].iter().for_each(|(_, line)| player.assert_shows(line));
    }
}
