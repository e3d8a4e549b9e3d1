//! The board of the two push games.

use super::tile::Tile;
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

    /// The lock rule: whether a box that comes to rest on this tile stays there for good.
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
    /// The avatar is off the board, or on a wall or a box.
    AvatarMisplaced,
    NoBox,
    TooFewHomes {
        boxes: usize,
        homes: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Room {
    tiles: Grid<Tile>,
    avatar: Pos,
    rules: Rules,
    dialect: Dialect,
    boxes: u32,
    loose_boxes: u32,
}

impl Room {
    pub fn new(tiles: Grid<Tile>, avatar: Pos, rules: Rules, dialect: Dialect) -> Result<Room, RoomFault> {
        if !tiles.get(avatar).is_some_and(|tile| tile.is_free()) {
            return Err(RoomFault::AvatarMisplaced);
        }
        let mut room = Room { tiles, avatar, rules, dialect, boxes: 0, loose_boxes: 0 };
        let in_play = room.in_play();
        let mut homes: usize = 0;
        for (tile, _) in room.tiles.cells().iter().zip(in_play.cells()).filter(|(_, counts)| **counts) {
            room.boxes += u32::from(tile.has_box());
            room.loose_boxes += u32::from(*tile == Tile::BOX);
            homes += usize::from(tile.is_home());
        }
        match room.boxes() {
            0 => Err(RoomFault::NoBox),
            boxes if boxes > homes => Err(RoomFault::TooFewHomes { boxes, homes }),
            _ => Ok(room),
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

    /// How many boxes count toward the win.
    pub fn boxes(&self) -> usize {
        self.boxes as usize
    }

    /// How many of those start off a home.
    pub fn loose_boxes(&self) -> usize {
        self.loose_boxes as usize
    }

    pub fn with_rules(&self, rules: Rules) -> Room {
        Room { rules, ..self.clone() }
    }

    /// The tiles that no wall parts from the avatar.
    pub fn inside(&self) -> Grid<bool> {
        self.tiles.flood(self.avatar, |&tile| tile != Tile::WALL)
    }

    /// The tiles whose boxes and homes count. What stands on the others is scenery.
    pub fn in_play(&self) -> Grid<bool> {
        match self.dialect {
            Dialect::Room => Grid::filled(self.tiles.width(), self.tiles.height(), true),
            Dialect::Sokoban => self.inside(),
        }
    }
}
