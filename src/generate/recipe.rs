//! The numbers that name a generated level.

use std::ops::RangeInclusive;

use super::error::GenerateError;
use crate::level::{Game, MAZE_SIZES};

pub const DIFFICULTIES: RangeInclusive<u8> = 1..=5;
pub const STANDARD_MAZE_SIZE: usize = 4;

/// How many walls a maze of this size can have with every room in reach.
pub fn wall_range(size: usize) -> RangeInclusive<usize> {
    0..=size.saturating_sub(1).saturating_pow(2)
}

/// The walls of a maze as crowded as the standard one, which has 8 of its 9.
pub fn usual_walls(size: usize) -> usize {
    let most = *wall_range(size).end();
    most - most / 9
}

/// A kind of level that can be generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Mover,
    /// A Mr. Mover room with ice, arrows, holes or a sofa.
    House,
    /// A Mr. Mover room that cannot be won without its parcels' labels.
    Parcels,
    Classic,
    Warp,
    Maze,
    ClueMaze,
}

impl Kind {
    pub const ALL: [Kind; 7] =
        [Kind::Mover, Kind::House, Kind::Parcels, Kind::Classic, Kind::Warp, Kind::Maze, Kind::ClueMaze];

    /// The name on the command line, in JSON and in stored files.
    pub fn key(self) -> &'static str {
        match self {
            Kind::Mover | Kind::Classic | Kind::Warp | Kind::Maze => self.game().key(),
            Kind::House => "house",
            Kind::Parcels => "parcels",
            Kind::ClueMaze => "clue-maze",
        }
    }

    pub fn game(self) -> Game {
        match self {
            Kind::Mover | Kind::House | Kind::Parcels => Game::Mover,
            Kind::Classic => Game::Classic,
            Kind::Warp => Game::Warp,
            Kind::Maze | Kind::ClueMaze => Game::Maze,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Recipe {
    Graded { kind: Kind, difficulty: u8, seed: u64 },
    Maze { clues: bool, size: usize, walls: usize, seed: u64 },
}

impl Recipe {
    pub fn kind(&self) -> Kind {
        match *self {
            Recipe::Graded { kind, .. } => kind,
            Recipe::Maze { clues: false, .. } => Kind::Maze,
            Recipe::Maze { clues: true, .. } => Kind::ClueMaze,
        }
    }

    pub fn seed(&self) -> u64 {
        let (Recipe::Graded { seed, .. } | Recipe::Maze { seed, .. }) = *self;
        seed
    }

    /// Refuses impossible numbers without making anything.
    pub fn check(&self) -> Result<(), GenerateError> {
        match *self {
            Recipe::Graded { difficulty, .. } if !DIFFICULTIES.contains(&difficulty) => {
                Err(GenerateError::Difficulty { given: difficulty })
            }
            Recipe::Maze { size, .. } if !MAZE_SIZES.contains(&size) => Err(GenerateError::Size { given: size }),
            Recipe::Maze { size, walls, .. } if !wall_range(size).contains(&walls) => {
                Err(GenerateError::Walls { size, most: *wall_range(size).end(), given: walls })
            }
            _ => Ok(()),
        }
    }
}
