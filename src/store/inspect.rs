//! A look at a level's progress that creates and changes nothing.

use std::path::Path;

use super::disk::{self, FileState};
use super::migration;
use super::schema::{LevelFile, progress_path, records_path};
use crate::format::Loaded;
use crate::grid::Dir;
use crate::level::PuzzleId;
use crate::session::{Earned, History, SavedGames, Session};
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
    /// The puzzle's solutions and snapshots, with the wins that `Store::take_over` would add.
    pub games: SavedGames,
    pub has_wins_to_take_over: bool,
    /// Why a file that is there could not be used. The level then counts as new, as it does in the window.
    pub warning: Option<String>,
}

/// The game that was stored under a level's earlier reading, replayed on the level as it reads now.
pub(super) fn earlier_game(root: &Path, loaded: &Loaded) -> Option<(Session, Earned)> {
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
    let records_file = records_path(root, level.board.puzzle_id());
    let records = disk::load(&records_file, Some::<SavedGames>);
    let troubles = [(&path, stored.trouble()), (&records_file, records.trouble())];
    let warning = troubles.into_iter().find_map(|(path, trouble)| Some(format!("{} {}", path.display(), trouble?)));

    let stored = stored.good();
    let merged = disk::load(&records_path(root, PuzzleId(level.board.id())), Some::<SavedGames>).good();
    let wins = migration::wins(&level.board, stored.as_ref(), &merged.unwrap_or_default());
    let mut games = records.good().unwrap_or_default().checked(&level.board);
    let has_wins_to_take_over = !migration::take_over(&mut games, wins).is_empty() && warning.is_none();
    let session = stored.as_ref().map(|(session, _)| session);
    Progress {
        state: match session {
            Some(session) if session.is_won() => PlayState::Won,
            Some(session) if *session.full_history() != History::default() => PlayState::Playing,
            _ => PlayState::New,
        },
        history: session.map(Session::dirs).unwrap_or_default(),
        // A room that opens as won has a best of no moves, which is no solution to keep.
        best_moves: match stored.and_then(|(_, best)| best.moves()) {
            Some(0) => Some(0),
            _ => games.counts().moves.map(|counts| counts.moves.into()),
        },
        games,
        has_wins_to_take_over,
        warning: warning.map(|warning| one_line(&warning)),
    }
}
