//! The ways in which one search differs from another. None affects what is proven, only how soon.

use super::guide::Features;

/// Sorts positions into files, the most promising first.
pub type Label = [i32; 4];

#[derive(Clone, Copy)]
pub struct Style {
    pub pulls: bool,
    /// With no plan, progress is the number of boxes on targets.
    pub plans: bool,
    /// Moves boxes one step at a time, which is the cheapest way to see every position.
    pub single_steps: bool,
    pub label: fn(&Features) -> Label,
    /// Files a position that looks worse than its parent by its own label, where otherwise it stays with the parent.
    pub files_setbacks: bool,
    /// Forgets the detours that led to a new file.
    pub forgives: bool,
    /// How many more areas an advised haul may make for the sake of progress.
    pub daring: i32,
    /// The detour of a haul that no adviser picked but that looks better. Any other is `DETOUR`.
    pub mild_detour: u8,
    pub weights: Weights,
}

pub const DETOUR: u8 = 4;

/// What each thing adds to a haul's rank, in eighths of a point. The lowest rank is tried first.
#[derive(Clone, Copy)]
pub struct Weights {
    pub progress: i32,
    pub area: i32,
    pub stray: i32,
    pub in_door: i32,
    pub blocker: i32,
    pub distance: i32,
    /// For each step of the haul, and each cell in reach after it.
    pub step: i32,
    pub reach: i32,
    /// For going on with the box that moved last.
    pub same_box: i32,
    /// For reaching floor that nothing in the file has reached.
    pub new_ground: i32,
    pub detour: i32,
    /// For each doubling of the times that the file has put a box on the same cell.
    pub repeat: i32,
}

impl Weights {
    pub fn of(&self, features: &Features) -> i32 {
        features.progress * self.progress
            + features.areas * self.area
            + features.strays * self.stray
            + features.in_doors * self.in_door
            + features.blockers * self.blocker
            + features.distance * self.distance
    }
}
