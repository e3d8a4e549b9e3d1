//! A maze in the editor.

use super::tiles;
use crate::app::board::Viewport;
use crate::app::games::palette::EditorTools;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sprites::Sprite;
use crate::coach::ClueStatus;
use crate::draft::{Cell, DraftBoard};
use crate::grid::Pos;
use crate::level::Side;

pub const TOOLS: EditorTools = EditorTools { palette: &[], rim: tiles::RIM, label_space: tiles::LABEL_SPACE };

pub fn draw_pieces(canvas: &mut Canvas, view: &Viewport, board: &DraftBoard) {
    let size = board.cells().width();
    let mouse = Pos::default();
    let cheese = Pos::new(size - 1, size - 1);
    canvas.sprite(Sprite::Mouse, tiles::piece(view.cell(mouse), board.has_clues()));
    tiles::draw_cheese(canvas, view);
    let walls = Side::all(size).filter(|&side| board.has_wall(side));
    tiles::draw_walls(canvas, view, &walls.map(|side| (side, 1.0)).collect::<Vec<_>>());
    for pos in view.visible().filter(|_| board.has_clues()) {
        if let Cell::Maze(walls) = board.cells()[pos] {
            let clue = walls.iter().filter(|&&wall| wall).count();
            tiles::draw_clue(canvas, view.cell(pos), clue, ClueStatus::Open, [mouse, cheese].contains(&pos));
        }
    }
}
