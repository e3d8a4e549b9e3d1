//! A room's floor and homes, before the boxes and the avatar are placed.

use crate::generate::random::SeededRng;
use crate::generate::tiles::{TileSet, any_of, beside, count, each, is_connected, walled};
use crate::level::{Dialect, Room, Rules, Tile};

/// Where the boxes stand, with the set of tiles where the avatar may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub boxes: TileSet,
    pub avatar: TileSet,
}

impl Placement {
    pub fn includes(self, other: Placement) -> bool {
        self.boxes == other.boxes && self.avatar & other.avatar != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloorPlan {
    /// All the floor, including the homes.
    pub floor: TileSet,
    pub homes: TileSet,
}

impl FloorPlan {
    pub fn random(area: TileSet, floor_tiles: usize, homes: usize, rng: &mut SeededRng) -> FloorPlan {
        let mut floor_plan = FloorPlan { floor: area, homes: 0 };
        while count(floor_plan.floor) > floor_tiles {
            let floor = floor_plan.floor ^ any_of(floor_plan.floor, rng);
            if is_connected(floor) {
                floor_plan.floor = floor;
            }
        }
        for _ in 0..homes {
            floor_plan.homes |= any_of(floor_plan.bare_floor(), rng);
        }
        floor_plan
    }

    /// A copy with one home or one wall moved. `None` if that cuts the floor in two.
    pub fn mutated(mut self, area: TileSet, rng: &mut SeededRng) -> Option<FloorPlan> {
        if rng.below(3) == 0 {
            self.homes ^= any_of(self.homes, rng) | any_of(self.bare_floor(), rng);
        } else {
            self.floor ^= any_of(self.bare_floor(), rng) | any_of(area & beside(self.floor) & !self.floor, rng);
        }
        is_connected(self.floor).then_some(self)
    }

    /// Walls up the blind alleys that hold none of the `used` tiles.
    pub fn without_unused_dead_ends(mut self, used: TileSet) -> FloorPlan {
        while let Some(dead_end) = each(self.floor & !used).find(|&tile| count(beside(tile) & self.floor) < 2) {
            self.floor ^= dead_end;
        }
        self
    }

    /// The finished room, with walls only on the tiles that touch its floor.
    pub fn into_room(self, start: Placement, rules: Rules) -> Room {
        let (mut tiles, place) = walled(self.floor);
        for (set, tile) in [(self.homes, Tile::HOME), (start.boxes, Tile::BOX)] {
            each(set).for_each(|one| tiles[place(one)] = tile);
        }
        let dialect = match rules {
            Rules::Mover => Dialect::Room,
            Rules::Classic => Dialect::Sokoban,
        };
        Room::new(tiles, place(start.avatar), rules, dialect).expect("a start has a home for each box")
    }

    fn bare_floor(self) -> TileSet {
        self.floor & !self.homes
    }
}
