//! Resizing, rotating and mirroring a board.

use super::board::DraftBoard;
use super::cell::{Brush, Cell};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{MAX_SIDE, MAZE_SIZES, Tile};

const LEAST_SIDE: usize = 2;
const WALL: Cell = Cell::of_tile(Tile::WALL);

impl DraftBoard {
    pub fn can_grow(&self, side: Dir) -> bool {
        self.extent(side) < if self.is_maze() { *MAZE_SIZES.end() } else { MAX_SIDE }
    }

    pub fn can_shrink(&self, side: Dir) -> bool {
        self.extent(side) > LEAST_SIDE
    }

    fn extent(&self, side: Dir) -> usize {
        if matches!(side, Dir::Left | Dir::Right) { self.cells.width() } else { self.cells.height() }
    }

    pub(super) fn rotate(&mut self) {
        let width = self.cells.width();
        let height = self.cells.height();
        self.cells = Grid::from_fn(height, width, |pos| {
            self.cells[Pos::new(height - 1 - usize::from(pos.col), pos.row.into())].turned(Dir::clockwise)
        });
        self.letter = self.letter.map(|pos| Pos { row: pos.col, col: height as u16 - 1 - pos.row });
        self.proof.iter_mut().for_each(|dir| *dir = dir.clockwise());
    }

    pub(super) fn mirror(&mut self, side: Dir) {
        self.with_on_top(side, |board| {
            let width = board.cells.width();
            let height = board.cells.height();
            let flip = |dir: Dir| if matches!(dir, Dir::Up | Dir::Down) { dir.opposite() } else { dir };
            board.cells = Grid::from_fn(width, height, |pos| {
                board.cells[Pos { row: height as u16 - 1 - pos.row, ..pos }].turned(flip)
            });
            board.letter = board.letter.map(|pos| Pos { row: height as u16 - 1 - pos.row, ..pos });
            board.proof.iter_mut().for_each(|dir| *dir = flip(*dir));
        });
    }

    pub(super) fn grow(&mut self, side: Dir) {
        if self.can_grow(side) {
            self.sides_to_resize(side).into_iter().for_each(|side| self.with_on_top(side, DraftBoard::add_top_row));
        }
    }

    pub(super) fn shrink(&mut self, side: Dir) {
        if self.can_shrink(side) {
            self.sides_to_resize(side).into_iter().for_each(|side| self.with_on_top(side, DraftBoard::drop_top_row));
        }
    }

    /// A maze stays square, so it changes at the mouse's corner or at the cheese's.
    fn sides_to_resize(&self, side: Dir) -> Vec<Dir> {
        match side {
            _ if !self.is_maze() => vec![side],
            Dir::Up | Dir::Left => vec![Dir::Up, Dir::Left],
            Dir::Down | Dir::Right => vec![Dir::Down, Dir::Right],
        }
    }

    /// Rotates `side` to the top, makes the change and rotates back, so that each change is written for one side only.
    fn with_on_top(&mut self, side: Dir, change: impl FnOnce(&mut DraftBoard)) {
        (0..(4 - side as usize) % 4).for_each(|_| self.rotate());
        change(self);
        (0..side as usize).for_each(|_| self.rotate());
    }

    /// The first row inside the outer wall, so that a walled room stays walled.
    fn inner_row(&self) -> u16 {
        let is_walled = self.cells.rows().next().is_some_and(|row| row.iter().all(|&cell| cell == WALL));
        u16::from(is_walled && self.cells.height() > 1)
    }

    fn add_top_row(&mut self) {
        let new_row = self.inner_row();
        let width = self.cells.width();
        let wall_goes_on = |pos: Pos| self.cells[pos] == WALL && (pos.col == 0 || usize::from(pos.col) == width - 1);
        self.cells = Grid::from_fn(width, self.cells.height() + 1, |pos| match pos.row {
            row if row < new_row => self.cells[pos],
            row if row > new_row => self.cells[pos.step(Dir::Up)],
            _ if wall_goes_on(pos) => WALL,
            _ => Cell::blank(self.game),
        });
        self.letter = self.letter.map(|pos| if pos.row < new_row { pos } else { pos.step(Dir::Down) });
    }

    /// The avatar, the start and the finish step inward rather than vanish. A sofa that would be cut goes whole.
    fn drop_top_row(&mut self) {
        let gone = self.inner_row();
        let width = self.cells.width();
        let unique = |cell: Cell| cell.top_brush().filter(|piece| piece.is_unique());
        let row = || (0..width).map(|col| Pos::new(gone.into(), col));
        let displaced: Vec<(Pos, Brush)> = row().filter_map(|pos| Some((pos, unique(self.cells[pos])?))).collect();
        for pos in row() {
            if self.cells[pos].sofa().is_some() {
                self.lift(pos);
            }
        }
        self.cells = Grid::from_fn(width, self.cells.height() - 1, |pos| {
            match self.cells[if pos.row < gone { pos } else { pos.step(Dir::Down) }] {
                Cell::Maze([_, right, down, left]) if pos.row == 0 => Cell::Maze([false, right, down, left]),
                cell => cell,
            }
        });
        self.letter.take_if(|pos| pos.row == gone);
        self.letter = self.letter.map(|pos| if pos.row < gone { pos } else { pos.step(Dir::Up) });
        for (old, piece) in displaced {
            let is_vacant = |&pos: &Pos| self.cells[pos].is_vacant();
            if let Some(pos) = row().filter(is_vacant).min_by_key(|pos| pos.col.abs_diff(old.col)) {
                self.paint(pos, piece);
            }
        }
    }
}
