//! Help in a maze that gives away no wall.

use super::counting::{Counting, Deduction};
use super::hint::Hint;
use super::knowledge::MazeKnowledge;
use super::remark::Annotation;
use super::rung::{Rung, RungRole};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Maze, Side, room_name};
use crate::rules::maze::route;
use crate::session::{Discoveries, Session, SideMark};
use crate::solve::Limits;
use crate::words::count;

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
    let Some(known) = MazeKnowledge::new(maze.size(), numbers.clone(), session.full_history(), &limits.cancel) else {
        return Hint::default();
    };
    let mouse = session.position().player();
    let marks = &session.discoveries().marks;
    let right_marks = marks.iter().filter(|&(&side, &mark)| known.certain(side) == Some(mark));
    let given = known.met.iter().chain(right_marks).map(|(&side, &mark)| (side, mark));
    let counting = numbers.map(|numbers| Counting::new(&numbers, given));
    let by_counting = counting.as_ref().and_then(|it| route(maze, mouse, |side| it.mark(side) == Some(SideMark::Open)));
    let safe = by_counting.or_else(|| route(maze, mouse, |side| known.certain(side) == Some(SideMark::Open)));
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
    let way = |text: String, reasons: Vec<Annotation>| {
        let target = rooms.last().map(|&room| Annotation::Destination(room.into()));
        let way = new_side.map(Annotation::Side).into_iter().chain(target).chain([Annotation::Route(rooms.clone())]);
        Rung::new(RungRole::Step, text, reasons.into_iter().chain(way))
    };

    let outlook = match (is_safe, maze.has_clues()) {
        (true, true) => "The numbers show a way to the cheese with no bump.",
        (true, false) => "You have already found a way to the cheese.",
        (false, true) => "The numbers leave no sure way from here. You will have to try a side.",
        (false, false) => "The walls that you have found still leave a way to try.",
    };
    let mut rungs = vec![Rung::new(RungRole::Free, outlook, [])];
    if let Some((&side, _)) = marks.iter().find(|&(&side, &mark)| known.certain(side).is_some_and(|is| is != mark)) {
        rungs.push(Rung::new(
            RungRole::Step,
            format!("Your mark on {side} cannot be right."),
            [Annotation::Side(side)],
        ));
    }
    let counted = |side: Side| counting.as_ref().filter(|counting| counting.mark(side).is_some());
    match new_side.map(|side| (side, counted(side))) {
        None => rungs.push(way("Follow the line: you have walked all of it before.".to_owned(), Vec::new())),
        Some((side, _)) if known.certain(side).is_none() => {
            rungs.push(way(format!("Try {side}: it is on the shortest way not known to be blocked."), Vec::new()));
        }
        Some((side, Some(counting))) => {
            let mut found: Vec<Annotation> = Vec::new();
            for deduction in counting.chain(side) {
                let subject = [Annotation::Subject(deduction.room.into())];
                if found.is_empty() {
                    let look = format!("Look at the number in {}.", room_name(deduction.room));
                    rungs.push(Rung::new(RungRole::Idea, look, subject.clone()));
                }
                found.extend(deduction.sides.iter().map(|&side| Annotation::Deduced(side, deduction.mark)));
                rungs.push(Rung::new(RungRole::Idea, conclusion(deduction), subject.into_iter().chain(found.clone())));
            }
            rungs.push(way(format!("You can go through {side}: it is open."), found));
        }
        Some((side, None)) => {
            let group = known.reasons(side, marks);
            let numbers = numbers_in(&group);
            let group: Vec<Annotation> = group.into_iter().map(|room| Annotation::Subject(room.into())).collect();
            let look = format!("No one number settles the next side. Look at {numbers} together.");
            rungs.push(Rung::new(RungRole::Step, look, group.clone()));
            rungs.push(way(format!("A wall at {side} would not fit {numbers}, so it is open."), group));
        }
    }
    Hint { rungs, moves }
}

fn conclusion(deduction: &Deduction) -> String {
    let Deduction { room, number, ref sides, mark, .. } = *deduction;
    let is_one = sides.len() == 1;
    let rest = match (mark, number) {
        (SideMark::Open, 0) => ", so it has no wall".to_owned(),
        (SideMark::Open, _) => {
            let walls = if number == 1 { "that wall" } else { "those walls" };
            format!(
                " and has {walls} already, so {}",
                if is_one { "its last side is open" } else { "its other sides are open" }
            )
        }
        (SideMark::Wall, _) => {
            format!(
                " and has only {} left for that, so {}",
                count(sides.len(), "side"),
                if is_one { "it is a wall" } else { "they are walls" }
            )
        }
    };
    format!("Room {} shows {number}{rest}.", room_name(room))
}

fn numbers_in(rooms: &[Pos]) -> String {
    let names: Vec<String> = rooms.iter().map(|&room| room_name(room)).collect();
    match &names[..] {
        [others @ .., last] if (2..=MOST_NAMES).contains(&names.len()) => {
            format!("the numbers in {} and {last}", others.join(", "))
        }
        _ => format!("the {}", count(names.len(), "marked number")),
    }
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
