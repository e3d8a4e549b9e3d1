//! Help in a maze that gives away no wall.

use super::counting::{Counting, Deduction};
use super::hint::Hint;
use super::knowledge::MazeKnowledge;
use super::remark::Annotation;
use super::rung::{Rung, RungRole};
use super::saying::MazeAdvice;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Maze, Side};
use crate::rules::maze::route;
use crate::session::{Discoveries, Session, SideMark};
use crate::solve::Limits;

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
        return Hint::saying(MazeAdvice::NoWayLeft);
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
    let way = |advice: MazeAdvice, reasons: Vec<Annotation>| {
        let target = rooms.last().map(|&room| Annotation::Destination(room.into()));
        let way = new_side.map(Annotation::Side).into_iter().chain(target).chain([Annotation::Route(rooms.clone())]);
        Rung::new(RungRole::Step, advice, reasons.into_iter().chain(way))
    };

    let outlook = MazeAdvice::Outlook { is_sure: is_safe, has_clues: maze.has_clues() };
    let mut rungs = vec![Rung::new(RungRole::Outlook, outlook, [])];
    if let Some((&side, _)) = marks.iter().find(|&(&side, &mark)| known.certain(side).is_some_and(|is| is != mark)) {
        rungs.push(Rung::new(RungRole::Step, MazeAdvice::WrongMark(side), [Annotation::Side(side)]));
    }
    let counted = |side: Side| counting.as_ref().filter(|counting| counting.mark(side).is_some());
    match new_side.map(|side| (side, counted(side))) {
        None => rungs.push(way(MazeAdvice::WalkedBefore, Vec::new())),
        Some((side, _)) if known.certain(side).is_none() => {
            rungs.push(way(MazeAdvice::Try(side), Vec::new()));
        }
        Some((side, Some(counting))) => {
            let mut found: Vec<Annotation> = Vec::new();
            for deduction in counting.chain(side) {
                let subject = [Annotation::Subject(deduction.room.into())];
                if found.is_empty() {
                    let look = MazeAdvice::LookAt(deduction.room);
                    rungs.push(Rung::new(RungRole::Idea, look, subject.clone()));
                }
                found.extend(deduction.sides.iter().map(|&side| Annotation::Deduced(side, deduction.mark)));
                rungs.push(Rung::new(RungRole::Fact, conclusion(deduction), subject.into_iter().chain(found.clone())));
            }
            rungs.push(way(MazeAdvice::GoThrough(side), found));
        }
        Some((side, None)) => {
            let group = known.reasons(side, marks);
            let rings: Vec<Annotation> = group.iter().map(|&room| Annotation::Subject(room.into())).collect();
            rungs.push(Rung::new(RungRole::Step, MazeAdvice::LookAtGroup(group.clone()), rings.clone()));
            rungs.push(way(MazeAdvice::OpenByGroup(side, group), rings));
        }
    }
    Hint { rungs, moves }
}

fn conclusion(deduction: &Deduction) -> MazeAdvice {
    let (room, number, sides) = (deduction.room, deduction.number, deduction.sides.len());
    match deduction.mark {
        SideMark::Open => MazeAdvice::HasItsWalls { room, number, sides },
        SideMark::Wall => MazeAdvice::NeedsItsSides { room, number, sides },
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
