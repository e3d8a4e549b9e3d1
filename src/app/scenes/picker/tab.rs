//! The picker's tabs.

use crate::app::games::guide;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::widgets::stepped;
use crate::level::Game;
use crate::wording::{Worded, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// Mr. Mover's tab is the town.
    Game(Game),
    Files,
}

impl Tab {
    /// From left to right.
    pub fn all() -> Vec<Tab> {
        Game::ALL.into_iter().map(Tab::Game).chain([Tab::Files]).collect()
    }

    /// The tab `step` places to the right, going round at the ends.
    pub fn stepped(self, step: isize) -> Tab {
        stepped(&Tab::all(), self, step)
    }

    pub fn game(self) -> Option<Game> {
        match self {
            Tab::Game(game) => Some(game),
            Tab::Files => None,
        }
    }

    pub fn label(self) -> String {
        match self {
            Tab::Game(Game::Mover) => say!("picker-tab-town"),
            Tab::Game(game @ (Game::Classic | Game::Warp | Game::Maze)) => game.words(),
            Tab::Files => say!("picker-tab-files"),
        }
    }

    pub fn subtitle(self) -> String {
        match self {
            Tab::Game(Game::Mover) => say!("picker-subtitle-town"),
            Tab::Game(game @ (Game::Classic | Game::Warp | Game::Maze)) => guide::goal(game),
            Tab::Files => say!("picker-subtitle-files"),
        }
    }

    pub fn is_town(self) -> bool {
        match self {
            Tab::Game(Game::Mover) => true,
            Tab::Game(Game::Classic | Game::Warp | Game::Maze) | Tab::Files => false,
        }
    }

    pub fn mascot(self) -> Sprite {
        match self {
            Tab::Game(Game::Mover | Game::Classic | Game::Warp) | Tab::Files => Sprite::MoverFront,
            Tab::Game(Game::Maze) => Sprite::Mouse,
        }
    }
}
