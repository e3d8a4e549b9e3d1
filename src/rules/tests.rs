use proptest::prelude::*;
use sha2::{Digest, Sha256};

use super::*;
use crate::level::{Board, Dialect, Mark, Room, Rules, Tile};
use crate::testing::{
    any_dirs, any_house, any_room, any_warp, house, maze as maze_board, picture, played, room, seeded, side, warp,
};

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
    assert_eq!(refusal(room("@$*.", Rules::Classic), "", Dir::Right), Refusal::BlockedByLoosePiece);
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
    assert_eq!(refusal(board(), "", Dir::Right), Refusal::BlockedByLoosePiece);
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

#[track_caller]
fn assert_house(board: &str, keys: &str, expected: &str) {
    let Position::Push(state) = played(house(board), keys).position().clone() else { unreachable!() };
    let Board::Push(room) = house(expected) else { unreachable!() };
    assert_eq!((state.tiles(), state.avatar(), state.loose_boxes()), (room.tiles(), room.avatar(), room.loose_boxes()));
}

#[test]
fn a_box_slides_across_a_home_and_locks_only_where_it_rests() {
    assert_house("A,IB,IH,I,X", "r", " ,IA,IH,IB,X");
    assert_house("A,B,I,H, ", "r", " ,A,I,*, ");
    assert_house("A,B,I,IH,*", "r", " ,A,I,I*,*");
}

#[test]
fn a_sliding_avatar_never_pushes_and_stops_at_a_hole() {
    assert_house("A,I,I,IB,I,H", "r", " ,I,IA,IB,I,H");
    assert_house("A,I,I,U,B", "r", " ,I,IA,U,B");
    assert_eq!(refusal(house("A,U,B"), "", Dir::Right), Refusal::Hole);
}

#[test]
fn arrows_bring_a_box_round_behind_the_avatar() {
    assert_house("A,B,>,v|H,^,I,<", "r", " ,A,>,v|H,^B,I,<");
    assert_eq!(refusal(house("A,B,>,v|H,X,^,<"), "", Dir::Right), Refusal::EndlessLoop);
    assert_eq!(refusal(house("A,>,v,B|H,^,<, "), "", Dir::Right), Refusal::EndlessLoop);
    assert_eq!(played(house("A,I,<,B,H"), "r").moves(), 1);
}

#[test]
fn a_box_fills_a_hole_which_is_floor_from_then_on() {
    assert_house("A,B,I,U,B,H", "rrr", " , ,I,P,A,*");
    assert!(played(house("A,B,U,H"), "r").is_won());
}

#[test]
fn a_sofa_moves_one_tile_crosses_one_home_and_locks_on_two() {
    assert_house("A,L1,L1,H,H, ,B,H", "rrr", " , ,A,HL1,HL1, ,B,H");
    assert_eq!(refusal(house("A,HL1,HL1, ,B,H"), "", Dir::Right), Refusal::SofaLocked);
    assert_house(" ,IL1,I,I,H|A,IL1,I,I,H", "r", " ,I,IL1,I,H| ,IA,IL1,I,H");
    for (obstacle, why) in
        [("X", Refusal::BoxBlocked), ("U", Refusal::SofaBlockedByHole), ("B", Refusal::BlockedByLoosePiece)]
    {
        let board = house(&format!("A,L1, ,H,H| ,L1,{obstacle},H,H"));
        assert_eq!(refusal(board, "", Dir::Right), why);
    }
}

#[test]
fn the_id_of_a_room_with_elements_never_changes() {
    let bytes = b"mover 6 1\n\\\x02\\\x25\\\x10\\\xa8\\\xe8\\\x18\n0 0 1";
    assert_eq!(
        house("IA,>B,U,HL1,HL1,P").id().to_string(),
        Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect::<String>()
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_move_among_the_elements_ends_where_its_path_does_and_loses_no_piece(board in any_house(), dirs in any_dirs(60)) {
        let Position::Push(mut state) = Position::start(&board) else { unreachable!() };
        let pieces = |state: &push::PushState| {
            let tiles = state.tiles().cells();
            tiles.iter().filter(|tile| tile.piece().is_some()).count() + tiles.iter().filter(|tile| tile.mark() == Some(Mark::FilledHole)).count()
        };
        for dir in dirs {
            let before = state.clone();
            match state.step(dir) {
                Ok(step) => {
                    state.apply(&step);
                    prop_assert_eq!(state.path(&step).pop(), Some(step.push.map_or(step.to, |push| push.to)));
                    let room = Room::new(state.tiles().clone(), state.avatar(), state.rules(), Dialect::Room).unwrap();
                    prop_assert_eq!((room.loose_boxes(), pieces(&state)), (state.loose_boxes(), pieces(&before)));
                    prop_assert!(before.tiles().positions().all(|pos| !before.is_locked(pos) || state.is_locked(pos)));
                }
                Err(Refusal::EndlessLoop) => prop_assert!(state.lap(dir).len() >= 2),
                Err(_) => {}
            }
        }
    }
}
