//! The figures beside a maze.

use crate::app::games::interface::{Count, Scoreboard};
use crate::level::{Maze, room_name};
use crate::session::Session;
use crate::wording::say;

pub fn scoreboard(session: &Session, maze: &Maze) -> Scoreboard {
    let (room, bumps) = (room_name(session.position().player()), session.aids().bumps);
    let room = Count { value: room, label: say!("count-room"), is_highlighted: false };
    Scoreboard {
        counts: vec![Count::of(bumps, say!("count-bumps", count = bumps)), room],
        status: if maze.has_clues() { say!("status-clue-maze") } else { say!("status-maze") },
        progress: None,
    }
}
