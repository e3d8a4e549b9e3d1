//! Each game's goal and rules, in the words that the player reads.

pub use super::interface::{GameGuide, Legend};
use super::{maze, push, warp};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Theme};
use crate::generate::Kind;
use crate::level::{Board, Element, Game};
use crate::rules::Position;
use crate::words::sentence;

pub fn of(kind: Kind) -> &'static GameGuide {
    match kind {
        Kind::Mover | Kind::House => &push::guide::MOVER,
        Kind::Classic => &push::guide::CLASSIC,
        Kind::Warp => &warp::guide::WARP,
        Kind::Maze => &maze::guide::PLAIN,
        Kind::ClueMaze => &maze::guide::WITH_CLUES,
    }
}

pub fn kind_of(board: &Board) -> Kind {
    match board {
        Board::Maze(maze) if maze.has_clues() => Kind::ClueMaze,
        Board::Push(room) if !room.is_plain() && room.rules().has_lock() => Kind::House,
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

/// What a kind of puzzle is, where its name does not tell.
pub fn explanation(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::House => Some("A Mr. Mover room with ice, arrows, a hole or a sofa."),
        Kind::Mover | Kind::Classic | Kind::Warp | Kind::Maze | Kind::ClueMaze => None,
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

fn elements(board: &Board) -> Vec<Element> {
    match board {
        Board::Push(room) => room.elements().collect(),
        Board::Warp(_) | Board::Maze(_) => Vec::new(),
    }
}

/// The game's legend, and after it a line for each element that this board has, or in a plain room for spare homes.
pub fn legend_of(board: &Board) -> Vec<(Sprite, &'static str)> {
    let added = elements(board).into_iter().map(|element| push::guide::of_element(element).0);
    let has_spare_homes = matches!(board, Board::Push(room) if room.is_plain() && room.has_spare_homes());
    let spare = has_spare_homes.then_some(push::guide::SPARE_HOME);
    legend(kind_of(board)).iter().copied().chain(added).chain(spare).collect()
}

/// For a window with no room for the legend. A room's elements take the place of the game's own rules.
pub fn rules_in_a_line(board: &Board) -> String {
    match elements(board).into_iter().map(push::guide::of_element).collect::<Vec<_>>()[..] {
        [] => of(kind_of(board)).rules_in_a_line.to_owned(),
        [((_, line), _)] => line.to_owned(),
        ref several => sentence(&several.iter().map(|&(_, brief)| brief).collect::<Vec<&str>>().join(", ")),
    }
}

/// What Shift with an arrow does.
pub fn shift_label(position: &Position, kind: Kind) -> Option<&'static str> {
    match position {
        Position::Push(state) if push::gestures::has_slides(state) => Some("Preview"),
        Position::Push(_) | Position::Warp(..) | Position::Maze(..) => of(kind).shift_label,
    }
}
