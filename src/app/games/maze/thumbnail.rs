//! A maze's start, small. It shows none of the walls.

use super::tiles;
use crate::app::board::Viewport;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::coach::ClueStatus;
use crate::grid::{Dir, Pos};
use crate::level::Maze;

const SMALLEST_NUMBERED_TILE: f32 = 7.0;

/// `tile` is a room's side before the viewport rounded it to whole pixels.
pub fn draw(canvas: &mut Canvas, view: &Viewport, maze: &Maze, tile: f32) {
    tiles::draw_floor(canvas, view);
    let is_tiny = tile < SMALLEST_NUMBERED_TILE;
    let is_numbered = |&pos: &Pos| maze.has_clues() && !is_tiny && pos != Maze::START && pos != maze.cheese();
    for pos in maze.rooms().filter(is_numbered) {
        let cell = view.cell(pos).inset(tile * -0.25, tile * -0.25);
        tiles::draw_clue(canvas, cell, maze.clue(pos), ClueStatus::Open, false);
    }
    // In tiny rooms the mouse and the cheese would not be seen, so they are drawn larger than their rooms.
    let side = if is_tiny { 24.0 } else { view.tile };
    let floor = view.board();
    canvas.sprite(Sprite::Cheese, Rect::new(floor.right() - side, floor.bottom() - side, side, side));
    canvas.posed(Sprite::Mouse, Rect::new(floor.x, floor.y, side, side), Pose::turned(Dir::Right));
}
