//! The ways in which one search differs from another. None affects what is proven, only how soon.

use super::features::Features;

/// Sorts positions into files, the most promising first.
pub type FeatureKey = [i32; 4];

#[derive(Clone, Copy)]
pub struct SearchParams {
    pub pulls: bool,
    /// With no plan, progress is the number of boxes on targets.
    pub uses_packing_order: bool,
    /// Moves boxes one step at a time, which is the cheapest way to see every position.
    pub single_steps: bool,
    pub key: fn(&Features) -> FeatureKey,
    /// Files a position that looks worse than its parent by its own label, where otherwise it stays with the parent.
    pub regroups_setbacks: bool,
    /// Forgets the detours that led to a new file.
    pub resets_path_cost: bool,
    /// How many more areas an advised haul may make for the sake of progress.
    pub extra_areas: i32,
    /// The detour of a haul that no adviser picked but that looks better. Any other is `UNADVISED_COST`.
    pub improving_cost: u8,
    pub weights: Weights,
}

pub const UNADVISED_COST: u8 = 4;

/// What each thing adds to a haul's rank, in eighths of a point. The lowest rank is tried first.
#[derive(Clone, Copy)]
pub struct Weights {
    pub packed: i32,
    pub connectivity: i32,
    pub out_of_plan: i32,
    pub room_connectivity: i32,
    pub hotspots: i32,
    pub distance: i32,
    /// For each step of the haul, and each cell in reach after it.
    pub step: i32,
    pub reach: i32,
    /// For going on with the box that moved last.
    pub same_box: i32,
    /// For reaching floor that nothing in the file has reached.
    pub new_floor: i32,
    pub move_cost: i32,
    /// For each doubling of the times that the file has put a box on the same cell.
    pub repeat: i32,
}

impl Weights {
    pub fn of(&self, features: &Features) -> i32 {
        features.packed * self.packed
            + features.connectivity * self.connectivity
            + features.out_of_plan * self.out_of_plan
            + features.room_connectivity * self.room_connectivity
            + features.hotspots * self.hotspots
            + features.distance * self.distance
    }
}
