//! Holds the coach's claims against search all over the built-in levels, and counts the claims that were checked.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde::Serialize;

use super::listing::{Listing, Move};
use super::{after, claims, nudges};
use crate::campaign::chapters;
use crate::coach::saying::{Nudge, Saying};
use crate::coach::{Annotation, LossKind, Played, explain, nudge, reasons, static_deadlock};
use crate::grid::Dir;
use crate::level::{Board, Level};
use crate::rules::Position;
use crate::rules::push::PushState;
use crate::solve::{Aim, Answer, Limits, solve};
use crate::testing::{any_dirs, any_house, any_parcels, any_room, any_warp, seeded};

/// The most positions of a room that is small enough to list.
const MOST_POSITIONS: usize = 30_000;
/// How many positions of each sort are taken from one room.
const SUBTLE_LOSSES: usize = 100;
const SUBTLE_LOSSES_WITH_PARCELS: usize = 16;
const LOSSES_AS_IF_LARGE: usize = 20;
const NUDGES_WITH_PARCELS: usize = 4;
const PLAIN_LOSSES: usize = 3;
const NUDGES: usize = 12;

#[derive(Default)]
struct Tally {
    /// How many claims were checked, by the name of their variant.
    checked: BTreeMap<String, usize>,
    untrue: Vec<String>,
}

impl Tally {
    fn add(&mut self, claim: impl Serialize + Debug, marks: &[Annotation], position: &Position, is_true: bool) {
        let name = serde_json::to_value(&claim).unwrap()["id"].as_str().unwrap().to_owned();
        *self.checked.entry(name).or_default() += 1;
        self.untrue.extend((!is_true).then(|| format!("{claim:?} in {position:?}: {marks:?}")));
    }

    fn check_reason(&mut self, game: impl Into<Played>) -> LossKind {
        let game: Played = game.into();
        let loss = explain(game.clone(), &Limits::default());
        if let Some(is_true) = claims::holds(game.clone(), &loss) {
            self.add(loss.reason, &loss.picture, &game.position, is_true);
        }
        loss.reason.kind()
    }

    /// `least` names claims with their numbers, as in "corner 100, wall 40". These are about half of what is found.
    #[track_caller]
    fn assert_true_and_at_least(&self, least: &str) {
        println!("{:?}", self.checked);
        assert!(self.untrue.is_empty(), "{} claims are untrue:\n{}", self.untrue.len(), self.untrue.join("\n"));
        for (name, least) in least.split(", ").map(|claim| claim.split_once(' ').unwrap()) {
            let least: usize = least.parse().unwrap();
            assert!(self.checked.get(name).is_some_and(|&count| count >= least), "too few of {name} were checked");
        }
    }
}

fn levels() -> impl Iterator<Item = &'static Level> {
    chapters().iter().flat_map(|chapter| &chapter.levels).map(|level| &**level)
}

/// Each built-in room that is small enough to list, with which of its positions can be won.
static ROOMS: LazyLock<Vec<(Listing, Vec<bool>)>> = LazyLock::new(|| {
    let rooms = levels()
        .filter_map(|level| if let Board::Push(room) = &level.board { Some(PushState::start(room)) } else { None });
    let with_wins = |all: Listing| {
        let winnable = all.winnable();
        (all, winnable)
    };
    rooms.filter_map(|start| Listing::new(&start, MOST_POSITIONS, false)).map(with_wins).collect()
});

/// At most this many of the positions, evenly spread, and each with a layout of its own.
fn spread(all: &Listing, positions: impl Iterator<Item = usize>, most: usize) -> impl Iterator<Item = PushState> {
    let by_layout: BTreeMap<usize, usize> = positions.map(|it| (all.positions[it].0, it)).collect();
    let gap = by_layout.len().div_ceil(most).max(1);
    by_layout.into_values().step_by(gap).map(|it| all.state(it))
}

#[test]
fn every_reason_is_true_in_the_built_in_rooms() {
    let (mut tally, mut kinds) = (Tally::default(), Vec::new());
    for (all, winnable) in ROOMS.iter().filter(|(all, _)| !has_parcels(all)) {
        let lost = all.moves.iter().filter(|made| winnable[made.from] && !winnable[made.to]).map(|made| made.to);
        let (plain, subtle): (Vec<usize>, Vec<usize>) =
            lost.partition(|&it| static_deadlock::find(&all.state(it)).is_some());
        spread(all, plain.into_iter(), PLAIN_LOSSES).for_each(|state| _ = tally.check_reason(&Position::Push(state)));
        kinds.extend(
            spread(all, subtle.into_iter(), SUBTLE_LOSSES).map(|state| tally.check_reason(&Position::Push(state))),
        );
    }
    let others = kinds.iter().filter(|&&kind| kind == LossKind::Other).count();
    println!("{} rooms, {others} of {} subtle losses are other", ROOMS.len(), kinds.len());
    assert!(ROOMS.len() >= 100 && others * 10 <= kinds.len());
    tally.assert_true_and_at_least(
        "box-cannot-stop 1, corner 110, cornered-by-locks 10, corral 150, corral-jams 1, facing-homes 3, \
         first-home-is-in-the-way 20, frozen 10, gridlock 7, homes-block-each-other 10, homes-cut-off 1, \
         mover-cannot-stop 10, no-route 70, no-route-past-lock 20, no-safe-push 4, no-stand 340, no-stand-jams 3, \
         only-alone 20, only-slides-across 5, out-of-reach 10, shut-in 3, slides-across-home 10, \
         split-pair 10, too-few-homes 140, too-soon 50, wall 40",
    );
}

#[test]
fn the_reasons_for_large_rooms_are_true_in_the_built_in_plain_rooms() {
    let mut tally = Tally::default();
    for (all, winnable) in ROOMS.iter().filter(|(all, _)| all.layouts[0].state.is_plain()) {
        let lost = all.moves.iter().filter(|made| winnable[made.from] && !winnable[made.to]).map(|made| made.to);
        let subtle = lost.filter(|&it| static_deadlock::find(&all.state(it)).is_none());
        for state in spread(all, subtle, LOSSES_AS_IF_LARGE) {
            let (loss, position) = (reasons::explain_as_if_large(&state), Position::Push(state));
            if let Some((is_true, loss)) = loss.and_then(|loss| Some((claims::holds(&position, &loss)?, loss))) {
                tally.add(loss.reason, &loss.picture, &position, is_true);
            }
        }
    }
    tally.assert_true_and_at_least("corral-jams 120, no-stand-jams 40");
}

fn has_parcels(all: &Listing) -> bool {
    all.layouts[0].state.can_unpack()
}

/// Checks an even spread of the moves that lose with no corner or frozen piece, and gives the kinds of their reasons.
fn check_mistakes(tally: &mut Tally, all: &Listing, winnable: &[bool], most: usize) -> Vec<LossKind> {
    let mistakes = all.moves.iter().filter(|made| winnable[made.from] && !winnable[made.to]);
    let mut by_layout: BTreeMap<usize, &Move> = mistakes.map(|made| (all.positions[made.to].0, made)).collect();
    by_layout.retain(|_, made| static_deadlock::find(&all.state(made.to)).is_none_or(|loss| !loss.is_obvious));
    let gap = by_layout.len().div_ceil(most).max(1);
    let check = |last: &Move| {
        let moves: Vec<Dir> = all.moves_to(last.from).into_iter().chain([last]).map(|made| made.step.dir).collect();
        tally.check_reason(Played::after(Position::Push(all.state(0)), &moves))
    };
    by_layout.into_values().step_by(gap).map(check).collect()
}

#[test]
fn every_reason_is_true_in_the_built_in_rooms_with_parcels() {
    let (mut tally, mut kinds, mut passages) = (Tally::default(), Vec::new(), 0);
    for (all, winnable) in ROOMS.iter().filter(|(all, _)| has_parcels(all)) {
        kinds.extend(check_mistakes(&mut tally, all, winnable, SUBTLE_LOSSES_WITH_PARCELS));
        passages +=
            usize::from(all.moves.iter().any(|made| made.piece.is_some() && made.step.from.distance(made.step.to) > 1));
    }
    let others = kinds.iter().filter(|&&kind| kind == LossKind::Other).count();
    println!("{others} of {} subtle losses are other, and {passages} rooms push through wardrobes", kinds.len());
    tally.assert_true_and_at_least(
        "cannot-unpack 2, home-taken 5, homes-cut-off 4, line-in-the-way 1, no-stand 18, wrong-home 3, wrong-side 1",
    );
    assert!(passages >= 3 && others * 10 <= kinds.len());
}

#[test]
fn every_nudge_is_true_in_the_built_in_rooms() {
    let mut tally = Tally::default();
    for (all, winnable) in &*ROOMS {
        let is_open = |&it: &usize| winnable[it] && !all.layout(it).state.is_won();
        let most = if has_parcels(all) { NUDGES_WITH_PARCELS } else { NUDGES };
        for state in spread(all, (0..winnable.len()).filter(is_open), most) {
            let (plays, position) = (Listing::new(&state, MOST_POSITIONS, false).unwrap(), Position::Push(state));
            let Answer::Solved { moves, .. } = solve(&position, Aim::First, &Limits::default()) else { panic!("lost") };
            let rung = nudge::work_out(&position, &moves, &Limits::default()).unwrap();
            let Saying::Nudge(nudge) = rung.saying else { panic!("{rung:?} is no nudge") };
            tally.add(nudge, &rung.picture, &position, nudges::holds(&plays, nudge, &rung));
        }
    }
    tally.assert_true_and_at_least(
        "box-leaves-home 20, box-moves-away 10, bridge 30, fills-next 330, home-is-last 30, \
         quick-way-loses 110, side-matters 10, stand-on-home 10, stopper 30, unpack-first 1",
    );
}

#[test]
fn every_trap_and_nudge_is_true_in_the_built_in_games_of_warp() {
    let mut tally = Tally::default();
    for level in levels().filter(|level| matches!(level.board, Board::Warp(_))) {
        let mut positions = vec![Position::start(&level.board)];
        let mut done = 0;
        while let Some(position) = positions.get(done).cloned() {
            done += 1;
            for dir in Dir::ALL {
                let mut next = position.clone();
                if next.play(dir).is_ok() && !next.is_won() && !positions.contains(&next) {
                    positions.push(next);
                }
            }
            let Answer::Solved { moves, .. } = solve(&position, Aim::First, &Limits::default()) else {
                tally.check_reason(&position);
                continue;
            };
            if let (Some(rung), Position::Warp(map, _)) =
                (nudge::work_out(&position, &moves, &Limits::default()), &position)
            {
                let from = Position::Warp(map.clone(), rung.picture[0].tiles()[0]);
                let is_true = Dir::ALL.into_iter().any(|dir| from.step(dir).is_ok_and(|step| step.to == map.finish()));
                assert_eq!(rung.saying, Nudge::WorkBackwards.into());
                tally.add(Nudge::WorkBackwards, &rung.picture, &position, is_true);
            }
        }
    }
    tally.assert_true_and_at_least("trap 20, work-backwards 290");
}

#[test]
fn every_reason_is_true_on_random_boards() {
    let tally = RefCell::new(Tally::default());
    let games = (prop_oneof![any_room(), any_house(), any_house(), any_warp()], any_dirs(12));
    let outcome = TestRunner::new(seeded(3000)).run(&games, |(board, keys)| {
        let position = after(&board, &keys);
        if solve(&position, Aim::First, &Limits::default()) == Answer::Impossible {
            tally.borrow_mut().check_reason(&position);
        }
        Ok(())
    });
    outcome.unwrap();
    tally.borrow().assert_true_and_at_least(
        "corner 440, cornered-by-locks 10, corral 4, frozen 10, mover-cannot-stop 4, needs-a-push 50, \
         no-route 80, no-slide 4, no-stand 30, out-of-reach 50, slides-across-home 5, trap 150, wall 50, \
         walled-off 10",
    );
}

#[test]
fn every_reason_is_true_on_random_boards_with_parcels() {
    let tally = RefCell::new(Tally::default());
    let outcome = TestRunner::new(seeded(1500)).run(&(any_parcels(), any_dirs(12)), |(board, keys)| {
        let position = after(&board, &keys);
        let Position::Push(state) = &position else { panic!("not a room") };
        if static_deadlock::find(state).is_some()
            || solve(&position, Aim::First, &Limits::default()) == Answer::Impossible
        {
            tally.borrow_mut().check_reason(&position);
        }
        Ok(())
    });
    outcome.unwrap();
    tally.borrow().assert_true_and_at_least("corner 300, cornered-by-locks 40, cornered-by-wardrobe 9, frozen 8, no-route 35, no-stand 20, out-of-reach 17, wall 50");
}

#[test]
fn every_reason_for_a_mistake_is_true_on_random_boards_with_parcels() {
    let tally = RefCell::new(Tally::default());
    let outcome = TestRunner::new(seeded(700)).run(&any_parcels(), |board| {
        let start = super::pushing(Position::start(&board));
        if static_deadlock::find(&start).is_none()
            && let Some(all) = Listing::new(&start, 3000, false)
        {
            check_mistakes(&mut tally.borrow_mut(), &all, &all.winnable(), 6);
        }
        Ok(())
    });
    outcome.unwrap();
    tally.borrow().assert_true_and_at_least("no-route 25, no-stand 20, wall 30, wrong-home 3");
}
