//! Rounded shapes, rasterised at the size that they are shown.

use resvg::tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, PremultipliedColorU8, Transform};

use super::Canvas;
use crate::app::geometry::{Point, Rect};
use crate::app::ui::theme::Color;

impl Canvas<'_> {
    pub fn round(&mut self, rect: Rect, radius: f32, color: Color) {
        let rect = self.pixels(rect);
        let r = self.corners(rect, radius, None, color);
        self.put(Rect::new(rect.x, rect.y + r, rect.w, rect.h - 2.0 * r), self.white, color);
        for y in [rect.y, rect.bottom() - r] {
            self.put(Rect::new(rect.x + r, y, rect.w - 2.0 * r, r), self.white, color);
        }
    }

    /// A line of this thickness just inside a rounded rectangle's edge.
    pub fn outline(&mut self, rect: Rect, radius: f32, thickness: f32, color: Color) {
        let (rect, line) = (self.pixels(rect), (thickness * self.scale()).round().max(1.0));
        let r = self.corners(rect, radius.max(thickness), Some(line as u32), color);
        for y in [rect.y, rect.bottom() - line] {
            self.put(Rect::new(rect.x + r, y, rect.w - 2.0 * r, line), self.white, color);
        }
        for x in [rect.x, rect.right() - line] {
            self.put(Rect::new(x, rect.y + r, line, rect.h - 2.0 * r), self.white, color);
        }
    }

    pub fn disc(&mut self, centre: Point, radius: f32, color: Color) {
        let side = self.snap(radius).max(1.0 / self.scale()) * 2.0;
        self.round(Rect::around(centre, side, side), side, color);
    }

    /// A level or upright line with round ends.
    pub fn line(&mut self, from: Point, to: Point, thickness: f32, color: Color) {
        let half = self.snap(thickness / 2.0).max(0.5 / self.scale());
        self.round(Rect::spanning(from, to).inset(-half, -half), half, color);
    }

    /// `color` in the middle of `rect`, fading to `ground`. It is opaque, because blending would add rings.
    pub fn glow(&mut self, rect: Rect, color: Color, ground: Color) {
        const SIDE: u32 = 96;
        self.picture(rect, ("glow", color, ground), Color::WHITE, || {
            let mut picture = Pixmap::new(SIDE, SIDE)?;
            for (n, pixel) in (0..).zip(picture.pixels_mut()) {
                let [x, y] = [n % SIDE, n / SIDE].map(|at| (at as f32 + 0.5) / SIDE as f32 * 2.0 - 1.0);
                let [r, g, b, _] = ground.mixed(color, (1.0 - x * x - y * y).max(0.0).powi(2)).0;
                *pixel = PremultipliedColorU8::from_rgba(r, g, b, 255)?;
            }
            Some(picture)
        });
    }

    /// Draws the four corners of a rectangle given in pixels, and returns their radius.
    fn corners(&mut self, rect: Rect, radius: f32, ring: Option<u32>, color: Color) -> f32 {
        let r = (radius * self.scale()).round().min((rect.w.min(rect.h) / 2.0).floor());
        if r < 1.0 {
            return 0.0;
        }
        if let Some(circle) = self.art.atlas.place(("circle", r as u32, ring), || circle(r, ring)) {
            for (right, low) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
                let corner = Rect::new(rect.x + right * (rect.w - r), rect.y + low * (rect.h - r), r, r);
                self.put(corner, Rect::new(circle.x + right * r, circle.y + low * r, r, r), color);
            }
        }
        r
    }
}

fn circle(radius: f32, ring: Option<u32>) -> Option<Pixmap> {
    let mut picture = Pixmap::new(2 * radius as u32, 2 * radius as u32)?;
    let mut path = PathBuilder::new();
    path.push_circle(radius, radius, radius);
    if let Some(hole) = ring.map(|ring| radius - ring as f32).filter(|&hole| hole > 0.0) {
        path.push_circle(radius, radius, hole);
    }
    let mut paint = Paint::default();
    paint.set_color_rgba8(255, 255, 255, 255);
    picture.fill_path(&path.finish()?, &paint, FillRule::EvenOdd, Transform::identity(), None);
    Some(picture)
}
