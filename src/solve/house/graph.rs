//! The tiles that play can still touch, numbered, with their neighbours.

use crate::grid::{Dir, Grid, Pos};
use crate::level::{Ground, Tile};
use crate::rules::push::PushState;

/// The tiles that no wall or locked piece parts from the avatar. One more number, `outside`, stands for all others.
pub struct TileGraph {
    places: Vec<Pos>,
    numbers: Grid<u32>,
    neighbours: Vec<[u32; 4]>,
    /// Each tile with no piece on it. The last is a wall, for `outside`.
    bare: Vec<Tile>,
}

impl TileGraph {
    pub fn new(state: &PushState) -> TileGraph {
        let tiles = state.tiles();
        let is_open = |pos: Pos| tiles[pos].ground() != Ground::Wall && !state.is_locked(pos);
        let reached = Grid::from_fn(tiles.width(), tiles.height(), is_open).flood(state.avatar(), |&open| open);
        let places: Vec<Pos> = tiles.positions().filter(|&pos| reached[pos]).collect();
        let outside = places.len() as u32;
        let mut numbers = Grid::filled(tiles.width(), tiles.height(), outside);
        (0..).zip(&places).for_each(|(number, &pos)| numbers[pos] = number);
        let around = |pos: &Pos| Dir::ALL.map(|dir| *numbers.get(pos.step(dir)).unwrap_or(&outside));
        TileGraph {
            neighbours: places.iter().map(around).chain([[outside; 4]]).collect(),
            bare: places.iter().map(|&pos| tiles[pos].with_piece(None)).chain([Tile::WALL]).collect(),
            places,
            numbers,
        }
    }

    /// How many tiles there are.
    pub fn size(&self) -> usize {
        self.places.len()
    }

    /// The width and height of the whole board together, which no two tiles are as far apart as.
    pub fn span(&self) -> usize {
        self.numbers.width() + self.numbers.height()
    }

    pub fn outside(&self) -> usize {
        self.places.len()
    }

    pub fn pos(&self, tile: usize) -> Pos {
        self.places[tile]
    }

    pub fn number(&self, pos: Pos) -> usize {
        self.numbers[pos] as usize
    }

    pub fn next(&self, tile: usize, dir: Dir) -> usize {
        self.neighbours[tile][dir as usize] as usize
    }

    pub fn bare(&self) -> &[Tile] {
        &self.bare
    }
}
