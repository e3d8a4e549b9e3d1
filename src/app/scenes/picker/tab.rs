//! The picker's tabs, and the doors in its header that lead to them.

use crate::app::games::guide;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::widgets::stepped;
use crate::campaign::Map;
use crate::level::Game;
use crate::wording::{Worded, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    Map(&'static Map),
    /// Sokoban, files, the editor and new puzzles.
    Workshop,
}

impl Door {
    /// From left to right.
    pub fn all() -> Vec<Door> {
        Map::all().iter().map(Door::Map).chain([Door::Workshop]).collect()
    }

    pub fn label(self) -> String {
        match self {
            Door::Map(map) => map.words(),
            Door::Workshop => say!("picker-workshop"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// Mr. Mover's tab shows a map.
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
            Tab::Game(game) => game.words(),
            Tab::Files => say!("picker-tab-files"),
        }
    }

    /// The door that it lies behind, with this map on show. Warp and Maze have places of their own in the town.
    pub fn door(self, map: &'static Map) -> Option<Door> {
        match self {
            Tab::Game(Game::Mover) => Some(Door::Map(map)),
            Tab::Game(Game::Classic) | Tab::Files => Some(Door::Workshop),
            Tab::Game(Game::Warp | Game::Maze) => None,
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
