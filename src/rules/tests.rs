use proptest::prelude::*;

use super::*;
use crate::level::{Board, Rules, Tile};
use crate::testing::{any_dirs, any_room, any_warp, maze as maze_board, picture, played, room, seeded, side, warp};

#[track_caller]
fn assert_play(rules: Rules, board: &str, keys: &str, expected: &str) {
    assert_eq!(picture(played(room(board, rules), keys).position()), expected);
}

fn refusal(board: Board, keys: &str, dir: Dir) -> Refusal {
    played(board, keys).position().step(dir).unwrap_err()
}

#[test]
fn the_avatar_pushes_one_box_and_never_pulls() {
    assert_play(Rules::Mover, " @$  .", "rll", "@  $ .");
}

#[test]
fn a_home_shows_again_when_the_avatar_leaves() {
    assert_play(Rules::Mover, "@. $.", "r", " + $.");
    assert_play(Rules::Mover, "@. $.", "rr", " .@$.");
}

#[test]
fn a_box_on_its_home_is_locked() {
    assert_play(Rules::Mover, "@$. $.", "rrr", " @* $.");
    assert_eq!(refusal(room("@* $.", Rules::Mover), "", Dir::Right), Refusal::BoxLocked);
    assert_eq!(refusal(room("@$*.", Rules::Mover), "", Dir::Right), Refusal::BoxBlockedByLocked);
    assert_eq!(refusal(room("@$*.", Rules::Classic), "", Dir::Right), Refusal::BoxBlocked);
}

#[test]
fn classic_rules_push_a_box_off_its_home() {
    assert_play(Rules::Classic, "@$. $.", "rr", "  +$$.");
}

#[test]
fn walls_edges_and_second_boxes_refuse() {
    let board = || room("#@$$..| $#.", Rules::Mover);
    assert_eq!(refusal(board(), "", Dir::Left), Refusal::Wall);
    assert_eq!(refusal(board(), "", Dir::Up), Refusal::Edge);
    assert_eq!(refusal(board(), "", Dir::Right), Refusal::BoxBlocked);
    assert_eq!(refusal(board(), "", Dir::Down), Refusal::BoxBlocked);
}

#[test]
fn spare_homes_may_stay_empty_and_moves_after_the_win_are_ignored() {
    assert_play(Rules::Mover, ".@$.", "rll", ". @*");
    assert_eq!(refusal(room(".@$.", Rules::Mover), "r", Dir::Left), Refusal::AlreadyWon);
}

#[test]
fn with_every_box_home_only_classic_rules_need_a_push() {
    assert!(played(room("@*  |    ", Rules::Mover), "").is_won());
    assert!(!played(room("@*  |    ", Rules::Classic), "du").is_won());
    assert!(played(room("@*  |    ", Rules::Classic), "rdrrul").is_won());
}

#[test]
fn a_sealed_box_is_scenery_in_sokoban_text() {
    assert!(played(room("@$.#$", Rules::Classic), "r").is_won());
}

#[test]
fn a_slide_follows_arrows_and_stops_on_a_choice() {
    let Board::Warp(map) = warp("..>C.F|S.^...") else { unreachable!() };
    let tiles = [(1, 1), (1, 2), (0, 2), (0, 3)].map(|(row, col)| Pos::new(row, col));
    assert_eq!(slide::path(&map, map.start(), Dir::Right), tiles);
    assert!(played(Board::Warp(map), "rr").is_won());
}

#[test]
fn the_arrow_under_a_resting_player_has_no_effect() {
    assert_eq!(played(warp("FX.|S^."), "r").position().player(), Pos::new(1, 1));
    assert_eq!(played(warp("FX.|S^."), "rr").position().player(), Pos::new(1, 2));
}

#[test]
fn a_slide_back_to_its_start_counts_and_an_endless_one_is_refused() {
    assert_eq!(played(warp("X.F|S.<"), "r").moves(), 1);
    assert_eq!(refusal(warp("X.F|S><"), "", Dir::Right), Refusal::EndlessLoop);
    assert_eq!(refusal(warp("X.F|S><"), "", Dir::Up), Refusal::Wall);
}

#[test]
fn the_mouse_bumps_into_walls_and_edges() {
    assert_eq!(refusal(maze_board(2, false, "a1|a2"), "", Dir::Right), Refusal::Bump(Some(side("a1|a2"))));
    assert_eq!(refusal(maze_board(2, false, "a1|a2"), "", Dir::Up), Refusal::Bump(None));
    assert!(played(maze_board(2, false, "a1|a2"), "dr").is_won());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn boxes_are_kept_and_locked_ones_never_move(board in any_room(), dirs in any_dirs(80)) {
        let Position::Push(mut state) = Position::start(&board) else { unreachable!() };
        for dir in dirs {
            let before = state.clone();
            let Ok(step) = state.step(dir) else { continue };
            state.apply(&step);
            let boxes = |state: &push::PushState| state.tiles().cells().iter().filter(|tile| tile.has_box()).count();
            prop_assert_eq!(boxes(&state), boxes(&before));
            prop_assert_eq!(state.loose_boxes(), state.tiles().cells().iter().filter(|&&tile| tile == Tile::BOX).count());
            for (pos, _) in before.tiles().iter().filter(|(_, tile)| **tile == Tile::BOX_ON_HOME && before.rules() == Rules::Mover) {
                prop_assert_eq!(state.tiles()[pos], Tile::BOX_ON_HOME);
            }
        }
    }

    #[test]
    fn every_slide_ends_where_its_path_does_or_closes_a_lap(board in any_warp()) {
        let Board::Warp(map) = board else { unreachable!() };
        for (from, dir) in map.tiles().positions().filter(|&pos| map.is_open(pos)).flat_map(|pos| Dir::ALL.map(|dir| (pos, dir))) {
            let path = slide::path(&map, from, dir);
            match slide::step(&map, from, dir) {
                Ok(step) => prop_assert_eq!(path.last(), Some(&step.to)),
                Err(Refusal::EndlessLoop) => prop_assert!(path.iter().any(|&pos| path[path.len() - 1].dir_to(pos).is_some())),
                Err(_) => prop_assert!(path.is_empty()),
            }
        }
    }
}
