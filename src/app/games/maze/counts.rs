//! The figures beside a maze.

use crate::app::games::interface::{Count, Scoreboard};
use crate::level::{Maze, room_name};
use crate::rules::explorer;
use crate::session::Session;
use crate::words::count;

pub fn scoreboard(session: &Session, par: Option<u64>, star: Option<&str>) -> Scoreboard {
    let room = Count { value: room_name(session.position().player()), label: "room", is_highlighted: false };
    let par = par.map_or(String::new(), |par| format!("Par {par} with a map. "));
    Scoreboard {
        counts: vec![Count::of(session.aids().bumps, "bump", "bumps"), room],
        status: star.map_or(String::new(), |star| format!("{par}Star: {star}")),
        progress: None,
    }
}

pub fn star_condition(maze: &Maze) -> Option<String> {
    if maze.has_clues() {
        return Some("no bumps".to_owned());
    }
    explorer::mark(maze).map(|(steps, bumps)| format!("at most {}, {}", count(steps, "move"), count(bumps, "bump")))
}
