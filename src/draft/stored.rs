//! A draft's board as JSON. Unlike a level's file it can hold one that is not valid yet.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::board::DraftBoard;
use super::cell::{Brush, Cell};
use crate::format::{DrawnTile, paired, room_cells};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Game, MAX_SIDE, MAZE_SIZES, Side, Tile, WarpTile};

/// Every cell that a plain room can have. Each is stored as its character in Sokoban text.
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
    /// A character for each cell.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rows: Vec<String>,
    /// In place of `rows` for a room that is not plain: its lines as in a room's file. A release that does
    /// not know these misses `rows`, and so cannot mistake the draft for a plain one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cells: Vec<String>,
    /// Its row and column.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    letter: Option<[u16; 2]>,
    title: String,
    author: String,
    tip: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    nudge: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    other_notes: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    proof: String,
}

impl Serialize for DraftBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (rows, cells) = match self.is_plain() {
            true => (self.cells.rows().map(|row| row.iter().copied().map(symbol_of).collect()).collect(), Vec::new()),
            false => {
                let avatar = self.find(Brush::Avatar).unwrap_or(Pos::new(MAX_SIDE, MAX_SIDE));
                (Vec::new(), room_cells(&self.room_tiles(), avatar).rows().map(|row| row.join(",")).collect())
            }
        };
        let [title, author, tip, nudge] = self.notes.clone();
        let proof = self.proof.iter().map(|dir| dir.letter()).collect();
        StoredBoard {
            game: self.game.key().to_owned(),
            clues: self.clues,
            rows,
            cells,
            letter: self.letter.map(|pos| [pos.row, pos.col]),
            title,
            author,
            tip,
            nudge,
            other_notes: self.other_notes.to_string(),
            proof,
        }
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
    let cells = Grid::filled(0, 0, Cell::blank(game));
    let notes = [stored.title, stored.author, stored.tip, stored.nudge];
    let proof = stored.proof.chars().filter_map(Dir::from_letter).collect();
    let mut board =
        DraftBoard { game, clues: false, cells, letter: None, notes, other_notes: stored.other_notes.into(), proof };
    board.clues = stored.clues && board.is_maze();
    if stored.rows.is_empty() && board.rules().is_some() {
        board.cells = read_cells(&grid_of(game, stored.cells.iter().map(|row| row.split(',').collect()).collect())?)?;
    } else {
        read_symbols(&mut board, &grid_of(game, stored.rows.iter().map(|row| row.chars().collect()).collect())?)?;
    }
    let letter = stored.letter.map(|[row, col]| Pos { row, col });
    board.letter = letter.filter(|&pos| board.cells.get(pos).is_some_and(|cell| cell.can_hold_letter()));
    let unique = |cell: &Cell| cell.top_brush().filter(|brush| brush.is_unique());
    let stands_twice = |(pos, cell): (Pos, &Cell)| unique(cell).is_some_and(|brush| board.find(brush) != Some(pos));
    if board.cells.iter().any(stands_twice) {
        return Err("a piece stands twice");
    }
    Ok(board)
}

fn grid_of<T: Copy>(game: Game, rows: Vec<Vec<T>>) -> Result<Grid<T>, &'static str> {
    let width = rows.first().map_or(0, Vec::len);
    let height = rows.len();
    let fits = match game {
        Game::Maze => width == height && MAZE_SIZES.contains(&width),
        Game::Mover | Game::Classic | Game::Warp => (1..=MAX_SIDE).contains(&width) && height <= MAX_SIDE,
    };
    if !fits || rows.iter().any(|row| row.len() != width) {
        return Err("no board has this shape");
    }
    Ok(Grid::from_fn(width, height, |pos| rows[usize::from(pos.row)][usize::from(pos.col)]))
}

fn read_cells(texts: &Grid<&str>) -> Result<Grid<Cell>, &'static str> {
    let mut drawn = Grid::filled(texts.width(), texts.height(), DrawnTile::of(Tile::FLOOR));
    for (pos, text) in texts.iter().filter(|(_, text)| **text != " ") {
        drawn[pos] = DrawnTile::from_room_cell(text).filter(|cell| cell.fault().is_none()).ok_or("no such tile")?;
    }
    let tiles = paired(&drawn).or(Err("half a sofa"))?;
    Ok(Grid::from_fn(tiles.width(), tiles.height(), |pos| Cell::Push {
        tile: tiles[pos],
        has_avatar: drawn[pos].has_avatar,
    }))
}

fn read_symbols(board: &mut DraftBoard, symbols: &Grid<char>) -> Result<(), &'static str> {
    board.cells = Grid::filled(symbols.width(), symbols.height(), Cell::blank(board.game));
    for (pos, &symbol) in symbols.iter() {
        let cell = match board.game {
            Game::Mover | Game::Classic => PUSH_CELLS.into_iter().find(|&cell| symbol_of(cell) == symbol),
            Game::Warp => WarpTile::from_symbol(symbol).map(Cell::Warp),
            Game::Maze => {
                let walls = MAZE_SYMBOLS.iter().position(|&known| known == symbol).ok_or("no such room")?;
                for (dir, wall) in [(Dir::Right, walls & 1 != 0), (Dir::Down, walls & 2 != 0)] {
                    Side::of(pos, dir, symbols.width()).into_iter().for_each(|side| board.set_wall(side, wall));
                }
                continue;
            }
        };
        board.cells[pos] = cell.ok_or("no such tile")?;
    }
    Ok(())
}
