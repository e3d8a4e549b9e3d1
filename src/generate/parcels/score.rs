//! How good a room with parcels is, judged by its shape and by its solution, which the game's own rules play.

use super::plan::ParcelPlan;
use crate::generate::tiles::{TileSet, beside, corners, count, each, position, tile_at};
use crate::grid::{Dir, Grid, Pos};
use crate::level::Tile;
use crate::rules::push::PushState;

/// Each move of a walk beyond this many costs points.
const LONGEST_WALK: usize = 7;

/// Rooms compare by the first field, then the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ParcelScore {
    /// Whether the par is high enough, and a carpet covers each hole for something to cross.
    pub is_fit: bool,
    points: isize,
}

impl ParcelScore {
    pub fn of(plan: &ParcelPlan, solution: &[Dir], least_moves: usize) -> ParcelScore {
        let mut state = PushState::start(&plan.furnish(Grid::filled(8, 8, Tile::WALL), position));
        // The tiles that anything enters, those that a line is laid over, and those of them that are entered afterwards.
        let (mut touched, mut laid, mut used, mut used_by_box): (TileSet, TileSet, TileSet, TileSet) = (0, 0, 0, 0);
        let (mut lines, mut changes_of_box, mut passages, mut walk, mut trudging) = (0, 0, 0, 0, 0);
        let mut last_push: Option<(Dir, Pos)> = None;
        for &dir in solution {
            let step = state.step(dir).expect("the search follows the rules");
            let path = state.entries(&step).fold(0, |path, (pos, _)| path | tile_at(pos));
            touched |= path;
            used |= laid & path;
            walk += 1;
            if let Some(push) = step.push {
                used_by_box |= laid & path;
                lines += usize::from(last_push != Some((dir, step.to)));
                changes_of_box += usize::from(last_push.is_none_or(|(_, pos)| pos != step.to));
                passages += usize::from(step.from.step(dir) != step.to || path & beside(tile_at(step.to)) == 0);
                (last_push, walk) = (Some((dir, push.to)), 0);
            }
            trudging += usize::from(walk > LONGEST_WALK);
            laid = state.unpacking(&step).iter().flat_map(|it| &it.line).fold(laid, |laid, &pos| laid | tile_at(pos));
            state.apply(&step);
        }
        let moments = passages.min(3) + count(used).min(2) + count(used_by_box).min(3) + count(plan.holes & used);
        let bonus = least_moves / 8 + 2;
        let play = solution.len() + solution.len().min(least_moves) + 2 * lines + 3 * changes_of_box + bonus * moments;
        let idle = plan.empty() & !touched;
        let blind_alleys = each(idle).filter(|&tile| count(beside(tile) & plan.floor) < 2).count();
        let clutter =
            corners(plan.floor) + count(idle) + 4 * blind_alleys + 4 * trudging + 16 * count(plan.holes & !used);
        ParcelScore {
            is_fit: solution.len() >= least_moves && plan.holes & !used == 0,
            points: 4 * play as isize - (bonus * clutter) as isize,
        }
    }
}
