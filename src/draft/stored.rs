//! A draft's board as JSON. Unlike a level's file it can hold one that is not valid yet.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::board::DraftBoard;
use super::cell::Cell;
use crate::grid::{Dir, Grid};
use crate::level::{Game, MAX_SIDE, MAZE_SIZES, Side, Tile, WarpTile};

/// Every cell that a room can have. Each is stored as its character in Sokoban text.
const PUSH_CELLS: [Cell; 7] = [
    Cell::of_tile(Tile::FLOOR),
    Cell::of_tile(Tile::WALL),
    Cell::of_tile(Tile::HOME),
    Cell::of_tile(Tile::BOX),
    Cell::of_tile(Tile::BOX_ON_HOME),
    Cell::Push { tile: Tile::FLOOR, has_avatar: true },
    Cell::Push { tile: Tile::HOME, has_avatar: true },
];
/// A maze's room with no wall, one on its right, one below it, and both.
const MAZE_SYMBOLS: [char; 4] = ['.', '|', '_', 'J'];

#[derive(Serialize, Deserialize)]
struct StoredBoard {
    game: String,
    clues: bool,
    rows: Vec<String>,
    title: String,
    author: String,
    tip: String,
}

impl Serialize for DraftBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.cells.rows().map(|row| row.iter().copied().map(symbol_of).collect()).collect();
        let [title, author, tip] = self.notes.clone();
        StoredBoard { game: self.game.key().to_owned(), clues: self.clues, rows, title, author, tip }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for DraftBoard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<DraftBoard, D::Error> {
        read(StoredBoard::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

fn symbol_of(cell: Cell) -> char {
    match cell {
        Cell::Push { tile, has_avatar: false } => tile.sokoban_symbol().unwrap_or(' '),
        Cell::Push { tile, has_avatar: true } if tile.is_home() => '+',
        Cell::Push { has_avatar: true, .. } => '@',
        Cell::Warp(tile) => tile.symbol(),
        Cell::Maze([_, right, down, _]) => MAZE_SYMBOLS[usize::from(right) + 2 * usize::from(down)],
    }
}

fn read(stored: StoredBoard) -> Result<DraftBoard, &'static str> {
    let game = Game::ALL.into_iter().find(|game| game.key() == stored.game).ok_or("no such game")?;
    let rows: Vec<Vec<char>> = stored.rows.iter().map(|row| row.chars().collect()).collect();
    let width = rows.first().map_or(0, Vec::len);
    let height = rows.len();
    let fits = match game {
        Game::Maze => width == height && MAZE_SIZES.contains(&width),
        Game::Mover | Game::Classic | Game::Warp => (1..=MAX_SIDE).contains(&width) && height <= MAX_SIDE,
    };
    if !fits || rows.iter().any(|row| row.len() != width) {
        return Err("no board has this shape");
    }
    let cells = Grid::filled(width, height, Cell::blank(game));
    let mut board = DraftBoard { game, clues: false, cells, notes: [stored.title, stored.author, stored.tip] };
    board.clues = stored.clues && board.is_maze();
    for (pos, symbol) in board.cells.positions().zip(rows.into_iter().flatten()) {
        let cell = match game {
            Game::Mover | Game::Classic => PUSH_CELLS.into_iter().find(|&cell| symbol_of(cell) == symbol),
            Game::Warp => WarpTile::from_symbol(symbol).map(Cell::Warp),
            Game::Maze => {
                let walls = MAZE_SYMBOLS.iter().position(|&known| known == symbol).ok_or("no such room")?;
                for (dir, wall) in [(Dir::Right, walls & 1 != 0), (Dir::Down, walls & 2 != 0)] {
                    Side::of(pos, dir, width).into_iter().for_each(|side| board.set_wall(side, wall));
                }
                continue;
            }
        };
        let cell = cell.ok_or("no such tile")?;
        if cell.top_brush().is_some_and(|brush| brush.is_unique() && board.find(brush).is_some()) {
            return Err("a piece stands twice");
        }
        board.cells[pos] = cell;
    }
    Ok(board)
}
