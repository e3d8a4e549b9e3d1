//! A look at a level's progress that creates and changes nothing.

use std::path::Path;
use std::sync::Arc;

use super::disk::{self, FileState};
use super::schema::{LevelFile, progress_path};
use crate::grid::Dir;
use crate::level::Level;
use crate::session::Record;
use crate::words::one_line;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlayState {
    #[default]
    New,
    Playing,
    Won,
}

impl PlayState {
    pub fn key(self) -> &'static str {
        match self {
            PlayState::New => "new",
            PlayState::Playing => "playing",
            PlayState::Won => "won",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub state: PlayState,
    /// The moves that stand.
    pub history: Vec<Dir>,
    pub best_moves: Option<u64>,
    /// Why a file that is there could not be used. The level then counts as new, as it does in the window.
    pub warning: Option<String>,
}

pub fn inspect(root: &Path, level: &Arc<Level>) -> Progress {
    let path = progress_path(root, level.board.id());
    let trouble = match disk::load(&path, |file: LevelFile| file.replay(level)) {
        FileState::Good((session, best)) => {
            let state = match session.is_won() {
                true => PlayState::Won,
                false if *session.record() == Record::default() => PlayState::New,
                false => PlayState::Playing,
            };
            return Progress { state, history: session.dirs(), best_moves: best.moves(), warning: None };
        }
        FileState::Nothing => return Progress::default(),
        FileState::Damaged => "is damaged".to_owned(),
        FileState::Newer => "was written by a newer Mr. Mover".to_owned(),
        FileState::Unreadable(error) => format!("cannot be read: {error}"),
    };
    Progress { warning: Some(one_line(&format!("{} {trouble}", path.display()))), ..Progress::default() }
}
