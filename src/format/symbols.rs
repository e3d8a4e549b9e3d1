//! How one tile of a push board is read and written: as a cell of a room, and as a character of Sokoban text.

use crate::level::{Ground, Mark, Piece, Tile};

/// A tile, and whether the avatar stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawnTile {
    pub tile: Tile,
    pub has_avatar: bool,
}

/// Every character that `from_room_cell` reads, in upper case. Rooms are told from other text by these.
pub const ROOM_ALPHABET: &str = "XBHA*+O.-_";
/// What an error suggests in place of an unknown tile.
pub const ROOM_HINT: &str = "X, B, H, A or a space";
pub const SOKOBAN_HINT: &str = "#, $, ., *, @, + or a space";

impl DrawnTile {
    /// Reads a cell that is neither empty nor a space.
    pub fn from_room_cell(text: &str) -> Option<DrawnTile> {
        let (tile, has_avatar) = match text {
            "X" | "x" => (Tile::WALL, false),
            "B" | "b" => (Tile::BOX, false),
            "H" | "h" => (Tile::HOME, false),
            "*" | "O" | "o" => (Tile::BOX_ON_HOME, false),
            "." | "-" | "_" => (Tile::FLOOR, false),
            "A" | "a" => (Tile::FLOOR, true),
            "+" => (Tile::HOME, true),
            _ => return None,
        };
        Some(DrawnTile { tile, has_avatar })
    }

    pub fn room_cell(self) -> &'static str {
        match self.tile.parts() {
            (Ground::Wall, ..) => "X",
            (Ground::Floor, None, None) if self.has_avatar => "A",
            (Ground::Floor, None, None) => " ",
            (Ground::Floor, Some(Mark::Home), None) if self.has_avatar => "+",
            (Ground::Floor, Some(Mark::Home), None) => "H",
            (Ground::Floor, None, Some(Piece::Box)) => "B",
            (Ground::Floor, Some(Mark::Home), Some(Piece::Box)) => "*",
        }
    }

    pub fn from_sokoban(byte: u8) -> Option<DrawnTile> {
        let (tile, has_avatar) = match byte {
            b'#' | b'W' => (Tile::WALL, false),
            b' ' | b'\t' | b'-' | b'_' => (Tile::FLOOR, false),
            b'.' => (Tile::HOME, false),
            b'$' | b'b' => (Tile::BOX, false),
            b'*' | b'B' => (Tile::BOX_ON_HOME, false),
            b'@' | b'p' => (Tile::FLOOR, true),
            b'+' | b'P' => (Tile::HOME, true),
            _ => return None,
        };
        Some(DrawnTile { tile, has_avatar })
    }

    pub fn sokoban(self) -> char {
        match (self.has_avatar, self.tile.is_home()) {
            (true, true) => '+',
            (true, false) => '@',
            (false, _) => self.tile.sokoban_symbol(),
        }
    }
}
