//! All that the coach can say, as values. `wording` puts them into words.

use serde::Serialize;

use super::pieces::Noun;
use super::reason::Reason;
use crate::grid::{Dir, Pos};
use crate::level::{Label, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saying {
    Reason(Reason),
    /// The idea as the level's author wrote it.
    LevelNudge(String),
    Nudge(Nudge),
    Advice(Advice),
    Maze(MazeAdvice),
}

/// The idea of a position, worked out. docs/coach.md says what each claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Nudge {
    HomeIsLast,
    StandOnHome,
    BoxLeavesHome,
    BoxMovesAway { homes: usize },
    Stopper { has_ice: bool },
    Bridge,
    UnpackFirst { label: Label },
    SideMatters { label: Label, dir: Dir },
    QuickWayLoses { is_hole: bool },
    FillsNext { is_hole: bool, is_at_once: bool },
    WorkBackwards,
}

/// How the game stands, the next step, and what a rewind found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Advice {
    CanWin,
    AlreadyWon,
    Lost,
    NeverWinnable,
    NoSolution,
    NoHint,
    MoveNext {
        piece: Noun,
    },
    PushAndBack {
        piece: Noun,
    },
    PushHome {
        piece: Noun,
    },
    PushIntoHole,
    PushAside {
        piece: Noun,
    },
    WayToPush,
    SlideToFinish,
    RestHere,
    Slide {
        dir: Dir,
    },
    /// If it is not `is_first`, the game may have been lost before.
    LosingPush {
        piece: Noun,
        dir: Dir,
        is_first: bool,
    },
    LosingMove {
        dir: Dir,
        is_first: bool,
    },
    LastSafe {
        is_lost: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MazeAdvice {
    NoWayLeft,
    /// `is_sure` if a way to the cheese is known to have no wall.
    Outlook {
        is_sure: bool,
        has_clues: bool,
    },
    WrongMark(Side),
    WalkedBefore,
    Try(Side),
    LookAt(Pos),
    /// The room has all its walls, so the `sides` that were undecided are open.
    HasItsWalls {
        room: Pos,
        number: usize,
        sides: usize,
    },
    /// The room needs all of the `sides` that were undecided as walls.
    NeedsItsSides {
        room: Pos,
        number: usize,
        sides: usize,
    },
    GoThrough(Side),
    LookAtGroup(Vec<Pos>),
    OpenByGroup(Side, Vec<Pos>),
}

impl From<Advice> for Saying {
    fn from(advice: Advice) -> Saying {
        Saying::Advice(advice)
    }
}

impl From<Nudge> for Saying {
    fn from(nudge: Nudge) -> Saying {
        Saying::Nudge(nudge)
    }
}

impl From<MazeAdvice> for Saying {
    fn from(advice: MazeAdvice) -> Saying {
        Saying::Maze(advice)
    }
}
