//! The strategies of the portfolio, and each one's share of the work. The numbers were tuned on public collections.

use super::features::Features;
use super::half_search::BidirectionalParams;
use super::search_params::{FeatureKey, SearchParams, UNADVISED_COST, Weights};
use crate::solve::push::floor::Floor;

#[derive(Clone, Copy)]
pub struct Strategy {
    pub method: Method,
    /// Whether it goes on where it stopped. If not, it restarts in each round with another packing order or penalty.
    pub resumes: bool,
    pub first_round: u64,
    pub shares: u64,
}

#[derive(Clone, Copy)]
pub enum Method {
    Fess(SearchParams),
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
    let bidirectional = |single_steps, area_penalty, distance_penalty, most_requeues| {
        Bidirectional(BidirectionalParams { single_steps, area_penalty, distance_penalty, most_requeues })
    };
    let by_steps = bidirectional(true, 4 + more, more % 2 * 2, 20);
    let by_macro_moves = bidirectional(false, 6 + more, 2 - more % 2, 100);
    // The method, whether it resumes, its first round, and its shares on a small floor, a large one and a full one.
    // Unless the floor is full, every second thread takes the last shares, which favour what the first does little of.
    let table = [
        (Fess(DISTANCE_FIRST), true, 0, [6, 6, 6, 6]),
        (Fess(BACKWARD), true, 1, [8, 6, 3, 36]),
        (Fess(EXHAUSTIVE), true, 2, [2, 1, 1, 1]),
        (Fess(PACKING_FIRST), false, 6, [3, 24, 6, 4]),
        (Fess(BACKWARD_ANY_CONNECTIVITY), false, 8, [4, 6, 3, 6]),
        (by_steps, true, 9, [150, 4, 2, 20]),
        (by_macro_moves, true, 9, [15, 18, 10, 14]),
        (Repair, true, 8, [4, 32, 80, 44]),
        (by_steps, false, 10, [28, 1, 1, 8]),
    ];
    let kind = match floor.open.count() > SMALL_FLOOR {
        true if floor.boxes.count() > FULL_FLOOR => 2,
        _ if thread % 2 == 1 => 3,
        is_large => usize::from(is_large),
    };
    let applies = |strategy: &Strategy| match strategy.method {
        // With spare homes there is no single end position for a backward search to start from.
        Fess(params) => !(params.pulls && floor.has_spare_homes),
        Bidirectional(_) => !floor.has_spare_homes,
        // A level that starts with every box home needs a push, though it has no gap.
        Repair => !floor.has_spare_homes && floor.boxes != floor.homes,
    };
    let all =
        table.map(|(method, resumes, first_round, all)| Strategy { method, resumes, first_round, shares: all[kind] });
    all.into_iter().filter(applies).collect()
}

const WEIGHTS: Weights = Weights {
    packed: -640,
    connectivity: 160,
    out_of_plan: 320,
    room_connectivity: 64,
    distance: 16,
    step: 0,
    reach: -2,
    same_box: 0,
    move_cost: 40,
    repeat: 480,
};
const BASE: SearchParams = SearchParams {
    pulls: false,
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
    weights: Weights { distance: 48, move_cost: 24, step: -4, reach: -8, same_box: -160, ..WEIGHTS },
    ..BASE
};

/// Leaves each box where it is until the packing order calls for it.
const PACKING_FIRST: SearchParams = SearchParams {
    key: by_out_of_plan,
    extra_areas: 9,
    improving_cost: UNADVISED_COST,
    weights: Weights { room_connectivity: 128, distance: -1, move_cost: 64, repeat: 800, ..WEIGHTS },
    ..BASE
};

/// Searches backward. It minds split floor little, because a pulling avatar often has to shut himself in for a while.
const BACKWARD: SearchParams = SearchParams {
    pulls: true,
    key: by_out_of_plan,
    weights: Weights { connectivity: 40, same_box: 160, ..WEIGHTS },
    ..BASE
};

/// Searches backward, and lets the advisors pick moves that split the floor into many areas.
const BACKWARD_ANY_CONNECTIVITY: SearchParams = SearchParams {
    pulls: true,
    extra_areas: 9,
    weights: Weights { packed: -320, step: -4, same_box: -80, ..WEIGHTS },
    ..BASE
};

/// Visits every position as cheaply as possible, which is what proves a level impossible.
const EXHAUSTIVE: SearchParams = SearchParams {
    single_steps: true,
    key: |_| [0; 3],
    weights: Weights { reach: -8, same_box: -80, move_cost: 2, repeat: 0, ..WEIGHTS },
    ..BASE
};

fn by_packed(features: &Features) -> FeatureKey {
    [-features.packed, features.out_of_plan, features.connectivity]
}

fn by_out_of_plan(features: &Features) -> FeatureKey {
    [features.out_of_plan, -features.packed, features.connectivity]
}
