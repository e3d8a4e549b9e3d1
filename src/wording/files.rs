//! What is wrong or odd about a file, and the names that stand for a level or a pack with none of its own.

use std::fmt;

use serde::{Serialize, Serializer};

use super::by_name::worded_by_name;
use super::{Worded, paragraph, say, sentence, translated};
use crate::format::{Cause, Problem};
use crate::library::{LevelRef, MY_LEVELS, PASTED_LEVEL, Pack, Source};

worded_by_name!(Cause, "cause");

impl Problem {
    /// `room.txt line 4: "Q" is not a tile; …`
    pub fn describe(&self, file_name: &str) -> String {
        self.in_file(file_name).words()
    }

    /// Each as a sentence of its own.
    pub fn sentences(problems: &[Problem]) -> String {
        paragraph(problems.iter().map(|problem| sentence(&problem.to_string())))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at_line = self.line.map(|line| Cause::AtLine { line, cause: self.cause.clone().into() });
        f.write_str(&at_line.as_ref().unwrap_or(&self.cause).words())
    }
}

/// JSON has a warning in words.
impl Serialize for Problem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Pack {
    pub fn name(&self) -> String {
        match (&self.source, self.title.as_str()) {
            (Source::Campaign(game), _) => game.words(),
            (Source::Trial, _) => say!("editor-test-play"),
            (Source::Mine(_), MY_LEVELS) => say!("shelf-mine"),
            (Source::Pasted, PASTED_LEVEL) => say!("level-pasted"),
            (_, title) => title.to_owned(),
        }
    }
}

impl LevelRef {
    /// A bare number makes a poor title, so it gets a word, or gives way to the name of a one-level file.
    pub fn title(&self) -> String {
        match (&self.pack.source, self.pack.title_of(self.index)) {
            (Source::Campaign(_), title) => translated(title),
            (Source::Puzzle { day: Some(day), .. }, _) => day.words(),
            (Source::Pasted, PASTED_LEVEL) => say!("level-pasted"),
            (_, "1") if self.pack.entries.len() == 1 => self.pack.name(),
            (_, number) if number.parse::<u32>().is_ok() => say!("level-numbered", number),
            (_, title) => title.to_owned(),
        }
    }
}
