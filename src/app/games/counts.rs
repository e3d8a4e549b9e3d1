//! The figures beside a board.

use super::interface::{Count, Scoreboard};
use super::{maze, push, warp};
use crate::rules::Position;
use crate::session::Session;
use crate::wording::say;

pub fn scoreboard(session: &Session, par: Option<u64>) -> Scoreboard {
    let mut scoreboard = match session.position() {
        Position::Push(state) => push::counts::scoreboard(&session.level().board, state, par),
        Position::Warp(..) => warp::counts::scoreboard(par),
        Position::Maze(maze, ..) => maze::counts::scoreboard(session, maze),
    };
    scoreboard.counts.insert(0, Count::of(session.moves(), say!("count-moves", count = session.moves())));
    scoreboard
}

/// Such as "1 of 2 boxes home". `None` in a game with nothing to bring home.
pub fn progress_in_words(session: &Session) -> Option<String> {
    let scoreboard = scoreboard(session, None);
    scoreboard.progress.map(|_| scoreboard.status)
}
