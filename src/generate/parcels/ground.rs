//! The part of a room that only a delivery changes, in bitboards, and how things move over it.

use crate::generate::tiles::{TileSet, shift};
use crate::grid::Dir;
use crate::level::Label;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ParcelGround {
    /// Every tile but the walls and the locked boxes.
    pub floor: TileSet,
    /// Those that are still empty.
    pub homes: TileSet,
    pub holes: TileSet,
    /// The locked ones.
    pub wardrobes: TileSet,
    pub ice: TileSet,
    /// The arrows that point each way.
    pub belts: [TileSet; 4],
}

impl ParcelGround {
    /// The tiles that things enter when they leave these.
    #[inline]
    pub fn ahead(&self, tiles: TileSet, dir: Dir) -> TileSet {
        let next = shift(tiles, dir);
        let exits = match next & self.wardrobes {
            0 => 0,
            _ if self.wardrobes.is_power_of_two() => 0,
            both if both == self.wardrobes => both,
            one => one ^ self.wardrobes,
        };
        (next | shift(exits, dir)) & self.floor
    }

    pub fn slippery(&self) -> TileSet {
        self.belts.iter().fold(self.ice, |all, belts| all | belts)
    }

    /// Where things that have entered these tiles come to rest, by the way that they are then going. They can enter
    /// only what is `open`. An endless slide rests nowhere.
    pub fn rests(&self, entered: TileSet, dir: Dir, open: TileSet) -> [TileSet; 4] {
        let (mut rests, mut seen, mut going) = ([0; 4], [0; 4], [0; 4]);
        going[dir as usize] = entered;
        while let Some(dir) = Dir::ALL.into_iter().find(|&dir| going[dir as usize] != 0) {
            let entered = std::mem::take(&mut going[dir as usize]) & !seen[dir as usize];
            seen[dir as usize] |= entered;
            rests[dir as usize] |= entered & !self.slippery();
            for onward in Dir::ALL {
                let sliding = entered & (self.belts[onward as usize] | if onward == dir { self.ice } else { 0 });
                if sliding != 0 {
                    let next = self.ahead(sliding, onward) & open;
                    going[onward as usize] |= next;
                    rests[dir as usize] |= sliding & !self.ahead(next, onward.opposite());
                }
            }
        }
        rests
    }

    /// The ground after a box that was going `dir` has come to rest on a home or in a hole.
    pub fn after_delivery(mut self, label: Option<Label>, target: TileSet, dir: Dir) -> ParcelGround {
        if self.holes & target != 0 {
            return ParcelGround { holes: self.holes ^ target, ..self };
        }
        let ahead = std::iter::successors(Some(target), |&tile| Some(self.ahead(tile, dir))).skip(1);
        let line = ahead.take_while(|&tile| tile & !target != 0).fold(0, |line, tile| line | tile);
        self.homes ^= target;
        self.floor ^= target;
        match label {
            None => {}
            Some(Label::Wardrobe) => self.wardrobes |= target,
            Some(Label::Rug) => {
                self.floor |= target;
                self.holes &= !line;
                self.clear(line);
            }
            Some(Label::Fridge) => self.ice |= self.clear(line & !self.holes),
            Some(Label::Treadmill) => self.belts[dir as usize] |= self.clear(line & !self.holes & !self.homes),
        }
        self.clear(target);
        self
    }

    /// Takes the ice and the belts off these tiles, and gives the tiles back.
    fn clear(&mut self, tiles: TileSet) -> TileSet {
        self.ice &= !tiles;
        self.belts = self.belts.map(|belts| belts & !tiles);
        tiles
    }

    /// A box on any other tile is lost. A wardrobe counts as floor and as a target, and a belt, if the room has or may
    /// get one, might take a box anywhere.
    pub fn live_tiles(&self, has_belts: bool) -> TileSet {
        let open = self.floor | self.wardrobes;
        let pushed_to = |ends: TileSet| {
            Dir::ALL.into_iter().fold(0, |from, dir| from | open & shift(ends, dir) & shift(open, dir.opposite()))
        };
        let mut live = self.homes | self.holes | self.wardrobes | if has_belts { pushed_to(open) } else { 0 };
        while pushed_to(live) & !live != 0 {
            live |= pushed_to(live);
        }
        live
    }
}
