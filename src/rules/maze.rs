//! Walking between the rooms of a maze.

use std::collections::VecDeque;

use super::{Refusal, Step};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Maze, Side};

#[inline]
pub fn step(maze: &Maze, from: Pos, dir: Dir) -> Result<Step, Refusal> {
    match maze.side(from, dir) {
        Some(side) if !maze.has_wall(side) => Ok(Step { dir, from, to: from.step(dir), distance: 1, push: None }),
        wall_or_edge => Err(Refusal::Bump(wall_or_edge)),
    }
}

/// A shortest way to the cheese across the sides that count as `open`.
/// Ties go right, then down: generated mazes are pinned to this order.
pub fn route(maze: &Maze, from: Pos, open: impl Fn(Side) -> bool) -> Option<Vec<Dir>> {
    const ORDER: [Dir; 4] = [Dir::Right, Dir::Down, Dir::Left, Dir::Up];
    let passable = |room: Pos, dir: Dir| maze.side(room, dir).is_some_and(&open);
    let mut distance: Grid<Option<usize>> = Grid::filled(maze.size(), maze.size(), None);
    distance[maze.cheese()] = Some(0);
    let mut pending = VecDeque::from([(maze.cheese(), 0)]);
    while let Some((room, steps)) = pending.pop_front() {
        for dir in ORDER {
            if passable(room, dir) && distance[room.step(dir)].is_none() {
                distance[room.step(dir)] = Some(steps + 1);
                pending.push_back((room.step(dir), steps + 1));
            }
        }
    }
    let mut room = from;
    (0..distance[from]?)
        .rev()
        .map(|left| {
            let dir = ORDER.into_iter().find(|&dir| passable(room, dir) && distance[room.step(dir)] == Some(left))?;
            room = room.step(dir);
            Some(dir)
        })
        .collect()
}

/// A shortest way to the cheese for one who sees every wall.
pub fn shortest_route(maze: &Maze, from: Pos) -> Option<Vec<Dir>> {
    route(maze, from, |side| !maze.has_wall(side))
}
