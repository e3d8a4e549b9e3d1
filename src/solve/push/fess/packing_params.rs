//! The parameters that choose among the many possible packing orders. No one choice suits every level, so the
//! restarting strategies draw new ones in each round.

use crate::solve::push::bitboard::{CellIndex, mix};

#[derive(Clone, Copy)]
pub struct PackingParams {
    /// Whether the box with the most free sides is removed first, and so packed last. If not, the one with the shortest
    /// move is.
    pub exposed_first: bool,
    /// A sink is in turn if its distance from the targets is at least this percentage of the farthest sink's.
    pub in_turn_percent: u32,
    /// The weight of each parking move in a row. `step` is the weight of each step of such a move.
    pub parking_cost: i32,
    pub step: i32,
    seed: Option<u64>,
}

impl PackingParams {
    pub fn standard(pulls: bool) -> PackingParams {
        PackingParams { exposed_first: true, in_turn_percent: 70, parking_cost: 0, step: pulls.into(), seed: None }
    }

    pub fn random(seed: u64) -> PackingParams {
        let seed = mix(mix(seed));
        let pick = |nth: u64| (seed >> (8 * nth)) as usize % 4;
        PackingParams {
            exposed_first: pick(0) < 2,
            in_turn_percent: [25, 70, 90, 90][pick(1)],
            parking_cost: [0, 4, 4, 4][pick(2)],
            step: [-1, 0, 0, 1][pick(3)],
            seed: Some(seed),
        }
    }

    /// A small pseudo-random number for a cell, which breaks ties between equal moves.
    pub fn tie_break(&self, cell: CellIndex) -> i32 {
        self.seed.map_or(0, |seed| (mix(seed ^ cell as u64) % 24) as i32)
    }
}
