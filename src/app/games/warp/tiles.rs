//! Drawing Warp's ice and tiles, for play, thumbnails and the editor.

use crate::app::board::{Viewport, checker};
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::ink;
use crate::grid::Grid;
use crate::level::WarpTile;

/// How far the rim reaches beyond the tiles, in tiles.
pub const RIM: f32 = 0.3;

pub fn draw_ice(canvas: &mut Canvas, view: &Viewport) {
    let rim = canvas.snap(view.tile * 0.18);
    let slab = view.board().inset(-rim, -rim);
    canvas.round(slab.offset(0.0, view.tile * 0.1), rim * 1.5, ink::ICE_RIM[1]);
    canvas.round(slab, rim * 1.5, ink::ICE_RIM[0]);
    for pos in view.visible() {
        canvas.fill(view.cell(pos), checker(canvas.theme.ice, pos));
    }
}

pub fn draw_tile(canvas: &mut Canvas, cell: Rect, tile: WarpTile) {
    match tile {
        WarpTile::Ice => {}
        WarpTile::Box => canvas.sprite(Sprite::Block, cell),
        WarpTile::Choice => canvas.sprite(Sprite::Choice, cell),
        WarpTile::Arrow(dir) => canvas.posed(Sprite::Arrow, cell, Pose::turned(dir)),
        WarpTile::Start => canvas.sprite(Sprite::Start, cell),
        WarpTile::Finish => canvas.sprite(Sprite::Finish, cell),
    }
}

pub fn draw_tiles(canvas: &mut Canvas, view: &Viewport, tiles: &Grid<WarpTile>) {
    for pos in view.visible() {
        draw_tile(canvas, view.cell(pos), tiles[pos]);
    }
}
