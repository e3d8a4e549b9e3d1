//! A look at a level's progress that creates and changes nothing.

use std::path::Path;
use std::sync::Arc;

use super::disk::{self, Found};
use super::progress_path;
use super::schema::LevelFile;
use crate::grid::Dir;
use crate::level::Level;
use crate::session::Record;
use crate::words::one_line;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    New,
    Playing,
    Won,
}

impl Stage {
    pub fn key(self) -> &'static str {
        ["new", "playing", "won"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub state: Stage,
    /// The moves that stand.
    pub history: Vec<Dir>,
    pub best_moves: Option<u64>,
    /// Why a file that is there could not be used. The level then counts as new, as it does in the window.
    pub warning: Option<String>,
}

pub fn inspect(root: &Path, level: &Arc<Level>) -> Progress {
    let path = progress_path(root, level.board.id());
    let trouble = match disk::load(&path, |file: LevelFile| file.replay(level)) {
        Found::Good((session, best)) => {
            let state = match session.is_won() {
                true => Stage::Won,
                false if *session.record() == Record::default() => Stage::New,
                false => Stage::Playing,
            };
            return Progress { state, history: session.dirs(), best_moves: best.moves(), warning: None };
        }
        Found::Nothing => return Progress::default(),
        Found::Damaged => "is damaged".to_owned(),
        Found::Newer => "was written by a newer Mr. Mover".to_owned(),
        Found::Unreadable(error) => format!("cannot be read: {error}"),
    };
    Progress { warning: Some(one_line(&format!("{} {trouble}", path.display()))), ..Progress::default() }
}
