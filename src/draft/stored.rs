//! A sheet as JSON. Unlike a level's file it can hold a draft that is not valid yet.

use serde::{Deserialize, Serialize};

use super::{Cell, Sheet};
use crate::grid::{Dir, Grid};
use crate::level::{Game, MAX_SIDE, MAZE_SIZES, Side, Tile, WarpTile};

const PUSH_SYMBOLS: [(char, Cell); 7] = [
    (' ', Cell::Push(Tile::FLOOR)),
    ('#', Cell::Push(Tile::WALL)),
    ('.', Cell::Push(Tile::HOME)),
    ('$', Cell::Push(Tile::BOX)),
    ('*', Cell::Push(Tile::BOX_ON_HOME)),
    ('@', Cell::Avatar { on_home: false }),
    ('+', Cell::Avatar { on_home: true }),
];
/// A maze's room with no wall, one on its right, one below it, and both.
const ROOM_SYMBOLS: [char; 4] = ['.', '|', '_', 'J'];

#[derive(Serialize, Deserialize)]
pub(super) struct StoredSheet {
    game: String,
    clues: bool,
    rows: Vec<String>,
    title: String,
    author: String,
    tip: String,
}

fn symbol(cell: &Cell) -> char {
    match *cell {
        Cell::Warp(tile) => tile.symbol(),
        Cell::Room([_, right, down, _]) => ROOM_SYMBOLS[usize::from(right) + 2 * usize::from(down)],
        _ => PUSH_SYMBOLS.iter().find(|(_, known)| known == cell).map_or(' ', |&(symbol, _)| symbol),
    }
}

impl From<Sheet> for StoredSheet {
    fn from(Sheet { game, clues, cells, notes: [title, author, tip] }: Sheet) -> StoredSheet {
        let rows = cells.rows().map(|row| row.iter().map(symbol).collect()).collect();
        StoredSheet { game: game.key().to_owned(), clues, rows, title, author, tip }
    }
}

impl TryFrom<StoredSheet> for Sheet {
    type Error = &'static str;

    fn try_from(stored: StoredSheet) -> Result<Sheet, &'static str> {
        let game = Game::ALL.into_iter().find(|game| game.key() == stored.game).ok_or("no such game")?;
        let rows: Vec<Vec<char>> = stored.rows.iter().map(|row| row.chars().collect()).collect();
        let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
        let fits = match game {
            Game::Maze => width == height && MAZE_SIZES.contains(&width),
            _ => (1..=MAX_SIDE).contains(&width) && height <= MAX_SIDE,
        };
        if !fits || rows.iter().any(|row| row.len() != width) {
            return Err("no board has this shape");
        }
        let cells = Grid::filled(width, height, Cell::blank(game));
        let notes = [stored.title, stored.author, stored.tip];
        let mut sheet = Sheet { game, clues: stored.clues && game == Game::Maze, cells, notes };
        for (pos, symbol) in sheet.cells.positions().zip(rows.into_iter().flatten()) {
            let cell = match game {
                Game::Maze => {
                    let walls = ROOM_SYMBOLS.iter().position(|&known| known == symbol).ok_or("no such room")?;
                    for (dir, wall) in [(Dir::Right, walls & 1 != 0), (Dir::Down, walls & 2 != 0)] {
                        Side::of(pos, dir, width).into_iter().for_each(|side| sheet.set_wall(side, wall));
                    }
                    continue;
                }
                Game::Warp => WarpTile::from_symbol(symbol).map(Cell::Warp),
                _ => PUSH_SYMBOLS.iter().find(|(known, _)| *known == symbol).map(|&(_, cell)| cell),
            };
            let cell = cell.ok_or("no such tile")?;
            if cell.piece().is_some_and(|piece| piece.is_unique() && sheet.find(piece).is_some()) {
                return Err("a piece stands twice");
            }
            sheet.cells[pos] = cell;
        }
        Ok(sheet)
    }
}
