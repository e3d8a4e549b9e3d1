//! Input that is more than one key's step: the mouse on the board, and Shift with an arrow.

use super::interface::Intent;
use super::maze::gestures::SideMarker;
use super::push::gestures::BoxDrag;
use super::warp::gestures::SlidePreview;
use super::{maze, push};
use crate::app::board::Viewport;
use crate::app::geometry::Point;
use crate::app::input::action::Button;
use crate::app::ui::canvas::Canvas;
use crate::coach::Routing;
use crate::grid::Dir;
use crate::rules::{Position, Refusal};

/// The gesture under way. Only the part for the game being played is ever in use.
#[derive(Default)]
pub struct Gestures {
    /// Where the pointer is, if it was used more recently than the keyboard.
    hover: Option<Point>,
    pub drag: BoxDrag,
    preview: SlidePreview,
    pub marker: SideMarker,
}

impl Gestures {
    /// False if there was nothing to cancel.
    pub fn cancel(&mut self) -> bool {
        self.drag.cancel() | self.preview.cancel() | self.marker.cancel()
    }

    pub fn position_changed(&mut self) {
        self.drag.position_changed();
        self.preview.cancel();
    }

    /// An endless slide's lap is over in a moment, so its outline stays as a preview.
    pub fn refused(&mut self, dir: Dir, refusal: Refusal) {
        self.preview.dir = (refusal == Refusal::EndlessLoop).then_some(dir);
    }

    /// A direction key. With Shift it runs, previews or marks, as suits the game.
    pub fn steer(&mut self, position: &Position, dir: Dir, shift: bool) -> Intent {
        self.hover = None;
        if position.is_won() {
            return Intent::Nothing;
        }
        match position {
            Position::Push(state) if shift && push::gestures::has_slides(state) => {
                self.drag.cancel();
                self.preview.dir = Some(dir);
                state.step(dir).map_or_else(|refusal| Intent::WouldRefuse(dir, refusal), |_| Intent::Selected)
            }
            Position::Push(state) => push::gestures::step_or_run(state, dir, shift),
            Position::Warp(map, player) => self.preview.steer(map, *player, dir, shift),
            Position::Maze(maze, mouse) => self.marker.steer(maze, *mouse, dir, shift),
        }
    }

    /// The move that the keys have asked to see.
    pub fn previewed(&self) -> Option<Dir> {
        self.preview.dir
    }

    pub fn hover(&mut self, at: Point) {
        self.hover = Some(at);
        self.preview.cancel();
    }

    pub fn press(
        &mut self,
        position: &Position,
        view: &Viewport,
        at: Point,
        button: Button,
        routing: Routing,
    ) -> Intent {
        if position.is_won() {
            return Intent::Nothing;
        }
        self.hover(at);
        let is_left = button == Button::Left;
        match position {
            Position::Push(state) => self.drag.press(state, view.pos_at(at).filter(|_| is_left), routing),
            Position::Warp(_, player) => Intent::step(view.aim(*player, at).filter(|_| is_left)),
            Position::Maze(maze, mouse) => maze::gestures::press(maze, *mouse, view, at, button),
        }
    }

    pub fn release(&mut self, position: &Position, view: &Viewport, at: Point) -> Intent {
        match position {
            Position::Push(_) => self.drag.release(view.pos_at(at)),
            Position::Warp(..) | Position::Maze(..) => Intent::Nothing,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &Viewport, position: &Position) {
        if position.is_won() {
            return;
        }
        match position {
            Position::Push(state) => {
                self.drag.draw(canvas, view, state, self.preview.dir, self.hover.and_then(|at| view.pos_at(at)));
            }
            Position::Warp(map, player) => self.preview.draw(canvas, view, map, *player, self.hover),
            Position::Maze(maze, mouse) => self.marker.draw(canvas, view, maze, *mouse, self.hover),
        }
    }
}

#[cfg(test)]
impl Gestures {
    /// The preview that `draw` shows in a room.
    pub fn room_preview(&self, view: &Viewport, position: &Position) -> Option<push::preview::MovePreview> {
        let Position::Push(state) = position else { return None };
        self.drag.preview(state, self.preview.dir, self.hover.and_then(|at| view.pos_at(at)))
    }
}
