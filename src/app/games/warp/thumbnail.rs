//! A Warp map's start, small.

use super::tiles;
use crate::app::board::Viewport;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Theme, ink};
use crate::grid::Grid;
use crate::level::{WarpMap, WarpTile};

pub fn draw(canvas: &mut Canvas, view: &Viewport, map: &WarpMap) {
    tiles::draw_ice(canvas, view);
    tiles::draw_tiles(canvas, view, map.tiles());
    canvas.sprite(Sprite::MoverFront, view.cell(map.start()));
}

/// A colour for each tile, for a picture too small for sprites.
pub fn dots(map: &WarpMap, theme: &Theme) -> Grid<Option<Color>> {
    Grid::from_fn(map.tiles().width(), map.tiles().height(), |pos| match map.tiles()[pos] {
        WarpTile::Ice => Some(theme.ice[0]),
        WarpTile::Box => Some(theme.wall_front),
        WarpTile::Start | WarpTile::Finish => Some(ink::PLAYER),
        WarpTile::Arrow(_) | WarpTile::Choice => Some(ink::ICE_RIM[0]),
    })
}
