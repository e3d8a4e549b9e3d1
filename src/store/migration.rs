//! All that opens the data of earlier releases.
//!
//! - Release 0.1.0 had no records. It kept a board's best solution in the board's progress file, and 0.2.0 went on
//!   writing it there. That solution and the wins in the history become records when the board is next read, and it
//!   leaves the progress file only once the records on disk have it, so a kill at any moment loses nothing.
//! - Such a file from another data folder comes without its board. Its moves wait in a records file named by the
//!   board's own id, until the board is read.
//! - Release 0.1.0 left out rows of some Sokoban boards, and so stored their progress under another id: that of the
//!   *earlier reading*.

use std::collections::HashSet;
use std::path::Path;

use super::Store;
use super::disk;
use super::layout::{progress_path, records_path};
use super::schema::{LevelFile, StoredGame};
use crate::format::Loaded;
use crate::level::{Board, PuzzleId};
use crate::session::{Earned, GameCounts, GamesChange, Provenance, SavedGame, SavedGames};

impl Store {
    /// Takes over what earlier releases stored for this board. Call it when a board is read.
    pub fn take_over(&mut self, loaded: &Loaded) {
        self.take_over_earlier_reading(loaded);
        let level = &loaded.level;
        let id = level.board.id();
        let has_earlier_best = self.known(id).is_some_and(|known| known.earlier_best.is_some());
        if has_earlier_best || self.record_counts(PuzzleId(id)).is_some() {
            let stored = disk::load(&progress_path(self.root(), id), |file: LevelFile| file.replay(level)).good();
            self.take_over_wins(&level.board, stored.as_ref());
        }
    }

    /// Copies what was stored under a level's earlier reading, for each rule set that has nothing stored yet.
    fn take_over_earlier_reading(&mut self, loaded: &Loaded) {
        let Some(rules) = loaded.earlier_reading.as_ref().and(loaded.level.board.rules()) else { return };
        for loaded in [rules, rules.other()].map(|rules| loaded.with_rules(rules)) {
            let id = loaded.level.board.id();
            if self.known(id).is_none()
                && let Some(game) = game_of_earlier_reading(self.root(), &loaded)
            {
                self.take_over_wins(&loaded.level.board, Some(&game));
                self.store_game(id, &game.session, game.earned);
            }
        }
    }

    pub(super) fn take_over_wins(&mut self, board: &Board, stored: Option<&StoredGame>) {
        let waiting = PuzzleId(board.id());
        let waiting = self.record_counts(waiting).map(|_| self.unchecked_games(waiting));
        let wins = wins(board, stored, &waiting.unwrap_or_default());
        if !wins.is_empty() {
            let changes = take_records(&mut self.saved_games(board), wins);
            self.change_games(board.puzzle_id(), changes);
        }
    }
}

/// The game that was stored under a level's earlier reading, replayed on the level as it reads now.
pub(super) fn game_of_earlier_reading(root: &Path, loaded: &Loaded) -> Option<StoredGame> {
    disk::load(&progress_path(root, loaded.earlier_id()?), |file: LevelFile| file.replay(&loaded.level)).good()
}

/// The wins in a board's progress, and among the moves that wait for it.
pub(super) fn wins(board: &Board, stored: Option<&StoredGame>, waiting: &SavedGames) -> Vec<SavedGame> {
    let mut wins: Vec<SavedGame> = Vec::new();
    if let Some(stored) = stored {
        wins.extend(earlier_best(board, stored));
        // A longer win that is still in the history may hold the push record.
        wins.extend(stored.session.full_history().runs.iter().filter_map(|run| SavedGame::of_run(board, run)));
    }
    wins.extend(waiting.checked(board).all().iter().cloned());
    wins.retain(|game| game.wins);
    wins
}

/// Adds to `kept` each win that takes a record, and returns those changes.
pub(super) fn take_records(kept: &mut SavedGames, wins: Vec<SavedGame>) -> Vec<GamesChange> {
    let take = |game: SavedGame| {
        let takes_a_record = !kept.beaten_by(&game).is_empty();
        Some(GamesChange::TakeOver(vec![game].into())).filter(|change| takes_a_record && kept.apply(change))
    };
    wins.into_iter().filter_map(take).collect()
}

/// The best solution of a progress file, for as long as the records on disk would be worse without it.
pub(super) fn best_still_owed(root: &Path, board: &Board, stored: &StoredGame) -> Option<String> {
    let best = earlier_best(board, stored)?;
    let records = disk::load(&records_path(root, board.puzzle_id()), Some::<SavedGames>).good().unwrap_or_default();
    (!records.knows(&best) && !records.beaten_by(&best).is_empty()).then_some(best.lurd)
}

/// What must wait for the board of another folder's progress file: its best solution, and then the runs that could
/// hold the push record. `recorded` are the solutions in that folder's records, in lower case.
pub(super) fn moves_to_wait(file: &LevelFile, recorded: &HashSet<String>) -> SavedGames {
    let Some(best) = &file.best_solution else { return SavedGames::default() };
    let best_game = unreplayed(best.to_ascii_lowercase(), provenance(file.earned(), best.len()), true);
    let runs = file.runs_with_pushes().map(|(lurd, aids)| unreplayed(lurd, Provenance::of(aids), false));
    let games = [best_game].into_iter().chain(runs.filter(|run| run.lurd.len() > best.len()));
    Vec::from_iter(games.filter(|game| !recorded.contains(&game.lurd))).into()
}

fn earlier_best(board: &Board, stored: &StoredGame) -> Option<SavedGame> {
    let dirs = stored.earlier_best.as_ref()?;
    SavedGame::solution(board, dirs, provenance(stored.earned, dirs.len()))
}

/// A progress file does not say how its best solution was found, but it has the best score with no help.
fn provenance(earned: Earned, moves: usize) -> Provenance {
    match earned.unaided {
        Some(score) if score.moves == moves as u64 => Provenance::Played,
        _ if earned.solved_unpeeked => Provenance::Helped,
        _ => Provenance::Peeked,
    }
}

fn unreplayed(lurd: String, provenance: Provenance, wins: bool) -> SavedGame {
    SavedGame {
        position: lurd.len(),
        counts: GameCounts { moves: lurd.len() as u32, ..GameCounts::default() },
        lurd,
        wins,
        provenance,
        name: String::new(),
        notes: String::new(),
        was_cut_off: false,
        is_reverse: false,
    }
}
