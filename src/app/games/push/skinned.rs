//! A plain room in a skin.

use super::board::tiles_shown;
use crate::app::board::point_along;
use crate::app::games::interface::BoardFrame;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::Color;
use crate::grid::{Dir, Grid, Pos};
use crate::level::Tile;
use crate::rules::push::PushState;
use crate::skin::{Skin, SkinTile};

pub fn draw(canvas: &mut Canvas, frame: &BoardFrame, state: &PushState, floor: &Grid<bool>, skin: &Skin) {
    let (view, tiles) = (&frame.view, tiles_shown(frame, state));
    let side = (view.tile * canvas.scale()).round() as u32;
    let put = |canvas: &mut Canvas, tile: SkinTile, cell: Rect| {
        let cell = Rect { x: canvas.snap(cell.x), y: canvas.snap(cell.y), ..cell };
        canvas.picture(cell, (skin, tile, side), Color::WHITE, || skin.paint(tile, side));
    };
    let is_wall = |pos: Pos| tiles.get(pos) == Some(&Tile::WALL);
    let (layout, offset) = (&skin.layout, |pixels: u32, of: u32| view.tile * pixels as f32 / of as f32);
    let (cap_x, cap_y) = (offset(layout.cap_offset.0, layout.tile.0), offset(layout.cap_offset.1, layout.tile.1));
    for pos in view.visible() {
        let (cell, is_home) = (view.cell(pos), tiles[pos].is_home());
        if is_wall(pos) {
            put(canvas, SkinTile::wall_at(pos, &tiles, floor), cell);
            // This is the last wall of its block to be drawn, so the cap lies over all four.
            let (up, left) = (pos.step(Dir::Up), pos.step(Dir::Left));
            if is_wall(up) && is_wall(left) && is_wall(up.step(Dir::Left)) {
                put(canvas, SkinTile::Cap, cell.offset(cap_x - view.tile, cap_y - view.tile));
            }
        } else if floor[pos] {
            put(canvas, SkinTile::Ground { is_home }, cell);
        }
        if tiles[pos].has_box() {
            put(canvas, SkinTile::Box { is_home, is_cut_out: false }, cell);
            if state.rules().locks_on(tiles[pos]) {
                canvas.sprite(Sprite::Padlock, cell);
            }
        }
    }
    let figure = &frame.figure;
    if let Some((leg, share)) = figure.leg.filter(|(leg, _)| !leg.box_path.is_empty()) {
        let cell = view.cell_at(point_along(&leg.box_path, leg.shares(share).1));
        put(canvas, SkinTile::Box { is_home: false, is_cut_out: true }, cell);
    }
    // In reverse play he can stand on a box.
    let (under, is_walking) = (tiles[state.avatar()], figure.leg.is_some());
    let (is_home, is_cut_out) = (!is_walking && under.is_home(), is_walking || under.has_box());
    put(canvas, SkinTile::Mover { facing: figure.facing, is_home, is_cut_out }, view.cell_at(figure.at));
}
