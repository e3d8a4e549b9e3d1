//! The marks that a player can ask for on a room: where the mover can walk, what he can push, and dead tiles.

use std::cell::OnceCell;

use super::preview::area_of;
use crate::app::board::{Motion, Viewport, marks, point_of};
use crate::app::geometry::Point;
use crate::app::settings::ChosenAids;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::ink;
use crate::coach::{MoverReach, Placed};
use crate::grid::{Grid, Pos};
use crate::rules::push::PushState;
use crate::solve::dead_tiles;

/// A tile this near the mover, in tiles, goes without its mark, which would be drawn over him.
const CLEARING: f32 = 0.75;

/// Each mark is worked out once a position, and only if it is chosen.
#[derive(Default)]
pub struct AidMarks {
    pub chosen: ChosenAids,
    reach: OnceCell<MoverReach>,
    dead: OnceCell<Grid<bool>>,
}

impl AidMarks {
    pub fn position_changed(&mut self) {
        *self = AidMarks { chosen: self.chosen, ..AidMarks::default() };
    }

    fn reach(&self, state: &PushState) -> &MoverReach {
        self.reach.get_or_init(|| MoverReach::new(state))
    }

    pub fn marks_walk(&self, state: &PushState, pos: Pos) -> bool {
        self.chosen.walks && self.reach(state).reaches(pos)
    }

    pub fn marks_dead(&self, state: &PushState, pos: Pos) -> bool {
        self.chosen.dead_tiles && self.dead.get_or_init(|| dead_tiles(state))[pos]
    }

    /// The pieces that get a ring, each once.
    pub fn ringed(&self, state: &PushState) -> Vec<Placed> {
        let pushes = if self.chosen.pushes { &self.reach(state).pushes[..] } else { &[] };
        let mut pieces: Vec<Placed> = pushes.iter().filter_map(|step| Placed::on(state, step.to)).collect();
        pieces.sort_by_key(|placed| (placed.at.row, placed.at.col));
        pieces.dedup();
        pieces
    }

    /// `mover` is where he is drawn, in tiles.
    pub fn draw(&self, canvas: &mut Canvas, view: &Viewport, state: &PushState, mover: Point, motion: &Motion) {
        if self.chosen == ChosenAids::default() || state.is_won() || state.is_reverse() {
            return;
        }
        let is_clear = |&pos: &Pos| {
            let at = point_of(pos);
            state.tiles()[pos].piece().is_none() && (at.x - mover.x).abs().max((at.y - mover.y).abs()) > CLEARING
        };
        for pos in view.visible().filter(is_clear) {
            if self.marks_walk(state, pos) {
                marks::wash(canvas, view, pos, ink::HOME.faded(0.3));
            }
            if self.marks_dead(state, pos) {
                marks::dead_cross(canvas, view, pos);
            }
        }
        // A ring would stand ahead of a piece that is on its way.
        if motion.legs().all(|leg| leg.push.is_none()) {
            for placed in self.ringed(state) {
                marks::ring_round(canvas, view, area_of(view, placed.at, placed.piece), ink::GOOD);
            }
        }
    }
}
