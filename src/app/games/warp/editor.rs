//! A Warp map in the editor.

use super::tiles;
use crate::app::board::Viewport;
use crate::app::games::palette::{EditorTools, Swatch};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sprites::Sprite;
use crate::draft::{Brush, Cell, DraftBoard};
use crate::grid::Dir;
use crate::level::WarpTile;

pub const TOOLS: EditorTools = EditorTools {
    palette: &[
        Swatch { is_draggable: false, ..Swatch::new(Brush::Warp(WarpTile::Box), Sprite::Block) },
        Swatch::new(Brush::Warp(WarpTile::Choice), Sprite::Choice),
        arrow(Dir::Up),
        arrow(Dir::Right),
        arrow(Dir::Down),
        arrow(Dir::Left),
        Swatch::new(Brush::Warp(WarpTile::Start), Sprite::Start),
        Swatch::new(Brush::Warp(WarpTile::Finish), Sprite::Finish),
        Swatch::ERASER,
    ],
    rim: tiles::RIM,
    label_space: 0.0,
};

const fn arrow(dir: Dir) -> Swatch {
    Swatch { facing: Some(dir), ..Swatch::new(Brush::Warp(WarpTile::Arrow(dir)), Sprite::Arrow) }
}

pub fn draw_pieces(canvas: &mut Canvas, view: &Viewport, board: &DraftBoard) {
    for pos in view.visible() {
        if let Cell::Warp(tile) = board.cells()[pos] {
            tiles::draw_tile(canvas, view.cell(pos), tile);
        }
    }
}
