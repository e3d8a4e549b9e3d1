//! Searching for solutions, in every game. docs/solver.md explains the method.

mod budget;
mod push;
mod rewind;
#[cfg(test)]
mod tests;
mod warp;

use std::time::Duration;

pub use push::dead_tiles;
pub use rewind::rewind;

use crate::cancel::Cancel;
use crate::grid::Dir;
use crate::rules::{Position, maze};
use budget::Budget;

/// When a search gives up.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub time: Option<Duration>,
    pub cancel: Cancel,
}

impl Limits {
    pub fn time(time: Duration) -> Limits {
        Limits { time: Some(time), cancel: Cancel::default() }
    }
}

/// Which solution is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Any, as found.
    First,
    /// One found fast, then shortened.
    Short,
    /// One proven to take the fewest moves, or none.
    Fewest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// `optimal` only when no shorter solution can exist.
    Solved { moves: Vec<Dir>, optimal: bool },
    /// Proven.
    Impossible,
    /// Out of time or memory, cancelled, or the board is too big.
    Unknown,
}

impl Answer {
    /// The answer of a search that finds a shortest solution whenever there is one.
    fn exact(shortest: Option<Vec<Dir>>) -> Answer {
        shortest.map_or(Answer::Impossible, |moves| Answer::Solved { moves, optimal: true })
    }
}

pub fn solve(position: &Position, aim: Aim, limits: &Limits) -> Answer {
    solve_within(position, aim, &Budget::new(limits))
}

fn solve_within(position: &Position, aim: Aim, budget: &Budget) -> Answer {
    let answer = match position {
        _ if position.is_won() => Ok(Answer::exact(Some(Vec::new()))),
        Position::Push(state) => push::solve(state, aim, budget),
        Position::Warp(map, player) => warp::shortest_route(map, *player, budget).map(Answer::exact),
        Position::Maze(maze, player) => Ok(Answer::exact(maze::shortest_route(maze, *player))),
    };
    answer.unwrap_or(Answer::Unknown)
}
