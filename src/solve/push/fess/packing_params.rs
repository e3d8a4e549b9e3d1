//! Which of the many possible plans is preferred. No one taste suits every level.

use crate::solve::push::bitboard::{CellIndex, mix};

#[derive(Clone, Copy)]
pub struct PackingParams {
    pub removal_order: RemovalOrder,
    /// A source is in turn if it is at least this share of the way out to the farthest.
    pub in_turn_percent: u32,
    /// In the rank of a haul that only makes room: the weight of each such haul in a row, and of each of its steps.
    pub parking_cost: i32,
    pub step: i32,
    seed: Option<u64>,
}

/// Which box leaves the targets first, and so is brought last.
#[derive(Clone, Copy)]
pub enum RemovalOrder {
    ShortestMove,
    MostExposed,
    MostSinks,
    NearestToSink,
}

impl PackingParams {
    pub fn standard(pulls: bool) -> PackingParams {
        PackingParams {
            removal_order: RemovalOrder::MostExposed,
            in_turn_percent: 70,
            parking_cost: 0,
            step: pulls.into(),
            seed: None,
        }
    }

    pub fn random(seed: u64) -> PackingParams {
        use RemovalOrder::*;
        let seed = mix(mix(seed));
        let pick = |nth: u64| (seed >> (8 * nth)) as usize % 4;
        PackingParams {
            removal_order: [ShortestMove, MostExposed, MostSinks, NearestToSink][pick(0)],
            in_turn_percent: [25, 50, 70, 90][pick(1)],
            parking_cost: [0, 0, 4, 4][pick(2)],
            step: [-1, 0, 0, 1][pick(3)],
            seed: Some(seed),
        }
    }

    /// A small liking or dislike for a cell, which breaks ties.
    pub fn tie_break(&self, cell: CellIndex) -> i32 {
        self.seed.map_or(0, |seed| (mix(seed ^ cell as u64) % 24) as i32)
    }
}
