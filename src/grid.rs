//! Positions, directions and rectangular grids.

use std::ops::{Index, IndexMut};

/// A tile's place, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub row: u16,
    pub col: u16,
}

impl Pos {
    pub const fn new(row: usize, col: usize) -> Pos {
        Pos { row: row as u16, col: col as u16 }
    }

    /// The next position that way. Off the top or left it wraps to one that no grid contains.
    pub fn step(self, dir: Dir) -> Pos {
        let (rows, cols) = dir.delta();
        Pos { row: self.row.wrapping_add_signed(rows), col: self.col.wrapping_add_signed(cols) }
    }

    /// The steps to `other` if nothing were in the way.
    pub fn distance(self, other: Pos) -> usize {
        usize::from(self.row.abs_diff(other.row)) + usize::from(self.col.abs_diff(other.col))
    }

    /// The direction that leads to `other` in one step.
    pub fn dir_to(self, other: Pos) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.step(dir) == other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    /// Clockwise, so `ALL[dir as usize] == dir`.
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

    /// The change in row and in column.
    pub fn delta(self) -> (i16, i16) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    pub fn clockwise(self) -> Dir {
        Dir::ALL[(self as usize + 1) % 4]
    }

    pub fn opposite(self) -> Dir {
        Dir::ALL[(self as usize + 2) % 4]
    }

    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    pub fn letter(self) -> char {
        ['u', 'r', 'd', 'l'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Dir> {
        Dir::ALL.into_iter().find(|dir| dir.letter() == letter.to_ascii_lowercase())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: u16,
    height: u16,
    cells: Box<[T]>,
}

impl<T> Grid<T> {
    pub fn from_fn(width: usize, height: usize, mut cell: impl FnMut(Pos) -> T) -> Grid<T> {
        let mut cells = Vec::with_capacity(width * height);
        for row in 0..height {
            cells.extend((0..width).map(|col| cell(Pos::new(row, col))));
        }
        Grid { width: width as u16, height: height as u16, cells: cells.into() }
    }

    pub fn filled(width: usize, height: usize, cell: T) -> Grid<T>
    where
        T: Clone,
    {
        Grid { width: width as u16, height: height as u16, cells: vec![cell; width * height].into() }
    }

    pub fn width(&self) -> usize {
        self.width.into()
    }

    pub fn height(&self) -> usize {
        self.height.into()
    }

    pub fn contains(&self, pos: Pos) -> bool {
        pos.row < self.height && pos.col < self.width
    }

    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self.cells[self.offset(pos)])
    }

    /// Every position, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |col| Pos { row, col }))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.positions().zip(&self.cells)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width().max(1))
    }

    /// The tiles that can be walked to from `start` across cells that are `open`.
    pub fn flood(&self, start: Pos, open: impl Fn(&T) -> bool) -> Grid<bool> {
        self.flood_from(vec![start], open)
    }

    pub fn flood_from(&self, mut pending: Vec<Pos>, open: impl Fn(&T) -> bool) -> Grid<bool> {
        let mut reached = Grid::filled(self.width(), self.height(), false);
        pending.iter().for_each(|&start| reached[start] = true);
        while let Some(pos) = pending.pop() {
            for next in Dir::ALL.map(|dir| pos.step(dir)) {
                if self.get(next).is_some_and(&open) && !reached[next] {
                    reached[next] = true;
                    pending.push(next);
                }
            }
        }
        reached
    }

    fn offset(&self, pos: Pos) -> usize {
        debug_assert!(self.contains(pos), "{pos:?} is off the grid");
        usize::from(pos.row) * self.width() + usize::from(pos.col)
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.offset(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.cells[offset]
    }
}
