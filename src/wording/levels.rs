//! The names of games and elements, what a draft lacks, and why no puzzle was made.

use super::by_name::worded_by_name;
use super::{Worded, in_a_row, say};
use crate::draft::Lack;
use crate::generate::{GenerateError, Kind};
use crate::level::{Element, Game};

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
        }
    }
}
