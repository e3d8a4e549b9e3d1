//! A bitboard in one word: a set of tiles in eight rows of eight bits. The last column stays empty, so that a shift
//! never runs from one row into the next.

use crate::generate::random::SeededRng;
use crate::grid::{Dir, Pos};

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

pub fn position(tile: TileSet) -> Pos {
    let bit = tile.trailing_zeros() as usize;
    Pos::new(bit / ROW, bit % ROW)
}
