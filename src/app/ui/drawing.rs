//! The SVG files under `assets/` and in the folders under `levels/`, embedded, and turned into pixels at any size.

use std::sync::OnceLock;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::app::geometry::{Point, Rect};
use crate::grid::Dir;
use crate::words::inflated;

/// A `const` would be copied into each part of the program that uses it.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// Each file is parsed when it is first needed.
static TREES: [OnceLock<Tree>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

/// One SVG file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Drawing(usize);

impl Drawing {
    /// The file at this path under `assets/`, written without its ending, such as `room/van`. A building's
    /// `levels/town/02-bakery/art/roof.svg` is `town/bakery/roof`.
    ///
    /// # Panics
    /// If there is none. Paths come from the code, never from a player.
    pub fn named(path: &str) -> Drawing {
        Drawing(FILES.binary_search_by_key(&path, |(name, _)| name).unwrap_or_else(|_| panic!("no drawing {path}.svg")))
    }

    /// Every file whose path begins with `prefix`, in the order of their names.
    pub fn all(prefix: &str) -> Vec<Drawing> {
        (0..FILES.len()).filter(|&index| FILES[index].0.starts_with(prefix)).map(Drawing).collect()
    }

    pub fn path(self) -> &'static str {
        FILES[self.0].0
    }

    /// Width and height in the file's own units.
    pub fn size(self) -> Point {
        Point::new(self.tree().size().width(), self.tree().size().height())
    }

    /// Premultiplied pixels that the drawing fills, with its top toward `turn`.
    pub fn rasterise(self, width: u32, height: u32, turn: Dir, mirrored: bool) -> Option<Pixmap> {
        let mut picture = Pixmap::new(width, height)?;
        let size = self.size();
        let transform = Transform::from_scale(1.0 / size.x, 1.0 / size.y)
            .post_translate(-0.5, -0.5)
            .post_scale(if mirrored { -1.0 } else { 1.0 }, 1.0)
            .post_rotate(90.0 * turn as u8 as f32)
            .post_translate(0.5, 0.5)
            .post_scale(width as f32, height as f32);
        resvg::render(self.tree(), transform, &mut picture.as_mut());
        Some(picture)
    }

    /// One part of the drawing at `density` pixels to a unit. `part` is in those pixels.
    pub fn rasterise_part(self, density: f32, part: Rect) -> Option<Pixmap> {
        let mut picture = Pixmap::new(part.w as u32, part.h as u32)?;
        let transform = Transform::from_scale(density, density).post_translate(-part.x, -part.y);
        resvg::render(self.tree(), transform, &mut picture.as_mut());
        Some(picture)
    }

    /// What the element with this id covers, in the file's own units.
    pub fn bounds_of(self, id: &str) -> Option<Rect> {
        let bounds = self.tree().node_by_id(id)?.abs_stroke_bounding_box()?;
        Some(Rect::new(bounds.x(), bounds.y(), bounds.width(), bounds.height()))
    }

    fn tree(self) -> &'static Tree {
        let (name, svg) = FILES[self.0];
        TREES[self.0].get_or_init(|| {
            Tree::from_str(&inflated(svg), &Options::default(), &Resolvers::default())
                .unwrap_or_else(|error| panic!("{name}.svg: {error}"))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_draws_something_with_no_text_or_filter() {
        for drawing in Drawing::all("") {
            let (name, svg) = (drawing.path(), &inflated(FILES[drawing.0].1));
            assert!(!svg.contains("<text") && !svg.contains("<filter"), "{name}");
            let picture = drawing.rasterise(24, 24, Dir::Up, false).unwrap();
            assert!(picture.pixels().iter().any(|pixel| pixel.alpha() > 0), "{name}");
        }
    }
}
