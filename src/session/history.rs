//! The plain data that a game is rebuilt from: what saves and the store keep.

use std::collections::{BTreeMap, BTreeSet};

use crate::grid::{Dir, Pos};
use crate::level::Side;
use crate::rules::lurd_letter;

/// One accepted move, in a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(u8);

impl Move {
    const PUSHED: u8 = 4;
    const JOINED: u8 = 8;

    pub fn new(dir: Dir, pushed: bool, joined: bool) -> Move {
        Move(dir as u8 | (u8::from(pushed) * Move::PUSHED) | (u8::from(joined) * Move::JOINED))
    }

    pub fn dir(self) -> Dir {
        Dir::ALL[usize::from(self.0 & 3)]
    }

    pub fn pushed(self) -> bool {
        self.0 & Move::PUSHED != 0
    }

    /// Whether one undo takes it back together with the move before it.
    pub fn joined(self) -> bool {
        self.0 & Move::JOINED != 0
    }

    pub fn letter(self) -> char {
        lurd_letter(self.dir(), self.pushed())
    }
}

/// A move that pulls nothing. Whether it pushes is for the rules to say.
impl From<Dir> for Move {
    fn from(dir: Dir) -> Move {
        Move::new(dir, false, false)
    }
}

/// Where a history begins. All but another program's save begin at the default: the level's start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// Moves that were counted before the history begins.
    pub moves: u64,
    /// Warp: the player's tile, if it is not the start.
    pub from: Option<Pos>,
    /// Warp: tiles entered before the history begins.
    pub trail: Vec<Pos>,
}

/// What weighs against an attempt's medal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub bumps: u64,
    pub peeked: bool,
    pub hinted: bool,
    /// Some of the moves came from the clipboard.
    pub pasted: bool,
    /// Maze: a move was wasted, as `care` defines it.
    pub careless: bool,
}

impl Aids {
    /// Whether the moves were not all the player's own.
    pub fn is_helped(self) -> bool {
        self.hinted || self.pasted
    }

    pub(super) fn merge(&mut self, other: Aids) {
        self.bumps = self.bumps.max(other.bumps);
        self.peeked |= other.peeked;
        self.hinted |= other.hinted;
        self.pasted |= other.pasted;
        self.careless |= other.careless;
    }
}

/// The moves from one start. A restart or a loaded save begins another run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub origin: Origin,
    pub moves: Vec<Move>,
    pub aids: Aids,
    /// The moves came from a save and nothing was played since, so one undo takes back the whole load.
    pub just_loaded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SideMark {
    Wall,
    Open,
}

/// What the player knows or believes of a maze. Undo and restart leave it alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Discoveries {
    pub walls: BTreeSet<Side>,
    pub marks: BTreeMap<Side, SideMark>,
}

/// A level's whole history, with all that undo and redo can reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// Never empty.
    pub runs: Vec<Run>,
    /// The run being played. Later ones were undone.
    pub run: usize,
    /// How many of its moves stand. The rest were undone.
    pub cursor: usize,
    pub discoveries: Discoveries,
}

impl Default for History {
    fn default() -> History {
        History { runs: vec![Run::default()], run: 0, cursor: 0, discoveries: Discoveries::default() }
    }
}

/// What a save file holds beside its level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Continuation {
    pub origin: Origin,
    pub history: Vec<Dir>,
    pub aids: Aids,
    pub discoveries: Discoveries,
}
