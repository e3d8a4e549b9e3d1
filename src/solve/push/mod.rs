//! The solver of the two push games. `fess` finds a solution, `optimise` shortens it, and `optimal` proves the fewest
//! moves. `greedy` and `large_board` serve floors that are too large for those.

pub(super) mod assignment;
mod bitboard;
mod deadlock;
mod direction;
mod fess;
mod floor;
mod greedy;
pub(super) mod hash_index;
mod large_board;
mod optimal;
mod optimise;
mod play_area;
mod route;
mod square;
#[cfg(test)]
mod tests;

pub use play_area::dead_tiles;

use super::answer::{Aim, Answer};
use super::budget::{OutOfBudget, SearchBudget};
use crate::rules::push::PushState;
use fess::{Portfolio, STRATEGIES};
use floor::Floor;
use play_area::PlayArea;

/// `Aim::Short` also runs the optimal search if the level has at most this many boxes.
const FEW_BOXES: usize = 6;
/// That search then gives up after this many layouts of the boxes.
const MOST_LAYOUTS_FOR_SHORT: usize = 250;
/// The greedy search goes first when the number of tiles times the number of boxes is above this.
const GREEDY_THRESHOLD: usize = 8000;
/// The size of the largest bitboard, in 64-bit words.
const MOST_WORDS: usize = 42;

/// Solves a position that is not yet won.
pub fn solve(state: &PushState, aim: Aim, budget: &SearchBudget) -> Result<Answer, OutOfBudget> {
    let play_area = PlayArea::new(state);
    if play_area.is_hopeless() {
        return Ok(Answer::Impossible);
    }
    let words = play_area.cells().div_ceil(64);
    let is_large = play_area.stride() >= 64 || words > MOST_WORDS;
    if aim != Aim::Fewest
        && (is_large || play_area.open.len() * play_area.boxes.len() > GREEDY_THRESHOLD)
        && let Some(moves) = greedy::solve(&play_area, budget)?
    {
        return Ok(Answer::Solved { moves, optimal: false });
    }
    // The search is compiled for several sizes of bitboard, so that a small board works on few words.
    match words {
        _ if is_large => large_board::solve(&play_area, aim, budget),
        0..=2 => solve_in::<2>(&play_area, aim, budget),
        3..=4 => solve_in::<4>(&play_area, aim, budget),
        5..=6 => solve_in::<6>(&play_area, aim, budget),
        7..=10 => solve_in::<10>(&play_area, aim, budget),
        _ => solve_in::<MOST_WORDS>(&play_area, aim, budget),
    }
}

fn solve_in<const N: usize>(play_area: &PlayArea, aim: Aim, budget: &SearchBudget) -> Result<Answer, OutOfBudget> {
    let floor: Floor<N> = Floor::new(play_area);
    let mut portfolio = Portfolio::new(floor);
    let Some(goals) = portfolio.solve(&STRATEGIES, budget)? else { return Ok(Answer::Impossible) };
    let (direction, mut deadlocks) = portfolio.into_forward();
    let mut pushes = route::all_pushes(&direction, &goals, budget)?;
    if aim != Aim::First {
        // If the optimiser runs out of time, the pushes are still a solution.
        let _ = optimise::optimise(&direction, &mut pushes, budget);
    }
    let moves = route::moves(&floor, &pushes);
    let most_layouts = match aim {
        Aim::Fewest => usize::MAX,
        Aim::Short if play_area.boxes.len() <= FEW_BOXES => MOST_LAYOUTS_FOR_SHORT,
        Aim::First | Aim::Short => return Ok(Answer::Solved { moves, optimal: false }),
    };
    match optimal::solve_shorter_than(&direction, &mut deadlocks, moves.len(), most_layouts, budget) {
        Ok(fewer) => Ok(Answer::exact(Some(fewer.map_or(moves, |pushes| route::moves(&floor, &pushes))))),
        Err(OutOfBudget) if aim == Aim::Short => Ok(Answer::Solved { moves, optimal: false }),
        Err(OutOfBudget) => Err(OutOfBudget),
    }
}
