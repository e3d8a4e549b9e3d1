//! Drawing Warp's ice and tiles, for play, thumbnails and the editor.

use crate::app::board::{Viewport, checker};
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, ink};
use crate::grid::Grid;
use crate::level::WarpTile;

/// How far the rim reaches beyond the tiles, in tiles.
pub const RIM: f32 = 0.3;

pub fn draw_ice(canvas: &mut Canvas, view: &Viewport) {
    let rim = canvas.snap(view.tile * 0.18);
    let slab = view.board().inset(-rim, -rim);
    let line = canvas.snap(view.tile * 0.03).max(1.0);
    let whole = Rect { h: slab.h + view.tile * 0.1, ..slab };
    canvas.round(whole.inset(-line, -line), rim * 1.5 + line, ink::OUTLINE);
    canvas.round(whole, rim * 1.5, ink::ICE_RIM[1]);
    canvas.round(slab, rim * 1.5, Color::WHITE);
    canvas.round(view.board().inset(-line, -line), line, ink::ICE_RIM[0]);
    let is_patterned = view.is_patterned(canvas);
    for pos in view.visible() {
        if is_patterned {
            canvas.sprite(checker([Sprite::Ice, Sprite::ScratchedIce], pos), view.cell(pos));
        } else {
            canvas.fill(view.cell(pos), checker(canvas.theme.ice, pos));
        }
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
