//! The solver of the two push games. `fess` finds a solution, and `optimise` shortens it and proves that none
//! is shorter. `greedy` serves floors that are too large for those.

pub(super) mod assignment;
mod bitboard;
mod bound;
mod deadlock;
mod direction;
mod fess;
mod floor;
mod greedy;
pub(super) mod hash_index;
mod optimise;
mod play_area;
mod route;
mod square;
#[cfg(test)]
mod tests;

pub use play_area::dead_tiles;

use super::answer::{Aim, Answer, Metric, Optimised, OptimiserTask};
use super::budget::{OutOfBudget, SearchBudget};
use super::house;
use super::memory::TryGrow;
use super::threads::race;
use crate::rules::Step;
use crate::rules::push::PushState;
use deadlock::Deadlocks;
use direction::SearchDirection;
use fess::{Portfolio, strategies};
use floor::Floor;
use optimise::{Effort, Incumbent};
use play_area::PlayArea;
use route::SinglePush;

/// The greedy search goes first when the number of tiles times the number of boxes is above this.
const GREEDY_THRESHOLD: usize = 8000;
/// The size of the largest bitboard, in 64-bit words.
const MOST_WORDS: usize = 42;

/// Calls a search that is compiled for several sizes of bitboard, so that a small board works on few words.
macro_rules! in_smallest_bitboard {
    ($play_area:expr, $search:ident $arguments:tt) => {
        match $play_area.cells().div_ceil(64) {
            0..=2 => $search::<2> $arguments,
            3..=4 => $search::<4> $arguments,
            5..=6 => $search::<6> $arguments,
            7..=10 => $search::<10> $arguments,
            _ => $search::<MOST_WORDS> $arguments,
        }
    };
}

fn fits_bitboard(play_area: &PlayArea) -> bool {
    play_area.stride() < 64 && play_area.cells().div_ceil(64) <= MOST_WORDS
}

/// Solves a position that is not yet won.
pub fn solve(state: &PushState, aim: Aim, threads: usize, budget: &SearchBudget) -> Result<Answer, OutOfBudget> {
    let play_area = PlayArea::new(state);
    if play_area.is_hopeless() {
        return Ok(Answer::Impossible);
    }
    let is_large = !fits_bitboard(&play_area);
    if aim != Aim::Fewest
        && (is_large || play_area.open.len() * play_area.boxes.len() > GREEDY_THRESHOLD)
        && let Some(moves) = greedy::solve(&play_area, budget)?
    {
        return Ok(Answer::Solved { moves, optimal: false });
    }
    if is_large {
        // The search for rooms with elements needs no bitboards, but is hopeless without its matching.
        let has_few_boxes = play_area.boxes.len() <= assignment::MOST_BOXES;
        return if has_few_boxes { house::solve(state, aim, budget) } else { Err(OutOfBudget) };
    }
    in_smallest_bitboard!(play_area, solve_in(&play_area, aim, threads, budget))
}

fn solve_in<const N: usize>(
    play_area: &PlayArea,
    aim: Aim,
    threads: usize,
    budget: &SearchBudget,
) -> Result<Answer, OutOfBudget> {
    let floor: Floor<N> = Floor::new(play_area);
    let (goals, (direction, deadlocks)) = race(threads, budget, |thread, budget| {
        let mut portfolio = Portfolio::new(floor, thread as u64);
        Ok((portfolio.solve(&strategies(&floor, thread), budget)?, portfolio.into_forward()))
    })?;
    let Some(goals) = goals else { return Ok(Answer::Impossible) };
    let pushes = route::all_pushes(&direction, &goals, budget)?;
    let effort = match aim {
        Aim::First => return Ok(Answer::Solved { moves: route::moves(&floor, &pushes), optimal: false }),
        Aim::Short => Effort::Brief,
        Aim::Fewest => Effort::Proof,
    };
    let incumbent = Incumbent::new(&direction, pushes, Metric::Moves, None);
    let optimal = optimise::improve(&direction, deadlocks, &incumbent, effort, 0, budget).is_ok();
    if aim == Aim::Fewest && !optimal {
        return Err(OutOfBudget);
    }
    Ok(Answer::Solved { moves: incumbent.moves(), optimal })
}

/// Shortens the solution made of these steps. `None` if the floor is too large for bitboards.
pub fn optimise(state: &PushState, steps: &[Step], task: &OptimiserTask, budget: &SearchBudget) -> Option<Optimised> {
    let play_area = PlayArea::new(state);
    if !fits_bitboard(&play_area) {
        return None;
    }
    let mut pushes = Vec::new();
    for step in steps.iter().filter(|step| step.push.is_some()) {
        pushes.try_push(SinglePush { cell: play_area.cell(step.to), side: step.dir.opposite() as usize }).ok()?;
    }
    Some(in_smallest_bitboard!(play_area, optimise_in(&play_area, pushes, task, budget)))
}

fn optimise_in<const N: usize>(
    play_area: &PlayArea,
    pushes: Vec<SinglePush>,
    task: &OptimiserTask,
    budget: &SearchBudget,
) -> Optimised {
    let floor: Floor<N> = Floor::new(play_area);
    let incumbent = Incumbent::new(&SearchDirection::new(floor, false), pushes, task.metric, task.on_better);
    let proof = race(task.threads, budget, |thread, budget| {
        let direction = SearchDirection::new(floor, false);
        let effort = if task.wants_proof && thread == 0 { Effort::Proof } else { Effort::Full };
        optimise::improve(&direction, Deadlocks::new(&direction), &incumbent, effort, thread, budget)
    });
    Optimised { moves: incumbent.moves(), optimal: proof.is_ok() }
}
