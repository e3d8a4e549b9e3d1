//! A room's floor and homes, before the boxes and the avatar are placed.

use super::search::Stand;
use super::tiles::{Tiles, any_of, beside, count, each, is_connected, position};
use crate::generate::dice::Dice;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Dialect, Room, Rules, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Homes included.
    pub floor: Tiles,
    pub homes: Tiles,
}

impl Layout {
    pub fn random(area: Tiles, floor_tiles: usize, homes: usize, dice: &mut Dice) -> Layout {
        let mut layout = Layout { floor: area, homes: 0 };
        while count(layout.floor) > floor_tiles {
            let floor = layout.floor ^ any_of(layout.floor, dice);
            if is_connected(floor) {
                layout.floor = floor;
            }
        }
        for _ in 0..homes {
            layout.homes |= any_of(layout.bare_floor(), dice);
        }
        layout
    }

    /// The same with a home or a wall moved. `None` if that cuts the floor in two.
    pub fn varied(mut self, area: Tiles, dice: &mut Dice) -> Option<Layout> {
        if dice.below(3) == 0 {
            self.homes ^= any_of(self.homes, dice) | any_of(self.bare_floor(), dice);
        } else {
            self.floor ^= any_of(self.bare_floor(), dice) | any_of(area & beside(self.floor) & !self.floor, dice);
        }
        is_connected(self.floor).then_some(self)
    }

    /// Walls up the blind alleys that hold none of the `used` tiles.
    pub fn without_idle_nooks(mut self, used: Tiles) -> Layout {
        while let Some(nook) = each(self.floor & !used).find(|&tile| count(beside(tile) & self.floor) < 2) {
            self.floor ^= nook;
        }
        self
    }

    /// The room with a wall round its floor, and no wall that touches none of it.
    pub fn furnish(self, start: Stand, rules: Rules) -> Room {
        let places = || each(self.floor).map(position);
        let first_row = places().map(|pos| pos.row).min().unwrap_or(0);
        let first_col = places().map(|pos| pos.col).min().unwrap_or(0);
        let place =
            |tile: Tiles| Pos { row: position(tile).row - first_row + 1, col: position(tile).col - first_col + 1 };
        let width = each(self.floor).map(|tile| usize::from(place(tile).col) + 2).max().unwrap_or(0);
        let height = each(self.floor).map(|tile| usize::from(place(tile).row) + 2).max().unwrap_or(0);
        let mut tiles = Grid::filled(width, height, Tile::FLOOR);
        for pos in each(self.floor).map(place) {
            for dir in Dir::ALL {
                tiles[pos.step(dir)] = Tile::WALL;
                tiles[pos.step(dir).step(dir.clockwise())] = Tile::WALL;
            }
        }
        for (set, tile) in [(self.floor, Tile::FLOOR), (self.homes, Tile::HOME), (start.boxes, Tile::BOX)] {
            each(set).for_each(|one| tiles[place(one)] = tile);
        }
        let dialect = if rules == Rules::Mover { Dialect::Room } else { Dialect::Sokoban };
        Room::new(tiles, place(start.avatar), rules, dialect).expect("a start has a home for each box")
    }

    fn bare_floor(self) -> Tiles {
        self.floor & !self.homes
    }
}
