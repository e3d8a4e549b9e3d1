//! Which of the many possible plans is preferred. No one taste suits every level.

use crate::solve::push::bits::{Cell, mix};

#[derive(Clone, Copy)]
pub struct Taste {
    pub first_out: FirstOut,
    /// A source is in turn if it is at least this share of the way out to the farthest.
    pub in_turn_percent: u32,
    /// In the rank of a haul that only makes room: the weight of each such haul in a row, and of each of its steps.
    pub detour: i32,
    pub step: i32,
    seed: Option<u64>,
}

/// Which box leaves the targets first, and so is brought last.
#[derive(Clone, Copy)]
pub enum FirstOut {
    ShortestHaul,
    MostExposed,
    MostSources,
    NearestToSource,
}

impl Taste {
    pub fn usual(pulls: bool) -> Taste {
        Taste { first_out: FirstOut::MostExposed, in_turn_percent: 70, detour: 0, step: pulls.into(), seed: None }
    }

    pub fn drawn(seed: u64) -> Taste {
        use FirstOut::*;
        let seed = mix(mix(seed));
        let pick = |nth: u64| (seed >> (8 * nth)) as usize % 4;
        Taste {
            first_out: [ShortestHaul, MostExposed, MostSources, NearestToSource][pick(0)],
            in_turn_percent: [25, 50, 70, 90][pick(1)],
            detour: [0, 0, 4, 4][pick(2)],
            step: [-1, 0, 0, 1][pick(3)],
            seed: Some(seed),
        }
    }

    /// A small liking or dislike for a cell, which breaks ties.
    pub fn whim(&self, cell: Cell) -> i32 {
        self.seed.map_or(0, |seed| (mix(seed ^ cell as u64) % 24) as i32)
    }
}
