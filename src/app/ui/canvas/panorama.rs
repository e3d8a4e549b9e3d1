//! Drawings as large as the window. They are rasterised in tiles, a few to a frame, so that no resize stalls.

use std::time::{Duration, Instant};

use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

use super::Canvas;
use crate::app::geometry::{Point, Rect};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::Color;
use crate::grid::Dir;

/// In pixels. With its border a tile fills 512 of the atlas.
const TILE: f32 = 510.0;
/// No further tile is begun once a frame has spent this long on them.
const TIME_FOR_TILES: Duration = Duration::from_millis(25);
/// Pixels to a unit of the drawing, in the small copy that stands in for the tiles still to come.
const COARSE: f32 = 0.3;

/// The tiles made at the window's present size, by drawing, density and place. They outlast the atlas, so that emptying it
/// in the middle of an animation does not stall.
pub type KeptTiles = FxHashMap<(Drawing, [u32; 5]), Pixmap>;

/// What one frame has done about tiles.
pub struct TileWork {
    time_left: Duration,
    pub is_unfinished: bool,
}

impl Default for TileWork {
    fn default() -> TileWork {
        TileWork { time_left: TIME_FOR_TILES, is_unfinished: false }
    }
}

impl TileWork {
    pub fn all_at_once() -> TileWork {
        TileWork { time_left: Duration::MAX, is_unfinished: false }
    }
}

impl Canvas<'_> {
    /// A drawing with its top left at `corner`, and `zoom` layout units to each of its own.
    pub fn panorama(&mut self, drawing: Drawing, corner: Point, zoom: f32, tint: Color) {
        let (size, density) = (drawing.size(), zoom * self.scale());
        let whole = self.pixels(Rect::new(corner.x, corner.y, size.x * zoom, size.y * zoom));
        let seen = whole.overlap(self.clip_pixels).offset(-whole.x, -whole.y);
        if seen.is_empty() {
            return;
        }
        let tiles = |from: f32, to: f32| (from / TILE) as u32..(to / TILE).ceil() as u32;
        for row in tiles(seen.y, seen.bottom()) {
            for col in tiles(seen.x, seen.right()) {
                let part = Rect::new(col as f32 * TILE, row as f32 * TILE, TILE, TILE);
                let part = part.overlap(Rect::new(0.0, 0.0, whole.w, whole.h));
                let source =
                    self.sharp_tile(drawing, density, part).or_else(|| self.coarse_tile(drawing, density, part));
                if let Some(source) = source {
                    self.put(part.offset(whole.x, whole.y), source, tint);
                }
            }
        }
    }

    fn sharp_tile(&mut self, drawing: Drawing, density: f32, part: Rect) -> Option<Rect> {
        let work = &mut self.art.tile_work;
        let key = (drawing, [density, part.x, part.y, part.w, part.h].map(f32::to_bits));
        let kept = &mut self.art.kept_tiles;
        self.art.atlas.place(key, || {
            if let Some(tile) = kept.get(&key) {
                return Some(tile.clone());
            }
            if work.time_left.is_zero() {
                work.is_unfinished = true;
                return None;
            }
            let start = Instant::now();
            let tile = drawing.rasterise_part(density, part)?;
            work.time_left = work.time_left.saturating_sub(start.elapsed());
            kept.insert(key, tile.clone());
            Some(tile)
        })
    }

    fn coarse_tile(&mut self, drawing: Drawing, density: f32, part: Rect) -> Option<Rect> {
        let [width, height] = [drawing.size().x, drawing.size().y].map(|side| (side * COARSE) as u32);
        let copy = self.art.atlas.place((drawing, "coarse"), || drawing.rasterise(width, height, Dir::Up, false))?;
        let shrink = COARSE / density;
        Some(Rect::new(copy.x + part.x * shrink, copy.y + part.y * shrink, part.w * shrink, part.h * shrink))
    }
}
