//! A small picture of a level's start.

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};

use super::view::style_of;
use super::{maze, push, warp};
use crate::app::board::{Setting, Viewport};
use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::Color;
use crate::grid::{Grid, Pos};
use crate::level::{Board, LevelId};

const LARGEST_TILE: f32 = 28.0;
/// Below this, sprites are smudges, and each tile becomes a dot of colour.
const SMALLEST_DRAWN_TILE: f32 = 5.0;
/// A board no longer than this is drawn whatever its tile, so that a building's rooms all look alike.
const ALWAYS_DRAWN_SIDE: usize = 12;

pub fn thumbnail(canvas: &mut Canvas, rect: Rect, board: &Board, id: LevelId, setting: &Setting) {
    let tile = Viewport::fitting_tile(rect, board.size(), style_of(board).rim).min(LARGEST_TILE);
    let view = Viewport::centred(canvas, rect, board.size(), tile);
    let theme = canvas.theme;
    let is_tiny = tile < SMALLEST_DRAWN_TILE && board.size().0.max(board.size().1) > ALWAYS_DRAWN_SIDE;
    match board {
        Board::Push(room) if is_tiny => draw_dots(canvas, &view, id, tile, || push::thumbnail::dots(room, setting)),
        Board::Push(room) => push::thumbnail::draw(canvas, rect, room, setting, LARGEST_TILE),
        Board::Warp(map) if is_tiny => draw_dots(canvas, &view, id, tile, || warp::thumbnail::dots(map, theme)),
        Board::Warp(map) => warp::thumbnail::draw(canvas, &view, map),
        Board::Maze(maze) => maze::thumbnail::draw(canvas, &view, maze, tile),
    }
}

/// One picture with a dot for each tile. It is cached, so `colors` is seldom called.
fn draw_dots(
    canvas: &mut Canvas,
    view: &Viewport,
    id: LevelId,
    tile: f32,
    colors: impl FnOnce() -> Grid<Option<Color>>,
) {
    let scale = canvas.scale();
    let per_tile = if tile * scale >= 2.0 { (tile * scale).floor() } else { tile * scale };
    let [width, height] = [view.size.0, view.size.1].map(|tiles| (tiles as f32 * per_tile).ceil());
    let place = Rect::around(view.window.centre(), width / scale, height / scale);
    canvas.picture(place, (id, width as u32, canvas.theme.ground), Color::WHITE, || {
        let colors = colors();
        let mut picture = Pixmap::new(width as u32, height as u32)?;
        for (n, pixel) in picture.pixels_mut().iter_mut().enumerate() {
            let [row, col] = [n / width as usize, n % width as usize].map(|at| (at as f32 / per_tile) as usize);
            if let Some(&Some(Color([r, g, b, _]))) = colors.get(Pos::new(row, col)) {
                *pixel = PremultipliedColorU8::from_rgba(r, g, b, 255)?;
            }
        }
        Some(picture)
    });
}
