//! The board of Maze.

use std::fmt;
use std::ops::RangeInclusive;

use crate::grid::{Dir, Grid, Pos};

/// Rows are named by letters, so there are at most 26.
pub const MAZE_SIZES: RangeInclusive<usize> = 2..=26;

/// A room's name, such as `b3`.
pub fn room_name(room: Pos) -> String {
    format!("{}{}", char::from(b'a' + (room.row % 26) as u8), u32::from(room.col) + 1)
}

/// The side that two neighbouring rooms share. Sides sort by their earlier room, then the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Side {
    first: Pos,
    second: Pos,
}

impl Side {
    /// `None` unless the rooms are neighbours.
    pub fn between(a: Pos, b: Pos) -> Option<Side> {
        (a.distance(b) == 1).then(|| Side { first: a.min(b), second: a.max(b) })
    }

    /// The upper or left room, then the other.
    pub fn rooms(self) -> (Pos, Pos) {
        (self.first, self.second)
    }

    /// Every side inside a maze of this size, in order.
    pub fn all(size: usize) -> impl Iterator<Item = Side> {
        (0..size * size)
            .flat_map(move |n| [Dir::Right, Dir::Down].map(|dir| Side::of(Pos::new(n / size, n % size), dir, size)))
            .flatten()
    }

    /// A room's side in a maze of this size; `None` at the outer edge.
    pub fn of(room: Pos, dir: Dir, size: usize) -> Option<Side> {
        Side::between(room, room.step(dir)).filter(|side| side.fits(size))
    }

    pub fn fits(self, size: usize) -> bool {
        usize::from(self.second.row.max(self.second.col)) < size
    }

    fn dir(self) -> Dir {
        if self.first.row == self.second.row { Dir::Right } else { Dir::Down }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}|{}", room_name(self.first), room_name(self.second))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    /// For each room, one bit for each direction that has a wall toward another room.
    rooms: Grid<u8>,
    clues: bool,
}

impl Maze {
    pub const START: Pos = Pos::new(0, 0);

    /// `None` if the size is out of range or a wall is outside the maze.
    pub fn new(size: usize, clues: bool, walls: impl IntoIterator<Item = Side>) -> Option<Maze> {
        let mut rooms = MAZE_SIZES.contains(&size).then(|| Grid::filled(size, size, 0_u8))?;
        for wall in walls {
            if !wall.fits(size) {
                return None;
            }
            rooms[wall.first] |= 1 << wall.dir() as u8;
            rooms[wall.second] |= 1 << wall.dir().opposite() as u8;
        }
        Some(Maze { rooms, clues })
    }

    pub fn size(&self) -> usize {
        self.rooms.width()
    }

    pub fn has_clues(&self) -> bool {
        self.clues
    }

    pub fn cheese(&self) -> Pos {
        Pos::new(self.size() - 1, self.size() - 1)
    }

    pub fn rooms(&self) -> impl Iterator<Item = Pos> + use<> {
        self.rooms.positions()
    }

    /// A room's side toward another room; `None` at the outer edge.
    pub fn side(&self, room: Pos, dir: Dir) -> Option<Side> {
        Side::of(room, dir, self.size())
    }

    pub fn has_wall(&self, side: Side) -> bool {
        self.rooms.get(side.first).is_some_and(|walls| walls & (1 << side.dir() as u8) != 0)
    }

    /// Every wall, in order.
    pub fn walls(&self) -> impl Iterator<Item = Side> {
        Side::all(self.size()).filter(|&side| self.has_wall(side))
    }

    /// How many of a room's sides toward other rooms are walls.
    pub fn clue(&self, room: Pos) -> usize {
        self.rooms[room].count_ones() as usize
    }
}
