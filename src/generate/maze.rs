//! Generates mazes in which every room can be reached. A clue maze is then changed until it is fair, which means that
//! its numbers prove a route to the cheese.

use std::collections::VecDeque;

use super::error::{GenerateError, SolvedBoard};
use super::random::SeededRng;
use super::work_limit::WorkLimit;
use crate::cancel::Cancel;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Maze, Side};
use crate::rules::clues::Settled;
use crate::rules::explorer;
use crate::rules::maze::shortest_route;

/// The rooms that may be looked at before the search for a fair maze gives up.
const WORK: usize = 3_000_000;
/// After this many changes in a row that remove no guess, the maze is dropped for a new one.
const MOST_FRUITLESS_CHANGES: usize = 200;

type Reasoning = fn(&Maze) -> Settled;

struct MazeGrade {
    size: usize,
    walls: usize,
    least_par: usize,
}

const PLAIN_GRADES: [MazeGrade; 5] = [
    MazeGrade { size: 4, walls: 8, least_par: 6 },
    MazeGrade { size: 6, walls: 21, least_par: 12 },
    MazeGrade { size: 8, walls: 44, least_par: 18 },
    MazeGrade { size: 10, walls: 75, least_par: 26 },
    MazeGrade { size: 13, walls: 136, least_par: 38 },
];

const CLUE_GRADES: [MazeGrade; 5] = [
    MazeGrade { size: 4, walls: 8, least_par: 6 },
    MazeGrade { size: 6, walls: 21, least_par: 12 },
    MazeGrade { size: 8, walls: 44, least_par: 18 },
    MazeGrade { size: 10, walls: 75, least_par: 24 },
    MazeGrade { size: 12, walls: 115, least_par: 30 },
];

/// A maze with the size and the number of walls that the player asked for.
pub fn custom(clues: bool, size: usize, walls: usize, rng: &mut SeededRng, cancel: &Cancel) -> SolvedBoard {
    let reasoning = clues.then_some(Settled::by_any_reasoning as Reasoning);
    random_maze(size, walls, reasoning, rng, &mut WorkLimit::new(WORK, cancel)).map(solved)
}

pub fn graded(clues: bool, grade: usize, rng: &mut SeededRng, cancel: &Cancel) -> SolvedBoard {
    let MazeGrade { size, walls, least_par } = if clues { CLUE_GRADES } else { PLAIN_GRADES }[grade];
    // Only the hardest clue mazes may ask for more than counting round one room at a time.
    let reasoning: Reasoning =
        if grade + 1 < CLUE_GRADES.len() { Settled::by_counting } else { Settled::by_any_reasoning };
    loop {
        let maze = random_maze(size, walls, clues.then_some(reasoning), rng, &mut WorkLimit::new(usize::MAX, cancel))?;
        let has_detour = shortest_route(&maze, Maze::START).is_some_and(|route| route.len() >= least_par);
        if has_detour && explorer::mark(&maze).is_some_and(|(_, bumps)| bumps > grade + 1) {
            return Ok(solved(maze));
        }
    }
}

fn solved(maze: Maze) -> (Board, Vec<Dir>) {
    let route = shortest_route(&maze, Maze::START).expect("a plan leaves every room in reach");
    (Board::Maze(maze), route)
}

/// A plain maze, or with `reasoning` a clue maze that it can solve.
fn random_maze(
    size: usize,
    walls: usize,
    reasoning: Option<Reasoning>,
    rng: &mut SeededRng,
    work_limit: &mut WorkLimit,
) -> Result<Maze, GenerateError> {
    while work_limit.remains()? {
        let mut wall_order = WallOrder { size, walls, order: Side::all(size).collect() };
        rng.shuffle(&mut wall_order.order);
        let Some(reasoning) = reasoning else { return Ok(wall_order.build(false)) };
        if let Some(maze) = make_fair(wall_order, reasoning, rng, work_limit)? {
            return Ok(maze);
        }
    }
    Err(GenerateError::NoFairMaze { size, walls })
}

/// Moves walls near the places where the player would have to guess, keeping each change that adds no guess.
fn make_fair(
    mut wall_order: WallOrder,
    reasoning: Reasoning,
    rng: &mut SeededRng,
    work_limit: &mut WorkLimit,
) -> Result<Option<Maze>, GenerateError> {
    let mut maze = wall_order.build(true);
    let mut guesses = fewest_guesses(&maze, &reasoning(&maze));
    let mut fruitless = 0;
    while !guesses.is_empty() {
        if fruitless == MOST_FRUITLESS_CHANGES || !work_limit.remains()? {
            return Ok(None);
        }
        work_limit.spend(wall_order.size * wall_order.size);
        fruitless += 1;
        let side = side_near(rng.pick(&guesses), &maze, rng);
        let new_order = wall_order.with_side(side, !maze.has_wall(side));
        let new_maze = new_order.build(true);
        if new_maze == maze {
            continue;
        }
        let new_guesses = fewest_guesses(&new_maze, &reasoning(&new_maze));
        if new_guesses.len() < guesses.len() {
            fruitless = 0;
        }
        if new_guesses.len() <= guesses.len() {
            wall_order = new_order;
            maze = new_maze;
            guesses = new_guesses;
        }
    }
    Ok(Some(maze))
}

fn side_near(side: Side, maze: &Maze, rng: &mut SeededRng) -> Side {
    let mut near = side;
    for _ in 0..=rng.below(2) {
        let room = rng.pick(&<[Pos; 2]>::from(near.rooms()));
        near = maze.side(room, rng.pick(&Dir::ALL)).unwrap_or(near);
    }
    near
}

/// The unsettled sides on the route to the cheese that has fewest of them.
fn fewest_guesses(maze: &Maze, settled: &Settled) -> Vec<Side> {
    let mut came_from: Grid<Option<Pos>> = Grid::filled(maze.size(), maze.size(), None);
    let mut pending = VecDeque::from([(Maze::START, Maze::START)]);
    while let Some((room, from)) = pending.pop_front() {
        if came_from[room].is_some() {
            continue;
        }
        came_from[room] = Some(from);
        if room == maze.cheese() {
            break;
        }
        for dir in Dir::ALL {
            match maze.side(room, dir).filter(|&side| !maze.has_wall(side)) {
                Some(_) if room.step(dir) == from => {}
                Some(side) if settled.contains(side) => pending.push_front((room.step(dir), room)),
                Some(_) => pending.push_back((room.step(dir), room)),
                None => {}
            }
        }
    }
    let mut room = maze.cheese();
    let way_back = std::iter::from_fn(|| {
        let from = came_from[room]?;
        Side::between(std::mem::replace(&mut room, from), from)
    });
    way_back.filter(|&side| !settled.contains(side)).collect()
}

/// A maze as an order of its sides. Walls are placed from the end of the order, skipping each side whose wall would cut
/// a room off.
struct WallOrder {
    size: usize,
    walls: usize,
    order: Vec<Side>,
}

impl WallOrder {
    /// The sides that are passed over are those of Kruskal's spanning tree, found here in one pass.
    fn build(&self, clues: bool) -> Maze {
        let mut parents = Grid::from_fn(self.size, self.size, |room| room);
        let mut spare = self.order.clone();
        spare.retain(|side| {
            let (first, second) = side.rooms();
            let first = find_root(&mut parents, first);
            let second = find_root(&mut parents, second);
            parents[second] = first;
            first == second
        });
        Maze::new(self.size, clues, spare.into_iter().rev().take(self.walls)).expect("the size was checked")
    }

    /// Opens a side, or walls it if every room stays in reach. Some other side changes the other way.
    fn with_side(&self, side: Side, wall: bool) -> WallOrder {
        let mut order = self.order.clone();
        order.retain(|&other| other != side);
        order.insert(if wall { order.len() } else { 0 }, side);
        WallOrder { order, ..*self }
    }
}

/// The root of a room's set in a union-find forest.
fn find_root(parents: &mut Grid<Pos>, mut room: Pos) -> Pos {
    while parents[room] != room {
        parents[room] = parents[parents[room]];
        room = parents[room];
    }
    room
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Recipe;

    #[test]
    fn the_search_for_a_fair_maze_gives_up_when_its_work_is_spent() {
        let rng = &mut SeededRng::for_recipe(&Recipe::Maze { clues: true, size: 26, walls: 625, seed: 1 });
        let cancel = Cancel::default();
        let made = random_maze(26, 625, Some(Settled::by_any_reasoning), rng, &mut WorkLimit::new(1_000, &cancel));
        assert_eq!(made, Err(GenerateError::NoFairMaze { size: 26, walls: 625 }));
    }
}
