mod claims;

use super::*;
use crate::campaign::chapters;
use crate::level::{Board, Rules};
use crate::testing::{house, played, room, warp};

fn built_in(title: &str) -> Board {
    chapters().iter().flat_map(|it| &it.levels).find(|level| level.notes.title == title).unwrap().board.clone()
}

/// The reason for the loss after these keys, with its claim checked.
#[track_caller]
fn reason(board: Board, keys: &str, kind: LossKind, words: &str) -> Loss {
    let position = played(board, keys).position().clone();
    let loss = explain(&position, &Limits::default());
    assert!(loss.kind == kind && loss.reason.contains(words), "{:?}: {}", loss.kind, loss.reason);
    claims::check(&position, &loss);
    loss
}

fn at(tiles: &[(usize, usize)]) -> Vec<Pos> {
    tiles.iter().map(|&(row, col)| Pos::new(row, col)).collect()
}

#[test]
fn think_twice_needs_the_tile_above_the_box() {
    let loss = reason(built_in("Think Twice"), "ldlu", LossKind::NoStand, "push this box down");
    assert!(loss.reason.contains("that locked box shuts your way"));
    assert_eq!(loss.boxes, at(&[(2, 2)]));
    assert_eq!(loss.other_tiles(), at(&[(1, 3), (1, 4), (2, 3)]));
    assert!(loss.picture.contains(&Annotation::Stand(Pos::new(1, 3))));
    assert!(matches!(loss.attempts[0].ending[..], [Annotation::Stand(_), Annotation::Blocked(..)]));
}

#[test]
fn shut_the_door_needs_the_tile_below_the_box() {
    let loss = reason(built_in("Shut the Door"), "ld", LossKind::NoStand, "push this box up");
    assert!(loss.reason.contains("that locked box shuts your way"));
    assert!(loss.picture.contains(&Annotation::Stand(Pos::new(3, 4))));
}

#[test]
fn loading_docks_last_homes_block_each_other() {
    let loss = reason(built_in("Loading Dock"), "drrrurd", LossKind::Order, "filling one blocks the other");
    assert_eq!((loss.other_tiles(), loss.attempts.len()), (at(&[(2, 8), (3, 8), (4, 8)]), 1));
}

#[test]
fn lay_bys_boxes_cannot_be_got_behind() {
    let loss = reason(built_in("Lay-by"), "dlrdl", LossKind::Corral, "never get behind them");
    assert_eq!((loss.other_tiles(), loss.boxes), (at(&[(3, 1), (4, 1)]), at(&[(3, 2), (4, 2)])));
}

#[test]
fn only_the_fence_is_blamed_among_many_boxes() {
    let rows = [
        "               ..",
        "  $  $    $$   ..",
        "         $ $   ..",
        "  $  $   $     ..",
        "          $    ..",
        "  $  $    @    ..",
        "                 ",
    ];
    let loss = reason(room(&rows.join("|"), Rules::Classic), "u", LossKind::Corral, "These 6 boxes fence off");
    assert_eq!(loss.boxes, at(&[(1, 10), (1, 11), (2, 9), (2, 11), (3, 9), (3, 10)]));
    assert_eq!(loss.other_tiles(), at(&[(2, 10)]));
}

#[test]
fn roundabouts_slides_stay_among_their_resting_places() {
    let loss = reason(built_in("Roundabout"), "r", LossKind::Trap, "Every slide");
    assert!(loss.boxes.is_empty() && !loss.attempts.is_empty());
    reason(warp("X.F|XXX|SXX"), "", LossKind::Trap, "No slide leaves");
}

#[test]
fn a_stuck_box_is_named_with_what_pins_it() {
    let classic = |rows| room(rows, Rules::Classic);
    assert!(reason(classic("$  | @."), "", LossKind::Corner, "in a corner").is_obvious);
    let locked = reason(room("*$  | @. ", Rules::Mover), "", LossKind::Corner, "cornered by that locked box");
    assert_eq!((locked.other_tiles(), locked.boxes), (at(&[(0, 0)]), at(&[(0, 1)])));
    reason(classic(" $$ ..| @    "), "", LossKind::Frozen, "These 2 boxes are frozen together");
    let wall = reason(classic(" $  | @. |    "), "", LossKind::Wall, "never leave the wall, which has no home");
    assert!(!wall.is_obvious);
    reason(classic(" $ $ .| @.   "), "", LossKind::Wall, "These 2 boxes can never leave the wall");
    // One of these frozen boxes is proof enough, and the warning still does not wait.
    assert!(reason(classic(" $$  | @.. |     "), "", LossKind::Wall, "This box").is_obvious);
    reason(house("L1,L1, |A,H,H"), "", LossKind::Corner, "This sofa is wedged");
}

#[test]
fn what_is_cut_off_is_shown_with_what_cuts_it_off() {
    let mover = |rows| room(rows, Rules::Mover);
    reason(mover("@.# $ "), "", LossKind::ShutIn, "Walls keep you from this box");
    reason(mover("   #.|@$ ##|   ##"), "", LossKind::ShutIn, "Walls cut off the last home");
    reason(mover("   ##|@$ *.|   ##"), "", LossKind::ShutIn, "That locked box cuts off the last home");
    reason(mover("   #   |@$.* $.|   #   "), "", LossKind::ShutIn, "That locked box cuts you off from this box");
}

#[test]
fn a_box_with_no_way_home_has_its_tiles_shaded() {
    let loss = reason(room("    #|@$  #|    #|## ##|##  .", Rules::Classic), "", LossKind::NoRoute, "no free home");
    assert!(loss.other_tiles().contains(&Pos::new(4, 2)));
    reason(room("@ . $ ", Rules::Classic), "", LossKind::NoStand, "the box itself shuts your way");
}

#[test]
fn boxes_that_share_one_home_are_too_many() {
    let rows = "      #|@$ $ .#|      #|## ####|##   .#";
    let loss = reason(room(rows, Rules::Mover), "", LossKind::TooFewHomes, "only the one marked home");
    assert!(loss.picture.contains(&Annotation::Beyond(vec![Pos::new(4, 5)])));
    let holes = reason(built_in("Backfill"), "ulld", LossKind::TooFewHomes, "never fill the striped home.");
    assert_eq!(holes.attempts.len(), 2);
}

#[test]
fn a_box_that_locks_on_half_of_a_sofas_place_is_blamed() {
    let loss =
        reason(built_in("The Understudy"), "luuuudru", LossKind::NoRoute, "that locked box has taken one of the pair");
    assert!(loss.picture.contains(&Annotation::Fault(Pos::new(1, 2).into())), "{loss:?}");
}

#[test]
fn a_sofas_ghost_has_two_tiles() {
    reason(built_in("Front Row"), "ullururdru", LossKind::NoStand, "sofa left from the dashed tiles");
}

#[test]
fn a_slide_needs_something_to_stop_it() {
    let loss = reason(house("A,B,IH,I"), "", LossKind::NoStopper, "nothing is left to stop it");
    assert!(loss.picture.contains(&Annotation::Stop(Pos::new(0, 2))));
    reason(house("A,I,I, |X,B,X,B|X,H,X,H"), "", LossKind::NoStopper, "you must stop here");
    reason(house("H,B,A,>,>, "), "r", LossKind::Trap, "push this box");
    reason(house("X, ,U, |H,A,B, "), "", LossKind::NoStand, "that hole");
}

#[test]
fn boxes_that_hinder_one_another_are_told_apart_by_how() {
    let order = reason(built_in("Upstairs"), "luurull", LossKind::Order, "Whichever of these 2 homes");
    assert!(order.attempts.len() == 2 && order.attempts.iter().all(|attempt| !attempt.ending.is_empty()));
    reason(built_in("Junction"), "lldlu", LossKind::TooSoon, "The crossed home");
    reason(built_in("Move Along"), "rlrdr", LossKind::Gridlock, "in each other's way");
    let keys = "ddluludrruldllulldrrrrulluurddldllrrr";
    reason(built_in("Nearly Done"), keys, LossKind::NoSafePush, "each gets a box stuck");
}
