//! The strategies of the portfolio, and each one's share of the work. The numbers were tuned on public collections.

use super::features::Features;
use super::half_search::BidirectionalParams;
use super::search_params::{FeatureKey, SearchParams, UNADVISED_COST, Weights};
use crate::solve::push::floor::Floor;

#[derive(Clone, Copy)]
pub struct Strategy {
    pub method: Method,
    pub shares: u64,
    pub first_round: u64,
}

#[derive(Clone, Copy)]
pub enum Method {
    /// A search that goes on where it stopped.
    Resuming(SearchParams),
    /// A search that restarts in each round with another packing order.
    Restarting(SearchParams),
    Bidirectional(BidirectionalParams),
    Repair,
}

/// A floor of at most this many tiles is small. A larger one with more than this many boxes is full.
const SMALL_FLOOR: usize = 80;
const FULL_FLOOR: usize = 30;

/// The strategies that suit a floor, for the thread with this number.
pub fn strategies<const N: usize>(floor: &Floor<N>, thread: usize) -> Vec<Strategy> {
    use Method::*;
    // A small change of a penalty soon leads a bidirectional search to other positions, so each thread has its own.
    let more = thread as i64;
    let steps = BidirectionalParams {
        single_steps: true,
        area_penalty: 4 + more,
        distance_penalty: more % 2 * 2,
        most_requeues: 20,
    };
    let macro_moves = BidirectionalParams {
        single_steps: false,
        area_penalty: 6 + more,
        distance_penalty: 2 - more % 2,
        most_requeues: 100,
    };
    // The method, its first round, and its shares on a small floor, on a large one and on a full one.
    let table = [
        (Resuming(DISTANCE_FIRST), 0, [6, 6, 6]),
        (Resuming(BACKWARD), 1, [6, 6, 3]),
        (Resuming(EXHAUSTIVE), 2, [1, 1, 1]),
        (Resuming(SearchParams { pulls: true, ..EXHAUSTIVE }), 2, [1, 1, 1]),
        (Restarting(PACKING_FIRST), 6, [3, 18, 6]),
        (Restarting(BACKWARD_ANY_CONNECTIVITY), 8, [4, 6, 3]),
        (Bidirectional(steps), 9, [160, 4, 2]),
        (Bidirectional(macro_moves), 9, [15, 22, 10]),
        (Repair, 8, [6, 18, 70]),
    ];
    let kind = if floor.open.count() <= SMALL_FLOOR { 0 } else { 1 + usize::from(floor.boxes.count() > FULL_FLOOR) };
    let applies = |strategy: &Strategy| match strategy.method {
        Resuming(_) if thread > 0 => false,
        // With spare homes there is no single end position for a backward search to start from.
        Resuming(params) | Restarting(params) => !(params.pulls && floor.has_spare_homes),
        Bidirectional(_) => !floor.has_spare_homes,
        // A level that starts with every box home needs a push, though it has no gap.
        Repair => !floor.has_spare_homes && floor.boxes != floor.homes,
    };
    let all = table.map(|(method, first_round, shares)| Strategy { method, first_round, shares: shares[kind] });
    all.into_iter().filter(applies).collect()
}

const WEIGHTS: Weights = Weights {
    packed: -640,
    connectivity: 160,
    out_of_plan: 320,
    room_connectivity: 64,
    distance: 16,
    step: -4,
    reach: -8,
    same_box: -80,
    move_cost: 40,
    repeat: 480,
};
const BASE: SearchParams = SearchParams {
    pulls: false,
    uses_packing_order: true,
    single_steps: false,
    key: by_packed,
    resets_path_cost: true,
    extra_areas: 1,
    improving_cost: 1,
    weights: WEIGHTS,
};

/// Favours bringing boxes nearer to the targets over almost everything else.
const DISTANCE_FIRST: SearchParams = SearchParams {
    resets_path_cost: false,
    weights: Weights { distance: 48, move_cost: 24, same_box: -160, ..WEIGHTS },
    ..BASE
};

/// Leaves each box where it is until the packing order calls for it.
const PACKING_FIRST: SearchParams = SearchParams {
    key: by_out_of_plan,
    improving_cost: UNADVISED_COST,
    weights: Weights { distance: -1, move_cost: 64, step: 0, reach: -2, same_box: 0, ..WEIGHTS },
    ..BASE
};

/// Searches backward. It minds split floor little, because a pulling avatar often has to shut himself in for a while.
const BACKWARD: SearchParams = SearchParams {
    pulls: true,
    key: by_out_of_plan,
    weights: Weights { connectivity: 40, step: 0, reach: -2, same_box: 160, ..WEIGHTS },
    ..BASE
};

/// Searches backward, and lets the advisors pick moves that split the floor into many areas.
const BACKWARD_ANY_CONNECTIVITY: SearchParams =
    SearchParams { pulls: true, extra_areas: 9, weights: Weights { packed: -320, reach: -2, ..WEIGHTS }, ..BASE };

/// Visits every position as cheaply as possible, which is what proves a level impossible.
const EXHAUSTIVE: SearchParams = SearchParams {
    uses_packing_order: false,
    single_steps: true,
    key: |_| [0; 3],
    weights: Weights { repeat: 0, move_cost: 2, ..WEIGHTS },
    ..BASE
};

fn by_packed(features: &Features) -> FeatureKey {
    [-features.packed, features.out_of_plan, features.connectivity]
}

fn by_out_of_plan(features: &Features) -> FeatureKey {
    [features.out_of_plan, -features.packed, features.connectivity]
}
