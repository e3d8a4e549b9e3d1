//! One tile of a room: its ground, the mark on that ground, and the piece that stands on it.

use std::fmt;

use crate::grid::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    Floor,
    Wall,
    Ice,
    /// What a rug lays. It plays as floor.
    Carpet,
    Arrow(Dir),
}

impl Ground {
    /// The way that a thing goes on after entering this ground going `dir`. `None` if it stops here.
    pub fn onward(self, dir: Dir) -> Option<Dir> {
        match self {
            Ground::Floor | Ground::Carpet | Ground::Wall => None,
            Ground::Ice => Some(dir),
            Ground::Arrow(turn) => Some(turn),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Home,
    /// An open hole. It blocks all but a box, which fills it.
    Hole,
    /// It plays as plain floor.
    FilledHole,
}

/// What a parcel unpacks into when it locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Label {
    Wardrobe,
    Rug,
    Fridge,
    Treadmill,
}

impl Label {
    pub const ALL: [Label; 4] = [Label::Wardrobe, Label::Rug, Label::Fridge, Label::Treadmill];

    pub fn key(self) -> &'static str {
        match self {
            Label::Wardrobe => "wardrobe",
            Label::Rug => "rug",
            Label::Fridge => "fridge",
            Label::Treadmill => "treadmill",
        }
    }

    /// What becomes of a tile of its line, which runs toward `dir`.
    pub fn laid_on(self, tile: Tile, dir: Dir) -> Tile {
        let ground = match (self, tile.mark()) {
            (Label::Wardrobe, _)
            | (Label::Fridge, Some(Mark::Hole))
            | (Label::Treadmill, Some(Mark::Home | Mark::Hole)) => return tile,
            (Label::Rug, _) => Ground::Carpet,
            (Label::Fridge, _) => Ground::Ice,
            (Label::Treadmill, _) => Ground::Arrow(dir),
        };
        tile.with_ground(ground).with_mark(tile.is_home().then_some(Mark::Home))
    }
}

/// A thing that can be pushed. The avatar is no piece: a room keeps his position apart from its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// A box with a label is a *parcel*.
    Box(Option<Label>),
    /// Half a sofa, and the way to its other half.
    Sofa(Dir),
}

impl Piece {
    pub const BOX: Piece = Piece::Box(None);

    /// Parcels are boxes too.
    pub fn is_box(self) -> bool {
        matches!(self, Piece::Box(_))
    }

    pub fn label(self) -> Option<Label> {
        match self {
            Piece::Box(label) => label,
            Piece::Sofa(_) => None,
        }
    }
}

/// What a room may have beyond walls, boxes and homes. A room with none is *plain*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Element {
    Ice,
    Arrow,
    Hole,
    Sofa,
    Carpet,
    Parcel(Label),
}

impl Element {
    pub const ALL: [Element; 9] = [
        Element::Ice,
        Element::Arrow,
        Element::Hole,
        Element::Sofa,
        Element::Carpet,
        Element::Parcel(Label::Wardrobe),
        Element::Parcel(Label::Rug),
        Element::Parcel(Label::Fridge),
        Element::Parcel(Label::Treadmill),
    ];

    /// What selects it in a message.
    pub fn key(self) -> &'static str {
        match self {
            Element::Ice => "ice",
            Element::Arrow => "arrows",
            Element::Hole => "holes",
            Element::Sofa => "sofas",
            Element::Carpet => "carpet",
            Element::Parcel(Label::Wardrobe) => "wardrobes",
            Element::Parcel(Label::Rug) => "rugs",
            Element::Parcel(Label::Fridge) => "fridges",
            Element::Parcel(Label::Treadmill) => "treadmills",
        }
    }
}

/// Parts that cannot share a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileFault {
    OnWall,
    HomeOnArrow,
    HoleOnSlipperyGround,
    HoleInCarpet,
    PieceOnHole,
    RugOnHome,
}

/// The three parts are packed in two bytes, because a collection may hold 64 million tiles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile(u16);

const GROUND_BITS: u16 = 0x000f;
const MARK_BITS: u16 = 0x00f0;
const PIECE_BITS: u16 = 0xff00;

impl Tile {
    pub const FLOOR: Tile = Tile(0);
    pub const WALL: Tile = Tile::FLOOR.with_ground(Ground::Wall);
    pub const HOME: Tile = Tile::FLOOR.with_mark(Some(Mark::Home));
    pub const BOX: Tile = Tile::FLOOR.with_box();
    pub const BOX_ON_HOME: Tile = Tile::HOME.with_box();

    /// A plain tile as reverse play has it: a box for a home, and a home for a box.
    pub fn reversed(self) -> Tile {
        match self {
            Tile::BOX => Tile::HOME,
            Tile::HOME => Tile::BOX,
            other => other,
        }
    }

    const fn code(self, bits: u16) -> u16 {
        (self.0 & bits) >> bits.trailing_zeros()
    }

    const fn with_code(self, bits: u16, code: u16) -> Tile {
        Tile(self.0 & !bits | code << bits.trailing_zeros())
    }

    pub const fn ground(self) -> Ground {
        match self.code(GROUND_BITS) {
            0 => Ground::Floor,
            1 => Ground::Wall,
            2 => Ground::Ice,
            3 => Ground::Carpet,
            code @ 4..=7 => Ground::Arrow(Dir::ALL[code as usize - 4]),
            _ => panic!("no ground has this code"),
        }
    }

    pub const fn with_ground(self, ground: Ground) -> Tile {
        let code: u16 = match ground {
            Ground::Floor => 0,
            Ground::Wall => 1,
            Ground::Ice => 2,
            Ground::Carpet => 3,
            Ground::Arrow(dir) => 4 + dir as u16,
        };
        self.with_code(GROUND_BITS, code)
    }

    pub const fn mark(self) -> Option<Mark> {
        match self.code(MARK_BITS) {
            0 => None,
            1 => Some(Mark::Home),
            2 => Some(Mark::Hole),
            3 => Some(Mark::FilledHole),
            _ => panic!("no mark has this code"),
        }
    }

    pub const fn with_mark(self, mark: Option<Mark>) -> Tile {
        let code: u16 = match mark {
            None => 0,
            Some(Mark::Home) => 1,
            Some(Mark::Hole) => 2,
            Some(Mark::FilledHole) => 3,
        };
        self.with_code(MARK_BITS, code)
    }

    pub const fn piece(self) -> Option<Piece> {
        match self.code(PIECE_BITS) {
            0 => None,
            1 => Some(Piece::BOX),
            code @ 4..=7 => Some(Piece::Sofa(Dir::ALL[code as usize - 4])),
            code @ 8..=11 => Some(Piece::Box(Some(Label::ALL[code as usize - 8]))),
            _ => panic!("no piece has this code"),
        }
    }

    pub const fn with_piece(self, piece: Option<Piece>) -> Tile {
        let code: u16 = match piece {
            None => 0,
            Some(Piece::BOX) => 1,
            Some(Piece::Box(Some(label))) => 8 + label as u16,
            Some(Piece::Sofa(dir)) => 4 + dir as u16,
        };
        self.with_code(PIECE_BITS, code)
    }

    /// All three parts, for a match that the compiler checks when a part gains a kind.
    pub const fn parts(self) -> (Ground, Option<Mark>, Option<Piece>) {
        (self.ground(), self.mark(), self.piece())
    }

    pub fn has_box(self) -> bool {
        self.piece().is_some_and(Piece::is_box)
    }

    pub fn label(self) -> Option<Label> {
        self.piece()?.label()
    }

    pub fn is_home(self) -> bool {
        self.with_mark(Some(Mark::Home)) == self
    }

    pub fn has_wardrobe(self) -> bool {
        self.with_piece(Some(Piece::Box(Some(Label::Wardrobe)))) == self
    }

    pub fn is_locked_wardrobe(self) -> bool {
        self.has_wardrobe() && self.is_home()
    }

    /// A filled hole holds a box, and carpet was a rug. Either serves for the one box that a room must have.
    pub fn shows_a_delivery(self) -> bool {
        self.mark() == Some(Mark::FilledHole) || self.ground() == Ground::Carpet
    }

    /// Whether a room with this tile has no Classic rules.
    pub fn needs_the_lock(self) -> bool {
        self.label().is_some() || self.ground() == Ground::Carpet
    }

    pub fn is_open_hole(self) -> bool {
        self.with_mark(Some(Mark::Hole)) == self
    }

    /// Whether the avatar or a sofa can enter.
    pub fn is_free(self) -> bool {
        self.takes_box() && !self.is_open_hole()
    }

    /// A lost letter may lie under a box, but not where the avatar could never stand.
    pub fn can_hold_letter(self) -> bool {
        self.without_box().is_free()
    }

    /// Whether a box can enter.
    pub fn takes_box(self) -> bool {
        self.with_ground(Ground::Wall) != self && self.with_piece(None) == self
    }

    pub const fn with_box(self) -> Tile {
        self.with_piece(Some(Piece::BOX))
    }

    pub const fn without_box(self) -> Tile {
        self.with_piece(None)
    }

    pub fn has(self, element: Element) -> bool {
        self.without(element) != self
    }

    /// The tile with plain floor in place of this element, or a plain box in place of a parcel.
    pub fn without(self, element: Element) -> Tile {
        match (element, self.parts()) {
            (Element::Parcel(label), _) if self.label() == Some(label) => self.with_box(),
            (Element::Ice, (Ground::Ice, ..))
            | (Element::Arrow, (Ground::Arrow(_), ..))
            | (Element::Carpet, (Ground::Carpet, ..)) => self.with_ground(Ground::Floor),
            (Element::Hole, (_, Some(Mark::Hole | Mark::FilledHole), _)) => self.with_mark(None),
            (Element::Sofa, (.., Some(Piece::Sofa(_)))) => self.with_piece(None),
            _ => self,
        }
    }

    pub fn fault(self) -> Option<TileFault> {
        match self.parts() {
            (Ground::Wall, ..) if self != Tile::WALL => Some(TileFault::OnWall),
            (Ground::Arrow(_), Some(Mark::Home), _) => Some(TileFault::HomeOnArrow),
            (Ground::Ice | Ground::Arrow(_), Some(Mark::Hole | Mark::FilledHole), _) => {
                Some(TileFault::HoleOnSlipperyGround)
            }
            (Ground::Carpet, Some(Mark::Hole | Mark::FilledHole), _) => Some(TileFault::HoleInCarpet),
            (_, Some(Mark::Home), Some(Piece::Box(Some(Label::Rug)))) => Some(TileFault::RugOnHome),
            (_, Some(Mark::Hole), Some(_)) => Some(TileFault::PieceOnHole),
            _ => None,
        }
    }

    /// The character of a plain tile in Sokoban text. Any other tile has none.
    pub fn sokoban_symbol(self) -> Option<char> {
        match self {
            Tile::WALL => Some('#'),
            Tile::FLOOR => Some(' '),
            Tile::HOME => Some('.'),
            Tile::BOX => Some('$'),
            Tile::BOX_ON_HOME => Some('*'),
            _ => None,
        }
    }

    /// What a level's id is hashed from, so neither these bytes nor the codes of the parts may ever change.
    pub(super) fn push_id_bytes(self, bytes: &mut Vec<u8>) {
        let codes = [GROUND_BITS, MARK_BITS, PIECE_BITS].map(|bits| self.code(bits) as u8);
        match (self.sokoban_symbol(), codes) {
            (Some(symbol), _) => bytes.push(symbol as u8),
            (None, [ground @ ..8, mark @ ..4, piece @ ..8]) => bytes.extend([b'\\', ground | mark << 3 | piece << 5]),
            (None, [ground, mark, piece]) => bytes.extend([b'/', ground, mark, piece]),
        }
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts().fmt(f)
    }
}
