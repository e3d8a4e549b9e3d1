//! One texture that holds every picture and line of text on screen, so that a frame is one batch.

use std::hash::{DefaultHasher, Hash, Hasher};

use resvg::tiny_skia::{Color, Pixmap};
use rustc_hash::FxHashMap;

use crate::app::geometry::Rect;

const FIRST_SIDE: u32 = 1024;
const LARGEST_SIDE: u32 = 8192;

/// Pixels that the texture has yet to receive, with a clear border so that neighbours never bleed in.
pub struct Upload {
    pub x: u32,
    pub y: u32,
    pub pixels: Pixmap,
}

struct AtlasRow {
    y: u32,
    height: u32,
    used: u32,
}

pub struct Atlas {
    side: u32,
    largest_side: u32,
    rows: Vec<AtlasRow>,
    places: FxHashMap<u64, Rect>,
    uploads: Vec<Upload>,
    overflowed: bool,
}

pub fn hash_of(key: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    hasher.finish()
}

impl Atlas {
    pub fn new() -> Atlas {
        Atlas {
            side: FIRST_SIDE,
            largest_side: LARGEST_SIDE,
            rows: Vec::new(),
            places: FxHashMap::default(),
            uploads: Vec::new(),
            overflowed: false,
        }
    }

    /// Keeps the atlas within the largest texture that the graphics card allows. Call it before anything is placed.
    pub fn limit_side(&mut self, allowed: u32) {
        self.largest_side = allowed.clamp(FIRST_SIDE, LARGEST_SIDE);
    }

    /// Grows at once to hold this many pixels, which is cheaper than finding out by painting a frame that overflows.
    pub fn reserve(&mut self, pixels: f32) {
        while ((self.side * self.side) as f32) < pixels && self.side * 2 <= self.largest_side {
            self.side *= 2;
            self.clear();
        }
    }

    pub fn side(&self) -> u32 {
        self.side
    }

    pub fn take_uploads(&mut self) -> Vec<Upload> {
        std::mem::take(&mut self.uploads)
    }

    /// Whether something found no room since the last `clear`.
    pub fn overflowed(&self) -> bool {
        self.overflowed
    }

    pub fn clear(&mut self) {
        *self = Atlas { side: self.side, largest_side: self.largest_side, ..Atlas::new() };
    }

    pub fn is_crowded(&self) -> bool {
        self.overflowed || self.filled_height() > self.side * 2 / 3
    }

    /// Doubles the texture if one frame alone fills most of it. True if it did, which clears it.
    pub fn grow_if_crowded(&mut self) -> bool {
        let crowded = self.side * 2 <= self.largest_side && self.is_crowded();
        if crowded {
            self.side *= 2;
            self.clear();
        }
        crowded
    }

    /// Where the picture with this key is, painting it first if need be.
    pub fn place(&mut self, key: impl Hash, paint: impl FnOnce() -> Option<Pixmap>) -> Option<Rect> {
        let key = hash_of(key);
        if let Some(&place) = self.places.get(&key) {
            return Some(place);
        }
        if self.overflowed {
            return None;
        }
        let picture = paint()?;
        let (width, height) = (picture.width(), picture.height());
        let Some((x, y)) = self.allocate(width + 2, height + 2) else {
            self.overflowed = true;
            return None;
        };
        let mut pixels = Pixmap::new(width + 2, height + 2)?;
        let lines = pixels.pixels_mut().chunks_mut(width as usize + 2).skip(1);
        for (row, source) in lines.zip(picture.pixels().chunks(width as usize)) {
            row[1..=width as usize].copy_from_slice(source);
        }
        self.uploads.push(Upload { x, y, pixels });
        let place = Rect::new((x + 1) as f32, (y + 1) as f32, width as f32, height as f32);
        self.places.insert(key, place);
        Some(place)
    }

    /// A patch of pure white, for plain fills.
    pub fn white(&mut self) -> Rect {
        let paint = || {
            Pixmap::new(4, 4).map(|mut patch| {
                patch.fill(Color::WHITE);
                patch
            })
        };
        self.place("white", paint).unwrap_or_default().inset(1.5, 1.5)
    }

    fn filled_height(&self) -> u32 {
        self.rows.last().map_or(0, |row| row.y + row.height)
    }

    fn allocate(&mut self, width: u32, height: u32) -> Option<(u32, u32)> {
        let side = self.side;
        let suits =
            |row: &AtlasRow| (height..=height + height / 2 + 8).contains(&row.height) && row.used + width <= side;
        let index = match self.rows.iter().position(suits) {
            Some(index) => index,
            None => {
                let (y, height) = (self.filled_height(), height.next_multiple_of(8));
                if y + height > side || width > side {
                    return None;
                }
                self.rows.push(AtlasRow { y, height, used: 0 });
                self.rows.len() - 1
            }
        };
        let row = &mut self.rows[index];
        row.used += width;
        Some((row.used - width, row.y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_atlas_grows_no_larger_than_the_graphics_card_allows() {
        for (allowed, largest) in [(2048, 2048), (3000, 2048), (16384, LARGEST_SIDE)] {
            let mut atlas = Atlas::new();
            atlas.limit_side(allowed);
            for _ in 0..6 {
                assert_eq!(atlas.place("too wide", || Pixmap::new(9000, 1)), None);
                atlas.grow_if_crowded();
            }
            assert_eq!(atlas.side(), largest);
        }
    }
}
