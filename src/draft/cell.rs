//! One square of a draft in any game, and the brushes that paint it.

use crate::grid::Dir;
use crate::level::{Game, Ground, Label, Mark, Piece, Tile, WarpTile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Push {
        tile: Tile,
        has_avatar: bool,
    },
    Warp(WarpTile),
    /// A maze's room, with a wall or none in each direction.
    Maze([bool; 4]),
}

/// In a room, a brush sets one part of the tile and keeps the others where they can go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Ground(Ground),
    Mark(Mark),
    /// A sofa's brush paints both halves.
    Piece(Piece),
    Avatar,
    /// The lost letter, which lies on a tile and is no part of it.
    Letter,
    Warp(WarpTile),
    /// Bare floor or ice.
    Eraser,
}

impl Brush {
    pub const WALL: Brush = Brush::Ground(Ground::Wall);
    pub const HOME: Brush = Brush::Mark(Mark::Home);
    pub const BOX: Brush = Brush::Piece(Piece::BOX);
    pub const ICE: Brush = Brush::Ground(Ground::Ice);
    pub const CARPET: Brush = Brush::Ground(Ground::Carpet);
    pub const HOLE: Brush = Brush::Mark(Mark::Hole);
    pub const FILLED_HOLE: Brush = Brush::Mark(Mark::FilledHole);

    pub const fn arrow(dir: Dir) -> Brush {
        Brush::Ground(Ground::Arrow(dir))
    }

    pub const fn parcel(label: Label) -> Brush {
        Brush::Piece(Piece::Box(Some(label)))
    }

    /// The sofa that reaches this way from the painted tile.
    pub const fn sofa(other: Dir) -> Brush {
        Brush::Piece(Piece::Sofa(other))
    }

    /// Whether a board has only one of these, so that painting it moves it.
    pub fn is_unique(self) -> bool {
        matches!(self, Brush::Avatar | Brush::Letter | Brush::Warp(WarpTile::Start | WarpTile::Finish))
    }
}

impl Cell {
    pub(super) const fn of_tile(tile: Tile) -> Cell {
        Cell::Push { tile, has_avatar: false }
    }

    pub(super) fn blank(game: Game) -> Cell {
        match game {
            Game::Mover | Game::Classic => Cell::of_tile(Tile::FLOOR),
            Game::Warp => Cell::Warp(WarpTile::Ice),
            Game::Maze => Cell::Maze([false; 4]),
        }
    }

    /// In a push game, the tile without the avatar.
    pub fn tile(self) -> Option<Tile> {
        match self {
            Cell::Push { tile, .. } => Some(tile),
            Cell::Warp(_) | Cell::Maze(_) => None,
        }
    }

    /// The brush of the topmost thing here, which a drag would pick up.
    pub fn top_brush(self) -> Option<Brush> {
        match self {
            Cell::Push { has_avatar: true, .. } => Some(Brush::Avatar),
            Cell::Push { tile, .. } => match tile.parts() {
                (.., Some(piece)) => Some(Brush::Piece(piece)),
                (_, Some(mark), None) => Some(Brush::Mark(mark)),
                (Ground::Floor, None, None) => None,
                (ground, None, None) => Some(Brush::Ground(ground)),
            },
            Cell::Warp(WarpTile::Ice) | Cell::Maze(_) => None,
            Cell::Warp(tile) => Some(Brush::Warp(tile)),
        }
    }

    /// The way to the other half, if half a sofa stands here.
    pub(super) fn sofa(self) -> Option<Dir> {
        match self.tile()?.piece()? {
            Piece::Sofa(other) => Some(other),
            Piece::Box(_) => None,
        }
    }

    /// Whether a piece, the avatar, the start or the finish could be put here with nothing lost.
    pub(super) fn is_vacant(self) -> bool {
        match self {
            Cell::Push { tile, has_avatar } => tile.is_free() && !has_avatar,
            Cell::Warp(_) | Cell::Maze(_) => self.top_brush().is_none(),
        }
    }

    pub(super) fn can_hold_letter(self) -> bool {
        matches!(self, Cell::Push { tile, has_avatar: false } if tile.can_hold_letter())
    }

    /// The cell without its topmost thing.
    pub(super) fn without_top(self) -> Cell {
        match (self.tile(), self.top_brush()) {
            (Some(tile), Some(Brush::Avatar | Brush::Piece(_))) => Cell::of_tile(tile.with_piece(None)),
            (Some(tile), Some(Brush::Mark(_))) => Cell::of_tile(tile.with_mark(None)),
            _ => self.painted(Brush::Eraser),
        }
    }

    /// Another game's brush does nothing.
    pub(super) fn painted(self, brush: Brush) -> Cell {
        match (self, brush) {
            (Cell::Push { tile, has_avatar }, _) => painted_tile(tile, has_avatar, brush),
            (Cell::Warp(_), Brush::Warp(tile)) => Cell::Warp(tile),
            (Cell::Warp(_), Brush::Eraser) => Cell::Warp(WarpTile::Ice),
            (Cell::Warp(_) | Cell::Maze(_), _) => self,
        }
    }

    /// The cell on a board whose directions have all been changed by `turn`.
    pub(super) fn turned(self, turn: impl Fn(Dir) -> Dir) -> Cell {
        match self {
            Cell::Push { tile, has_avatar } => {
                let ground = match tile.ground() {
                    Ground::Arrow(dir) => Ground::Arrow(turn(dir)),
                    ground @ (Ground::Floor | Ground::Wall | Ground::Ice | Ground::Carpet) => ground,
                };
                let piece = tile.piece().map(|piece| match piece {
                    Piece::Sofa(other) => Piece::Sofa(turn(other)),
                    Piece::Box(_) => piece,
                });
                Cell::Push { tile: tile.with_ground(ground).with_piece(piece), has_avatar }
            }
            Cell::Warp(WarpTile::Arrow(dir)) => Cell::Warp(WarpTile::Arrow(turn(dir))),
            Cell::Warp(_) => self,
            Cell::Maze(walls) => {
                let mut turned = [false; 4];
                Dir::ALL.into_iter().for_each(|dir| turned[turn(dir) as usize] = walls[dir as usize]);
                Cell::Maze(turned)
            }
        }
    }
}

/// The brush sets its part of the tile, and takes away the parts that cannot go with it.
fn painted_tile(tile: Tile, has_avatar: bool, brush: Brush) -> Cell {
    let unwalled = match tile.ground() {
        Ground::Wall => Tile::FLOOR,
        Ground::Floor | Ground::Ice | Ground::Carpet | Ground::Arrow(_) => tile,
    };
    let to_stand_on = if tile.is_open_hole() { Tile::FLOOR } else { unwalled };
    let unless_faulty = |wanted: Tile, otherwise: Tile| Cell::Push {
        tile: if wanted.fault().is_none() { wanted } else { otherwise },
        has_avatar,
    };
    match brush {
        Brush::Ground(Ground::Wall) => Cell::of_tile(Tile::WALL),
        Brush::Ground(ground) => unless_faulty(tile.with_ground(ground), tile.with_ground(ground).with_mark(None)),
        Brush::Mark(Mark::Hole) => Cell::of_tile(Tile::FLOOR.with_mark(Some(Mark::Hole))),
        Brush::Mark(mark) => {
            let marked = unwalled.with_mark(Some(mark));
            let is_under_a_rug = mark == Mark::Home && tile.label() == Some(Label::Rug);
            let marked = if is_under_a_rug { marked.without_box() } else { marked };
            unless_faulty(marked, marked.with_ground(Ground::Floor))
        }
        Brush::Piece(piece) if piece.label() == Some(Label::Rug) && tile.is_home() => {
            Cell::of_tile(tile.with_mark(None).with_piece(Some(piece)))
        }
        Brush::Piece(piece) => Cell::of_tile(to_stand_on.with_piece(Some(piece))),
        Brush::Avatar => Cell::Push { tile: to_stand_on.with_piece(None), has_avatar: true },
        Brush::Eraser => Cell::of_tile(Tile::FLOOR),
        Brush::Letter | Brush::Warp(_) => Cell::Push { tile, has_avatar },
    }
}
