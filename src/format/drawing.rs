//! A push board as a file draws it, before it is known to be a level.

use std::borrow::Cow;
use std::ops::Range;

use super::problem::{Cause, Problem};
use super::sofas;
use super::symbols::{DrawnTile, fault_cause, room_cells};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Dialect, MAX_SIDE, Room, RoomFault, Rules, Tile, tiles_inside};

#[derive(Clone, Debug)]
pub struct DrawnRoom {
    pub tiles: Grid<Tile>,
    pub avatar: Pos,
    pub dialect: Dialect,
    /// The line of its first row.
    pub line: usize,
}

/// Rows and columns of bare floor around a board: above, to the right, below and to the left.
pub type Margin = [usize; 4];

impl DrawnRoom {
    /// Whether walls keep the avatar from the board's edge.
    pub fn is_walled(&self) -> bool {
        let inside = tiles_inside(&self.tiles, self.avatar);
        !inside.iter().any(|(pos, &reached)| reached && Dir::ALL.iter().any(|&dir| !inside.contains(pos.step(dir))))
    }

    /// Hexoban text uses every second column, offset from row to row. Its outer wall has gaps when read as squares.
    pub fn looks_like_hexoban(&self) -> bool {
        let DrawnRoom { tiles, avatar, .. } = self;
        let parity = (avatar.row + avatar.col) % 2;
        let has_walled_ends = |row: &[Tile]| {
            let mut drawn = row.iter().filter(|&&tile| tile != Tile::FLOOR);
            drawn.next() == Some(&Tile::WALL) && drawn.next_back() == Some(&Tile::WALL)
        };
        (1..tiles.height() - 1).contains(&usize::from(avatar.row))
            && tiles.iter().all(|(pos, &tile)| tile == Tile::FLOOR || (pos.row + pos.col) % 2 == parity)
            && tiles.rows().all(has_walled_ends)
            && !self.is_walled()
    }

    pub fn cropped(&self, rows: Range<usize>, cols: Range<usize>) -> DrawnRoom {
        let tiles = Grid::from_fn(cols.len(), rows.len(), |pos| {
            self.tiles[Pos::new(usize::from(pos.row) + rows.start, usize::from(pos.col) + cols.start)]
        });
        let avatar = Pos::new(usize::from(self.avatar.row) - rows.start, usize::from(self.avatar.col) - cols.start);
        DrawnRoom { tiles, avatar, ..*self }
    }

    /// The board without the bare floor around it, and how much that was.
    pub fn trimmed(&self) -> (DrawnRoom, Margin) {
        let drawn = self.tiles.iter().filter(|(_, tile)| **tile != Tile::FLOOR).map(|(pos, _)| pos);
        let (rows, cols) = bounds(self.avatar, drawn);
        let margin = [rows.start, self.tiles.width() - cols.end, self.tiles.height() - rows.end, cols.start];
        (self.cropped(rows, cols), margin)
    }

    /// `None` if the board would pass the size limit.
    pub fn framed(&self, [top, right, bottom, left]: Margin, frame: Tile) -> Option<DrawnRoom> {
        let width = self.tiles.width().checked_add(left)?.checked_add(right).filter(|&side| side <= MAX_SIDE)?;
        let height = self.tiles.height().checked_add(top)?.checked_add(bottom).filter(|&side| side <= MAX_SIDE)?;
        let tiles = Grid::from_fn(width, height, |pos| {
            let inner = Pos { row: pos.row.wrapping_sub(top as u16), col: pos.col.wrapping_sub(left as u16) };
            self.tiles.get(inner).copied().unwrap_or(frame)
        });
        let avatar = Pos::new(usize::from(self.avatar.row) + top, usize::from(self.avatar.col) + left);
        Some(DrawnRoom { tiles, avatar, ..*self })
    }

    pub fn is_plain(&self) -> bool {
        self.tiles.cells().iter().all(|tile| tile.sokoban_symbol().is_some())
    }

    /// The room on one line, for a note: spaces between cells, a dot for floor and a slash between rows.
    pub fn one_line(&self) -> String {
        let cells = room_cells(&self.tiles, self.avatar);
        let words = |row: &[Cow<str>]| row.iter().map(|cell| cell.replace(' ', ".")).collect::<Vec<_>>().join(" ");
        cells.rows().map(words).collect::<Vec<_>>().join(" / ")
    }

    /// Reads what `one_line` wrote of a room of this size.
    pub fn redrawn(&self, one_line: &str) -> Option<DrawnRoom> {
        let (width, height) = (self.tiles.width(), self.tiles.height());
        let words = one_line.split_whitespace().filter(|&word| word != "/").take(width * height + 1);
        let drawn: Vec<DrawnTile> = words.map(DrawnTile::from_room_cell).collect::<Option<_>>()?;
        let cell = |pos: Pos| drawn[usize::from(pos.row) * width + usize::from(pos.col)];
        let cells = (drawn.len() == width * height).then(|| Grid::from_fn(width, height, cell))?;
        let avatar = cells.positions().find(|&pos| cells[pos].has_avatar)?;
        Some(DrawnRoom { tiles: sofas::paired(&cells).ok()?, avatar, ..*self })
    }

    /// A plain board as it was before these moves, in which capitals are pushes. `None` if they cannot have led here.
    pub fn unwound(&self, letters: &[u8]) -> Option<DrawnRoom> {
        let DrawnRoom { mut tiles, mut avatar, .. } = self.clone();
        for &letter in letters.iter().rev() {
            let dir = Dir::from_letter(letter.into())?;
            if letter.is_ascii_uppercase() {
                let pushed = avatar.step(dir);
                tiles[pushed] = tiles.get(pushed).filter(|tile| tile.has_box())?.without_box();
                tiles[avatar] = tiles[avatar].with_box();
            }
            avatar = avatar.step(dir.opposite());
            tiles.get(avatar).filter(|tile| tile.is_free())?;
        }
        Some(DrawnRoom { tiles, avatar, ..*self })
    }

    pub fn into_room(self, rules: Rules) -> Result<Room, Problem> {
        let is_sokoban = self.dialect == Dialect::Sokoban;
        let is_plain = self.is_plain();
        Room::new(self.tiles, self.avatar, rules, self.dialect).map_err(|fault| {
            let cause = match fault {
                RoomFault::NoBox => Cause::NoBox { is_sokoban },
                RoomFault::BadTile(_, fault) => fault_cause(fault),
                RoomFault::ThirdWardrobe => Cause::ThirdWardrobe,
                RoomFault::HalfSofa(_) => Cause::HalfSofa,
                RoomFault::TooFewHomes { boxes, homes } if !is_plain => Cause::TooFewHomesAndHoles { boxes, homes },
                RoomFault::TooFewHomes { boxes, homes } => Cause::TooFewHomes { is_sokoban, boxes, homes },
                RoomFault::AvatarMisplaced => Cause::AvatarMisplaced,
            };
            Problem::at(self.line, cause)
        })
    }
}

/// The rows and columns of the smallest rectangle that holds these positions.
pub fn bounds(first: Pos, others: impl Iterator<Item = Pos>) -> (Range<usize>, Range<usize>) {
    let mut low = first;
    let mut high = first;
    for pos in others {
        low = Pos { row: low.row.min(pos.row), col: low.col.min(pos.col) };
        high = Pos { row: high.row.max(pos.row), col: high.col.max(pos.col) };
    }
    (low.row.into()..usize::from(high.row) + 1, low.col.into()..usize::from(high.col) + 1)
}
