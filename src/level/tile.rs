//! One tile of a room: its ground, the mark on that ground, and the piece that stands on it.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    Floor,
    Wall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Home,
}

/// A thing that can be pushed. The avatar is no piece: a room keeps his position apart from its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Box,
}

/// The three parts are packed in one byte, because a collection may hold 64 million tiles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile(u8);

const GROUND_BITS: u8 = 0b0000_0111;
const MARK_BITS: u8 = 0b0001_1000;
const PIECE_BITS: u8 = 0b1110_0000;
const MARK_SHIFT: u32 = MARK_BITS.trailing_zeros();
const PIECE_SHIFT: u32 = PIECE_BITS.trailing_zeros();

impl Tile {
    pub const FLOOR: Tile = Tile(0);
    pub const WALL: Tile = Tile::FLOOR.with_ground(Ground::Wall);
    pub const HOME: Tile = Tile::FLOOR.with_mark(Some(Mark::Home));
    pub const BOX: Tile = Tile::FLOOR.with_box();
    pub const BOX_ON_HOME: Tile = Tile::HOME.with_box();

    pub const fn ground(self) -> Ground {
        match self.0 & GROUND_BITS {
            0 => Ground::Floor,
            _ => Ground::Wall,
        }
    }

    pub const fn with_ground(self, ground: Ground) -> Tile {
        let code: u8 = match ground {
            Ground::Floor => 0,
            Ground::Wall => 1,
        };
        Tile(self.0 & !GROUND_BITS | code)
    }

    pub const fn mark(self) -> Option<Mark> {
        match (self.0 & MARK_BITS) >> MARK_SHIFT {
            0 => None,
            _ => Some(Mark::Home),
        }
    }

    pub const fn with_mark(self, mark: Option<Mark>) -> Tile {
        let code: u8 = match mark {
            None => 0,
            Some(Mark::Home) => 1,
        };
        Tile(self.0 & !MARK_BITS | code << MARK_SHIFT)
    }

    pub const fn piece(self) -> Option<Piece> {
        match self.0 >> PIECE_SHIFT {
            0 => None,
            _ => Some(Piece::Box),
        }
    }

    pub const fn with_piece(self, piece: Option<Piece>) -> Tile {
        let code: u8 = match piece {
            None => 0,
            Some(Piece::Box) => 1,
        };
        Tile(self.0 & !PIECE_BITS | code << PIECE_SHIFT)
    }

    /// All three parts, for a match that the compiler checks when a part gains a kind.
    pub const fn parts(self) -> (Ground, Option<Mark>, Option<Piece>) {
        (self.ground(), self.mark(), self.piece())
    }

    pub fn has_box(self) -> bool {
        self.piece() == Some(Piece::Box)
    }

    pub fn is_home(self) -> bool {
        self.mark() == Some(Mark::Home)
    }

    /// Whether the avatar can enter.
    pub fn is_free(self) -> bool {
        match self.parts() {
            (Ground::Floor, None | Some(Mark::Home), None) => true,
            (Ground::Wall, ..) | (.., Some(_)) => false,
        }
    }

    pub const fn with_box(self) -> Tile {
        self.with_piece(Some(Piece::Box))
    }

    pub const fn without_box(self) -> Tile {
        self.with_piece(None)
    }

    /// The tile's character in Sokoban text. Level ids are hashed from these, so they never change.
    pub fn sokoban_symbol(self) -> char {
        match self.parts() {
            (Ground::Wall, ..) => '#',
            (Ground::Floor, None, None) => ' ',
            (Ground::Floor, Some(Mark::Home), None) => '.',
            (Ground::Floor, None, Some(Piece::Box)) => '$',
            (Ground::Floor, Some(Mark::Home), Some(Piece::Box)) => '*',
        }
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts().fmt(f)
    }
}
