//! The strategies of the portfolio, and each one's share of the work. The numbers were tuned together on public
//! collections.

use super::features::Features;
use super::half_search::BidirectionalParams;
use super::search_params::{FeatureKey, SearchParams, UNADVISED_COST, Weights};

#[derive(Clone, Copy)]
pub struct Strategy {
    pub method: Method,
    pub shares: u64,
    pub first_round: u64,
}

#[derive(Clone, Copy)]
pub enum Method {
    Fess {
        params: SearchParams,
        /// Whether the search goes on where it stopped. If not, it restarts in each round with another packing order.
        resumes: bool,
    },
    Bidirectional(BidirectionalParams),
}

impl Strategy {
    /// Whether it searches backward, alone or from both ends.
    pub fn pulls(&self) -> bool {
        match self.method {
            Method::Fess { params, .. } => params.pulls,
            Method::Bidirectional(_) => true,
        }
    }
}

const RESUMING: [Strategy; 4] = [
    resuming(DISTANCE_FIRST, 6, 0),
    resuming(BACKWARD, 3, 1),
    resuming(EXHAUSTIVE, 1, 2),
    resuming(SearchParams { pulls: true, ..EXHAUSTIVE }, 1, 2),
];

const RESTARTING: [Strategy; 6] = [
    restarting(PACKING_FIRST, 7),
    restarting(BACKWARD_ANY_CONNECTIVITY, 8),
    restarting(ADVISORS_FIRST, 8),
    restarting(NEW_FLOOR_FIRST, 9),
    restarting(BEST_FIRST, 9),
    restarting(CONNECTIVITY_FIRST, 9),
];

/// On a floor of at most this many tiles, searching from both ends in single steps gets most of the work.
const SMALL_FLOOR: usize = 80;

/// The first thread runs every strategy. The others leave out those that would be the same as on the first.
pub fn strategies_of_thread(thread: usize, tiles: usize) -> Vec<Strategy> {
    let resuming = RESUMING.into_iter().filter(|_| thread == 0);
    resuming.chain(RESTARTING).chain(bidirectional(thread, tiles)).collect()
}

const fn resuming(params: SearchParams, shares: u64, first_round: u64) -> Strategy {
    Strategy { method: Method::Fess { params, resumes: true }, shares, first_round }
}

const fn restarting(params: SearchParams, first_round: u64) -> Strategy {
    Strategy { method: Method::Fess { params, resumes: false }, shares: 4, first_round }
}

/// A small change of a penalty soon leads these searches to other positions, so each thread has its own.
fn bidirectional(thread: usize, tiles: usize) -> [Strategy; 2] {
    let thread = thread as i64;
    let steps = BidirectionalParams {
        single_steps: true,
        area_penalty: 4 + thread,
        distance_penalty: thread % 2 * 2,
        most_requeues: 20,
    };
    let macro_moves = BidirectionalParams {
        single_steps: false,
        area_penalty: 6 + thread,
        distance_penalty: 2 - thread % 2,
        most_requeues: 100,
    };
    let shares: [u64; 2] = if tiles <= SMALL_FLOOR { [250, 15] } else { [4, 25] };
    [(steps, shares[0]), (macro_moves, shares[1])].map(|(params, shares)| Strategy {
        method: Method::Bidirectional(params),
        shares,
        first_round: 9,
    })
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
