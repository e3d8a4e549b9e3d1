//! Running, walking to a clicked tile, and pushing a box by dragging it.

use crate::app::board::{Viewport, marks};
use crate::app::games::interface::Intent;
use crate::app::geometry::Point;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, ink};
use crate::coach::{self, BoxRoutes};
use crate::grid::{Dir, Pos};
use crate::level::Tile;
use crate::rules::push::PushState;

/// With Shift the mover runs as far as he can without pushing.
pub fn steer(state: &PushState, dir: Dir, shift: bool) -> Intent {
    let runs = shift && state.step(dir).is_ok();
    Intent::Play(if runs { coach::run(state, dir) } else { vec![dir] })
}

#[derive(Default)]
pub struct BoxDrag {
    /// The box that was clicked or is being dragged, and where it can go.
    held: Option<(Pos, BoxRoutes)>,
}

impl BoxDrag {
    pub fn holds_a_box(&self) -> bool {
        self.held.is_some()
    }

    pub fn cancel(&mut self) -> bool {
        self.held.take().is_some()
    }

    fn origin(&self) -> Option<Pos> {
        self.held.as_ref().map(|(origin, _)| *origin)
    }

    /// A click on a tile, or with `None` one that only lets go of the box.
    pub fn press(&mut self, state: &PushState, clicked: Option<Pos>) -> Intent {
        let Some(pos) = clicked else {
            self.cancel();
            return Intent::Nothing;
        };
        let tile = state.tiles()[pos];
        if self.origin() == Some(pos) {
            self.cancel();
            Intent::Selected
        } else if state.is_locked(pos) {
            Intent::Decline("That box is locked on its home.")
        } else if tile.has_box() {
            self.pick_up(state, pos)
        } else if self.holds_a_box() {
            self.put_down(pos)
        } else if tile == Tile::WALL {
            Intent::Selected
        } else {
            coach::walk(state, pos).map_or(Intent::Decline("There is no way to walk there."), Intent::Play)
        }
    }

    /// Letting go on the box's own tile keeps it held, so that a second click can place it.
    pub fn release(&mut self, over: Option<Pos>) -> Intent {
        match (self.origin(), over) {
            (Some(origin), Some(pos)) if pos != origin => self.put_down(pos),
            _ => Intent::Nothing,
        }
    }

    fn pick_up(&mut self, state: &PushState, pos: Pos) -> Intent {
        let routes = BoxRoutes::new(state, pos);
        let can_move = Dir::ALL.into_iter().any(|dir| routes.reaches(pos.step(dir)));
        self.held = can_move.then_some((pos, routes));
        if can_move { Intent::Selected } else { Intent::Decline("That box cannot be pushed anywhere just now.") }
    }

    fn put_down(&mut self, pos: Pos) -> Intent {
        let moves = self.held.take().and_then(|(_, routes)| routes.moves_to(pos));
        moves.map_or(Intent::Decline("The box cannot be pushed there."), Intent::Play)
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &Viewport, state: &PushState, hover: Option<Point>) {
        let hovered = hover.and_then(|point| view.pos_at(point));
        let Some((origin, routes)) = &self.held else {
            if let Some(pos) = hovered.filter(|&pos| state.tiles()[pos] != Tile::WALL && pos != state.avatar()) {
                canvas.outline(view.cell(pos), view.tile * 0.16, 2.0, ink::FAINT.faded(0.35));
            }
            return;
        };
        for pos in view.visible().filter(|&pos| routes.reaches(pos)) {
            marks::wash(canvas, view, pos, ink::HINT.faded(0.2));
            canvas.disc(view.cell(pos).centre(), view.tile * 0.08, ink::HINT);
        }
        marks::ring(canvas, view, *origin, ink::HINT);
        if let Some(pos) = hovered.filter(|&pos| routes.reaches(pos)) {
            canvas.posed(Sprite::Box, view.cell(pos), Pose::tinted(Color::WHITE.faded(0.65)));
        }
    }
}
