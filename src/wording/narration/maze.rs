//! A maze's room, as far as the player knows it.

use super::places::{self, grouped};
use crate::coach::{ClueStatus, clue_status};
use crate::grid::{Dir, Pos};
use crate::level::{Maze, Side, room_name};
use crate::session::{Session, SideMark};
use crate::wording::{in_a_row, say};

/// "b2, number 1".
pub fn room(maze: &Maze, room: Pos) -> String {
    let cheese = (room == maze.cheese()).then(|| say!("reader-cheese"));
    let clue = maze.has_clues().then(|| say!("reader-clue", number = maze.clue(room)));
    in_a_row([room_name(room)].into_iter().chain(cheese).chain(clue))
}

fn has_crossed(session: &Session, maze: &Maze, side: Side) -> bool {
    let mut room = session.position().player();
    session.history().iter().rev().any(|made| {
        room = room.step(made.dir().opposite());
        maze.side(room, made.dir()) == Some(side)
    })
}

/// What is known of each side. One of which nothing is known is left out, unless the walls are `revealed`.
pub fn sides(session: &Session, maze: &Maze, room: Pos, revealed: bool) -> Vec<String> {
    let found = session.discoveries();
    let known = |dir: Dir| {
        let Some(side) = maze.side(room, dir) else { return Some(say!("reader-edge")) };
        match found.marks.get(&side) {
            _ if found.walls.contains(&side) || revealed && maze.has_wall(side) => Some(say!("reader-wall")),
            Some(&mark) => Some(side_mark(Some(mark))),
            None => has_crossed(session, maze, side).then(|| say!("reader-side-walked")),
        }
    };
    let mut phrases = grouped(Dir::ALL.into_iter().filter_map(|dir| Some((known(dir)?, places::side(dir)))));
    if clue_status(maze, found, room) == ClueStatus::Contradicts {
        phrases.insert(0, say!("reader-clue-contradicted"));
    }
    phrases
}

pub fn side_mark(mark: Option<SideMark>) -> String {
    match mark {
        Some(SideMark::Wall) => say!("reader-side-marked-wall"),
        Some(SideMark::Open) => say!("reader-side-marked-open"),
        None => say!("reader-side-unmarked"),
    }
}
