//! From arguments to levels and moves.

use std::io::{self, Read};

use super::arguments::LevelChoice;
use super::output::{Failure, Stop};
use crate::format::{self, Broken, Loaded, MAX_FILE_BYTES, Problem};
use crate::grid::Dir;
use crate::words::count;

/// A level's number, and the level or why it is broken.
pub type Numbered = (usize, Result<Loaded, Failure>);

/// The level named, or else all.
pub fn levels(choice: &LevelChoice) -> Result<Vec<Numbered>, Failure> {
    let failure = |problem: &Problem| Failure::of_file(&choice.file, problem);
    let collection = format::read_file(&choice.file).map_err(|problem| failure(&problem))?;
    let total = collection.entries.len();
    if let Some(number) = choice.level.filter(|&number| number > total) {
        let problem = Problem::new(format!("there is no level {number}; the file has {}", count(total, "level")));
        return Err(failure(&problem).of_level(number, None));
    }
    let prepare = |mut loaded: Loaded| {
        let Some(rules) = choice.rules else { return loaded };
        if loaded.level.board.rules().is_none() {
            loaded.warnings.push("--rules is for levels with boxes, and was ignored".to_owned());
        }
        loaded.with_rules(rules)
    };
    let wanted = (1..).zip(collection.entries).filter(|(number, _)| choice.level.is_none_or(|level| level == *number));
    let chosen = wanted.map(|(number, entry)| {
        let as_failure = |Broken { title, problem }| failure(&problem).of_level(number, Some(&title));
        (number, entry.map(prepare).map_err(as_failure))
    });
    Ok(chosen.collect())
}

/// The level named, or else the first.
pub fn level(choice: &LevelChoice) -> Result<Loaded, Failure> {
    let only = LevelChoice { file: choice.file.clone(), level: choice.level.or(Some(1)), rules: choice.rules };
    levels(&only)?.swap_remove(0).1
}

pub fn moves(argument: &str) -> Result<Vec<Dir>, Stop> {
    let parse = |text: &str| format::parse_moves(text).map_err(|problem| Stop::Usage(problem.cause));
    if argument != "-" {
        return parse(argument);
    }
    let mut bytes = Vec::new();
    let read = io::stdin().take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|error| Failure::new(format!("standard input cannot be read: {error}")))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(Stop::Usage("standard input is past the limits of 32 MiB and 10 million moves".to_owned()));
    }
    parse(&format::decode(bytes))
}
