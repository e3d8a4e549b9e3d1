//! The tiles that play can still touch, numbered, with their neighbours.

use crate::grid::{Dir, Grid, Pos};
use crate::level::{Ground, Label, Tile};
use crate::rules::push::PushState;

/// The tiles that no wall or locked piece parts from the avatar, or from a locked wardrobe that is or may become a door.
/// One more number, `outside`, stands for all others.
pub struct TileGraph {
    places: Vec<Pos>,
    numbers: Grid<u32>,
    /// They lead through open wardrobes.
    neighbours: Vec<[u32; 4]>,
    /// Each tile with no piece on it, but for a wardrobe that has locked there. The last is a wall, for `outside`.
    bare: Vec<Tile>,
    /// The tiles that can be reached with no wardrobe's help.
    near: Grid<bool>,
    locked_wardrobes: Vec<Pos>,
}

/// The locked wardrobes of a room that has two wardrobes. A thing may come out beside them.
pub fn doorways(state: &PushState) -> Vec<Pos> {
    let tiles = state.tiles();
    let wardrobes = Vec::from_iter(tiles.positions().filter(|&pos| tiles[pos].label() == Some(Label::Wardrobe)));
    wardrobes.iter().copied().filter(|&pos| wardrobes.len() == 2 && tiles[pos].is_home()).collect()
}

impl TileGraph {
    pub fn new(state: &PushState) -> TileGraph {
        let tiles = state.tiles();
        let is_open = |pos: Pos| tiles[pos].ground() != Ground::Wall && !state.is_locked(pos);
        let open = Grid::from_fn(tiles.width(), tiles.height(), is_open);
        let reached = open.flood_from([vec![state.avatar()], doorways(state)].concat(), |&open| open);
        let places: Vec<Pos> = tiles.positions().filter(|&pos| reached[pos] && open[pos]).collect();
        TileGraph::of_places(state, places, open.flood(state.avatar(), |&open| open))
    }

    /// The same numbers, for the room after a parcel has changed it.
    pub fn changed_to(&self, state: &PushState) -> TileGraph {
        TileGraph::of_places(state, self.places.clone(), self.near.clone())
    }

    fn of_places(state: &PushState, places: Vec<Pos>, near: Grid<bool>) -> TileGraph {
        let tiles = state.tiles();
        let outside = places.len() as u32;
        let mut numbers = Grid::filled(tiles.width(), tiles.height(), outside);
        (0..).zip(&places).for_each(|(number, &pos)| numbers[pos] = number);
        let bare = |&pos: &Pos| if tiles[pos].is_locked_wardrobe() { tiles[pos] } else { tiles[pos].with_piece(None) };
        let bare: Vec<Tile> = places.iter().map(bare).chain([Tile::WALL]).collect();
        let entered = |pos: Pos| numbers.get(pos).copied().filter(|&number| bare[number as usize].takes_box());
        let around = |&pos: &Pos| Dir::ALL.map(|dir| entered(state.ahead(pos, dir)).unwrap_or(outside));
        TileGraph {
            neighbours: places.iter().map(around).chain([[outside; 4]]).collect(),
            locked_wardrobes: tiles.positions().filter(|&pos| tiles[pos].is_locked_wardrobe()).collect(),
            bare,
            places,
            numbers,
            near,
        }
    }

    /// How many tiles there are.
    pub fn size(&self) -> usize {
        self.places.len()
    }

    /// How many tiles the whole board has.
    pub fn area(&self) -> usize {
        self.numbers.cells().len()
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

    /// The tile that lies next to a place, whatever stands there.
    pub fn beside(&self, pos: Pos, dir: Dir) -> usize {
        self.numbers.get(pos.step(dir)).map_or(self.outside(), |&number| number as usize)
    }

    pub fn bare(&self) -> &[Tile] {
        &self.bare
    }

    pub fn is_near(&self, tile: usize) -> bool {
        self.near[self.places[tile]]
    }

    pub fn locked_wardrobes(&self) -> &[Pos] {
        &self.locked_wardrobes
    }
}
