//! A valid level and its notes.

mod id;
mod maze;
mod orientation;
mod room;
mod tile;
mod warp;

pub use id::{LevelId, PuzzleId};
pub use maze::{MAZE_SIZES, Maze, Side, room_name};
pub use orientation::Orientation;
pub use room::{Dialect, NoReverse, Room, RoomFault, Rules, tiles_inside};
pub use tile::{Element, Ground, Label, Mark, Piece, Tile, TileFault};
pub use warp::{WarpFault, WarpMap, WarpTile};

use crate::grid::{Dir, Pos};

/// The most rows or columns that a board may have.
pub const MAX_SIDE: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub board: Board,
    pub notes: Notes,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Board {
    Push(Room),
    Warp(WarpMap),
    Maze(Maze),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub title: String,
    pub author: Option<String>,
    /// One line shown during play.
    pub tip: Option<String>,
    /// The idea of the level as a question, which is the first hint.
    pub nudge: Option<String>,
    /// The shortest stored solution that wins this board, under its rules.
    pub solution: Option<Vec<Dir>>,
    /// Where a lost letter lies. It changes no rule, so it is no part of the board.
    pub letter: Option<Pos>,
    /// The lines of notes and free text that the game has no use for, kept so that a save or a copy carries them on.
    pub other: String,
}

impl Notes {
    /// The value of one of the other notes.
    pub fn other_note(&self, name: &str) -> Option<&str> {
        let mut notes = self.other.lines().filter_map(|line| line.split_once(':'));
        notes.find(|(key, _)| key.trim().eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Game {
    Mover,
    Classic,
    Warp,
    Maze,
}

impl Game {
    pub const ALL: [Game; 4] = [Game::Mover, Game::Classic, Game::Warp, Game::Maze];

    /// The name in JSON and in stored files.
    pub fn key(self) -> &'static str {
        match self {
            Game::Mover => "mover",
            Game::Classic => "classic",
            Game::Warp => "warp",
            Game::Maze => "maze",
        }
    }

    /// The name in the text of files, which is English in every language.
    pub fn name(self) -> &'static str {
        match self {
            Game::Mover => "Mr. Mover",
            Game::Classic => "Sokoban",
            Game::Warp => "Warp",
            Game::Maze => "Maze",
        }
    }
}

impl Board {
    /// See `Room::reversed`.
    pub fn reversed(&self) -> Result<Board, NoReverse> {
        match self {
            Board::Push(room) => room.reversed().map(Board::Push),
            Board::Warp(_) | Board::Maze(_) => Err(NoReverse::NoBoxes),
        }
    }

    pub fn is_reversed(&self) -> bool {
        matches!(self, Board::Push(room) if room.is_reversed())
    }

    pub fn game(&self) -> Game {
        match self {
            Board::Push(room) => match room.rules() {
                Rules::Mover => Game::Mover,
                Rules::Classic => Game::Classic,
            },
            Board::Warp(_) => Game::Warp,
            Board::Maze(_) => Game::Maze,
        }
    }

    /// Width and height.
    pub fn size(&self) -> (usize, usize) {
        match self {
            Board::Push(room) => (room.tiles().width(), room.tiles().height()),
            Board::Warp(map) => (map.tiles().width(), map.tiles().height()),
            Board::Maze(maze) => (maze.size(), maze.size()),
        }
    }

    /// The push rules, in the games that have them.
    /// The push rules that it can be switched to.
    pub fn other_rules(&self) -> Option<Rules> {
        match self {
            Board::Push(room) => room.has_both_rules().then(|| room.rules().other()),
            Board::Warp(_) | Board::Maze(_) => None,
        }
    }

    pub fn rules(&self) -> Option<Rules> {
        match self {
            Board::Push(room) => Some(room.rules()),
            Board::Warp(_) | Board::Maze(_) => None,
        }
    }
}

impl Level {
    /// The level on its reversed board, without the notes that hold for one direction only.
    pub fn reversed(&self) -> Result<Level, NoReverse> {
        let notes = Notes { tip: None, nudge: None, solution: None, letter: None, ..self.notes.clone() };
        Ok(Level { board: self.board.reversed()?, notes })
    }

    pub fn new(board: Board, title: impl Into<String>) -> Level {
        Level { board, notes: Notes { title: title.into(), ..Notes::default() } }
    }

    /// The same level under other push rules. Its solution, tip and nudge were for the old rules, so they go.
    pub fn with_rules(&self, rules: Rules) -> Level {
        match &self.board {
            Board::Push(room) if room.rules() != rules && room.has_both_rules() => Level {
                board: Board::Push(room.with_rules(rules)),
                notes: Notes { solution: None, tip: None, nudge: None, ..self.notes.clone() },
            },
            Board::Push(_) | Board::Warp(_) | Board::Maze(_) => self.clone(),
        }
    }
}
