//! The names of games, elements and brushes, what a draft lacks, and why no puzzle was made.

use super::by_name::worded_by_name;
use super::{Worded, in_a_row, say};
use crate::draft::{Brush, Lack};
use crate::generate::{GenerateError, Kind};
use crate::level::{Element, Game, Ground, Mark, Piece, WarpTile};

worded_by_name!(GenerateError, "generate");
worded_by_name!(Lack, "lack");

impl Worded for [Lack] {
    fn words(&self) -> String {
        in_a_row(self.iter().map(Lack::words))
    }
}

impl Worded for Game {
    fn words(&self) -> String {
        match self {
            Game::Mover => say!("game-mover"),
            Game::Classic => say!("game-classic"),
            Game::Warp => say!("game-warp"),
            Game::Maze => say!("game-maze"),
        }
    }
}

impl Worded for Kind {
    fn words(&self) -> String {
        match self {
            Kind::Mover | Kind::Classic | Kind::Warp | Kind::Maze => self.game().words(),
            Kind::House => say!("kind-house"),
            Kind::Parcels => say!("kind-parcels"),
            Kind::ClueMaze => say!("kind-clue-maze"),
        }
    }
}

impl Worded for Element {
    fn words(&self) -> String {
        match self {
            Element::Ice => say!("element-ice"),
            Element::Arrow => say!("element-arrows"),
            Element::Hole => say!("element-holes"),
            Element::Sofa => say!("element-sofas"),
            Element::Carpet => say!("element-carpet"),
            Element::Parcel(label) => say!("element-parcels", label = label.key()),
        }
    }
}

impl Worded for Brush {
    fn words(&self) -> String {
        match self {
            Brush::Ground(Ground::Floor) => say!("brush-floor"),
            Brush::Ground(Ground::Wall) => say!("brush-wall"),
            Brush::Ground(Ground::Ice) | Brush::Warp(WarpTile::Ice) => say!("brush-ice"),
            Brush::Ground(Ground::Arrow(_)) => say!("brush-arrow"),
            Brush::Ground(Ground::Carpet) => say!("brush-carpet"),
            Brush::Mark(Mark::Home) => say!("brush-home"),
            Brush::Mark(Mark::Hole) => say!("brush-hole"),
            Brush::Mark(Mark::FilledHole) => say!("brush-filled-hole"),
            Brush::Piece(Piece::Box(Some(label))) => say!("brush-parcel", label = label.key()),
            Brush::Letter => say!("brush-letter"),
            Brush::Piece(Piece::BOX) | Brush::Warp(WarpTile::Box) => say!("brush-box"),
            Brush::Piece(Piece::Sofa(_)) => say!("brush-sofa"),
            Brush::Avatar => say!("brush-mover"),
            Brush::Warp(WarpTile::Arrow(dir)) => say!("brush-warp-arrow", dir),
            Brush::Warp(WarpTile::Choice) => say!("brush-choice"),
            Brush::Warp(WarpTile::Start) => say!("brush-start"),
            Brush::Warp(WarpTile::Finish) => say!("brush-finish"),
            Brush::Eraser => say!("brush-eraser"),
        }
    }
}
