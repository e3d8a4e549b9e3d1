//! A level's start, small. A maze shows none of its walls.

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};

use super::{View, maze, room, warp};
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Theme, ink};
use crate::coach::ClueStatus;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Ground, LevelId, Mark, Maze, Piece, WarpTile};

const LARGEST_TILE: f32 = 28.0;
/// Below this, sprites are smudges, and each tile becomes a dot of colour.
const SMALLEST_DRAWN_TILE: f32 = 5.0;

pub fn thumbnail(canvas: &mut Canvas, rect: Rect, board: &Board, id: LevelId) {
    let rim = match board {
        Board::Push(_) => 0.0,
        Board::Warp(_) => warp::RIM,
        Board::Maze(_) => maze::RIM,
    };
    let tile = View::fitting_tile(rect, board.size(), rim).min(LARGEST_TILE);
    let view = View::centred(canvas, rect, board.size(), tile);
    match board {
        Board::Push(_) | Board::Warp(_) if tile < SMALLEST_DRAWN_TILE => draw_dots(canvas, rect, board, id, tile),
        Board::Push(start) => {
            room::draw_ground(canvas, &view, start.tiles(), &room::floor_of(start));
            room::draw_boxes(canvas, &view, start.tiles(), start.rules());
            canvas.sprite(Sprite::MoverFront, view.cell(start.avatar()));
        }
        Board::Warp(map) => {
            warp::draw_ice(canvas, &view);
            warp::draw_tiles(canvas, &view, map.tiles());
            canvas.sprite(Sprite::MoverFront, view.cell(map.start()));
        }
        Board::Maze(rooms) => {
            maze::draw_floor(canvas, &view);
            let numbered = |&pos: &Pos| rooms.has_clues() && tile >= 7.0 && pos != Maze::START && pos != rooms.cheese();
            for pos in rooms.rooms().filter(numbered) {
                maze::draw_clue(
                    canvas,
                    view.cell(pos).inset(tile * -0.25, tile * -0.25),
                    rooms.clue(pos),
                    ClueStatus::Open,
                    false,
                );
            }
            // In a large maze with no numbers to cover, the two outgrow their rooms so as to be seen.
            let (floor, side) = (view.board(), if tile < 7.0 { 24.0 } else { view.tile });
            canvas.sprite(Sprite::Cheese, Rect::new(floor.right() - side, floor.bottom() - side, side, side));
            canvas.posed(Sprite::Mouse, Rect::new(floor.x, floor.y, side, side), Pose::turned(Dir::Right));
        }
    }
}

fn draw_dots(canvas: &mut Canvas, rect: Rect, board: &Board, id: LevelId, tile: f32) {
    let (size, theme, scale) = (board.size(), canvas.theme, canvas.scale());
    let per_tile = if tile * scale >= 2.0 { (tile * scale).floor() } else { tile * scale };
    let [width, height] = [size.0, size.1].map(|tiles| (tiles as f32 * per_tile).ceil());
    let place = Rect::around(rect.centre(), width / scale, height / scale);
    canvas.picture(place, (id, width as u32, theme.wall_top), Color::WHITE, || {
        let (colors, mut picture) = (dot_colors(board, theme), Pixmap::new(width as u32, height as u32)?);
        for (n, pixel) in picture.pixels_mut().iter_mut().enumerate() {
            let [row, col] = [n / width as usize, n % width as usize].map(|at| (at as f32 / per_tile) as usize);
            if let Some(&Some(Color([r, g, b, _]))) = colors.get(Pos::new(row, col)) {
                *pixel = PremultipliedColorU8::from_rgba(r, g, b, 255)?;
            }
        }
        Some(picture)
    });
}

fn dot_colors(board: &Board, theme: &Theme) -> Grid<Option<Color>> {
    let (width, height) = board.size();
    match board {
        Board::Push(start) => {
            let floor = room::floor_of(start);
            Grid::from_fn(width, height, |pos| match start.tiles()[pos].parts() {
                _ if pos == start.avatar() => Some(ink::PLAYER),
                (Ground::Wall, ..) => Some(theme.wall_top),
                (Ground::Floor, None, Some(Piece::Box)) => Some(ink::BOX),
                (Ground::Floor, Some(Mark::Home), None) => Some(ink::HOME.mixed(theme.floor[0], 0.4)),
                (Ground::Floor, Some(Mark::Home), Some(Piece::Box)) => Some(ink::GOOD),
                (Ground::Floor, None, None) => floor[pos].then_some(theme.floor[0]),
            })
        }
        Board::Warp(map) => Grid::from_fn(width, height, |pos| match map.tiles()[pos] {
            WarpTile::Ice => Some(theme.ice[0]),
            WarpTile::Box => Some(theme.wall_front),
            WarpTile::Start | WarpTile::Finish => Some(ink::PLAYER),
            WarpTile::Arrow(_) | WarpTile::Choice => Some(ink::ICE_RIM[0]),
        }),
        Board::Maze(_) => Grid::filled(width, height, Some(theme.wood[0])),
    }
}
