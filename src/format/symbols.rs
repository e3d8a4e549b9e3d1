//! How one tile of a push board is read and written: as a cell of a room, and as a character of Sokoban text.

use std::borrow::Cow;

use super::problem::Cause;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Ground, Label, Mark, Piece, Tile, TileFault, WarpTile};

/// A tile, and whether the avatar stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawnTile {
    /// A sofa half that was just read does not point to its other half yet: `sofas::paired` turns it.
    pub tile: Tile,
    pub has_avatar: bool,
    /// The number after a sofa half's `L`.
    pub sofa_number: Option<u32>,
}

/// The cells of a plain room, in upper case. A room with no separators is told from other text by these.
pub const ROOM_ALPHABET: &str = "XBHA*+O.-_";

/// Each tile as a room's file has it, with the sofas numbered in reading order.
pub fn room_cells(tiles: &Grid<Tile>, avatar: Pos) -> Grid<Cow<'static, str>> {
    let mut first_halves: Vec<Pos> = Vec::new();
    Grid::from_fn(tiles.width(), tiles.height(), |pos| {
        let sofa_number = match tiles[pos].piece() {
            Some(Piece::Sofa(other)) => {
                let index = first_halves.binary_search(&pos.step(other)).unwrap_or_else(|_| {
                    first_halves.push(pos);
                    first_halves.len() - 1
                });
                Some(index as u32 + 1)
            }
            Some(Piece::Box(_)) | None => None,
        };
        DrawnTile { tile: tiles[pos], has_avatar: pos == avatar, sofa_number }.room_cell()
    })
}

pub fn fault_cause(fault: TileFault) -> Cause {
    match fault {
        TileFault::OnWall => Cause::OnWall,
        TileFault::HomeOnArrow => Cause::HomeOnArrow,
        TileFault::HoleOnSlipperyGround => Cause::HoleOnSlipperyGround,
        TileFault::HoleInCarpet => Cause::HoleInCarpet,
        TileFault::RugOnHome => Cause::RugOnHome,
        TileFault::PieceOnHole => Cause::PieceOnHole,
    }
}

/// The letter that follows a parcel's `B` or `*`.
fn label_letter(label: Label) -> &'static str {
    match label {
        Label::Wardrobe => "W",
        Label::Rug => "R",
        Label::Fridge => "F",
        Label::Treadmill => "T",
    }
}

pub fn label_with_letter(letter: &str) -> Option<Label> {
    Label::ALL.into_iter().find(|&label| label_letter(label).eq_ignore_ascii_case(letter))
}

impl DrawnTile {
    pub const fn of(tile: Tile) -> DrawnTile {
        DrawnTile { tile, has_avatar: false, sofa_number: None }
    }

    /// Reads a cell that is neither empty nor a space: its ground, its mark and its piece, in that order.
    pub fn from_room_cell(text: &str) -> Option<DrawnTile> {
        let first = |text: &str| text.chars().next().map(|c| c.to_ascii_uppercase());
        let (ground, rest) = match first(text)? {
            'X' => return (text.len() == 1).then_some(DrawnTile::of(Tile::WALL)),
            '.' | '-' | '_' => return (text.len() == 1).then_some(DrawnTile::of(Tile::FLOOR)),
            'I' => (Ground::Ice, &text[1..]),
            'R' => (Ground::Carpet, &text[1..]),
            other => match WarpTile::from_symbol(other) {
                Some(WarpTile::Arrow(dir)) => (Ground::Arrow(dir), &text[1..]),
                _ => (Ground::Floor, text),
            },
        };
        let (mark, rest) = match rest {
            "O" | "o" => (Some(Mark::Home), "B"),
            "+" => (Some(Mark::Home), "A"),
            _ => match first(rest) {
                Some('*') => (Some(Mark::Home), rest),
                Some('H') => (Some(Mark::Home), &rest[1..]),
                Some('U') => (Some(Mark::Hole), &rest[1..]),
                Some('P') => (Some(Mark::FilledHole), &rest[1..]),
                _ => (None, rest),
            },
        };
        let bare = DrawnTile::of(Tile::FLOOR.with_ground(ground).with_mark(mark));
        let sofa = DrawnTile::of(bare.tile.with_piece(Some(Piece::Sofa(Dir::Up))));
        match rest {
            "" => Some(bare),
            "A" | "a" => Some(DrawnTile { has_avatar: true, ..bare }),
            _ if let Some(letter) = rest.strip_prefix(['B', 'b', '*']) => {
                let label = if letter.is_empty() { None } else { Some(label_with_letter(letter)?) };
                let is_doubled = rest.starts_with('*') && text.contains(['H', 'h', 'U', 'u', 'P', 'p']);
                (!is_doubled).then_some(DrawnTile::of(bare.tile.with_piece(Some(Piece::Box(label)))))
            }
            "L" | "l" => Some(sofa),
            _ => {
                let digits = rest.strip_prefix(['L', 'l']).filter(|digits| !digits.starts_with('+'))?;
                Some(DrawnTile { sofa_number: Some(digits.parse().ok()?), ..sofa })
            }
        }
    }

    /// Whether a plain room could have it.
    pub fn is_plain(self) -> bool {
        self.tile.sokoban_symbol().is_some()
    }

    pub fn fault(self) -> Option<TileFault> {
        self.tile.fault().or((self.has_avatar && self.tile.is_open_hole()).then_some(TileFault::PieceOnHole))
    }

    fn room_cell(self) -> Cow<'static, str> {
        let mark = match self.tile.mark() {
            None => "",
            Some(Mark::Home) => "H",
            Some(Mark::Hole) => "U",
            Some(Mark::FilledHole) => "P",
        };
        let on_ground: Cow<str> = match (self.tile.piece(), self.has_avatar, mark) {
            (None, false, _) => mark.into(),
            (None, true, "") => "A".into(),
            (None, true, "H") => "+".into(),
            (None, true, _) => format!("{mark}A").into(),
            (Some(Piece::BOX), _, "") => "B".into(),
            (Some(Piece::Box(label)), _, "H") => format!("*{}", label.map_or("", label_letter)).into(),
            (Some(Piece::Box(label)), ..) => format!("{mark}B{}", label.map_or("", label_letter)).into(),
            (Some(Piece::Sofa(_)), ..) => format!("{mark}L{}", self.sofa_number.unwrap_or(1)).into(),
        };
        match self.tile.ground() {
            Ground::Wall => "X".into(),
            Ground::Floor if on_ground.is_empty() => " ".into(),
            Ground::Floor => on_ground,
            Ground::Ice => format!("I{on_ground}").into(),
            Ground::Carpet => format!("R{on_ground}").into(),
            Ground::Arrow(dir) => format!("{}{on_ground}", WarpTile::Arrow(dir).symbol()).into(),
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
        Some(DrawnTile { has_avatar, ..DrawnTile::of(tile) })
    }

    /// For a tile of a plain room. Any other comes out as `?`.
    pub fn sokoban(self) -> char {
        match (self.has_avatar, self.tile.is_home()) {
            (true, true) => '+',
            (true, false) => '@',
            (false, _) => self.tile.sokoban_symbol().unwrap_or('?'),
        }
    }
}
