//! Boards and moves written briefly, for the tests of every module.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Dialect, Level, Maze, Room, Rules, Side, Tile, WarpMap, WarpTile};
use crate::rules::Position;
use crate::session::Session;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn dirs(letters: &str) -> Vec<Dir> {
    letters.chars().map(|letter| Dir::from_letter(letter).unwrap()).collect()
}

fn symbols(rows: &str) -> Grid<char> {
    let rows: Vec<Vec<char>> = rows.split('|').map(|row| row.chars().collect()).collect();
    let width = rows.iter().map(Vec::len).max().unwrap();
    Grid::from_fn(width, rows.len(), |pos| *rows[pos.row as usize].get(pos.col as usize).unwrap_or(&' '))
}

/// A room from Sokoban characters, with `|` between rows.
pub fn room(rows: &str, rules: Rules) -> Board {
    let symbols = symbols(rows);
    let avatar = symbols.positions().find(|&pos| "@+".contains(symbols[pos])).unwrap();
    let tiles = Grid::from_fn(symbols.width(), symbols.height(), |pos| match symbols[pos] {
        '#' => Tile::WALL,
        '$' => Tile::BOX,
        '*' => Tile::BOX_ON_HOME,
        '.' | '+' => Tile::HOME,
        _ => Tile::FLOOR,
    });
    let dialect = if rules == Rules::Mover { Dialect::Room } else { Dialect::Sokoban };
    Board::Push(Room::new(tiles, avatar, rules, dialect).unwrap())
}

/// A push position as `room` reads it.
pub fn picture(position: &Position) -> String {
    let Position::Push(state) = position else { panic!("not a room") };
    let symbols = Grid::from_fn(state.tiles().width(), state.tiles().height(), |pos| {
        match (state.tiles()[pos], pos == state.avatar()) {
            (Tile::HOME, true) => '+',
            (_, true) => '@',
            (tile, false) => tile.sokoban_symbol(),
        }
    });
    symbols.rows().map(String::from_iter).collect::<Vec<_>>().join("|")
}

/// A Warp map, with `|` between rows.
pub fn warp(rows: &str) -> Board {
    let symbols = symbols(rows);
    let tiles = Grid::from_fn(symbols.width(), symbols.height(), |pos| WarpTile::from_symbol(symbols[pos]).unwrap());
    Board::Warp(WarpMap::new(tiles).unwrap())
}

pub fn side(name: &str) -> Side {
    Side::all(26).find(|side| side.to_string() == name).unwrap()
}

/// A maze with walls such as `"a1|a2 b2|c2"`.
pub fn maze(size: usize, clues: bool, walls: &str) -> Board {
    Board::Maze(Maze::new(size, clues, walls.split_whitespace().map(side)).unwrap())
}

/// A session after these keys, refused ones included.
pub fn played(board: Board, keys: &str) -> Session {
    let mut session = Session::new(Arc::new(Level::new(board, "Test")));
    for dir in dirs(keys) {
        let _ = session.play(dir);
    }
    session
}

pub fn any_dirs(most: usize) -> impl Strategy<Value = Vec<Dir>> {
    prop::collection::vec(prop::sample::select(&Dir::ALL[..]), 0..most)
}

fn any_grid<T: Copy + std::fmt::Debug + 'static>(tiles: Vec<T>) -> impl Strategy<Value = Grid<T>> {
    (2..8_usize, 2..8_usize, prop::collection::vec(prop::sample::select(tiles), 49)).prop_map(
        |(width, height, cells)| Grid::from_fn(width, height, |pos| cells[pos.row as usize * 7 + pos.col as usize]),
    )
}

/// Small rooms under either rule, mostly with no outer wall and with spare homes.
pub fn any_room() -> impl Strategy<Value = Board> {
    let tiles =
        [vec![Tile::FLOOR; 10], vec![Tile::WALL, Tile::WALL, Tile::HOME, Tile::HOME, Tile::BOX, Tile::BOX_ON_HOME]];
    (any_grid(tiles.concat()), 0..49_usize, any::<bool>()).prop_filter_map("not a room", |(tiles, at, lock)| {
        let avatar = Pos::new(at / 7 % tiles.height(), at % tiles.width());
        let rules = if lock { Rules::Mover } else { Rules::Classic };
        Room::new(tiles, avatar, rules, Dialect::Room).ok().map(Board::Push)
    })
}

pub fn any_warp() -> impl Strategy<Value = Board> {
    let tiles = ".....XC<>^v".chars().filter_map(WarpTile::from_symbol).collect();
    any_grid(tiles).prop_filter_map("not a map", |tiles| WarpMap::new(tiles).ok().map(Board::Warp))
}

pub fn any_maze() -> impl Strategy<Value = Board> {
    (2..7_usize, any::<bool>(), prop::collection::vec(prop::bool::weighted(0.3), 60)).prop_map(
        |(size, clues, walls)| {
            let walls = Side::all(size).zip(walls).filter(|(_, wall)| *wall).map(|(side, _)| side);
            Board::Maze(Maze::new(size, clues, walls).unwrap())
        },
    )
}

pub fn any_board() -> impl Strategy<Value = Board> {
    prop_oneof![any_room(), any_warp(), any_maze()]
}
