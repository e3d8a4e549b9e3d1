//! The strategies of the portfolio, and each one's share of the work. The numbers were tuned together on public
//! collections.

use super::features::Features;
use super::search_params::{FeatureKey, SearchParams, UNADVISED_COST, Weights};

#[derive(Clone, Copy)]
pub struct Strategy {
    pub params: SearchParams,
    pub shares: u64,
    pub first_round: u64,
    /// Whether the search goes on where it stopped. If not, it restarts in each round with another packing order.
    pub resumes: bool,
}

const STRATEGIES: [Strategy; 10] = [
    Strategy { params: DISTANCE_FIRST, shares: 6, first_round: 0, resumes: true },
    Strategy { params: BACKWARD, shares: 3, first_round: 1, resumes: true },
    Strategy { params: EXHAUSTIVE, shares: 1, first_round: 2, resumes: true },
    Strategy { params: SearchParams { pulls: true, ..EXHAUSTIVE }, shares: 1, first_round: 2, resumes: true },
    restarting(PACKING_FIRST, 7),
    restarting(BACKWARD_ANY_CONNECTIVITY, 8),
    restarting(ADVISORS_FIRST, 8),
    restarting(NEW_FLOOR_FIRST, 9),
    restarting(BEST_FIRST, 9),
    restarting(CONNECTIVITY_FIRST, 9),
];

/// The first thread runs every strategy. The others run those that restart, since those differ with the seed.
pub fn strategies_of_thread(thread: usize) -> Vec<Strategy> {
    STRATEGIES.into_iter().filter(|strategy| thread == 0 || !strategy.resumes).collect()
}

const fn restarting(params: SearchParams, first_round: u64) -> Strategy {
    Strategy { params, shares: 4, first_round, resumes: false }
}

const WEIGHTS: Weights = Weights {
    packed: -640,
    connectivity: 160,
    out_of_plan: 320,
    room_connectivity: 64,
    hotspots: 32,
    distance: 16,
    step: -4,
    reach: -8,
    same_box: -80,
    new_floor: 0,
    move_cost: 40,
    repeat: 480,
};
const BASE: SearchParams = SearchParams {
    pulls: false,
    uses_packing_order: true,
    single_steps: false,
    key: by_packed,
    regroups_setbacks: false,
    resets_path_cost: false,
    extra_areas: 1,
    improving_cost: 1,
    weights: WEIGHTS,
};

/// Favours bringing boxes nearer to the targets over almost everything else.
const DISTANCE_FIRST: SearchParams =
    SearchParams { weights: Weights { distance: 48, move_cost: 24, same_box: -160, hotspots: 0, ..WEIGHTS }, ..BASE };

/// Searches backward. It minds split floor little, because a pulling avatar often has to shut himself in for a while.
const BACKWARD: SearchParams = SearchParams {
    pulls: true,
    key: by_out_of_plan,
    regroups_setbacks: true,
    resets_path_cost: true,
    improving_cost: UNADVISED_COST,
    weights: Weights {
        packed: -320,
        connectivity: 40,
        distance: 1,
        move_cost: 100,
        step: 0,
        reach: -2,
        same_box: 160,
        ..WEIGHTS
    },
    ..BASE
};

/// Searches backward, and lets the advisors pick moves that split the floor into many areas.
const BACKWARD_ANY_CONNECTIVITY: SearchParams = SearchParams {
    pulls: true,
    resets_path_cost: true,
    extra_areas: 9,
    weights: Weights { packed: -320, reach: -2, ..WEIGHTS },
    ..BASE
};

/// Visits every position as cheaply as possible, which is what proves a level impossible.
const EXHAUSTIVE: SearchParams = SearchParams {
    uses_packing_order: false,
    single_steps: true,
    key: one_cell,
    weights: Weights { repeat: 0, move_cost: 2, ..WEIGHTS },
    ..BASE
};

/// Leaves each box where it is until the packing order calls for it.
const PACKING_FIRST: SearchParams = SearchParams {
    key: by_out_of_plan,
    improving_cost: UNADVISED_COST,
    weights: Weights { packed: -1280, distance: -1, move_cost: 100, step: 0, reach: -2, same_box: 0, ..WEIGHTS },
    ..BASE
};

/// Follows the advisors, with as few unadvised moves as possible.
const ADVISORS_FIRST: SearchParams = SearchParams {
    key: by_out_of_plan,
    improving_cost: UNADVISED_COST,
    weights: Weights {
        packed: -320,
        hotspots: 64,
        distance: 1,
        move_cost: 200,
        repeat: 0,
        step: 0,
        reach: 0,
        same_box: 0,
        ..WEIGHTS
    },
    ..BASE
};

/// Clears doorways, and heads for floor that the avatar has not reached yet.
const NEW_FLOOR_FIRST: SearchParams = SearchParams {
    key: by_room_connectivity,
    weights: Weights { out_of_plan: 640, new_floor: -960, distance: 1, ..WEIGHTS },
    ..BASE
};

/// Plain best-first search: all positions share one feature cell.
const BEST_FIRST: SearchParams = SearchParams {
    key: one_cell,
    extra_areas: 9,
    weights: Weights { out_of_plan: 160, distance: 48, move_cost: 24, ..WEIGHTS },
    ..BASE
};

/// Weighs connectivity as much as packing.
const CONNECTIVITY_FIRST: SearchParams = SearchParams {
    key: by_sum,
    weights: Weights {
        packed: -320,
        connectivity: 320,
        out_of_plan: 640,
        distance: 0,
        move_cost: 50,
        repeat: 1600,
        ..WEIGHTS
    },
    ..BASE
};

fn by_packed(features: &Features) -> FeatureKey {
    [-features.packed, features.out_of_plan, features.connectivity, 0]
}

fn by_out_of_plan(features: &Features) -> FeatureKey {
    [features.out_of_plan, -features.packed, features.connectivity, 0]
}

fn by_room_connectivity(features: &Features) -> FeatureKey {
    [features.out_of_plan, -features.packed, features.connectivity, features.room_connectivity]
}

fn by_sum(features: &Features) -> FeatureKey {
    [features.connectivity + features.out_of_plan - features.packed, -features.packed, features.connectivity, 0]
}

fn one_cell(_: &Features) -> FeatureKey {
    [0; 4]
}
