//! A rocket that climbs, bursts and burns out.

use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::Color;

/// In seconds.
const CLIMB: f32 = 0.6;
const BURST: f32 = 1.7;
const COLORS: [Color; 5] =
    [Color::hex(0xffd866), Color::hex(0xff8f9f), Color::hex(0x8fd8ff), Color::hex(0x9ff0b8), Color::hex(0xffb070)];

#[cfg(test)]
thread_local! {
    /// How many rockets have been drawn, which the quads of a frame cannot tell.
    pub static DRAWN: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

pub struct Rocket {
    /// Gives it its colour and its size.
    pub number: u32,
    pub from: Point,
    pub to: Point,
    pub zoom: f32,
}

impl Rocket {
    /// After this long nothing of it is left.
    pub const SECONDS: f32 = CLIMB + BURST;

    /// `age` is the seconds since it was lit.
    pub fn draw(&self, canvas: &mut Canvas, age: f32) {
        if !(0.0..Rocket::SECONDS).contains(&age) {
            return;
        }
        #[cfg(test)]
        DRAWN.set(DRAWN.get() + 1);
        let color = COLORS[self.number as usize % COLORS.len()];
        if age < CLIMB {
            let spark = self.from.toward(self.to, 1.0 - (1.0 - age / CLIMB).powi(2));
            canvas.line(spark, spark.offset(0.0, 14.0 * self.zoom), 2.0, color);
        } else {
            let burnt = (age - CLIMB) / BURST;
            let opacity = (2.0 - 2.0 * burnt).min(1.0);
            let grow = 1.0 - (1.0 - (2.0 * burnt).min(1.0)).powi(3);
            let middle = self.to.offset(0.0, 14.0 * burnt * burnt * self.zoom);
            let (burst, size) = (Drawing::named("map/firework"), self.zoom * [0.6, 0.85][self.number as usize % 2]);
            glow(canvas, middle, 130.0 * size, color.faded(0.3 * opacity));
            let place = Rect::around(middle, burst.size().x * size, burst.size().y * size);
            canvas.drawing(burst, place, Pose { grow, ..Pose::tinted(color.faded(opacity)) });
        }
    }
}

/// A soft round light. It has no edge to blur, so one small picture is stretched to any size.
pub fn glow(canvas: &mut Canvas, middle: Point, radius: f32, color: Color) {
    const SIDE: f32 = 64.0;
    let pose = Pose { grow: 2.0 * radius / SIDE, ..Pose::tinted(color) };
    canvas.drawing(Drawing::named("map/halo"), Rect::around(middle, SIDE, SIDE), pose);
}
