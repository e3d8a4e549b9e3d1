//! Choosing how much of a board to show.

use super::viewport::Viewport;
use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::Canvas;

const LARGEST_TILE: f32 = 112.0;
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
        let board = self.view.board();
        self.zoom != 0 || board.w > self.view.window.w + 1.0 || board.h > self.view.window.h + 1.0
    }

    /// Shows the whole board and a rim of `rim` tiles if that is readable, and otherwise follows `focus`, in tiles.
    pub fn aim(&mut self, canvas: &Canvas, window: Rect, size: (usize, usize), rim: f32, focus: Point) -> Viewport {
        let fitting = Viewport::fitting_tile(window, size, rim).clamp(SMALLEST_TILE, LARGEST_TILE);
        let readable = if self.is_numbered { NUMBERED_TILE } else { READABLE_TILE };
        let usual = if fitting < readable { readable * FOLLOWING_GAIN } else { fitting };
        let steps_to = |tile: f32| (tile / usual).log(ZOOM_STEP);
        self.zoom = self.zoom.clamp(steps_to(fitting).floor() as i32, steps_to(LARGEST_TILE).ceil() as i32);
        let mut view =
            Viewport::centred(canvas, window, size, (usual * ZOOM_STEP.powi(self.zoom)).clamp(fitting, LARGEST_TILE));
        let board = view.board();
        let margin = rim * view.tile;
        let follow = |origin: f32, length: f32, start: f32, room: f32, focus: f32| {
            if length + 2.0 * margin <= room + 1.0 {
                return origin;
            }
            let centred = start + room / 2.0 - (focus + 0.5) * view.tile;
            canvas.snap(centred.min(start + margin).max(start + room - margin - length))
        };
        view.origin = Point::new(
            follow(board.x, board.w, window.x, window.w, focus.x),
            follow(board.y, board.h, window.y, window.h, focus.y),
        );
        self.view = view;
        view
    }
}
