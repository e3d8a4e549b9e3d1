//! Previewing a slide, with Shift or by pointing.

use super::board::slide_path;
use crate::app::board::{Viewport, marks};
use crate::app::games::interface::Intent;
use crate::app::geometry::Point;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, ink};
use crate::grid::{Dir, Pos};
use crate::level::WarpMap;
use crate::rules::{Refusal, slide};

#[derive(Default)]
pub struct SlidePreview {
    /// The slide chosen by keyboard. With none, the one toward the pointer is shown.
    pub dir: Option<Dir>,
}

impl SlidePreview {
    pub fn cancel(&mut self) -> bool {
        self.dir.take().is_some()
    }

    pub fn steer(&mut self, map: &WarpMap, player: Pos, dir: Dir, shift: bool) -> Intent {
        if !shift {
            return Intent::Play(vec![dir]);
        }
        self.dir = Some(dir);
        slide::step(map, player, dir).map_or_else(|refusal| Intent::WouldRefuse(dir, refusal), |_| Intent::Selected)
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &Viewport, map: &WarpMap, player: Pos, hover: Option<Point>) {
        let Some(dir) = self.dir.or_else(|| view.aim(player, hover?)) else { return };
        let path = slide_path(map, player, dir);
        match slide::step(map, player, dir) {
            Ok(step) => {
                marks::ring(canvas, view, step.to, ink::HINT);
                canvas.posed(Sprite::MoverFront, view.cell(step.to), Pose::tinted(Color::WHITE.faded(0.55)));
                marks::route(canvas, view, &path, ink::HINT);
            }
            Err(Refusal::EndlessLoop) => marks::route(canvas, view, &path, ink::TROUBLE),
            Err(_) => {}
        }
    }
}
