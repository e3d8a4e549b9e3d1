//! What the readers hand to the loader.

use crate::format::drawing::DrawnRoom;
use crate::format::problem::{Problem, ReadWarnings};
use crate::format::text::note_set::NoteSet;
use crate::grid::Pos;
use crate::level::{Maze, WarpMap};

/// A board as its file draws it. In a save that is the game as it stands, not the level's start.
pub enum ParsedBoard {
    Push(DrawnRoom),
    Warp(WarpMap, Option<WarpPlace>),
    Maze(Maze),
}

/// Where a Warp save has the player, and the tiles that its trail marks.
pub struct WarpPlace {
    pub player: Pos,
    pub trail: Vec<Pos>,
}

/// A board, and where it stands in its file.
pub struct LocatedBoard {
    pub board: ParsedBoard,
    /// The numbers of the lines that it takes up, in order.
    pub lines: Vec<usize>,
    /// What a spreadsheet has put between and after the cells, in the notes too.
    pub separator: Option<char>,
}

/// A board, or why it cannot be read, with the text around it.
pub struct ParsedLevel {
    pub board: Result<ParsedBoard, Problem>,
    /// See `Loaded::earlier_reading`.
    pub earlier_reading: Option<Box<DrawnRoom>>,
    pub title: Option<String>,
    pub notes: NoteSet,
    pub warnings: ReadWarnings,
}

pub enum ParsedFile<'a> {
    /// A room, a Warp map or a maze.
    Single(Box<ParsedLevel>),
    Collection {
        title: Option<String>,
        author: Option<String>,
        /// See `Collection::header`.
        header: String,
        /// Parsed as they are taken, so that the notes of all levels are never in memory at once.
        levels: Box<dyn Iterator<Item = ParsedLevel> + 'a>,
    },
}
