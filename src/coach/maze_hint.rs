//! Help in a maze that gives away no wall.

use super::hint::{Hint, Rung};
use super::knowledge::MazeKnowledge;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Maze, Side, room_name};
use crate::rules::maze::route;
use crate::session::{Discoveries, Session, SideMark};
use crate::solve::Limits;

/// More rooms than this are marked but not named.
const MOST_NAMES: usize = 4;

/// A hint that leads to the next side that the mouse has not crossed yet. It can bump only where nothing known settles
/// the side.
pub fn maze_hint(session: &Session, limits: &Limits) -> Hint {
    let maze = match &session.level().board {
        Board::Maze(maze) => maze,
        Board::Push(_) | Board::Warp(_) => return Hint::default(),
    };
    if session.is_won() {
        return Hint::already_won();
    }
    let numbers = maze.has_clues().then(|| Grid::from_fn(maze.size(), maze.size(), |room| maze.clue(room)));
    let Some(known) = MazeKnowledge::new(maze.size(), numbers, session.record(), &limits.cancel) else {
        return Hint::default();
    };
    let mouse = session.position().player();
    let safe = route(maze, mouse, |side| known.certain(side) == Some(SideMark::Open));
    let is_safe = safe.is_some();
    let Some(mut moves) = safe.or_else(|| route(maze, mouse, |side| known.certain(side) != Some(SideMark::Wall)))
    else {
        return Hint::saying("Walls shut off the cheese: no way is left to try.");
    };
    let mut rooms = vec![mouse];
    let mut new_side = None;
    for &dir in &moves {
        let room = rooms[rooms.len() - 1];
        rooms.push(room.step(dir));
        new_side = maze.side(room, dir).filter(|side| !known.met.contains_key(side));
        if new_side.is_some() {
            break;
        }
    }
    moves.truncate(rooms.len() - 1);
    let way = |text: String| Rung {
        target: rooms.last().copied(),
        route: rooms.clone(),
        side: new_side,
        ..Rung::saying(text)
    };

    let mut rungs = vec![Rung::saying(match (is_safe, maze.has_clues()) {
        (true, true) => "The numbers show a way to the cheese with no bump.",
        (true, false) => "You have already found a way to the cheese.",
        (false, true) => "The numbers leave no sure way from here. You will have to try a side.",
        (false, false) => "The walls that you have found still leave a way to try.",
    })];
    let marks = &session.discoveries().marks;
    if let Some((&side, _)) = marks.iter().find(|&(&side, &mark)| known.certain(side).is_some_and(|is| is != mark)) {
        rungs.push(Rung { side: Some(side), ..Rung::saying(format!("Your mark on {side} cannot be right.")) });
    }
    match new_side {
        None => rungs.push(way("Follow the line: you have walked all of it before.".to_owned())),
        Some(side) if known.certain(side).is_none() => {
            rungs.push(way(format!("Try {side}: it is on the shortest way not known to be blocked.")));
        }
        Some(side) => {
            let tiles = known.reasons(side, marks);
            let (look, conclusion) = wording(maze, &tiles, side);
            rungs.push(Rung { tiles: tiles.clone(), ..Rung::saying(look) });
            rungs.push(Rung { tiles, ..way(conclusion) });
        }
    }
    Hint { rungs, moves }
}

/// Two sentences: which numbers to look at, and what follows from them.
fn wording(maze: &Maze, rooms: &[Pos], side: Side) -> (String, String) {
    let names: Vec<String> = rooms.iter().map(|&room| room_name(room)).collect();
    let numbers = match &names[..] {
        [name] => {
            let why = match maze.clue(rooms[0]) {
                0 => "shows 0".to_owned(),
                walls => format!("shows {walls} and has all its walls elsewhere"),
            };
            return (format!("Look at the number in {name}."), format!("Room {name} {why}, so {side} is open."));
        }
        [others @ .., last] if names.len() <= MOST_NAMES => format!("the numbers in {} and {last}", others.join(", ")),
        _ => format!("the {} marked numbers", names.len()),
    };
    (format!("Look at {numbers} together."), format!("A wall at {side} would not fit {numbers}, so it is open."))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueStatus {
    /// There is more to find out.
    Open,
    /// The room has all its walls. A 0 agrees once every side is marked open.
    Agrees,
    /// Too many walls, or too few sides left for them.
    Contradicts,
}

/// How a room's number compares with the player's marks and the walls found.
pub fn clue_status(maze: &Maze, discoveries: &Discoveries, room: Pos) -> ClueStatus {
    let belief =
        |side| discoveries.walls.contains(&side).then_some(SideMark::Wall).or(discoveries.marks.get(&side).copied());
    let beliefs = || Dir::ALL.into_iter().filter_map(|dir| maze.side(room, dir)).map(belief);
    let walls = beliefs().filter(|&mark| mark == Some(SideMark::Wall)).count();
    let undecided = beliefs().filter(Option::is_none).count();
    match maze.clue(room) {
        _ if !maze.has_clues() => ClueStatus::Open,
        clue if walls > clue || walls + undecided < clue => ClueStatus::Contradicts,
        clue if walls == clue && (clue > 0 || undecided == 0) => ClueStatus::Agrees,
        _ => ClueStatus::Open,
    }
}
