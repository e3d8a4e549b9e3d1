//! Going back from a lost game, with the help of the solutions that are known.

use std::sync::Arc;

use super::plan::Plan;
use super::static_deadlock;
use crate::grid::Dir;
use crate::rules::Position;
use crate::solve::{Limits, WayBack, find_way_back};

/// `find_way_back`, which needs no search for a position that is on one of the plans or has a plain deadlock.
pub fn way_back(first: &Position, moves: &[Dir], plans: &[Arc<Plan>], limits: &Limits) -> WayBack {
    let can_be_won = |position: &Position| match position {
        Position::Push(state) if static_deadlock::find(state).is_some() => Some(false),
        Position::Push(_) | Position::Warp(..) | Position::Maze(..) => {
            plans.iter().any(|plan| plan.moves_from(position).is_some()).then_some(true)
        }
    };
    find_way_back(first, moves, can_be_won, limits)
}
