//! Choosing how much of a board to show.

use super::viewport::Viewport;
use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::Canvas;

const LARGEST_TILE: f32 = 120.0;
/// A board that fits only with tiles smaller than this is shown in part, with tiles `FOLLOWING_GAIN` times as large.
const READABLE_TILE: f32 = 16.0;
/// The same for tiles that hold a number as well as a piece.
pub const NUMBERED_TILE: f32 = 24.0;
const FOLLOWING_GAIN: f32 = 1.75;
const SMALLEST_TILE: f32 = 4.0;
const ZOOM_STEP: f32 = 1.25;

#[derive(Clone, Debug, Default)]
pub struct Camera {
    zoom: i32,
    is_numbered: bool,
    is_cropped: bool,
    /// The viewport of the last frame, which turns a click into a tile.
    pub view: Viewport,
}

impl Camera {
    pub fn new(is_numbered: bool) -> Camera {
        Camera { is_numbered, ..Camera::default() }
    }

    pub fn zoom(&mut self, steps: i32) {
        self.zoom += steps;
    }

    /// Whether part of the board is out of sight, or the player has zoomed.
    pub fn is_partial(&self) -> bool {
        self.zoom != 0 || self.is_cropped
    }

    pub fn is_cropped(&self) -> bool {
        self.is_cropped
    }

    /// Shows the whole board and a rim of `rim` tiles if that is readable, and otherwise follows `focus`, in tiles.
    pub fn aim(&mut self, canvas: &Canvas, window: Rect, size: (usize, usize), rim: f32, focus: Point) -> Viewport {
        self.aim_within(canvas, window, size, Viewport::bounds(size, rim), focus)
    }

    /// The same for any `bounds`, in tile units.
    pub fn aim_within(
        &mut self,
        canvas: &Canvas,
        window: Rect,
        size: (usize, usize),
        bounds: Rect,
        focus: Point,
    ) -> Viewport {
        let fitting = Viewport::tile_to_fit(window, bounds).clamp(SMALLEST_TILE, LARGEST_TILE);
        let readable = if self.is_numbered { NUMBERED_TILE } else { READABLE_TILE };
        let usual = if fitting < readable { readable * FOLLOWING_GAIN } else { fitting };
        let steps_to = |tile: f32| (tile / usual).log(ZOOM_STEP);
        self.zoom = self.zoom.clamp(steps_to(fitting).floor() as i32, steps_to(LARGEST_TILE).ceil() as i32);
        let tile = (usual * ZOOM_STEP.powi(self.zoom)).clamp(fitting, LARGEST_TILE);
        let mut view = Viewport::framing(canvas, window, size, bounds, tile);
        let whole = view.rect_of(bounds);
        // Each is along one axis: the board's origin, where the whole begins and its length, and the same of the window.
        let follow = |origin: f32, (first, length): (f32, f32), (start, room): (f32, f32), focus: f32| {
            if length <= room + 1.0 {
                return origin;
            }
            let centred = start + room / 2.0 - (focus + 0.5) * view.tile;
            let lead = origin - first;
            canvas.snap(centred.min(start + lead).max(start + room - length + lead))
        };
        view.origin = Point::new(
            follow(view.origin.x, (whole.x, whole.w), (window.x, window.w), focus.x),
            follow(view.origin.y, (whole.y, whole.h), (window.y, window.h), focus.y),
        );
        self.is_cropped = whole.w > window.w + 1.0 || whole.h > window.h + 1.0;
        self.view = view;
        view
    }
}
