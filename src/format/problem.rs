//! Why a file cannot be read or written.

use std::fmt;
use std::io;

use crate::words::one_line;

/// The cause and what would mend it, with the line where there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

impl Problem {
    pub fn new(cause: impl Into<String>) -> Problem {
        Problem { line: None, cause: cause.into() }
    }

    pub(super) fn at(line: usize, cause: impl Into<String>) -> Problem {
        Problem { line: Some(line), cause: cause.into() }
    }

    pub(super) fn no_level() -> Problem {
        Problem::new("no level found; expected a room, a Warp map, a maze or Sokoban boards, as text")
    }

    pub(super) fn unknown_tile(line: usize, tile: &str, tiles: &str) -> Problem {
        Problem::at(line, format!("{} is not a tile; use {tiles}", quoted(tile)))
    }

    /// `doing` is "read" or "written".
    pub(super) fn from_io(error: &io::Error, doing: &str) -> Problem {
        Problem::new(match error.kind() {
            io::ErrorKind::NotFound => format!("cannot be {doing}: no such file or folder; check the path"),
            _ => format!("cannot be {doing}: {}", one_line(&error.to_string())),
        })
    }

    /// `room.txt line 4: "Q" is not a tile; …`
    pub fn describe(&self, file_name: &str) -> String {
        let joint = if self.line.is_some() { " " } else { ": " };
        one_line(&format!("{file_name}{joint}{self}"))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Problem {}

/// What the player should know about a level that was read all the same.
#[derive(Clone, Debug, Default)]
pub struct ReadWarnings(pub Vec<String>);

impl ReadWarnings {
    pub fn add(&mut self, warning: impl Into<String>) {
        self.0.push(warning.into());
    }

    pub fn add_at(&mut self, line: usize, warning: impl Into<String>) {
        self.add(Problem::at(line, warning).to_string());
    }
}

/// A piece of a file, short and safe enough to stand in a message.
pub(super) fn quoted(text: &str) -> String {
    const MOST: usize = 24;
    let shown = text.chars().take(MOST).map(|c| match c {
        _ if c.is_control() => c.escape_default().to_string(),
        _ => c.to_string(),
    });
    let more = if text.chars().nth(MOST).is_some() { "…" } else { "" };
    format!("\"{}{more}\"", one_line(&shown.collect::<String>()))
}
