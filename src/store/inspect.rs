//! A look at a level's progress that creates and changes nothing.

use std::path::Path;

use super::disk::{self, FileState};
use super::schema::{LevelFile, progress_path};
use crate::format::Loaded;
use crate::grid::Dir;
use crate::session::{Best, Record, Session};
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

/// The game that was stored under a level's earlier reading, replayed on the level as it reads now.
pub(super) fn earlier_game(root: &Path, loaded: &Loaded) -> Option<(Session, Best)> {
    match disk::load(&progress_path(root, loaded.earlier_id()?), |file: LevelFile| file.replay(&loaded.level)) {
        FileState::Good(game) => Some(game),
        _ => None,
    }
}

pub fn inspect(root: &Path, loaded: &Loaded) -> Progress {
    let level = &loaded.level;
    let path = progress_path(root, level.board.id());
    let stored = match disk::load(&path, |file: LevelFile| file.replay(level)) {
        FileState::Nothing => earlier_game(root, loaded).map_or(FileState::Nothing, FileState::Good),
        stored => stored,
    };
    let trouble = match stored {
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
