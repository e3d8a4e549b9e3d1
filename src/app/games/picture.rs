//! The board alone as a PNG file, the same from the window and the command line.

use std::sync::Arc;

use image::ImageEncoder;
use image::codecs::png::PngEncoder;

use super::view::BoardView;
use crate::app::board::{Setting, Viewport};
use crate::app::geometry::Point;
use crate::app::ui::canvas;
use crate::campaign::Venue;
use crate::cli::Png;
use crate::session::Session;
use crate::skin::Skin;

const USUAL_TILE: u32 = 48;
const MOST_PIXELS: u64 = 64_000_000;

/// `None` if it would be too large. A tile has the skin's own size unless one is given.
pub fn picture(session: &Session, skin: Option<Arc<Skin>>, tile: Option<u32>) -> Option<Png> {
    let tile = tile.or_else(|| skin.as_ref()?.own_tile()).unwrap_or(USUAL_TILE);
    let board = &session.level().board;
    let size = board.size();
    let (width, height) = (size.0 as u32 * tile, size.1 as u32 * tile);
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return None;
    }
    let setting = Venue::of(board.game()).map_or(Setting::plain(), Setting::at);
    let mut view = BoardView::wall_for_wall(session, setting).wearing(skin);
    let mut pixels = canvas::render(width, height, |canvas| {
        let viewport = Viewport { origin: Point::new(0.0, 0.0), tile: tile as f32, size, window: canvas.area() };
        view.draw_alone(canvas, session, viewport);
    })?
    .take();
    // A PNG's colours are not premultiplied.
    for pixel in pixels.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| (1..255).contains(&pixel[3])) {
        let alpha = pixel[3];
        pixel[..3].iter_mut().for_each(|value| *value = (u32::from(*value) * 255 / u32::from(alpha)).min(255) as u8);
    }
    let mut bytes = Vec::new();
    PngEncoder::new(&mut bytes).write_image(&pixels, width, height, image::ColorType::Rgba8).ok()?;
    Some(Png { bytes, width, height })
}
