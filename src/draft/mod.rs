//! A level being edited, with undo and redo by stroke.

mod cell;
mod reshape;
mod sheet;
mod stored;
#[cfg(test)]
mod tests;
mod verdict;

pub use cell::{Brush, Cell};
pub use sheet::{Edit, Note, Sheet};
pub use verdict::{Lock, Solution, Verdict, judge};

use crate::grid::Pos;

/// What to put back to reach the sheet on the other side of a stroke.
#[derive(Clone, Debug)]
enum Patch {
    /// Most strokes touch a few cells of what may be a big board.
    Cells(Vec<(Pos, Cell)>),
    Whole(Box<Sheet>),
}

impl Patch {
    fn back_to(before: Sheet, now: &Sheet) -> Patch {
        if !before.differs_only_in_cells(now) {
            return Patch::Whole(Box::new(before));
        }
        let changed = before.cells.iter().filter(|&(pos, &cell)| now.cells[pos] != cell);
        Patch::Cells(changed.map(|(pos, &cell)| (pos, cell)).collect())
    }

    /// Applies the patch, and turns it into its own inverse.
    fn swap(&mut self, sheet: &mut Sheet) {
        match self {
            Patch::Cells(cells) => {
                cells.iter_mut().for_each(|(pos, cell)| std::mem::swap(cell, &mut sheet.cells[*pos]))
            }
            Patch::Whole(other) => std::mem::swap(&mut **other, sheet),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Draft {
    sheet: Sheet,
    /// The sheet as it was when the stroke under way began.
    stroke_start: Option<Sheet>,
    done: Vec<Patch>,
    undone: Vec<Patch>,
}

impl Draft {
    pub fn new(sheet: Sheet) -> Draft {
        Draft { sheet, stroke_start: None, done: Vec::new(), undone: Vec::new() }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// Makes an edit that is a stroke of its own.
    pub fn apply(&mut self, edit: Edit) {
        self.end_stroke();
        self.stroke(edit);
        self.end_stroke();
    }

    /// Adds an edit to the stroke under way, or begins one.
    pub fn stroke(&mut self, edit: Edit) {
        self.stroke_start.get_or_insert_with(|| self.sheet.clone());
        self.sheet.apply(edit);
    }

    /// Takes back the stroke under way, and leaves no trace of it.
    pub fn cancel_stroke(&mut self) {
        if let Some(start) = self.stroke_start.take() {
            self.sheet = start;
        }
    }

    /// A stroke that changed nothing costs neither an undo nor the redo list.
    pub fn end_stroke(&mut self) {
        if let Some(start) = self.stroke_start.take().filter(|start| *start != self.sheet) {
            self.done.push(Patch::back_to(start, &self.sheet));
            self.undone.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || self.stroke_start.as_ref().is_some_and(|start| *start != self.sheet)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) -> bool {
        self.end_stroke();
        carry(&mut self.sheet, &mut self.done, &mut self.undone)
    }

    pub fn redo(&mut self) -> bool {
        self.end_stroke();
        carry(&mut self.sheet, &mut self.undone, &mut self.done)
    }
}

fn carry(sheet: &mut Sheet, from: &mut Vec<Patch>, to: &mut Vec<Patch>) -> bool {
    let Some(mut patch) = from.pop() else { return false };
    patch.swap(sheet);
    to.push(patch);
    true
}
