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
        Swatch { is_draggable: false, ..Swatch::new(Brush::Warp(WarpTile::Box), "Box", Sprite::Block) },
        Swatch::new(Brush::Warp(WarpTile::Choice), "Choice", Sprite::Choice),
        arrow(Dir::Up, "Up"),
        arrow(Dir::Right, "Right"),
        arrow(Dir::Down, "Down"),
        arrow(Dir::Left, "Left"),
        Swatch::new(Brush::Warp(WarpTile::Start), "Start", Sprite::Start),
        Swatch::new(Brush::Warp(WarpTile::Finish), "Finish", Sprite::Finish),
        Swatch::ERASER,
    ],
    needs: "A map needs a start, a finish and at least two rows.",
    rules_label: None,
    rim: tiles::RIM,
    label_space: 0.0,
};

const fn arrow(dir: Dir, name: &'static str) -> Swatch {
    Swatch { facing: Some(dir), ..Swatch::new(Brush::Warp(WarpTile::Arrow(dir)), name, Sprite::Arrow) }
}

pub fn draw_pieces(canvas: &mut Canvas, view: &Viewport, board: &DraftBoard) {
    for pos in view.visible() {
        if let Cell::Warp(tile) = board.cells()[pos] {
            tiles::draw_tile(canvas, view.cell(pos), tile);
        }
    }
}
