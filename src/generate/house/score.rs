//! How good a house room is, judged by its shape and by its solution.

use super::plan::HousePlan;
use super::story::SolutionStory;
use crate::generate::tiles::{beside, corners, count, each};

/// Rooms compare by the first field, then the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HouseScore {
    /// Minus the number of things that lie idle: a sheet of ice that no box slides over, an arrow that turns nothing,
    /// arrows of which none turns a box, a hole that nothing crosses, or a sofa that goes home in one line.
    in_use: isize,
    points: isize,
}

impl HouseScore {
    /// `bonus` is what a moment is worth in which an element shows its idea.
    pub fn of(plan: &HousePlan, story: &SolutionStory, bonus: usize) -> HouseScore {
        let idle = usize::from(plan.ice() != 0 && story.slid_over & plan.ice() == 0)
            + count(plan.all_arrows() & !story.turned_on)
            + usize::from(plan.all_arrows() != 0 && story.box_turned_on == 0)
            + count(plan.holes & !story.bridges)
            + usize::from(plan.sofa.is_some() && story.sofa_lines < 2);
        let moments = 3 * usize::from(story.lock_stops_box)
            + usize::from(story.lock_stops_avatar)
            + count(story.box_turned_on)
            + usize::from(story.piece_bridges != 0)
            + usize::from(story.slid_over & plan.homes() != 0);
        let play = story.moves.len() + 3 * story.lines + 3 * story.changes_of_piece + bonus * moments;
        let blind_alleys = each(plan.floor & !story.touched).filter(|&tile| count(beside(tile) & plan.floor) < 2);
        let clutter = corners(plan.floor) + 2 * corners(plan.ice()) + 4 * blind_alleys.count();
        HouseScore { in_use: -(idle as isize), points: 4 * play as isize - (bonus * clutter) as isize }
    }

    pub fn has_nothing_idle(self) -> bool {
        self.in_use == 0
    }
}
