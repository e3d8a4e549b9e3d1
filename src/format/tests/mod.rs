mod disk;
mod elements;
mod foreign;
mod limits;
mod long_games;
mod mutation;
mod parcels;
mod properties;
mod rooms;
mod saves;
mod sokoban;
mod solutions;
mod warp_and_maze;

use crate::format::{self, Loaded, Problem, board_rows};

/// Tests read a problem as the command line prints it.
impl Problem {
    pub(crate) fn contains(&self, words: &str) -> bool {
        self.to_string().contains(words)
    }

    fn starts_with(&self, words: &str) -> bool {
        self.to_string().starts_with(words)
    }
}

impl PartialEq<&str> for Problem {
    fn eq(&self, words: &&str) -> bool {
        self.to_string().as_str() == *words
    }
}

fn entries(bytes: impl AsRef<[u8]>) -> Vec<Result<Loaded, format::Broken>> {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    format::read_bytes(bytes.as_ref().to_vec(), "name").unwrap_or_else(|problem| panic!("{problem}\n{shown}")).entries
}

fn only(bytes: impl AsRef<[u8]>) -> Loaded {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    let mut entries = entries(&bytes);
    assert_eq!(entries.len(), 1, "{shown}");
    entries.remove(0).unwrap_or_else(|broken| panic!("{}\n{shown}", broken.problem))
}

/// The board as the file has it, with `/` between rows or walls.
fn drawn(loaded: &Loaded) -> String {
    board_rows(loaded.session().position()).unwrap().join("/")
}

#[track_caller]
fn assert_reads(text: &str, board: &str) {
    let loaded = only(text);
    assert_eq!((drawn(&loaded).as_str(), &loaded.warnings[..]), (board, &[][..]), "{text:?}");
}

#[track_caller]
fn assert_warns(text: &str, board: &str, warning: &str) {
    let loaded = only(text);
    assert_eq!(drawn(&loaded), board, "{text:?}");
    assert!(loaded.warnings.iter().any(|given| given.contains(warning)), "{text:?} gave {:?}", loaded.warnings);
}

/// `message` is a part of the file's error, or of its first broken level's, with the line before it.
#[track_caller]
fn assert_refused(text: &str, message: &str) {
    let shown: String = text.chars().take(200).collect();
    let problem = match format::read_text(text, "name") {
        Ok(collection) => collection.entries.into_iter().find_map(Result::err).expect(&shown).problem,
        Err(problem) => problem,
    };
    assert!(problem.to_string().contains(message), "{shown:?} gave: {problem}");
}
