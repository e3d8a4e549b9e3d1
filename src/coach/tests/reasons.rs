//! The reason that is given for particular losses.

use super::claims;
use crate::coach::pieces::Noun;
use crate::coach::reason::{Carried, Obstacle, PushedFrom};
use crate::coach::{Annotation, Loss, Outlook, Reason, explain, outlook};
use crate::grid::{Dir, Pos};
use crate::level::{Board, Label, Rules};
use crate::solve::Limits;
use crate::testing::{built_in, house, played, room, warp};

fn loss_after(board: Board, keys: &str) -> Loss {
    explain(&played(board, keys), &Limits::default())
}

/// The loss after these keys, whose reason has to match the pattern and be true.
macro_rules! reason {
    ($board:expr, $keys:expr, $reason:pat) => {{
        let loss = loss_after($board, $keys);
        assert!(matches!(loss.reason, $reason), "{:?}", loss.reason);
        assert_eq!(claims::holds(&played($board, $keys), &loss), Some(true), "{loss:?}");
        loss
    }};
}

fn at(tiles: &[(usize, usize)]) -> Vec<Pos> {
    tiles.iter().map(|&(row, col)| Pos::new(row, col)).collect()
}

#[test]
fn think_twice_needs_the_tile_above_the_box() {
    let loss = reason!(
        built_in("Think Twice"),
        "ldlu",
        Reason::NoStand { dir: Dir::Down, obstacle: Obstacle::Locked, would_strand: false, .. }
    );
    assert_eq!(loss.boxes, at(&[(2, 2)]));
    assert_eq!(loss.other_tiles(), at(&[(1, 3), (1, 4), (2, 3)]));
    assert!(loss.picture.contains(&Annotation::Stand(Pos::new(1, 3))));
    assert!(matches!(loss.attempts[0].ending[..], [Annotation::Stand(_), Annotation::Blocked(..)]));
}

#[test]
fn shut_the_door_needs_the_tile_below_the_box() {
    let loss =
        reason!(built_in("Shut the Door"), "ld", Reason::NoStand { dir: Dir::Up, obstacle: Obstacle::Locked, .. });
    assert!(loss.picture.contains(&Annotation::Stand(Pos::new(3, 4))));
}

#[test]
fn loading_docks_last_homes_block_each_other() {
    let loss = reason!(built_in("Loading Dock"), "drrrurd", Reason::FacingHomes);
    assert_eq!((loss.other_tiles(), loss.attempts.len()), (at(&[(2, 8), (3, 8), (4, 8)]), 1));
}

#[test]
fn lay_bys_boxes_cannot_be_got_behind() {
    let loss = reason!(built_in("Lay-by"), "dlrdl", Reason::Corral { count: 2, .. });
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
    let loss = loss_after(room(&rows.join("|"), Rules::Classic), "u");
    assert!(matches!(loss.reason, Reason::Corral { count: 6, .. }));
    assert_eq!(loss.boxes, at(&[(1, 10), (1, 11), (2, 9), (2, 11), (3, 9), (3, 10)]));
    assert_eq!(loss.other_tiles(), at(&[(2, 10)]));
}

#[test]
fn a_fence_holds_though_opening_it_only_leaves_fewer_boxes_lost() {
    let rows = "   . #| #$$$ |#  .  |@ # . |     #";
    let loss = reason!(room(rows, Rules::Classic), "", Reason::CorralJams { count: 3 });
    assert!(loss.attempts.iter().all(|it| it.ending.len() < 3) && loss.attempts.iter().any(|it| it.ending.len() == 2));
    // A box that gets out into this hall has too many places to list.
    let with_hall: Vec<String> =
        rows.split('|').zip("  ###".chars()).map(|(row, door)| format!("{row}{door:15}")).collect();
    assert_eq!(loss_after(room(&with_hall.join("|"), Rules::Classic), "").reason, loss.reason);
}

#[test]
fn a_push_is_missing_though_getting_to_it_only_leaves_fewer_boxes_lost() {
    let classic = |rows| room(rows, Rules::Classic);
    reason!(classic("    #  | $ .$  |#.##   | $ #.##|#  @   "), "", Reason::NoStandJams { count: 3, dir: Dir::Right });
    reason!(classic("   @# | . $. |# .$$ | #  ##|  #   "), "", Reason::NoStandJams { count: 2, dir: Dir::Left });
}

#[test]
fn roundabouts_slides_stay_among_their_resting_places() {
    let loss = reason!(built_in("Roundabout"), "r", Reason::Trap { .. });
    assert!(loss.boxes.is_empty() && !loss.attempts.is_empty());
    reason!(warp("X.F|XXX|SXX"), "", Reason::NoSlide);
}

#[test]
fn a_stuck_box_is_named_with_what_pins_it() {
    let classic = |rows| room(rows, Rules::Classic);
    assert!(reason!(classic("$  | @."), "", Reason::Corner { piece: Noun::Box }).is_obvious);
    let locked = reason!(room("*$  | @. ", Rules::Mover), "", Reason::CorneredByLocks { locks: 1, .. });
    assert_eq!((locked.other_tiles(), locked.boxes), (at(&[(0, 0)]), at(&[(0, 1)])));
    reason!(classic(" $$ ..| @    "), "", Reason::Frozen { count: 2, .. });
    let wall = reason!(classic(" $  | @. |    "), "", Reason::Wall { count: 1, homes: 0, is_along_lock: false, .. });
    assert!(!wall.is_obvious);
    reason!(classic(" $ $ .| @.   "), "", Reason::Wall { count: 2, homes: 1, .. });
    // One of these frozen boxes is proof enough, and the warning still does not wait.
    assert!(reason!(classic(" $$  | @.. |     "), "", Reason::Wall { count: 1, .. }).is_obvious);
    reason!(house("L1,L1, |A,H,H"), "", Reason::Corner { piece: Noun::Sofa });
}

#[test]
fn what_is_cut_off_is_shown_with_what_cuts_it_off() {
    let mover = |rows| room(rows, Rules::Mover);
    reason!(mover("@.# $ "), "", Reason::WalledOff { piece: Noun::Box });
    reason!(mover("   #.|@$ ##|   ##"), "", Reason::HomesCutOff { locks: 0, is_last: true, .. });
    reason!(mover("   ##|@$ *.|   ##"), "", Reason::HomesCutOff { locks: 1, is_last: true, .. });
    reason!(mover("   #   |@$.* $.|   #   "), "", Reason::PieceCutOff { locks: 1, .. });
}

#[test]
fn a_box_with_no_way_home_has_its_tiles_shaded() {
    let loss =
        reason!(room("    #|@$  #|    #|## ##|##  .", Rules::Classic), "", Reason::NoRoute { has_holes: false, .. });
    assert!(loss.other_tiles().contains(&Pos::new(4, 2)));
    reason!(room("@ . $ ", Rules::Classic), "", Reason::NoStand { obstacle: Obstacle::Itself, .. });
}

#[test]
fn boxes_that_share_one_home_are_too_many() {
    let rows = "      #|@$ $ .#|      #|## ####|##   .#";
    let loss = reason!(room(rows, Rules::Mover), "", Reason::TooFewHomes { homes: 1, holes: 0, .. });
    assert!(loss.picture.contains(&Annotation::Beyond(vec![Pos::new(4, 5)])));
    let holes = reason!(built_in("Backfill"), "ulld", Reason::TooFewHomes { missed: 1, .. });
    assert_eq!(holes.attempts.len(), 2);
}

#[test]
fn a_box_that_locks_on_half_of_a_sofas_place_is_blamed() {
    let loss = reason!(built_in("The Understudy"), "luuuudru", Reason::SplitPair { lock: Noun::Box, .. });
    assert!(loss.picture.contains(&Annotation::Fault(Pos::new(1, 2).into())), "{loss:?}");
}

#[test]
fn a_sofas_ghost_has_two_tiles() {
    reason!(
        built_in("Front Row"),
        "ullururdru",
        Reason::NoStand { piece: Noun::Sofa, dir: Dir::Left, from: PushedFrom::Ghost | PushedFrom::Later, .. }
    );
}

#[test]
fn a_slide_needs_something_to_stop_it() {
    let loss = reason!(house("A,B,IH,I"), "", Reason::SlidesAcrossHome { dir: Dir::Right, would_strand: false });
    assert!(loss.picture.contains(&Annotation::Stop(Pos::new(0, 2))));
    reason!(house("A,I,I, |X,B,X,B|X,H,X,H"), "", Reason::MoverCannotStop { .. });
    reason!(house("H,B,A,>,>, "), "r", Reason::OutOfReach { slides: true, .. });
    reason!(house("X, ,U, |H,A,B, "), "", Reason::NoStand { obstacle: Obstacle::Hole, .. });
}

#[test]
fn boxes_that_hinder_one_another_are_told_apart_by_how() {
    let order = reason!(built_in("Upstairs"), "luurull", Reason::HomesBlockEachOther { .. });
    assert!(order.attempts.len() == 2 && order.attempts.iter().all(|attempt| !attempt.ending.is_empty()));
    reason!(built_in("Junction"), "lldlu", Reason::TooSoon { .. });
    reason!(built_in("Move Along"), "rlrdr", Reason::Gridlock { is_plain: true, .. });
    let keys = "ddluludrruldllulldrrrrulluurddldllrrr";
    reason!(built_in("Nearly Done"), keys, Reason::NoSafePush { .. });
}

#[test]
fn homes_that_can_both_be_filled_are_not_said_to_block_each_other() {
    reason!(built_in("Zip"), "udlllurur", Reason::FirstHomeIsInTheWay { homes: 2, .. });
}

#[test]
fn a_slide_has_its_direction() {
    reason!(built_in("Hold the Rail"), "dd", Reason::SlidesAcrossHome { dir: Dir::Down, .. });
}

#[test]
fn a_long_story_has_one_route_in_each_stage() {
    for (title, keys) in [("Backlog", "udru"), ("The Cofferdam", "rr")] {
        let loss = reason!(built_in(title), keys, Reason::NoStand { from: PushedFrom::Later, .. });
        let routes = |marks: &[Annotation]| marks.iter().filter(|it| matches!(it, Annotation::Route(_))).count();
        let stages = loss
            .picture
            .iter()
            .filter_map(|it| if let Annotation::Stage(marks) = it { Some(routes(marks)) } else { None });
        assert!(routes(&loss.picture) == 0 && stages.clone().count() > 2 && stages.clone().all(|routes| routes == 1));
    }
}

#[test]
fn the_last_resort_marks_only_the_pieces() {
    let loss = reason!(built_in("Triple Axel"), "drlr", Reason::NoOrder { count: 3, .. });
    assert!(loss.other_tiles().is_empty());
}

#[test]
fn a_wardrobe_makes_a_corner_only_where_it_leads_nowhere() {
    let open = played(house("X,X,X,X,X,X,X,X,X|X,A,B,*W,X,.,.,.,X|X,.,.,.,X,*W,.,H,X|X,X,X,X,X,X,X,X,X"), "");
    assert!(matches!(outlook(open.position(), None, &Limits::default()), Outlook::Winnable(_)));
    let shut = reason!(house("A,B,*W,X,*W|.,.,.,.,H"), "", Reason::CorneredByWardrobe { piece: Noun::Box });
    assert!(shut.is_obvious && shut.picture.contains(&Annotation::Blocked(Pos::new(0, 4), Dir::Right)));
    reason!(
        house("A,L1,L1,*W,X,X,X|X,X,X,X,*W,X,X|X,X,X,X,H,H,X"),
        "",
        Reason::CorneredByWardrobe { piece: Noun::Sofa }
    );
}

#[test]
fn a_rug_is_blamed_for_the_hole_that_it_covered() {
    let hall = house("A,BR,H,U,X|.,.,.,.,.|.,.,.,B,.|.,.,.,.,.");
    let loss = reason!(hall.clone(), "r", Reason::CoveredHole);
    assert_eq!((loss.other_tiles(), loss.boxes), (at(&[(0, 3)]), at(&[(2, 3)])));
    // Without the moves that led here, the coach can only count.
    let game = played(hall, "r");
    let counted = explain(game.position(), &Limits::default());
    assert_eq!(counted.reason, Reason::TooFewLeft { piece: Noun::Box, count: 1, left: 0 });
    assert_eq!(claims::holds(game.position(), &counted), Some(true));
}

#[test]
fn a_line_is_blamed_for_what_it_carries_on() {
    let rink = house(".,.,.,.,.,.|A,BF,H,.,H,.|.,.,.,.,B,.|.,.,.,.,.,.");
    reason!(rink.clone(), "r", Reason::LineInTheWay { label: Label::Fridge, carried: Carried::Box });
    let gym = house(".,.,.,X,X,X|.,.,.,.,X,X|A,BT,H,.,.,.|.,.,.,X,B,X|.,.,.,X,H,X");
    let loss = reason!(gym.clone(), "r", Reason::LineInTheWay { label: Label::Treadmill, carried: Carried::You });
    assert!(loss.picture.contains(&Annotation::Beyond(at(&[(2, 3), (2, 4), (2, 5)]))));
}

#[test]
fn a_line_that_missed_is_shown_as_it_should_have_run() {
    let hall = house(".,.,.,.|.,.,.,.|A,BR,H,.|.,.,U,X|X,X,U,X|X,X,B,X|X,X,H,X");
    let loss = reason!(hall.clone(), "r", Reason::WrongSide { label: Label::Rug, dir: Dir::Right, better: Dir::Down });
    assert_eq!(loss.other_tiles(), at(&[(2, 2), (3, 2), (4, 2), (6, 2)]));
}
