//! The edits that change a draft's board.

use super::area::Area;
use super::board::{DraftBoard, NoteField};
use super::cell::Brush;
use crate::grid::{Dir, Pos};
use crate::level::{Game, Rules, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Paint(Pos, Brush),
    /// The rectangle between two corners. A piece that there is only one of goes to the second.
    Fill(Pos, Pos, Brush),
    /// Carries the topmost thing in one cell to another.
    Move(Pos, Pos),
    /// Moves or copies an area, so that its first tile lies at `to`.
    MoveArea {
        area: Area,
        to: Pos,
        copies: bool,
    },
    /// Cuts away all that lies outside a room's walls.
    Crop,
    SetWall(Side, bool),
    /// A line more on this side. A maze stays square.
    Grow(Dir),
    Shrink(Dir),
    /// A quarter turn clockwise.
    Rotate,
    /// Swaps this side with the opposite one.
    Mirror(Dir),
    SetRules(Rules),
    SetClues(bool),
    SetNote(NoteField, String),
    Replace(Box<DraftBoard>),
}

impl Edit {
    /// An edit that makes no sense for this game, or lies off the board, does nothing.
    pub(super) fn apply_to(self, board: &mut DraftBoard) {
        match self {
            Edit::Paint(pos, brush) => board.paint(pos, brush),
            Edit::Fill(from, to, brush) => board.fill(from, to, brush),
            Edit::Move(from, to) => board.carry(from, to),
            Edit::MoveArea { area, to, copies } => board.move_area(area, to, copies),
            Edit::Crop => board.crop(),
            Edit::SetWall(side, wall) => board.set_wall(side, wall),
            Edit::Grow(side) => board.grow(side),
            Edit::Shrink(side) => board.shrink(side),
            Edit::Rotate => board.rotate(),
            Edit::Mirror(side) => board.mirror(side),
            Edit::SetRules(rules) if board.rules().is_some() => {
                board.game = match rules {
                    Rules::Mover => Game::Mover,
                    Rules::Classic => Game::Classic,
                };
            }
            Edit::SetRules(_) => {}
            Edit::SetClues(clues) => board.clues = clues && board.is_maze(),
            Edit::SetNote(field, text) => board.notes[field as usize] = text,
            Edit::Replace(other) => *board = *other,
        }
        board.letter.take_if(|pos| !board.cells[*pos].can_hold_letter());
        if board.game == Game::Classic && board.needs_the_lock() {
            board.game = Game::Mover;
        }
    }
}
