//! A level being edited, with undo and redo by stroke.

mod area;
mod board;
mod cell;
mod edit;
mod elements;
mod letter;
mod paint;
#[cfg(test)]
mod parcel_tests;
mod reshape;
mod stored;
#[cfg(test)]
mod tests;
mod verdict;

pub use area::Area;
pub use board::{DraftBoard, Lack, NoteField};
pub use cell::{Brush, Cell};
pub use edit::Edit;
pub use elements::{ElementReport, Need};
pub use letter::LetterReach;
pub use verdict::{LockEffect, Solution, Verdict, judge, judge_further};

use crate::grid::{Dir, Pos};
use crate::rules::Position;

/// What has to be put on the board to undo a stroke, or to redo it.
#[derive(Clone, Debug)]
enum Patch {
    /// Most strokes touch a few cells of what may be a big board.
    Cells(Vec<(Pos, Cell)>),
    Whole(Box<DraftBoard>),
}

impl Patch {
    fn back_to(before: DraftBoard, now: &DraftBoard) -> Patch {
        if !before.differs_only_in_cells(now) {
            return Patch::Whole(Box::new(before));
        }
        let changed = before.cells.iter().filter(|&(pos, &cell)| now.cells[pos] != cell);
        Patch::Cells(changed.map(|(pos, &cell)| (pos, cell)).collect())
    }

    /// Applies the patch, and turns it into its own inverse.
    fn swap(&mut self, board: &mut DraftBoard) {
        match self {
            Patch::Cells(cells) => {
                cells.iter_mut().for_each(|(pos, cell)| std::mem::swap(cell, &mut board.cells[*pos]))
            }
            Patch::Whole(other) => std::mem::swap(&mut **other, board),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Draft {
    board: DraftBoard,
    /// The board as it was when the stroke under way began.
    stroke_start: Option<DraftBoard>,
    done: Vec<Patch>,
    undone: Vec<Patch>,
}

impl Draft {
    pub fn new(board: DraftBoard) -> Draft {
        Draft { board, stroke_start: None, done: Vec::new(), undone: Vec::new() }
    }

    pub fn board(&self) -> &DraftBoard {
        &self.board
    }

    /// Makes an edit that is a stroke of its own.
    pub fn apply(&mut self, edit: Edit) {
        self.end_stroke();
        self.stroke(edit);
        self.end_stroke();
    }

    /// Takes a win as the proof that the board is solvable, unless it has a shorter one. This is no step to undo.
    pub fn prove(&mut self, moves: Vec<Dir>) -> bool {
        let Ok(level) = self.board.level() else { return false };
        let wins = Position::start(&level.board).winning_lurd(&moves).is_some();
        let is_better = wins && level.notes.solution.is_none_or(|known| moves.len() < known.len());
        if is_better {
            self.board.proof = moves;
        }
        is_better
    }

    /// Adds an edit to the stroke under way, or begins one.
    pub fn stroke(&mut self, edit: Edit) {
        self.stroke_start.get_or_insert_with(|| self.board.clone());
        edit.apply_to(&mut self.board);
    }

    /// Takes back the stroke under way, and leaves no trace of it.
    pub fn cancel_stroke(&mut self) {
        if let Some(start) = self.stroke_start.take() {
            self.board = start;
        }
    }

    /// A stroke that changed nothing adds no undo step and keeps the redo list.
    pub fn end_stroke(&mut self) {
        if let Some(start) = self.stroke_start.take().filter(|start| *start != self.board) {
            self.done.push(Patch::back_to(start, &self.board));
            self.undone.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || self.stroke_start.as_ref().is_some_and(|start| *start != self.board)
    }

    pub fn undo(&mut self) -> bool {
        self.end_stroke();
        apply_last_patch(&mut self.board, &mut self.done, &mut self.undone)
    }

    pub fn redo(&mut self) -> bool {
        self.end_stroke();
        apply_last_patch(&mut self.board, &mut self.undone, &mut self.done)
    }
}

/// Applies the last patch of one list, and adds its inverse to the other.
fn apply_last_patch(board: &mut DraftBoard, from: &mut Vec<Patch>, to: &mut Vec<Patch>) -> bool {
    let Some(mut patch) = from.pop() else { return false };
    patch.swap(board);
    to.push(patch);
    true
}
