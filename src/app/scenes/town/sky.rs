//! The sky over the menu. Its `hour` runs from 0 to 1 as the buildings are lit.

use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::Color;
use crate::campaign::{Map, Sky};

/// The game's name stands here, where a star would pass for a full stop.
const STARLESS: Rect = Rect::new(0.0, 12.0, 380.0, 76.0);
const BANDS: usize = 120;
const STARLIGHT: Color = Color::hex(0xfff6e4);
/// One star to this many units of the sky's width, at night.
const STAR_SPACING: f32 = 9.0;

/// No star is drawn in `moon`, whose dark side would not hide it.
pub fn draw(canvas: &mut Canvas, rect: Rect, sky: &Sky, hour: f32, moon: Rect) {
    let height = rect.h / BANDS as f32;
    for band in 0..BANDS {
        let color = color_at(sky, (band as f32 + 0.5) / BANDS as f32, hour);
        canvas.fill(Rect { y: rect.y + band as f32 * height, h: height, ..rect }, color);
    }
    for star in 0..(rect.w / STAR_SPACING) as u32 {
        let [across, down, size] = [0, 1, 2].map(|n| scatter(star * 3 + n));
        // The faint and the low stars come out last.
        let brightness = size + darkness(sky, hour) * 0.9 - down * 0.9 - 0.1;
        let place = Point::new(rect.x + (star as f32 + across) * STAR_SPACING, rect.y + down * rect.h * 0.8);
        if brightness > 0.0 && !STARLESS.contains(place) && !moon.contains(place) {
            canvas.disc(
                place,
                if size > 0.85 && !canvas.is_narrow() { 1.6 } else { 1.0 },
                STARLIGHT.faded(brightness.min(0.85)),
            );
        }
    }
}

/// The town's sky over a line of far hills, for the tabs that have no map. `rect` ends at the hills' foot.
pub fn draw_with_hills(canvas: &mut Canvas, rect: Rect, dusk: f32) {
    let hills = Drawing::named("map/skyline");
    let zoom = if canvas.is_narrow() { 0.5 } else { 1.0 };
    let (width, height) = (hills.size().x * zoom, hills.size().y * zoom);
    // A low strip shows only the top of the sky, which is dark enough to write on.
    let sky = Rect { h: if canvas.is_narrow() { rect.h * 1.45 } else { rect.h - 8.0 }, ..rect };
    canvas.clipped(rect, |canvas| draw(canvas, sky, &Map::town().sky, dusk, Rect::default()));
    canvas
        .fill(Rect { y: rect.bottom() - 2.0, h: 40.0, ..rect }, Color::hex(0x507083).mixed(Color::hex(0x2d4066), dusk));
    for copy in 0..(rect.w / width).ceil() as usize {
        let corner = Point::new(rect.x + copy as f32 * width, rect.bottom() - height);
        canvas.panorama(hills, corner, zoom, daylight(dusk));
    }
}

/// From 0 in full light to 1 at night.
pub fn darkness(sky: &Sky, hour: f32) -> f32 {
    let [first, last] = sky.darkness;
    (first + (last - first) * hour).clamp(0.0, 1.0)
}

/// The tint of all that has no light of its own.
pub fn daylight(darkness: f32) -> Color {
    Color::WHITE.mixed(Color::hex(0x8f92c8), darkness)
}

pub fn fading(opacity: f32) -> Pose {
    Pose::tinted(Color::WHITE.faded(opacity))
}

/// A number from 0 to 1 that looks random, and is always the same for the same `n`.
pub fn scatter(n: u32) -> f32 {
    let mixed = (n + 1).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as f32 / 65536.0
}

fn color_at(Sky { bands, .. }: &Sky, down: f32, hour: f32) -> Color {
    let below = bands.iter().position(|&(at, ..)| at >= down).unwrap_or(bands.len() - 1).max(1);
    let [(top, upper), (foot, lower)] = [bands[below - 1], bands[below]].map(|(at, colors)| {
        let [first, middle, last] = colors.map(|rgb| Color::hex(rgb.0));
        (at, if hour < 0.5 { first.mixed(middle, 2.0 * hour) } else { middle.mixed(last, 2.0 * hour - 1.0) })
    });
    upper.mixed(lower, (down - top) / (foot - top))
}
