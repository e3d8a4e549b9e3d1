//! Each game's goal and rules, in the words that the player reads.

use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Theme};
use crate::generate::Kind;
use crate::level::{Board, Game};

pub type Legend = &'static [(Sprite, &'static str)];

pub fn kind_of(board: &Board) -> Kind {
    match board {
        Board::Maze(maze) if maze.has_clues() => Kind::ClueMaze,
        _ => plain_kind(board.game()),
    }
}

pub fn plain_kind(game: Game) -> Kind {
    match game {
        Game::Mover => Kind::Mover,
        Game::Classic => Kind::Classic,
        Game::Warp => Kind::Warp,
        Game::Maze => Kind::Maze,
    }
}

pub fn floor(kind: Kind, theme: &Theme) -> Color {
    match kind.game() {
        Game::Mover | Game::Classic => theme.floor[0],
        Game::Warp => theme.ice[0],
        Game::Maze => theme.wood[0],
    }
}

/// For the menu.
pub fn goal(game: Game) -> &'static str {
    match game {
        Game::Mover => "Push every box home. Once it is home, it stays.",
        Game::Classic => "Push every box home. Classic Sokoban: no lock.",
        Game::Warp => "Slide over ice and arrows to reach the flag.",
        Game::Maze => "Lead the mouse to the cheese, past hidden walls.",
    }
}

/// For a window with no room for the legend.
pub fn rules_in_a_line(kind: Kind) -> &'static str {
    match kind {
        Kind::Mover => "Move with the arrows. Push every box to a home, where it locks. No pulling.",
        Kind::Classic => "Move with the arrows. Push every box to a home. No pulling, and no lock.",
        Kind::Warp => "Arrow keys slide you to the flag. Arrows turn you; rings, boxes and edges stop you.",
        Kind::Maze => "Arrow keys lead the mouse to the cheese. Walls are hidden until you bump them.",
        Kind::ClueMaze => "Reach the cheese with no bump. Numbers count hidden walls. Click a side to mark it.",
    }
}

pub fn legend(kind: Kind) -> Legend {
    const PUSH: (Sprite, &str) = (Sprite::Box, "Push one box at a time. There is no pulling.");
    const HOME: (Sprite, &str) = (Sprite::Home, "Bring every box to a home.");
    const CHEESE: (Sprite, &str) = (Sprite::Cheese, "Lead the mouse to the cheese.");
    match kind {
        Kind::Mover => &[PUSH, HOME, (Sprite::Locked, "A box on a home is locked there for good.")],
        Kind::Classic => &[PUSH, HOME, (Sprite::BoxHome, "A box on a home can still be pushed on.")],
        Kind::Warp => &[
            (Sprite::Finish, "Finish: slide onto it to win."),
            (Sprite::Start, "Start: you slide over it, as over plain ice."),
            (Sprite::Arrow, "Arrow: turns your slide."),
            (Sprite::Choice, "Choice: stops you, to pick a new way."),
            (Sprite::Block, "Box: stops your slide."),
        ],
        Kind::Maze => &[CHEESE, (Sprite::MazeWall, "Walls are hidden until you bump into them.")],
        Kind::ClueMaze => &[
            (Sprite::Cheese, "Reach the cheese with no bump, by reasoning."),
            (Sprite::Clue, "A number counts its room's hidden inner walls."),
            (Sprite::MazeMarks, "Click a side to mark it: wall, open, or neither."),
        ],
    }
}
