//! A level's identity.

use std::fmt;

use sha2::{Digest, Sha256};

use super::{Board, Room, Tile};
use crate::grid::{Grid, Pos};

/// SHA-256 of a board and its rules. Stored progress is filed under it, so the hashed bytes never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LevelId([u8; 32]);

/// What two boards share when they differ only in what no play can touch. Records are filed under it, so the hashed
/// bytes never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PuzzleId(pub LevelId);

impl Board {
    pub fn puzzle_id(&self) -> PuzzleId {
        match self {
            Board::Push(room) => PuzzleId(LevelId(Sha256::digest(puzzle_bytes(room)).into())),
            Board::Warp(_) | Board::Maze(_) => PuzzleId(self.id()),
        }
    }

    pub fn id(&self) -> LevelId {
        let (width, height) = self.size();
        let mut bytes = format!("{} {width} {height}\n", self.game().key()).into_bytes();
        match self {
            Board::Push(room) => {
                room.tiles().cells().iter().for_each(|tile| tile.push_id_bytes(&mut bytes));
                // The count of loose boxes tells a sealed box that is scenery from one that must go home.
                let Pos { row, col } = room.avatar();
                bytes.extend(format!("\n{row} {col} {}", room.loose_boxes()).bytes());
                bytes.extend(direction_bytes(room));
            }
            Board::Warp(map) => bytes.extend(map.tiles().cells().iter().map(|tile| tile.symbol() as u8)),
            Board::Maze(maze) => {
                bytes.extend(if maze.has_clues() { b"clues" } else { b"plain" });
                bytes.extend(maze.walls().flat_map(|wall| format!(" {wall}").into_bytes()));
            }
        }
        LevelId(Sha256::digest(&bytes).into())
    }
}

/// The smallest rectangle round the tiles that no wall parts from the avatar, with walls in place of all others. With
/// wardrobes, no wall parts any.
fn puzzle_bytes(room: &Room) -> Vec<u8> {
    let tiles = room.tiles();
    let inside = match tiles.cells().iter().any(|tile| tile.has_wardrobe()) {
        true => Grid::from_fn(tiles.width(), tiles.height(), |pos| tiles[pos] != Tile::WALL),
        false => room.inside(),
    };
    let mut first = room.avatar();
    let mut last = room.avatar();
    for (pos, _) in inside.iter().filter(|(_, is_inside)| **is_inside) {
        first = Pos { row: first.row.min(pos.row), col: first.col.min(pos.col) };
        last = Pos { row: last.row.max(pos.row), col: last.col.max(pos.col) };
    }
    let Pos { row, col } = room.avatar();
    let head = format!("puzzle {} {} {} {}", room.rules().key(), row - first.row, col - first.col, room.loose_boxes());
    let mut bytes = head.into_bytes();
    bytes.extend(direction_bytes(room));
    for row in first.row..=last.row {
        bytes.push(b'\n');
        for pos in (first.col..=last.col).map(|col| Pos { row, col }) {
            let tile = if inside[pos] { room.tiles()[pos] } else { Tile::WALL };
            tile.push_id_bytes(&mut bytes);
        }
    }
    bytes
}

/// Keeps a reversed room's games apart from those of a forward room that looks the same.
fn direction_bytes(room: &Room) -> &'static [u8] {
    if room.is_reversed() { b" reversed" } else { b"" }
}

impl LevelId {
    /// Reads the 64 hex digits that `Display` writes.
    pub fn from_hex(text: &str) -> Option<LevelId> {
        let digits: Vec<u32> = text.chars().map(|c| c.to_digit(16)).collect::<Option<_>>()?;
        (digits.len() == 64).then(|| LevelId(std::array::from_fn(|n| (digits[2 * n] * 16 + digits[2 * n + 1]) as u8)))
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}
