use std::sync::Mutex;

use super::reference::{RandomRooms, best_counts};
use super::{open_room, start};
use crate::grid::Dir;
use crate::level::Rules;
use crate::rules::Position;
use crate::solve::{Aim, Answer, Limits, Metric, Optimised, OptimiserTask, optimise, solve, solve_on};
use crate::testing::{dirs, warp};

const METRICS: [Metric; 2] = [Metric::Moves, Metric::Pushes];

fn counts(position: &Position, moves: &[Dir], metric: Metric) -> (usize, usize) {
    let lurd = position.winning_lurd(moves).expect("the moves win");
    metric.rank(lurd.len(), lurd.bytes().filter(u8::is_ascii_uppercase).count())
}

/// A solution that begins with aimless moves, if the room can still be won after them.
fn wasteful(position: &Position, random: &mut RandomRooms) -> Option<Vec<Dir>> {
    let mut later = position.clone();
    let mut moves: Vec<Dir> = (0..12).map(|_| random.dir()).filter(|&dir| later.play(dir).is_ok()).collect();
    let Answer::Solved { moves: rest, .. } = solve(&later, Aim::First, &Limits::default()) else { return None };
    moves.extend(rest);
    Some(moves)
}

#[test]
fn both_metrics_agree_with_plain_search() {
    let mut random = RandomRooms(9);
    let mut shortened = 0;
    for round in 0..1200 {
        let position = random.position();
        let Some(moves) = wasteful(&position, &mut random) else { continue };
        for metric in METRICS {
            let threads = if round % 16 == 0 { 3 } else { 1 };
            let task = OptimiserTask { wants_proof: round % 2 == 1, threads, ..OptimiserTask::new(metric) };
            let best = optimise(&position, &moves, &task, &Limits::default()).unwrap();
            let [before, after] = [&moves, &best.moves].map(|moves| counts(&position, moves, metric));
            let fewest = best_counts(&position, metric).unwrap();
            assert!(best.optimal && after.0 == fewest.0 && after <= before, "{metric:?} {after:?} in {position:?}");
            assert!(metric == Metric::Moves || threads > 1 || after == fewest, "{after:?} in {position:?}");
            shortened += usize::from(after.0 < before.0);
        }
    }
    assert!(shortened > 100, "only {shortened} solutions were shortened");
}

#[test]
fn stopping_gives_the_best_so_far() {
    let position = open_room(15, 10, Rules::Classic);
    let Answer::Solved { moves, .. } = solve(&position, Aim::First, &Limits::default()) else { panic!() };
    let moves = [dirs("rlrl"), moves].concat();
    for metric in METRICS {
        let limits = Limits::default();
        let told = Mutex::new(None);
        let stop = |moves: usize, pushes: usize| {
            *told.lock().unwrap() = Some(metric.rank(moves, pushes));
            limits.cancel.cancel();
        };
        let task = OptimiserTask { on_better: Some(&stop), ..OptimiserTask::new(metric) };
        let best = optimise(&position, &moves, &task, &limits).unwrap();
        assert_eq!(Some(counts(&position, &best.moves, metric)), *told.lock().unwrap());
        assert!(best.moves.len() < moves.len() && !best.optimal);
    }
}

#[test]
fn moves_that_do_not_win_are_refused() {
    let position = start("@$ .", Rules::Mover);
    for moves in ["", "r", "urr", "rrl"] {
        assert_eq!(optimise(&position, &dirs(moves), &OptimiserTask::new(Metric::Moves), &Limits::default()), None);
    }
}

#[test]
fn other_boards_are_searched_afresh() {
    let slide = Position::start(&warp("..F|S.."));
    let wide = start(&format!(" @$.{}|{}", " ".repeat(70), " ".repeat(74)), Rules::Classic);
    let Answer::Solved { moves: direct, .. } = solve(&slide, Aim::Fewest, &Limits::default()) else { panic!() };
    for metric in METRICS {
        let best = |position, moves: &[Dir]| optimise(position, moves, &OptimiserTask::new(metric), &Limits::default());
        assert_eq!(best(&slide, &direct), Some(Optimised { moves: direct.clone(), optimal: true }));
        assert_eq!(best(&wide, &dirs("lrr")), Some(Optimised { moves: dirs("r"), optimal: metric == Metric::Moves }));
    }
}

#[test]
fn several_threads_give_the_same_verdict() {
    let mut random = RandomRooms(10);
    for position in (0..200).map(|_| random.position()) {
        let answer = solve_on(3, &position, Aim::Fewest, &Limits::default());
        super::assert_right(&position, Aim::Fewest, &answer, super::fewest_moves(&position));
    }
}
