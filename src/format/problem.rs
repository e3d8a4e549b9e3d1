//! Why a file cannot be read or written, or what is odd about it.

use std::io;

pub use super::cause::Cause;
use crate::words::one_line;

/// An error or a warning, with its line where it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: Cause,
}

impl Problem {
    pub fn new(cause: Cause) -> Problem {
        Problem { line: None, cause }
    }

    pub fn at(line: usize, cause: Cause) -> Problem {
        Problem { line: Some(line), cause }
    }

    /// Words that are never translated: those of the command line alone.
    pub fn verbatim(text: impl Into<String>) -> Problem {
        Problem::new(Cause::Verbatim { text: text.into() })
    }

    pub(super) fn unreadable(error: &io::Error) -> Problem {
        Problem::new(match error.kind() {
            io::ErrorKind::NotFound => Cause::NoFileToRead,
            _ => Cause::Unreadable { error: error.to_string() },
        })
    }

    pub(super) fn unwritable(error: &io::Error) -> Problem {
        Problem::new(match error.kind() {
            io::ErrorKind::NotFound => Cause::NoFolderToWriteIn,
            _ => Cause::Unwritable { error: error.to_string() },
        })
    }

    pub fn in_file(&self, name: &str) -> Cause {
        let (file, cause) = (name.to_owned(), Box::new(self.cause.clone()));
        match self.line {
            Some(line) => Cause::InFileAtLine { file, line, cause },
            None => Cause::InFile { file, cause },
        }
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Problem {
        Problem::new(cause)
    }
}

/// What the player should know about a level that was read all the same.
#[derive(Clone, Debug, Default)]
pub struct ReadWarnings(pub Vec<Problem>);

impl ReadWarnings {
    pub fn add(&mut self, cause: Cause) {
        self.0.push(Problem::new(cause));
    }

    pub fn add_at(&mut self, line: usize, cause: Cause) {
        self.0.push(Problem::at(line, cause));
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
