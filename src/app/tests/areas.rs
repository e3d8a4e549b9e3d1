//! The editor's areas and crop, and starting it from a game.

use super::*;
use crate::app::input::Part;
use crate::draft::{Brush, Cell, DraftBoard};

/// The draft's rows, with `|` between them.
fn rows(player: &mut Player) -> String {
    let draft = player.app.cx.store.drafts::<DraftBoard>().boards.pop().unwrap();
    let letter = |cell: &Cell| match cell.top_brush() {
        Some(Brush::Avatar) => '@',
        _ => cell.tile().and_then(|tile| tile.sokoban_symbol()).unwrap(),
    };
    draft.cells().rows().map(|row| row.iter().map(letter).collect::<String>()).collect::<Vec<_>>().join("|")
}

const START: &str = "#######|#@$ . #|# $ . #|#     #|#######";

#[test]
fn an_area_is_moved_or_copied_with_the_keys_as_one_step() {
    let mut player = Player::playing(HALL);
    player.keys("E ← L → → Space ↓ Space");
    assert_eq!(rows(&mut player), "#######|#@$ . #|#     #|# $ . #|#######");
    player.keys("Z L → → Ctrl+C ↓ ↓ ↑ → Space");
    assert_eq!(rows(&mut player), "#######|#@$ . #|# $ . #|#  $ .#|#######");
    player.keys("Z L → → Space ↑ Esc");
    assert_eq!(rows(&mut player), START);
    player.keys("L ↑ Del");
    assert_eq!(rows(&mut player), "#######|#@  . #|#   . #|#     #|#######");
}

#[test]
fn an_area_is_marked_and_carried_with_the_pointer() {
    let mut player = Player::playing(HALL);
    player.keys("E L");
    let board = player.rect_of(Target::Part(Part::Board, 0));
    let at = |row: f32, col: f32| (board.x + board.w * (col + 0.5) / 7.0, board.y + board.h * (row + 0.5) / 5.0);
    player.drag(at(2.0, 4.0), at(1.0, 2.0));
    player.drag(at(1.0, 3.0), at(2.0, 4.0));
    player.keys("Space");
    assert_eq!(rows(&mut player), "#######|#@    #|#  $ .#|#  $ .#|#######");
    player.keys("Z");
    assert_eq!(rows(&mut player), START);
}

#[test]
fn a_crop_is_undone_and_says_when_it_has_nothing_to_do() {
    let mut player = Player::playing("XXXXXXX\nXABHX X\nXXXXX X\nX     X\nXXXXXXX\n");
    player.keys("E K");
    assert_eq!(rows(&mut player), "#####|#@$.#|#####");
    assert!(player.keys("K").contains("nothing to crop"));
    player.keys("Z");
    assert_eq!(rows(&mut player).len(), START.len());
}

#[test]
fn the_editor_starts_from_the_position_in_play_the_right_way_up() {
    let mut player = Player::playing(HALL);
    assert!(player.keys("→ → T Ctrl+B").starts_with("editor"));
    assert_eq!(rows(&mut player), "#######|#  @* #|# $ . #|#     #|#######");
}
