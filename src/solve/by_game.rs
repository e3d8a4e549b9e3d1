//! Hands a position to the search for its game.

use super::answer::{Aim, Answer};
use super::budget::{Limits, SearchBudget};
use super::memory::check_headroom;
use super::{house, push, warp};
use crate::grid::Grid;
use crate::rules::push::PushState;
use crate::rules::{Position, maze};

pub fn solve(position: &Position, aim: Aim, limits: &Limits) -> Answer {
    solve_on(1, position, aim, limits)
}

/// `solve` on this many threads. With more than one, which solution is found depends on timing.
pub fn solve_on(threads: usize, position: &Position, aim: Aim, limits: &Limits) -> Answer {
    solve_within(threads, position, aim, &SearchBudget::new(limits))
}

pub fn solve_within(threads: usize, position: &Position, aim: Aim, budget: &SearchBudget) -> Answer {
    let answer = match position {
        _ if position.is_won() => Ok(Answer::exact(Some(Vec::new()))),
        _ if check_headroom().is_err() => Ok(Answer::Unknown),
        Position::Push(state) if !state.is_plain() => house::solve(state, aim, budget),
        Position::Push(state) => push::solve(state, aim, threads, budget),
        Position::Warp(map, player) => warp::shortest_route(map, *player, budget).map(Answer::exact),
        Position::Maze(maze, player) => Ok(Answer::exact(maze::shortest_route(maze, *player))),
    };
    answer.unwrap_or(Answer::Unknown)
}

/// The dead tiles (dead squares): floor from which no box can be delivered under the state's rules.
pub fn dead_tiles(state: &PushState) -> Grid<bool> {
    if state.is_plain() { push::dead_tiles(state) } else { house::dead_tiles(state) }
}
