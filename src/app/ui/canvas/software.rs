//! Turning a frame into pixels with no graphics card, for saved pictures.

use resvg::tiny_skia::Pixmap;

use super::{Art, Canvas, Frame, Quad, Screen};
use crate::app::geometry::Rect;
use crate::app::input::Keys;
use crate::app::ui::theme::ThemeName;

/// What `draw` paints on a clear picture, at a pixel to a layout unit and in the usual theme.
pub fn render(width: u32, height: u32, draw: impl FnMut(&mut Canvas)) -> Option<Pixmap> {
    let (mut art, mut frame) = (Art::new(), Frame::default());
    let area = Rect::new(0.0, 0.0, width as f32, height as f32);
    let theme = ThemeName::default().theme();
    art.paint(&mut frame, Screen { area, scale: 1.0, pointer: None, theme, keys: &Keys::default() }, draw);

    let (side, uploads) = (art.atlas_side() as usize, art.take_uploads());
    let rows = uploads.iter().map(|upload| upload.y + upload.pixels.height()).max()? as usize;
    let mut atlas = vec![[0; 4]; side * rows];
    for upload in uploads {
        let lines = upload.pixels.data().as_chunks::<4>().0.chunks(upload.pixels.width() as usize);
        for (y, line) in (upload.y as usize..).zip(lines) {
            atlas[y * side + upload.x as usize..][..line.len()].copy_from_slice(line);
        }
    }

    let mut picture = Pixmap::new(width, height)?;
    let pixels = picture.data_mut().as_chunks_mut::<4>().0;
    for Quad { screen, source, color } in frame.quads {
        let [red, green, blue, alpha] = color.0.map(u32::from);
        let tint = [red, green, blue, 255].map(|value| value * alpha / 255);
        for y in screen.y.round() as usize..screen.bottom().round() as usize {
            let row = (source.y + (y as f32 + 0.5 - screen.y) * source.h / screen.h) as usize;
            for x in screen.x.round() as usize..screen.right().round() as usize {
                let column = (source.x + (x as f32 + 0.5 - screen.x) * source.w / screen.w) as usize;
                let (top, under) = (atlas[row * side + column], &mut pixels[y * width as usize + x]);
                let showing = 255 - u32::from(top[3]) * alpha / 255;
                for ((under, top), tint) in under.iter_mut().zip(top).zip(tint) {
                    *under = ((u32::from(top) * tint + u32::from(*under) * showing) / 255).min(255) as u8;
                }
            }
        }
    }
    Some(picture)
}
