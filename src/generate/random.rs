//! Random numbers that are the same on every machine and in every release.

use std::hash::{BuildHasher, RandomState};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::recipe::{Kind, Recipe};

/// A fresh seed of at most six digits, which makes a code of eight characters.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(std::time::SystemTime::now()) % 1_000_000
}

/// PCG's raw stream. The mapping to ranges is ours, because libraries change theirs between versions.
pub struct SeededRng(Pcg32);

impl SeededRng {
    pub fn for_recipe(recipe: &Recipe) -> SeededRng {
        let numbers = match *recipe {
            Recipe::Graded { difficulty, .. } => u64::from(difficulty),
            Recipe::Maze { size, walls, .. } => (walls as u64) << 16 | (size as u64) << 8,
        };
        SeededRng(Pcg32::new(scramble(recipe.seed()), scramble(numbers << 8 | stream_number(recipe.kind()))))
    }

    /// A number from 0 up to, but not including, `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Gives each kind a random stream of its own. Every seed's level depends on these numbers.
fn stream_number(kind: Kind) -> u64 {
    match kind {
        Kind::Mover => 0,
        Kind::Classic => 1,
        Kind::Warp => 2,
        Kind::Maze => 3,
        Kind::ClueMaze => 4,
        Kind::House => 5,
        Kind::Parcels => 6,
    }
}

/// SplitMix64's finaliser, so that neighbouring seeds start far apart.
fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
