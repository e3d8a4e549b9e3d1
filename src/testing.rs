//! Boards and moves written briefly, for the tests of every module.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::grid::{Dir, Grid, Pos};
use crate::level::{
    Board, Dialect, Ground, Label, Level, Mark, Maze, Piece, Room, Rules, Side, Tile, WarpMap, WarpTile,
};
use crate::rules::Position;
use crate::session::Session;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

/// All the files under a folder, with what they hold.
pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let within = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => BTreeMap::from([(path, bytes)]),
        Err(_) => files(&path),
    };
    paths.flat_map(within).collect()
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

/// A room under Mover rules from the cells of a room's file, with `|` between rows.
pub fn house(rows: &str) -> Board {
    let mut collection = crate::format::read_text(&rows.replace('|', "\n"), "Test").unwrap();
    collection.entries.remove(0).unwrap().level.board.clone()
}

/// One row of a room as its file would have it.
pub fn cells_of_row(position: &Position, row: usize) -> String {
    crate::format::cell_rows(position).unwrap()[row].join(",")
}

/// A push position as `room` reads it.
pub fn picture(position: &Position) -> String {
    let Position::Push(state) = position else { panic!("not a room") };
    let symbols = Grid::from_fn(state.tiles().width(), state.tiles().height(), |pos| {
        match (state.tiles()[pos], pos == state.avatar()) {
            (Tile::HOME, true) => '+',
            (_, true) => '@',
            (tile, false) => tile.sokoban_symbol().unwrap(),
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

/// The board of the built-in level with this title.
pub fn built_in(title: &str) -> Board {
    let mut levels = crate::campaign::chapters().iter().flat_map(|chapter| &chapter.levels);
    levels.find(|level| level.notes.title == title).unwrap().board.clone()
}

/// A session after these keys, refused ones included.
pub fn played(board: Board, keys: &str) -> Session {
    let mut session = Session::new(Arc::new(Level::new(board, "Test")));
    for dir in dirs(keys) {
        let _ = session.play(dir);
    }
    session
}

/// The Classic room of these rows after these keys in reverse. A capital pulls.
pub fn pulled(rows: &str, keys: &str) -> Session {
    let mut session = played(room(rows, Rules::Classic).reversed().unwrap(), "");
    for key in keys.chars() {
        session.make(crate::session::Move::new(Dir::from_letter(key).unwrap(), key.is_uppercase(), false)).unwrap();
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

/// Small rooms under either rule, with at least one of ice, arrows, holes and sofas.
pub fn any_house() -> impl Strategy<Value = Board> {
    let (ice, hole) = (Tile::FLOOR.with_ground(Ground::Ice), Tile::FLOOR.with_mark(Some(Mark::Hole)));
    let arrows = Dir::ALL.map(|dir| Tile::FLOOR.with_ground(Ground::Arrow(dir)));
    let marked = [Tile::HOME, Tile::HOME, Tile::HOME, ice.with_mark(Some(Mark::Home)), hole, hole];
    let rare = [Tile::WALL, Tile::WALL, Tile::FLOOR.with_mark(Some(Mark::FilledHole))];
    let tiles = prop::sample::select([&[Tile::FLOOR; 10][..], &[ice; 5], &arrows, &marked, &rare].concat());
    let pieces =
        prop::sample::select(vec![Piece::BOX, Piece::BOX, Piece::BOX, Piece::Sofa(Dir::Right), Piece::Sofa(Dir::Down)]);
    let placed = prop::collection::vec((0..36_usize, pieces), 1..4);
    (1..7_usize, 1..7_usize, prop::collection::vec(tiles, 36), placed, 0..36_usize, any::<bool>()).prop_filter_map(
        "not a room with elements",
        |(width, height, cells, placed, avatar, lock)| {
            let place = |at: usize| Pos::new(at / 6 % height, at % width);
            let mut tiles = Grid::from_fn(width, height, |pos| cells[pos.row as usize * 6 + pos.col as usize]);
            placed.into_iter().for_each(|(at, piece)| put_if_free(&mut tiles, place(at), piece));
            let rules = if lock { Rules::Mover } else { Rules::Classic };
            let room = Room::new(tiles, place(avatar), rules, Dialect::Room).ok()?;
            (!room.is_plain() && room.boxes() > 0).then_some(Board::Push(room))
        },
    )
}

/// Small rooms with parcels, and often other elements. Homes are many and wardrobes often open, so that random moves
/// unpack parcels and pass through.
pub fn any_parcels() -> impl Strategy<Value = Board> {
    let (ice, carpet) = (Tile::FLOOR.with_ground(Ground::Ice), Tile::FLOOR.with_ground(Ground::Carpet));
    let arrows = Dir::ALL.map(|dir| Tile::FLOOR.with_ground(Ground::Arrow(dir)));
    let holes = [Mark::Hole, Mark::Hole, Mark::FilledHole].map(|mark| Tile::FLOOR.with_mark(Some(mark)));
    let rare = [Tile::WALL, Tile::WALL, carpet, ice, ice, ice, ice.with_mark(Some(Mark::Home))];
    let tiles = prop::sample::select([&[Tile::FLOOR; 30][..], &[Tile::HOME; 12], &arrows, &holes, &rare].concat());
    let parcels = Label::ALL.map(|label| Piece::Box(Some(label)));
    let pieces =
        prop::sample::select([&parcels[..], &parcels, &[Piece::BOX, Piece::BOX, Piece::Sofa(Dir::Right)]].concat());
    let placed = prop::collection::vec((0..36_usize, pieces), 1..4);
    let locked_wardrobes = prop::collection::vec(0..36_usize, 0..3);
    (3..7_usize, 3..6_usize, prop::collection::vec(tiles, 36), locked_wardrobes, placed, 0..36_usize).prop_filter_map(
        "not a room with parcels",
        move |(width, height, cells, locked_wardrobes, placed, avatar)| {
            let place = |at: usize| Pos::new(at / 6 % height, at % width);
            let mut tiles = Grid::from_fn(width, height, |pos| cells[pos.row as usize * 6 + pos.col as usize]);
            locked_wardrobes.into_iter().for_each(|at| tiles[place(at)] = Tile::HOME.with_piece(Some(parcels[0])));
            placed.into_iter().for_each(|(at, piece)| put_if_free(&mut tiles, place(at), piece));
            let room = Room::new(tiles, place(avatar), Rules::Mover, Dialect::Room).ok()?;
            (room.has_parcels() && room.loose_boxes() > 0).then_some(Board::Push(room))
        },
    )
}

fn put_if_free(tiles: &mut Grid<Tile>, at: Pos, piece: Piece) {
    let halves = match piece {
        Piece::Box(_) => vec![(at, piece)],
        Piece::Sofa(dir) => vec![(at, piece), (at.step(dir), Piece::Sofa(dir.opposite()))],
    };
    if halves.iter().all(|&(pos, _)| tiles.get(pos).is_some_and(|tile| tile.is_free())) {
        halves.into_iter().for_each(|(pos, half)| tiles[pos] = tiles[pos].with_piece(Some(half)));
    }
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
