//! The figures beside a maze.

use crate::app::games::interface::{Count, Scoreboard};
use crate::level::{Maze, room_name};
use crate::session::Session;

pub fn scoreboard(session: &Session, star: Option<&str>) -> Scoreboard {
    let room = Count { value: room_name(session.position().player()), label: "room", is_highlighted: false };
    Scoreboard {
        counts: vec![Count::of(session.aids().bumps, "bump", "bumps"), room],
        status: star.map_or(String::new(), |star| format!("Gold: {star}")),
        progress: None,
    }
}

pub fn star_condition(maze: &Maze) -> Option<String> {
    Some(if maze.has_clues() { "no bumps" } else { "no wasted move" }.to_owned())
}
