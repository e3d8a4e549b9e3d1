//! One square of a draft in any game, and the brushes that paint it.

use crate::grid::Dir;
use crate::level::{Game, Ground, Mark, Piece, Tile, WarpTile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Push(Tile),
    Avatar {
        on_home: bool,
    },
    Warp(WarpTile),
    /// A maze's room, with a wall or none in each direction.
    Room([bool; 4]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Wall,
    Box,
    Home,
    Avatar,
    Warp(WarpTile),
    /// Bare floor or ice.
    Eraser,
}

impl Brush {
    /// In the order of the number keys. A maze has sides in place of tiles, and so no brushes.
    pub fn palette(game: Game) -> &'static [Brush] {
        match game {
            Game::Mover | Game::Classic => &[Brush::Wall, Brush::Box, Brush::Home, Brush::Avatar, Brush::Eraser],
            Game::Warp => &[
                Brush::Warp(WarpTile::Box),
                Brush::Warp(WarpTile::Choice),
                Brush::Warp(WarpTile::Arrow(Dir::Up)),
                Brush::Warp(WarpTile::Arrow(Dir::Right)),
                Brush::Warp(WarpTile::Arrow(Dir::Down)),
                Brush::Warp(WarpTile::Arrow(Dir::Left)),
                Brush::Warp(WarpTile::Start),
                Brush::Warp(WarpTile::Finish),
                Brush::Eraser,
            ],
            Game::Maze => &[],
        }
    }

    /// Whether a board has only one of these, so that painting it moves it.
    pub fn is_unique(self) -> bool {
        matches!(self, Brush::Avatar | Brush::Warp(WarpTile::Start | WarpTile::Finish))
    }
}

impl Cell {
    pub(super) fn blank(game: Game) -> Cell {
        match game {
            Game::Mover | Game::Classic => Cell::Push(Tile::FLOOR),
            Game::Warp => Cell::Warp(WarpTile::Ice),
            Game::Maze => Cell::Room([false; 4]),
        }
    }

    /// In a push game, the tile without the avatar.
    pub fn tile(self) -> Option<Tile> {
        match self {
            Cell::Push(tile) => Some(tile),
            Cell::Avatar { on_home } => Some(if on_home { Tile::HOME } else { Tile::FLOOR }),
            _ => None,
        }
    }

    /// The topmost thing here, which a drag would pick up.
    pub fn piece(self) -> Option<Brush> {
        match self {
            Cell::Warp(WarpTile::Ice) | Cell::Room(_) => None,
            Cell::Push(tile) => match tile.parts() {
                (.., Some(Piece::Box)) => Some(Brush::Box),
                (_, Some(Mark::Home), None) => Some(Brush::Home),
                (Ground::Wall, None, None) => Some(Brush::Wall),
                (Ground::Floor, None, None) => None,
            },
            Cell::Avatar { .. } => Some(Brush::Avatar),
            Cell::Warp(tile) => Some(Brush::Warp(tile)),
        }
    }

    pub(super) fn without_piece(self) -> Cell {
        match self {
            Cell::Push(Tile::BOX_ON_HOME) | Cell::Avatar { on_home: true } => Cell::Push(Tile::HOME),
            other => other.painted(Brush::Eraser),
        }
    }

    /// A home and what stands on it keep each other. Another game's brush does nothing.
    pub(super) fn painted(self, brush: Brush) -> Cell {
        match (brush, self, self.tile()) {
            (Brush::Warp(tile), Cell::Warp(_), _) => Cell::Warp(tile),
            (Brush::Eraser, Cell::Warp(_), _) => Cell::Warp(WarpTile::Ice),
            (Brush::Warp(_), ..) | (.., None) => self,
            (Brush::Eraser, ..) => Cell::Push(Tile::FLOOR),
            (Brush::Wall, ..) => Cell::Push(Tile::WALL),
            (Brush::Box, _, Some(tile)) => Cell::Push(tile.with_box()),
            (Brush::Avatar, _, Some(tile)) => Cell::Avatar { on_home: tile.is_home() },
            (Brush::Home, Cell::Avatar { .. }, _) => Cell::Avatar { on_home: true },
            (Brush::Home, _, Some(tile)) => Cell::Push(if tile.has_box() { Tile::BOX_ON_HOME } else { Tile::HOME }),
        }
    }

    /// The cell on a board whose directions have all been changed by `turn`.
    pub(super) fn turned(self, turn: impl Fn(Dir) -> Dir) -> Cell {
        match self {
            Cell::Warp(WarpTile::Arrow(dir)) => Cell::Warp(WarpTile::Arrow(turn(dir))),
            Cell::Room(walls) => {
                let mut turned = [false; 4];
                Dir::ALL.into_iter().for_each(|dir| turned[turn(dir) as usize] = walls[dir as usize]);
                Cell::Room(turned)
            }
            other => other,
        }
    }
}
