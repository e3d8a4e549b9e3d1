//! Painting and carrying things on a board, such that every sofa keeps both its halves.

use super::board::DraftBoard;
use super::cell::{Brush, Cell};
use crate::grid::{Dir, Pos};
use crate::level::{Piece, Tile};

impl DraftBoard {
    pub(super) fn paint(&mut self, pos: Pos, brush: Brush) {
        if !self.cells.contains(pos) {
            return;
        }
        match brush {
            Brush::Letter if self.cells[pos].can_hold_letter() => self.letter = Some(pos),
            Brush::Eraser if self.letter == Some(pos) => self.letter = None,
            _ => {}
        }
        if let Brush::Piece(Piece::Sofa(other)) = brush {
            self.sofa_direction(pos, other).into_iter().for_each(|other| self.put_sofa(pos, other));
            return;
        }
        if let Some(old) = brush.is_unique().then(|| self.find(brush)).flatten() {
            self.lift(old);
        }
        self.set(pos, self.cells[pos].painted(brush));
    }

    /// Sofas are laid only where they fit whole, and along the rectangle if it is too thin for them across.
    pub(super) fn fill(&mut self, from: Pos, to: Pos, brush: Brush) {
        let between = |line: u16, a: u16, b: u16| (a.min(b)..=a.max(b)).contains(&line);
        let is_inside = |pos: Pos| between(pos.row, from.row, to.row) && between(pos.col, from.col, to.col);
        let inside = self.cells.positions().filter(|&pos| is_inside(pos));
        match brush {
            _ if brush.is_unique() || from == to => self.paint(to, brush),
            Brush::Piece(Piece::Sofa(other)) => {
                let is_across = from.row == to.row || (from.col != to.col && matches!(other, Dir::Left | Dir::Right));
                let other = if is_across { Dir::Right } else { Dir::Down };
                let along =
                    |pos: Pos| if is_across { pos.col - from.col.min(to.col) } else { pos.row - from.row.min(to.row) };
                for pos in inside.filter(|&pos| along(pos) % 2 == 0 && is_inside(pos.step(other))) {
                    self.put_sofa(pos, other);
                }
            }
            _ => inside.for_each(|pos| self.paint(pos, brush)),
        }
    }

    /// Carries the topmost thing of one cell to another.
    pub(super) fn carry(&mut self, from: Pos, to: Pos) {
        let top = self.cells.get(from).and_then(|cell| cell.top_brush());
        if let Some(brush) = top.filter(|_| self.cells.contains(to)) {
            self.lift(from);
            self.paint(to, brush);
        }
    }

    /// Takes away the topmost thing of a cell.
    pub(super) fn lift(&mut self, pos: Pos) {
        self.set(pos, self.cells[pos].without_top());
    }

    /// The way that a sofa painted on `pos` would reach: as `wanted`, unless the opposite way has more room.
    pub fn sofa_direction(&self, pos: Pos, wanted: Dir) -> Option<Dir> {
        let own = self.cells.get(pos)?.sofa();
        let harm = |&dir: &Dir| match self.cells[pos.step(dir)] {
            cell if cell.is_vacant() || own == Some(dir) => 0,
            cell if cell.tile() != Some(Tile::WALL) => 1,
            _ => 2,
        };
        [wanted, wanted.opposite()].into_iter().filter(|&dir| self.cells.contains(pos.step(dir))).min_by_key(harm)
    }

    fn put_sofa(&mut self, pos: Pos, other: Dir) {
        if self.cells.contains(pos.step(other)) {
            for (half, other) in [(pos, other), (pos.step(other), other.opposite())] {
                self.set(half, self.cells[half].painted(Brush::sofa(other)));
            }
        }
    }

    /// If this takes half a sofa away, the other half goes too.
    fn set(&mut self, pos: Pos, cell: Cell) {
        let old = std::mem::replace(&mut self.cells[pos], cell);
        if let Some(other) = old.sofa().filter(|&other| cell.sofa() != Some(other)) {
            self.cells[pos.step(other)] = self.cells[pos.step(other)].without_top();
        }
    }
}
