//! The board of the two push games.

use super::tile::{Element, Piece, Tile, TileFault};
use crate::grid::{Grid, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    /// A box on a home is locked there.
    Mover,
    /// Sokoban.
    Classic,
}

impl Rules {
    /// Whether homes lock what is delivered to them.
    pub fn has_lock(self) -> bool {
        match self {
            Rules::Mover => true,
            Rules::Classic => false,
        }
    }

    /// The lock rule: whether a box that comes to rest on this tile stays there for good. A sofa needs two such tiles.
    pub fn locks_on(self, tile: Tile) -> bool {
        self.has_lock() && tile.is_home()
    }

    pub fn key(self) -> &'static str {
        match self {
            Rules::Mover => "mover",
            Rules::Classic => "classic",
        }
    }

    pub fn other(self) -> Rules {
        match self {
            Rules::Mover => Rules::Classic,
            Rules::Classic => Rules::Mover,
        }
    }
}

/// The format that a room came in. Its saves use the same one, and only Sokoban text has scenery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dialect {
    Room,
    Sokoban,
}

impl Dialect {
    pub fn default_rules(self) -> Rules {
        match self {
            Dialect::Room => Rules::Mover,
            Dialect::Sokoban => Rules::Classic,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomFault {
    /// The avatar is off the board, or on a wall, an open hole or a piece.
    AvatarMisplaced,
    BadTile(Pos, TileFault),
    /// Half a sofa whose other half is missing.
    HalfSofa(Pos),
    ThirdWardrobe,
    NoBox,
    /// Each sofa half counts as a box, and each open hole as a home.
    TooFewHomes {
        boxes: usize,
        homes: usize,
    },
}

/// Why a board cannot be played in reverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoReverse {
    NoBoxes,
    Elements,
    Lock,
    SpareHomes,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Room {
    tiles: Grid<Tile>,
    avatar: Pos,
    rules: Rules,
    dialect: Dialect,
    is_plain: bool,
    is_reversed: bool,
    has_spare_homes: bool,
    boxes: u32,
    loose_boxes: u32,
}

impl Room {
    pub fn new(tiles: Grid<Tile>, avatar: Pos, rules: Rules, dialect: Dialect) -> Result<Room, RoomFault> {
        if !tiles.get(avatar).is_some_and(|tile| tile.is_free()) {
            return Err(RoomFault::AvatarMisplaced);
        }
        let is_plain = tiles.cells().iter().all(|tile| tile.sokoban_symbol().is_some());
        if !is_plain {
            check_elements(&tiles)?;
        }
        // Sokoban text has no way to write the elements.
        let dialect = if is_plain { dialect } else { Dialect::Room };
        let mut room = Room {
            tiles,
            avatar,
            rules,
            dialect,
            is_plain,
            is_reversed: false,
            has_spare_homes: false,
            boxes: 0,
            loose_boxes: 0,
        };
        if !room.has_both_rules() {
            room.rules = Rules::Mover;
        }
        let in_play = room.in_play();
        let mut homes: usize = 0;
        for (tile, _) in room.tiles.cells().iter().zip(in_play.cells()).filter(|(_, counts)| **counts) {
            room.boxes += u32::from(tile.piece().is_some());
            room.loose_boxes += u32::from(tile.piece().is_some() && !tile.is_home());
            homes += usize::from(tile.is_home() || tile.is_open_hole());
        }
        match room.boxes() {
            0 if !room.tiles.cells().iter().any(|tile| tile.shows_a_delivery()) => Err(RoomFault::NoBox),
            boxes if boxes > homes => Err(RoomFault::TooFewHomes { boxes, homes }),
            boxes => Ok(Room { has_spare_homes: homes > boxes, ..room }),
        }
    }

    /// The tiles at the start.
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    pub fn avatar(&self) -> Pos {
        self.avatar
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// Whether it has more homes and open holes than `boxes`, scenery aside.
    pub fn has_spare_homes(&self) -> bool {
        self.has_spare_homes
    }

    /// How many boxes and sofa halves count toward the win.
    pub fn boxes(&self) -> usize {
        self.boxes as usize
    }

    /// How many of those start off a home.
    pub fn loose_boxes(&self) -> usize {
        self.loose_boxes as usize
    }

    /// Whether it has no `Element`.
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    pub fn has(&self, element: Element) -> bool {
        !self.is_plain && self.tiles.cells().iter().any(|tile| tile.has(element))
    }

    pub fn elements(&self) -> impl Iterator<Item = Element> {
        Element::ALL.into_iter().filter(|&element| self.has(element))
    }

    pub fn has_parcels(&self) -> bool {
        !self.is_plain && self.tiles.cells().iter().any(|tile| tile.label().is_some())
    }

    pub fn can_hold_letter(&self, pos: Pos) -> bool {
        pos != self.avatar && self.tiles.get(pos).is_some_and(|tile| tile.can_hold_letter())
    }

    /// A parcel unpacks as it locks, so a room with parcels or carpet has no Classic rules.
    pub fn has_both_rules(&self) -> bool {
        self.is_plain || !self.tiles.cells().iter().any(|tile| tile.needs_the_lock())
    }

    /// The room with `Tile::without` this element. `None` if that leaves no box, or too few homes.
    pub fn without(&self, element: Element) -> Option<Room> {
        let tiles = Grid::from_fn(self.tiles.width(), self.tiles.height(), |pos| self.tiles[pos].without(element));
        Room::new(tiles, self.avatar, self.rules, self.dialect).ok()
    }

    /// Unchanged unless it `has_both_rules`.
    pub fn with_rules(&self, rules: Rules) -> Room {
        Room { rules: if self.has_both_rules() { rules } else { self.rules }, ..self.clone() }
    }

    /// The room to play in reverse, whose boxes and homes have changed places, or of such a room the forward one.
    /// The mover keeps his tile, even under a box.
    pub fn reversed(&self) -> Result<Room, NoReverse> {
        if !self.is_plain {
            return Err(NoReverse::Elements);
        }
        if self.has_spare_homes {
            return Err(NoReverse::SpareHomes);
        }
        if self.rules.has_lock() {
            return Err(NoReverse::Lock);
        }
        let in_play = self.in_play();
        let tile = |pos: Pos| if in_play[pos] { self.tiles[pos].reversed() } else { self.tiles[pos] };
        let tiles = Grid::from_fn(self.tiles.width(), self.tiles.height(), tile);
        Ok(Room { tiles, is_reversed: !self.is_reversed, ..*self })
    }

    pub fn is_reversed(&self) -> bool {
        self.is_reversed
    }

    /// See `tiles_inside`.
    pub fn inside(&self) -> Grid<bool> {
        tiles_inside(&self.tiles, self.avatar)
    }

    /// The tiles whose boxes and homes count. What stands on the others is scenery.
    pub fn in_play(&self) -> Grid<bool> {
        match self.dialect {
            Dialect::Room => Grid::filled(self.tiles.width(), self.tiles.height(), true),
            Dialect::Sokoban => self.inside(),
        }
    }
}

/// The tiles that no wall parts from the avatar, or in a room with wardrobes from any home, where he might come out.
pub fn tiles_inside(tiles: &Grid<Tile>, avatar: Pos) -> Grid<bool> {
    let mut starts = vec![avatar];
    if tiles.cells().iter().any(|tile| tile.has_wardrobe()) {
        starts.extend(tiles.positions().filter(|&pos| tiles[pos].is_home()));
    }
    tiles.flood_from(starts, |&tile| tile != Tile::WALL)
}

fn check_elements(tiles: &Grid<Tile>) -> Result<(), RoomFault> {
    for (pos, tile) in tiles.iter() {
        if let Some(fault) = tile.fault() {
            return Err(RoomFault::BadTile(pos, fault));
        }
        if let Some(Piece::Sofa(other)) = tile.piece()
            && tiles.get(pos.step(other)).and_then(|tile| tile.piece()) != Some(Piece::Sofa(other.opposite()))
        {
            return Err(RoomFault::HalfSofa(pos));
        }
    }
    let wardrobes = tiles.cells().iter().filter(|tile| tile.has_wardrobe()).count();
    if wardrobes > 2 { Err(RoomFault::ThirdWardrobe) } else { Ok(()) }
}
