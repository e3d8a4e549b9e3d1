//! The figures beside a room.

use crate::app::games::interface::{Count, Scoreboard};
use crate::level::Board;
use crate::rules::push::PushState;
use crate::words::count;

pub fn scoreboard(start: &Board, state: &PushState, par: Option<u64>) -> Scoreboard {
    let boxes = match start {
        Board::Push(room) => room.boxes(),
        Board::Warp(_) | Board::Maze(_) => 0,
    };
    let home = boxes - state.loose_boxes();
    Scoreboard {
        counts: vec![Count::of(state.pushes() as u64, "push", "pushes"), Count::par(par)],
        status: format!("{home} of {} home", count(boxes, "box")),
        progress: Some((home, boxes)),
    }
}
