//! The parameters in which one FESS search differs from another. They affect how soon an answer is found, never whether
//! it is right.

use super::features::Features;

/// The coordinates of a feature cell. The lowest key is the most promising.
pub type FeatureKey = [i32; 3];

#[derive(Clone, Copy)]
pub struct SearchParams {
    pub pulls: bool,
    /// Moves boxes one step at a time with no packing order, which is the cheapest way to see every position.
    pub single_steps: bool,
    pub key: fn(&Features) -> FeatureKey,
    /// Whether the path cost starts again from 0 in each new feature cell.
    pub resets_path_cost: bool,
    /// How many more areas of floor an advised move may create in order to pack a box or bring one back into the plan.
    pub extra_areas: i32,
    /// The cost of a move that no advisor picked but that improves the score. An advised move costs 0, and any other
    /// `UNADVISED_COST`.
    pub improving_cost: u8,
    pub weights: Weights,
}

pub const UNADVISED_COST: u8 = 4;

/// What each feature adds to the rank of a macro move. The lowest rank is tried first.
#[derive(Clone, Copy)]
pub struct Weights {
    pub packed: i32,
    pub connectivity: i32,
    pub out_of_plan: i32,
    pub room_connectivity: i32,
    pub distance: i32,
    /// The weight of each step of the macro move. `reach` is that of each cell that the avatar can reach after it.
    pub step: i32,
    pub reach: i32,
    /// The weight of moving the same box again.
    pub same_box: i32,
    pub move_cost: i32,
    /// The penalty for each doubling of the number of times that the feature cell has put a box on the same square.
    pub repeat: i32,
}

impl Weights {
    pub fn of(&self, features: &Features) -> i32 {
        features.packed * self.packed
            + features.connectivity * self.connectivity
            + features.out_of_plan * self.out_of_plan
            + features.room_connectivity * self.room_connectivity
            + features.distance * self.distance
    }
}
