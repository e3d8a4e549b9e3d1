//! Drawings and sprites, rasterised at the size that they are shown.

use super::Canvas;
use crate::app::geometry::Rect;
use crate::app::ui::drawing::Drawing;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::Color;
use crate::grid::Dir;

/// How a drawing is shown.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// Where the top of the drawing points.
    pub turn: Dir,
    pub mirrored: bool,
    pub tint: Color,
    /// For brief animation only: any size but 1 is stretched, not rasterised anew.
    pub grow: f32,
}

impl Pose {
    pub const PLAIN: Pose = Pose { turn: Dir::Up, mirrored: false, tint: Color::WHITE, grow: 1.0 };

    pub fn tinted(tint: Color) -> Pose {
        Pose { tint, ..Pose::PLAIN }
    }

    pub fn turned(turn: Dir) -> Pose {
        Pose { turn, ..Pose::PLAIN }
    }

    pub fn grown(grow: f32) -> Pose {
        Pose { grow, ..Pose::PLAIN }
    }
}

impl Canvas<'_> {
    pub fn sprite(&mut self, sprite: Sprite, rect: Rect) {
        self.posed(sprite, rect, Pose::PLAIN);
    }

    /// A sprite in the largest square that fits `rect`.
    pub fn posed(&mut self, sprite: Sprite, rect: Rect, pose: Pose) {
        self.drawing(sprite.drawing(), rect.centred(rect.h, rect.w), pose);
    }

    /// A drawing that fills `rect`. Its size in pixels does not depend on its place, so it can move at no cost.
    pub fn drawing(&mut self, drawing: Drawing, rect: Rect, pose: Pose) {
        let screen = self.whole_pixels(rect);
        let shown = screen.inset(screen.w * (1.0 - pose.grow) / 2.0, screen.h * (1.0 - pose.grow) / 2.0);
        if shown.overlap(self.clip_pixels).is_empty() {
            return;
        }
        if let Some(source) = self.place_drawing(drawing, screen, pose) {
            self.put(shown, source, pose.tint);
        }
    }

    /// Covers `area` with copies of a drawing, laid edge to edge so that one of them would fill `first`.
    pub fn tiled(&mut self, drawing: Drawing, first: Rect, area: Rect, tint: Color) {
        let first = self.whole_pixels(first);
        self.clipped(area, |canvas| {
            let area = canvas.clip_pixels;
            if area.is_empty() || first.is_empty() {
                return;
            }
            let Some(source) = canvas.place_drawing(drawing, first, Pose::PLAIN) else { return };
            let copies = |from: f32, to: f32, step: f32| (from / step).floor() as i32..(to / step).ceil() as i32;
            for row in copies(area.y - first.y, area.bottom() - first.y, first.h) {
                for col in copies(area.x - first.x, area.right() - first.x, first.w) {
                    canvas.put(first.offset(col as f32 * first.w, row as f32 * first.h), source, tint);
                }
            }
        });
    }

    fn whole_pixels(&self, rect: Rect) -> Rect {
        Rect { w: (rect.w * self.scale()).round(), h: (rect.h * self.scale()).round(), ..self.pixels(rect) }
    }

    fn place_drawing(&mut self, drawing: Drawing, pixels: Rect, pose: Pose) -> Option<Rect> {
        let (width, height) = (pixels.w as u32, pixels.h as u32);
        let key = (drawing, width, height, pose.turn, pose.mirrored);
        self.art.atlas.place(key, || drawing.rasterise(width, height, pose.turn, pose.mirrored))
    }
}
