//! The eight ways in which a board can lie, turned and mirrored.

use super::{Board, Ground, Level, Notes, Piece, Room, Tile, WarpMap, WarpTile};
use crate::grid::{Dir, Grid, Pos};

/// Left and right are swapped first, if at all, and then the board is turned. The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    /// Clockwise, from 0 to 3.
    quarter_turns: u8,
    is_mirrored: bool,
}

impl Orientation {
    /// After a further quarter turn clockwise.
    pub fn turned(self) -> Orientation {
        Orientation { quarter_turns: (self.quarter_turns + 1) % 4, ..self }
    }

    /// After swapping what is now left and right.
    pub fn mirrored(self) -> Orientation {
        Orientation { quarter_turns: (4 - self.quarter_turns) % 4, is_mirrored: !self.is_mirrored }
    }

    /// What undoes it.
    pub fn inverse(self) -> Orientation {
        if self.is_mirrored { self } else { Orientation { quarter_turns: (4 - self.quarter_turns) % 4, ..self } }
    }

    /// A number below 8, which is stored.
    pub fn code(self) -> u8 {
        self.quarter_turns + 4 * u8::from(self.is_mirrored)
    }

    pub fn from_code(code: u8) -> Option<Orientation> {
        (code < 8).then_some(Orientation { quarter_turns: code % 4, is_mirrored: code >= 4 })
    }

    pub fn is_upright(self) -> bool {
        self == Orientation::default()
    }

    pub fn quarter_turns(self) -> u8 {
        self.quarter_turns
    }

    pub fn is_mirrored(self) -> bool {
        self.is_mirrored
    }

    pub fn dir(self, dir: Dir) -> Dir {
        let dir = if self.is_mirrored && matches!(dir, Dir::Left | Dir::Right) { dir.opposite() } else { dir };
        (0..self.quarter_turns).fold(dir, |dir, _| dir.clockwise())
    }

    pub fn dirs(self, dirs: &[Dir]) -> Vec<Dir> {
        dirs.iter().map(|&dir| self.dir(dir)).collect()
    }

    /// Where a tile of a board of this width and height comes to lie.
    pub fn pos(self, pos: Pos, (width, height): (usize, usize)) -> Pos {
        let from_right = (width as u16 - 1).wrapping_sub(pos.col);
        let (left, right) = if self.is_mirrored { (from_right, pos.col) } else { (pos.col, from_right) };
        let (top, bottom) = (pos.row, (height as u16 - 1).wrapping_sub(pos.row));
        let (row, col) = [(top, left), (left, bottom), (bottom, right), (right, top)][usize::from(self.quarter_turns)];
        Pos { row, col }
    }

    fn grid<T: Copy>(self, grid: &Grid<T>, turn_cell: impl Fn(T) -> T) -> Grid<T> {
        let is_on_its_side = self.quarter_turns % 2 == 1;
        let size = if is_on_its_side { (grid.height(), grid.width()) } else { (grid.width(), grid.height()) };
        Grid::from_fn(size.0, size.1, |pos| turn_cell(grid[self.inverse().pos(pos, size)]))
    }

    fn tile(self, tile: Tile) -> Tile {
        let ground = match tile.ground() {
            Ground::Arrow(dir) => Ground::Arrow(self.dir(dir)),
            ground @ (Ground::Floor | Ground::Wall | Ground::Ice | Ground::Carpet) => ground,
        };
        let piece = tile.piece().map(|piece| match piece {
            Piece::Box(_) => piece,
            Piece::Sofa(other) => Piece::Sofa(self.dir(other)),
        });
        tile.with_ground(ground).with_piece(piece)
    }

    /// `None` for a maze, whose rooms have names and whose mouse starts in one corner, and for a map of one column.
    pub fn level(self, level: &Level) -> Option<Level> {
        let board = match &level.board {
            Board::Push(room) if room.is_reversed() => return self.level(&level.reversed().ok()?)?.reversed().ok(),
            Board::Push(room) => {
                let tiles = self.grid(room.tiles(), |tile| self.tile(tile));
                let avatar = self.pos(room.avatar(), level.board.size());
                Board::Push(Room::new(tiles, avatar, room.rules(), room.dialect()).ok()?)
            }
            Board::Warp(map) => {
                let turn = |tile| if let WarpTile::Arrow(dir) = tile { WarpTile::Arrow(self.dir(dir)) } else { tile };
                Board::Warp(WarpMap::new(self.grid(map.tiles(), turn)).ok()?)
            }
            Board::Maze(_) => return None,
        };
        let solution = level.notes.solution.as_deref().map(|dirs| self.dirs(dirs));
        let letter = level.notes.letter.map(|pos| self.pos(pos, level.board.size()));
        Some(Level { board, notes: Notes { solution, letter, ..level.notes.clone() } })
    }
}
