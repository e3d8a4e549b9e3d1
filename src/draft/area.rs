//! Moving and copying a rectangle of a board, and cropping a board to its room.

use super::board::DraftBoard;
use super::cell::{Brush, Cell};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Tile, tiles_inside};

/// A rectangle of tiles, from its top left one to its bottom right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Pos,
    pub last: Pos,
}

impl Area {
    pub fn between(a: Pos, b: Pos) -> Area {
        Area { first: a, last: a }.with(b)
    }

    /// Grown to hold this tile.
    fn with(self, pos: Pos) -> Area {
        let first = Pos { row: self.first.row.min(pos.row), col: self.first.col.min(pos.col) };
        Area { first, last: Pos { row: self.last.row.max(pos.row), col: self.last.col.max(pos.col) } }
    }

    pub fn contains(self, pos: Pos) -> bool {
        self.with(pos) == self
    }

    /// Where a tile of it comes to lie, with its first tile at `to`.
    fn carried(self, pos: Pos, to: Pos) -> Pos {
        Pos { row: pos.row - self.first.row + to.row, col: pos.col - self.first.col + to.col }
    }

    /// Moved by so many rows and columns, as far as the board lets it.
    pub fn shifted(self, (rows, cols): (i16, i16), board: &DraftBoard) -> Area {
        let along = |first: u16, last: u16, by: i16, lines: usize| {
            first.saturating_add_signed(by).min((lines as u16).saturating_sub(last - first + 1))
        };
        let first = Pos {
            row: along(self.first.row, self.last.row, rows, board.cells.height()),
            col: along(self.first.col, self.last.col, cols, board.cells.width()),
        };
        Area { first, last: self.carried(self.last, first) }
    }
}

impl DraftBoard {
    /// Lays the area down with its first tile at `to`. A sofa that is only half in it stays behind, and a copy has
    /// nothing of which a board has only one.
    pub(super) fn move_area(&mut self, area: Area, to: Pos, copies: bool) {
        let fits = self.cells.contains(area.last) && self.cells.contains(area.carried(area.last, to));
        if self.is_maze() || !fits || to == area.first {
            return;
        }
        let is_cut = |pos: Pos, cell: Cell| cell.sofa().is_some_and(|other| !area.contains(pos.step(other)));
        let held: Vec<(Pos, Cell)> =
            self.cells.iter().filter(|&(pos, _)| area.contains(pos)).map(|(pos, &cell)| (pos, cell)).collect();
        if !copies {
            for &(pos, _) in held.iter().filter(|&&(pos, cell)| !is_cut(pos, cell)) {
                self.cells[pos] = Cell::blank(self.game);
            }
            self.letter = self.letter.map(|pos| if area.contains(pos) { area.carried(pos, to) } else { pos });
        }
        // Sofas go from under it first, and whole.
        for &(pos, _) in &held {
            if self.cells[area.carried(pos, to)].sofa().is_some() {
                self.lift(area.carried(pos, to));
            }
        }
        for (pos, cell) in held {
            let stays = is_cut(pos, cell) || copies && cell.top_brush().is_some_and(Brush::is_unique);
            self.cells[area.carried(pos, to)] = if stays { cell.without_top() } else { cell };
        }
    }

    /// Keeps the floor that the mover is on, whatever is drawn besides walls, and the walls that touch those.
    pub(super) fn crop(&mut self) {
        let Some(avatar) = self.find(Brush::Avatar) else { return };
        let tiles = self.room_tiles();
        let inside = tiles_inside(&tiles, avatar);
        let counts = |pos: Pos| {
            tiles.get(pos).is_some_and(|tile| {
                inside[pos] || self.letter == Some(pos) || ![Tile::WALL, Tile::FLOOR].contains(tile)
            })
        };
        let is_kept = |pos: Pos| {
            let touches = |dir: Dir| counts(pos.step(dir)) || counts(pos.step(dir).step(dir.clockwise()));
            counts(pos) || tiles[pos] == Tile::WALL && Dir::ALL.into_iter().any(touches)
        };
        let kept = Grid::from_fn(tiles.width(), tiles.height(), is_kept);
        let Area { first, last } =
            kept.positions().filter(|&pos| kept[pos]).fold(Area::between(avatar, avatar), Area::with);
        self.cells = Grid::from_fn((last.col - first.col + 1).into(), (last.row - first.row + 1).into(), |pos| {
            let old = Pos { row: pos.row + first.row, col: pos.col + first.col };
            if kept[old] { self.cells[old] } else { Cell::blank(self.game) }
        });
        self.letter = self.letter.map(|pos| Area { first, last }.carried(pos, Pos::default()));
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell as Counter;

    use proptest::prelude::*;

    use super::*;
    use crate::draft::Edit;
    use crate::level::{Board, Level, Rules};
    use crate::testing::{any_house, room, seeded};

    fn draft(rows: &str) -> DraftBoard {
        DraftBoard::of(&Level::new(room(rows, Rules::Classic), "Test"))
    }

    fn edited(mut board: DraftBoard, edit: Edit) -> DraftBoard {
        edit.apply_to(&mut board);
        board
    }

    #[test]
    fn an_area_moves_over_itself_and_its_copy_has_no_second_mover() {
        let area = Area::between(Pos::new(0, 2), Pos::new(0, 0));
        let moved = edited(draft("@$. |#   "), Edit::MoveArea { area, to: Pos::new(0, 1), copies: false });
        assert_eq!(moved.cells, draft(" @$.|#   ").cells);
        let copied = edited(draft("@$. |#   "), Edit::MoveArea { area, to: Pos::new(1, 0), copies: true });
        assert_eq!(copied.cells, draft("@$. | $. ").cells);
    }

    #[test]
    fn a_crop_drops_the_frame_round_a_walled_room() {
        let framed = draft("########|#@$.#  #|# ###  #|###    #|#      #|########");
        assert_eq!(edited(framed, Edit::Crop).cells, draft("#####|#@$.#|# ###|###  ").cells);
    }

    #[test]
    fn a_crop_keeps_the_puzzle_and_a_move_keeps_sofas_whole() {
        let moved_sofas = Counter::new(0);
        let places = prop::array::uniform3((0..16usize, 0..16usize));
        proptest!(seeded(300), |(board in any_house(), places in places, copies: bool)| {
            let board: Board = board;
            let start = DraftBoard::of(&Level::new(board.clone(), "Test"));
            prop_assert_eq!(edited(start.clone(), Edit::Crop).level().unwrap().board.puzzle_id(), board.puzzle_id());
            let [a, b, to] = places.map(|(row, col)| Pos::new(row % start.cells.height(), col % start.cells.width()));
            let area = Area::between(a, b);
            let to = area.shifted((to.row as i16 - a.row as i16, to.col as i16 - a.col as i16), &start).first;
            let moved = edited(start.clone(), Edit::MoveArea { area, to, copies });
            for (pos, other) in moved.cells.iter().filter_map(|(pos, cell)| Some((pos, cell.sofa()?))) {
                prop_assert_eq!(moved.cells.get(pos.step(other)).and_then(|cell| cell.sofa()), Some(other.opposite()));
                moved_sofas.set(moved_sofas.get() + usize::from(start.cells[pos].sofa().is_none()));
            }
        });
        assert!(moved_sofas.get() > 0);
    }
}
