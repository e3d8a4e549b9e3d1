//! The one rule for scores and medals: what a win is worth, and which of two wins is better.

use serde::{Deserialize, Serialize};

use super::Session;
use crate::level::{Board, Level, Maze};
use crate::rules::explorer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub moves: u64,
    pub bumps: u64,
    /// Maze: no move was wasted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub careful: bool,
}

impl Score {
    /// Whether it earns at least the medal of `other`, whatever the board.
    pub fn is_as_good_as(self, other: Score) -> bool {
        match (self.careful, other.careful) {
            (true, _) => self.bumps <= other.bumps || other.bumps > 0,
            (false, true) => false,
            (false, false) => self.moves <= other.moves && self.bumps <= other.bumps,
        }
    }
}

/// What a card or a medal needs to know of a level, without its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelProgress {
    /// The moves that stand.
    pub moves: u64,
    pub won_now: bool,
    pub best_moves: Option<u64>,
    pub solved_unpeeked: bool,
    /// The best win with no hint, no pasted move and no peek.
    pub best_unaided: Option<Score>,
    pub has_letter: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    None,
    /// For a win.
    Tick,
    /// For a win with no help.
    Star,
    /// For a win with no help at par, or in a maze for meeting its mark.
    Gold,
}

/// `par` must be proven. Mazes have their own marks and ignore it.
pub fn medal(level: &Level, par: Option<u64>, progress: &LevelProgress) -> Medal {
    let at_par = |score: Score| match &level.board {
        Board::Maze(maze) => meets_mark(maze, score),
        Board::Push(_) | Board::Warp(_) => par.is_some_and(|par| score.moves <= par),
    };
    match progress.best_unaided {
        Some(score) if at_par(score) => Medal::Gold,
        Some(_) => Medal::Star,
        _ if progress.solved_unpeeked => Medal::Tick,
        _ => Medal::None,
    }
}

impl Session {
    /// What this attempt earns by itself, which is what the store keeps of it.
    pub fn medal(&self, par: Option<u64>) -> Medal {
        let Earned { solved_unpeeked, unaided: best_unaided, .. } = Earned::of(self);
        medal(self.level(), par, &LevelProgress { solved_unpeeked, best_unaided, ..LevelProgress::default() })
    }

    /// Whether the moves that stand win from the level's start, as those after another program's save may not.
    pub fn has_solved(&self) -> bool {
        self.is_won() && self.run().origin.from.is_none()
    }
}

fn meets_mark(maze: &Maze, score: Score) -> bool {
    if maze.has_clues() {
        return score.bumps == 0;
    }
    // Matching the explorer was the first release's rule, so the stars that it gave stay gold.
    score.careful
        || explorer::mark(maze).is_some_and(|(steps, bumps)| score.moves <= steps as u64 && score.bumps <= bumps as u64)
}

/// What play on one board counts for its medal. The moves of a win belong to the puzzle's records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Earned {
    pub solved_unpeeked: bool,
    pub unaided: Option<Score>,
    /// Whether a win has brought the lost letter out.
    pub has_letter: bool,
}

impl Earned {
    pub fn of(session: &Session) -> Earned {
        if !session.has_solved() {
            return Earned::default();
        }
        let aids = session.aids();
        let careful = match session.level().board {
            Board::Maze(_) => !aids.careless,
            Board::Push(_) | Board::Warp(_) => false,
        };
        let score = Score { moves: session.history().len() as u64, bumps: aids.bumps, careful };
        Earned {
            solved_unpeeked: !aids.peeked,
            unaided: (!aids.peeked && !aids.is_helped()).then_some(score),
            has_letter: session.holds_letter(),
        }
    }

    pub fn merge(&mut self, other: Earned, board: &Board) {
        self.solved_unpeeked |= other.solved_unpeeked;
        self.has_letter |= other.has_letter;
        if self.unaided != other.unaided {
            // Fewer bumps alone must not displace a score that met a maze's mark.
            let misses_mark = |score: Score| match board {
                Board::Maze(maze) => !meets_mark(maze, score),
                Board::Push(_) | Board::Warp(_) => false,
            };
            self.unaided = match (self.unaided, other.unaided) {
                (Some(ours), Some(theirs)) => {
                    [ours, theirs].into_iter().min_by_key(|&score| (misses_mark(score), score.bumps, score.moves))
                }
                (ours, theirs) => ours.or(theirs),
            };
        }
    }
}
