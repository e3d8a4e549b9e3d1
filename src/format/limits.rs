//! How much a file may hold.

use super::problem::{Cause, Problem};
use crate::level::MAX_SIDE;

pub const MAX_FILE_BYTES: u64 = 32 << 20;
pub const MAX_LEVELS: usize = 100_000;
pub const MAX_TILES: usize = 64_000_000;
/// The longest move list, once unpacked.
pub const MAX_MOVES: usize = 10_000_000;
/// How deep run-length groups and XML elements may nest.
pub const MAX_DEPTH: usize = 32;

pub fn check_file_size(bytes: u64) -> Result<(), Problem> {
    match bytes {
        0 => Err(Problem::new(Cause::Empty)),
        1..=MAX_FILE_BYTES => Ok(()),
        _ => Err(Problem::new(Cause::TooManyBytes)),
    }
}

pub fn board_too_large(line: usize) -> Problem {
    Problem::at(line, Cause::BoardTooLarge { side: MAX_SIDE })
}

/// How much of the limits one file, or one folder, has used.
#[derive(Debug)]
pub struct ReadBudget {
    levels: usize,
    tiles: usize,
    /// How many more moves may be replayed. A few packed bytes can stand for millions, so this grows with the file.
    moves_left: usize,
}

impl Default for ReadBudget {
    fn default() -> ReadBudget {
        ReadBudget { levels: 0, tiles: 0, moves_left: 3 * MAX_MOVES }
    }
}

impl ReadBudget {
    pub fn add_level(&mut self) -> Result<(), Problem> {
        self.levels += 1;
        self.check()
    }

    pub fn add_tiles(&mut self, tiles: usize) -> Result<(), Problem> {
        self.tiles += tiles;
        self.check()
    }

    pub fn check(&self) -> Result<(), Problem> {
        if self.levels > MAX_LEVELS {
            Err(Problem::new(Cause::TooManyLevels))
        } else if self.tiles > MAX_TILES {
            Err(Problem::new(Cause::TooManyTiles))
        } else {
            Ok(())
        }
    }

    pub fn allow_moves_for(&mut self, bytes: usize) {
        self.moves_left = self.moves_left.saturating_add(4 * bytes);
    }

    pub fn has_moves(&self) -> bool {
        self.moves_left > 0
    }

    pub fn spend_moves(&mut self, moves: usize) {
        self.moves_left = self.moves_left.saturating_sub(moves);
    }
}
