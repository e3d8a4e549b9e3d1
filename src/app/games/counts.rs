//! The figures beside a board.

use super::interface::{Count, Scoreboard};
use super::{maze, push, warp};
use crate::level::Board;
use crate::rules::Position;
use crate::session::Session;

/// `star` is what `star_condition` gave for this level.
pub fn scoreboard(session: &Session, par: Option<u64>, star: Option<&str>) -> Scoreboard {
    let mut scoreboard = match session.position() {
        Position::Push(state) => push::counts::scoreboard(&session.level().board, state, par),
        Position::Warp(..) => warp::counts::scoreboard(par),
        Position::Maze(..) => maze::counts::scoreboard(session, star),
    };
    scoreboard.counts.insert(0, Count::of(session.moves(), "move", "moves"));
    scoreboard
}

/// What earns the gold star, in words, where that is not par.
pub fn star_condition(board: &Board) -> Option<String> {
    match board {
        Board::Push(_) | Board::Warp(_) => None,
        Board::Maze(maze) => maze::counts::star_condition(maze),
    }
}
