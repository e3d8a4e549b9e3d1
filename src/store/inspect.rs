//! A look at a level's progress that creates and changes nothing.

use std::path::{Path, PathBuf};

use super::disk;
use super::layout::{progress_path, records_path};
use super::migration;
use super::schema::LevelFile;
use super::trouble::FileTrouble;
use crate::format::Loaded;
use crate::grid::Dir;
use crate::level::PuzzleId;
use crate::session::{History, SavedGames, Session};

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
pub struct Inspection {
    pub state: PlayState,
    /// The moves that stand.
    pub history: Vec<Dir>,
    pub best_moves: Option<u64>,
    /// The puzzle's solutions and snapshots, with the wins that `Store::take_over` would add.
    pub games: SavedGames,
    pub has_wins_to_take_over: bool,
    /// Why a file that is there could not be used. The level then counts as new, as it does in the window.
    pub trouble: Option<(PathBuf, FileTrouble)>,
}

pub fn inspect(root: &Path, loaded: &Loaded) -> Inspection {
    let board = &loaded.level.board;
    let (path, records_file) = (progress_path(root, board.id()), records_path(root, board.puzzle_id()));
    let stored = disk::load(&path, |file: LevelFile| file.replay(&loaded.level)).found();
    let stored = stored.map(|found| found.or_else(|| migration::game_of_earlier_reading(root, loaded)));
    let records = disk::load(&records_file, Some::<SavedGames>).found();
    let troubles = [(path, stored.as_ref().err()), (records_file, records.as_ref().err())];
    let trouble = troubles.into_iter().find_map(|(path, trouble)| Some((path, trouble?.clone())));

    let stored = stored.unwrap_or_default();
    let waiting = disk::load(&records_path(root, PuzzleId(board.id())), Some::<SavedGames>).good();
    let wins = migration::wins(board, stored.as_ref(), &waiting.unwrap_or_default());
    let mut games = records.unwrap_or_default().unwrap_or_default().checked(board);
    let has_wins_to_take_over = !migration::take_records(&mut games, wins).is_empty() && trouble.is_none();
    let session = stored.as_ref().map(|stored| &stored.session);
    Inspection {
        state: match session {
            Some(session) if session.is_won() => PlayState::Won,
            Some(session) if *session.full_history() != History::default() => PlayState::Playing,
            _ => PlayState::New,
        },
        history: session.map(Session::dirs).unwrap_or_default(),
        best_moves: match session {
            // A room that opens as won has a best of no moves, which is no solution to keep.
            Some(session) if session.has_solved() && session.history().is_empty() => Some(0),
            _ => games.counts().moves.map(|counts| counts.moves.into()),
        },
        games,
        has_wins_to_take_over,
        trouble,
    }
}
