//! Each game's goal and rules, in the words that the player reads.

pub use super::interface::{GameGuide, Legend};
use super::{maze, push, warp};
use crate::app::ui::theme::{Color, Theme};
use crate::generate::Kind;
use crate::level::{Board, Game};

pub fn of(kind: Kind) -> &'static GameGuide {
    match kind {
        Kind::Mover => &push::guide::MOVER,
        Kind::Classic => &push::guide::CLASSIC,
        Kind::Warp => &warp::guide::WARP,
        Kind::Maze => &maze::guide::PLAIN,
        Kind::ClueMaze => &maze::guide::WITH_CLUES,
    }
}

pub fn kind_of(board: &Board) -> Kind {
    match board {
        Board::Maze(maze) if maze.has_clues() => Kind::ClueMaze,
        Board::Push(_) | Board::Warp(_) | Board::Maze(_) => plain_kind(board.game()),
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
    (of(kind).floor)(theme)
}

pub fn goal(game: Game) -> &'static str {
    of(plain_kind(game)).goal
}

pub fn legend(kind: Kind) -> Legend {
    of(kind).legend
}
