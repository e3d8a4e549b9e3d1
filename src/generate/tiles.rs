//! A bitboard in one word: a set of tiles in eight rows of eight bits. The last column stays empty, so that a shift
//! never runs from one row into the next.

use super::random::SeededRng;
use crate::grid::{Dir, Grid, Pos};
use crate::level::Tile;

pub type TileSet = u64;

const ROW: usize = 8;

pub fn rectangle(width: usize, height: usize) -> TileSet {
    debug_assert!(width < ROW && height <= ROW);
    (0..height).fold(0, |tiles, row| tiles | ((1 << width) - 1) << (row * ROW))
}

pub fn shift(tiles: TileSet, dir: Dir) -> TileSet {
    match dir {
        Dir::Up => tiles >> ROW,
        Dir::Right => tiles << 1,
        Dir::Down => tiles << ROW,
        Dir::Left => tiles >> 1,
    }
}

pub fn beside(tiles: TileSet) -> TileSet {
    tiles >> ROW | tiles << 1 | tiles << ROW | tiles >> 1
}

/// Each tile as a set of its own.
pub fn each(mut tiles: TileSet) -> impl Iterator<Item = TileSet> {
    std::iter::from_fn(move || {
        let lowest = tiles & tiles.wrapping_neg();
        tiles ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

pub fn count(tiles: TileSet) -> usize {
    tiles.count_ones() as usize
}

/// One tile at random; none from an empty set.
pub fn any_of(tiles: TileSet, rng: &mut SeededRng) -> TileSet {
    each(tiles).nth(rng.below(count(tiles))).unwrap_or(0)
}

pub fn is_connected(tiles: TileSet) -> bool {
    let mut reached = each(tiles).next().unwrap_or(0);
    while beside(reached) & tiles & !reached != 0 {
        reached |= beside(reached) & tiles;
    }
    reached == tiles
}

/// The corners in the outline of these tiles. Two tiles that touch only at a point look worst, and count four.
pub fn corners(tiles: TileSet) -> usize {
    let right = shift(tiles, Dir::Right);
    let down = shift(tiles, Dir::Down);
    let both = shift(right, Dir::Down);
    count(tiles ^ right ^ down ^ both) + 4 * count(!(tiles ^ both) & !(right ^ down) & (tiles ^ right))
}

pub fn position(tile: TileSet) -> Pos {
    let bit = tile.trailing_zeros() as usize;
    Pos::new(bit / ROW, bit % ROW)
}

pub fn tile_at(pos: Pos) -> TileSet {
    1 << (usize::from(pos.row) * ROW + usize::from(pos.col))
}

/// A board that holds this floor, with walls only on the tiles that touch it, and the place of each tile on that board.
pub fn walled(floor: TileSet) -> (Grid<Tile>, impl Fn(TileSet) -> Pos) {
    let places = || each(floor).map(position);
    let first_row = places().map(|pos| pos.row).min().unwrap_or(0);
    let first_col = places().map(|pos| pos.col).min().unwrap_or(0);
    let place =
        move |tile: TileSet| Pos { row: position(tile).row - first_row + 1, col: position(tile).col - first_col + 1 };
    let width = each(floor).map(|tile| usize::from(place(tile).col) + 2).max().unwrap_or(0);
    let height = each(floor).map(|tile| usize::from(place(tile).row) + 2).max().unwrap_or(0);
    let mut tiles = Grid::filled(width, height, Tile::FLOOR);
    for pos in each(floor).map(place) {
        for dir in Dir::ALL {
            tiles[pos.step(dir)] = Tile::WALL;
            tiles[pos.step(dir).step(dir.clockwise())] = Tile::WALL;
        }
    }
    each(floor).for_each(|tile| tiles[place(tile)] = Tile::FLOOR);
    (tiles, place)
}
