//! Drawing Warp's ice, its tiles and the trail.

use super::View;
use super::room::checker;
use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::ink;
use crate::grid::Grid;
use crate::level::WarpTile;

/// How far the rim reaches beyond the tiles, in tiles.
pub const RIM: f32 = 0.3;

pub fn draw_ice(canvas: &mut Canvas, view: &View) {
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

pub fn draw_tiles(canvas: &mut Canvas, view: &View, tiles: &Grid<WarpTile>) {
    for pos in view.visible() {
        draw_tile(canvas, view.cell(pos), tiles[pos]);
    }
}

/// Straight stretches, each from one spot to another. All glows go under all cores, so crossings merge.
pub fn draw_trail(canvas: &mut Canvas, view: &View, stretches: &[[Point; 2]]) {
    for (color, thickness) in ink::TRAIL.into_iter().zip([0.36, 0.18, 0.06]) {
        for [from, to] in stretches {
            canvas.line(view.cell_at(*from).centre(), view.cell_at(*to).centre(), view.tile * thickness, color);
        }
    }
}

/// A path of spots as the fewest straight stretches.
pub fn stretches(path: &[Point]) -> Vec<[Point; 2]> {
    let course = |from: Point, to: Point| (from.x.total_cmp(&to.x), from.y.total_cmp(&to.y));
    let mut stretches: Vec<[Point; 2]> = Vec::new();
    for pair in path.windows(2) {
        match stretches.last_mut() {
            Some([from, to]) if course(*from, *to) == course(pair[0], pair[1]) => *to = pair[1],
            _ => stretches.push([pair[0], pair[1]]),
        }
    }
    stretches
}
