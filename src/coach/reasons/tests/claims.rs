//! Holds what each kind of reason claims against breadth-first search over single moves.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;

use crate::campaign::chapters;
use crate::coach::loss::{Loss, LossKind};
use crate::coach::pieces::{self, Placed};
use crate::coach::reasons::case::with_only;
use crate::coach::reasons::explain;
use crate::coach::remark::Annotation;
use crate::grid::{Dir, Pos};
use crate::level::Board;
use crate::rules::push::PushState;
use crate::rules::{Landing, Position, Step};
use crate::solve::{Aim, Answer, Limits, solve};
use crate::testing::{any_dirs, any_house, any_room, any_warp, seeded};

/// A search lists no more positions than this. A claim is held against those, and needs them all to show a loss.
const MOST_POSITIONS: usize = 600;
/// The most positions in which a stuck piece is looked for, for one claim.
const MOST_SAMPLES: usize = 3;

#[derive(Clone)]
struct Visit {
    state: PushState,
    /// Where each piece of the first position is. One that has filled a hole stays there.
    pieces: Vec<Placed>,
    delivered: Vec<bool>,
    last: Option<Step>,
}

/// The positions that moves lead to, and whether those are all.
fn visits(state: &PushState) -> (Vec<Visit>, bool) {
    let pieces = pieces::movable(state);
    let delivered = pieces.iter().map(|it| it.is_delivered(state)).collect();
    let mut all = vec![Visit { state: state.clone(), pieces, delivered, last: None }];
    let mut seen = HashSet::new();
    for index in 0..MOST_POSITIONS {
        let Some(visit) = all.get(index).cloned() else { return (all, true) };
        for step in Dir::ALL.into_iter().filter_map(|dir| visit.state.step(dir).ok()) {
            let mut next = Visit { last: Some(step), ..visit.clone() };
            next.state.apply(&step);
            if let Some((before, after)) = Placed::pushed_by(&step) {
                let is_sunk = |it: usize| visit.delivered[it] && state.tiles()[visit.pieces[it].at].is_open_hole();
                let moved = (0..next.pieces.len()).find(|&it| next.pieces[it] == before && !is_sunk(it)).unwrap();
                next.pieces[moved] = after;
                next.delivered[moved] = step.push.unwrap().landing != Landing::Floor;
            }
            if seen.insert((next.pieces.clone(), next.delivered.clone(), step.to, step.push.map(|_| step.dir))) {
                all.push(next);
            }
        }
    }
    (all, false)
}

/// `None` if there are too many positions to tell.
fn can_win(state: &PushState) -> Option<bool> {
    let (all, is_complete) = visits(state);
    all.iter().any(|visit| visit.state.loose_boxes() == 0).then_some(true).or(is_complete.then_some(false))
}

/// In each of these positions some piece can never be delivered.
fn assert_stuck<'a>(samples: impl Iterator<Item = &'a Visit>, loss: &Loss) {
    for sample in samples.take(MOST_SAMPLES) {
        let (all, _) = visits(&sample.state);
        let is_stuck = |index: usize| all.iter().all(|visit| !visit.delivered[index]);
        assert!((0..all[0].pieces.len()).any(is_stuck), "nothing is stuck in {:?}: {loss:?}", sample.state);
    }
}

fn marked(loss: &Loss, wanted: fn(&Annotation) -> bool) -> BTreeSet<Pos> {
    loss.picture.iter().filter(|part| wanted(part)).flat_map(Annotation::tiles).collect()
}

pub fn check(position: &Position, loss: &Loss) {
    let within = marked(loss, |part| matches!(part, Annotation::Within(_)));
    let Position::Push(board) = position else {
        let Position::Warp(map, player) = position else { panic!("a maze has no reasons") };
        let ends = |&pos: &Pos| Dir::ALL.map(|dir| Position::Warp(map.clone(), pos).step(dir).map_or(pos, |it| it.to));
        assert!(within.contains(player) && !within.contains(&map.finish()));
        return assert!(within.iter().flat_map(ends).all(|pos| within.contains(&pos)));
    };
    assert!(loss.boxes.iter().all(|&pos| board.tiles()[pos].piece().is_some() && !board.is_locked(pos)), "{loss:?}");
    let inside = pieces::inside(board);
    if board.loose_boxes() == 0 || loss.boxes.iter().any(|&pos| !inside[pos]) {
        return;
    }
    let blamed: Vec<Placed> = pieces::movable(board).into_iter().filter(|it| loss.boxes.contains(&it.at)).collect();
    let room = if board.is_plain() { with_only(board, &blamed) } else { board.clone() };
    assert_ne!(can_win(&room), Some(true), "no proof: {loss:?}");
    for left_out in blamed.iter().filter(|_| board.is_plain()) {
        let rest: Vec<Placed> = blamed.iter().copied().filter(|it| it != left_out).collect();
        assert_ne!(can_win(&with_only(board, &rest)), Some(false), "not minimal: {loss:?}");
    }

    let (all, is_complete) = visits(&room);
    let indices: Vec<usize> = (0..all[0].pieces.len()).filter(|&it| blamed.contains(&all[0].pieces[it])).collect();
    let places = || all.iter().flat_map(|visit| indices.iter().map(|&it| (visit.pieces[it], visit.delivered[it])));
    let beyond = marked(loss, |part| matches!(part, Annotation::Beyond(_)));
    let stand_or_stop = marked(loss, |part| matches!(part, Annotation::Stand(_) | Annotation::Stop(_)));
    let waiting = |visit: &Visit| visit.delivered.iter().filter(|&&done| !done).count();
    let holds = match loss.kind {
        LossKind::Corner | LossKind::Frozen => places().all(|(placed, _)| blamed.contains(&placed)),
        LossKind::Wall => places().all(|(placed, _)| within.contains(&placed.at)),
        LossKind::NoRoute if loss.reason.contains("of the pair") => places().all(|(_, done)| !done),
        LossKind::NoRoute => places().all(|(it, done)| !done && it.tiles().all(|pos| within.contains(&pos))),
        LossKind::ShutIn | LossKind::Trap if beyond.is_empty() => {
            all.iter().all(|it| within.contains(&it.state.avatar()))
        }
        LossKind::ShutIn | LossKind::Trap | LossKind::Corral => {
            assert_stuck(all.iter().filter(|visit| beyond.contains(&visit.state.avatar())), loss);
            !beyond.is_empty()
        }
        LossKind::NoStopper if !loss.reason.contains("stop you") => {
            let stops = |visit: &&Visit| indices.iter().any(|&it| stand_or_stop.contains(&visit.pieces[it].at));
            assert_stuck(all.iter().filter(stops), loss);
            stand_or_stop.len() == 1
        }
        LossKind::NoStand | LossKind::NoStopper => {
            let route =
                loss.picture.iter().rev().find_map(|it| if let Annotation::Route(way) = it { Some(way) } else { None });
            let route = route.unwrap();
            let is_the_push = |step: Step| {
                let is_the_piece =
                    |(from, _): (Placed, _)| from.at == route[0] && blamed.iter().any(|it| it.piece == from.piece);
                stand_or_stop.contains(&step.from) && Placed::pushed_by(&step).is_some_and(is_the_piece)
            };
            assert_stuck(all.iter().filter(|visit| visit.last.is_some_and(is_the_push)), loss);
            stand_or_stop.len() == 1
        }
        LossKind::TooFewHomes => {
            let homes = marked(loss, |part| matches!(part, Annotation::Subject(_)));
            homes.len() < loss.boxes.len() && places().all(|(placed, done)| !done || homes.contains(&placed.at))
        }
        LossKind::Order if loss.reason.contains("either") => {
            all.iter().all(|visit| stand_or_stop.iter().any(|&home| !visit.state.tiles()[home].has_box()))
        }
        LossKind::Order | LossKind::TooSoon => {
            marked(loss, |it| matches!(it, Annotation::Fault(_))).iter().all(|&home| {
                let filled = all.iter().filter_map(|visit| Some((visit, Placed::pushed_by(&visit.last?)?.1)));
                let mut filled = filled.filter(|(_, placed)| placed.covers(home) && placed.is_delivered(&room));
                !is_complete
                    || filled.any(|(visit, placed)| can_win(&pieces::opened(&visit.state, placed)) != Some(false))
            })
        }
        LossKind::NoSafePush => {
            assert_stuck(all.iter().filter(|visit| visit.state.pushes() == room.pushes() + 1), loss);
            true
        }
        LossKind::Gridlock => {
            assert_stuck(all.iter().filter(|visit| waiting(visit) < waiting(&all[0])), loss);
            true
        }
        LossKind::Other => !blamed.is_empty(),
    };
    assert!(holds, "{board:?}: {loss:?}");
}

/// Plays the keys until the game is lost, and checks the reason. If `skips_obvious`, it takes back a push that corners or
/// freezes a piece, so that the subtler kinds come up.
fn check_first_loss(board: &Board, keys: &[Dir], skips_obvious: bool) {
    let mut position = Position::start(board);
    let is_lost = |position: &Position| solve(position, Aim::First, &Limits::default()) == Answer::Impossible;
    if is_lost(&position) {
        return check(&position, &explain(&position, &Limits::default()));
    }
    for &dir in keys {
        let Ok(step) = position.play(dir) else { continue };
        if (step.push.is_some() || !matches!(board, Board::Push(room) if room.is_plain())) && is_lost(&position) {
            let loss = explain(&position, &Limits::default());
            if !(skips_obvious && loss.kind <= LossKind::Wall) {
                return check(&position, &loss);
            }
            position.undo(&step);
        }
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_reason_holds_on_random_boards(board in prop_oneof![any_room(), any_house(), any_house(), any_warp()], keys in any_dirs(12)) {
        check_first_loss(&board, &keys, false);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_subtle_reason_holds_in_the_built_in_rooms(pick in any::<prop::sample::Index>(), keys in any_dirs(80)) {
        let boards = chapters().iter().flat_map(|it| &it.levels).map(|level| &level.board);
        let small: Vec<&Board> = boards.filter(|it| matches!(it, Board::Push(room) if room.boxes() <= 3)).collect();
        check_first_loss(small[pick.index(small.len())], &keys, true);
    }
}
