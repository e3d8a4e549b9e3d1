//! The mouse in reverse play: a click jumps or walks, and a drag pulls a box.

use crate::app::board::{Viewport, marks};
use crate::app::games::push::preview;
use crate::app::geometry::Point;
use crate::app::input::action::Button;
use crate::app::input::{Action, Part, Pointer};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::ink;
use crate::coach::{PullRoutes, Routing};
use crate::grid::Pos;
use crate::level::{Piece, Tile};
use crate::rules::push::PushState;
use crate::session::Move;
use crate::wording::say;

#[derive(Default)]
pub struct PullDrag {
    pub held: Option<PullRoutes>,
    hover: Option<Point>,
}

/// The moves to play, which may be none, or why the gesture cannot be carried out.
type DragOutcome = Result<Vec<Move>, String>;

impl PullDrag {
    pub fn point(&mut self, action: Action, state: &PushState, view: &Viewport, routing: Routing) -> DragOutcome {
        match action {
            Action::Hover(at) | Action::Drag(Pointer { at, .. }) => self.hover = Some(at),
            Action::Press(Pointer { part: Part::Board, at, button, .. }) => match view.pos_at(at) {
                Some(pos) if button == Button::Left => return self.press(state, pos, routing),
                _ => self.held = None,
            },
            // Letting go where it was picked up keeps a box held, so that a second click can place it.
            Action::Release(pointer) => {
                if let Some(pos) = view.pos_at(pointer.at)
                    && let Some(routes) = self.held.take_if(|routes| routes.origin() != pos)
                {
                    return routes.moves_to(pos).ok_or_else(|| say!("reverse-no-route"));
                }
            }
            _ => {}
        }
        Ok(Vec::new())
    }

    fn press(&mut self, state: &PushState, pos: Pos, routing: Routing) -> DragOutcome {
        let tile = state.tiles()[pos];
        match self.held.take() {
            Some(routes) if routes.origin() == pos => {}
            _ if tile.has_box() => {
                let routes = PullRoutes::new(state, pos, routing);
                if routes.is_empty() {
                    return Err(say!("reverse-box-stuck"));
                }
                self.held = Some(routes);
            }
            Some(routes) => return routes.moves_to(pos).ok_or_else(|| say!("reverse-no-route")),
            None if tile == Tile::WALL => {}
            None => {
                let way = state.walk_to(pos).ok_or_else(|| say!("pointer-no-walk"))?;
                return Ok(way.into_iter().map(Move::from).collect());
            }
        }
        Ok(Vec::new())
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &Viewport) {
        let Some(routes) = &self.held else { return };
        for pos in view.visible().filter(|&pos| routes.is_lit(pos)) {
            marks::destination(canvas, view, pos, ink::HINT.faded(0.7));
        }
        marks::ring(canvas, view, routes.origin(), ink::HINT);
        if let Some(pos) = self.hover.and_then(|at| view.pos_at(at))
            && routes.is_lit(pos)
        {
            preview::draw_ghost(canvas, view, pos, Piece::BOX);
        }
    }
}
