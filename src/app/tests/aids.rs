//! Board aids, and the turn of the view.

use super::*;
use crate::library::Profile;
use crate::rules::Position;
use crate::store::Store;

/// The first box bars the way to the second.
const PASSAGE: &str = "########\n#@$  $.#\n# #  . #\n########\n";
const SWITCH_AIDS: &str = "F9 ↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓ Enter ↓ Enter ↓ Enter Esc";

/// Where the mover can walk, what he can push, and the dead tiles, each as rows and columns.
fn marked(player: &mut Player) -> [Vec<(u16, u16)>; 3] {
    player.frame();
    let (aids, Position::Push(state)) = (&player.game().view.aids, player.game().session().position()) else {
        panic!("not a room")
    };
    let tiles = || state.tiles().positions();
    let lists: [Vec<Pos>; 3] = [
        tiles().filter(|&pos| aids.marks_walk(state, pos)).collect(),
        aids.ringed(state).iter().map(|placed| placed.at).collect(),
        tiles().filter(|&pos| aids.marks_dead(state, pos)).collect(),
    ];
    lists.map(|list| list.iter().map(|pos| (pos.row, pos.col)).collect())
}

#[test]
fn aids_are_off_until_chosen_and_then_follow_the_game() {
    let mut player = Player::playing(PASSAGE);
    assert!(marked(&mut player).iter().all(Vec::is_empty));
    player.keys(SWITCH_AIDS);
    player.reopen(Some("level.txt"));
    let start = [vec![(1, 1), (2, 1)], vec![(1, 2)], vec![(1, 1), (2, 1), (2, 3), (2, 6)]];
    assert_eq!(marked(&mut player), start);
    player.keys("→ →");
    let [walks, pushes, _] = marked(&mut player);
    assert!(walks.contains(&(1, 6)) && pushes.is_empty(), "two boxes in a row: {walks:?} {pushes:?}");
    player.keys("R");
    assert_eq!(marked(&mut player), start);
    player.keys("F9 Esc");
    let with_aids = player.frame();
    player.keys(SWITCH_AIDS);
    assert!(player.frame() < with_aids && marked(&mut player).iter().all(Vec::is_empty));
}

#[test]
fn a_drag_onto_a_dead_tile_along_a_wall_is_declined() {
    let mut player = Player::playing("#######\n#     #\n# @$ .#\n#     #\n#######\n");
    player.click_at(player.tile(2, 3));
    player.click_at(player.tile(1, 3));
    assert_eq!(player.describe(), "playing: From there, the box could never reach a home.");
}

#[test]
fn a_turned_view_is_kept_and_comes_with_an_import_unless_it_was_turned_here() {
    let (mut there, mut here) = (Player::playing(HALL), Player::playing(HALL));
    there.keys("T F");
    let turned = there.game().orientation();
    there.reopen(Some("level.txt"));
    assert!(there.game().orientation() == turned && turned.is_mirrored());
    there.app.cx.store.flush();
    let import = |here: &mut Player| {
        here.app.cx.store.flush();
        let mut store = Store::open(here.path("home"));
        store.merge_folder::<Profile>(&there.path("home"));
        store.flush();
        here.reopen(Some("level.txt"));
        here.game().orientation()
    };
    assert_eq!(import(&mut here), turned);
    here.keys("F T T T");
    assert!(import(&mut here).is_upright());
}
