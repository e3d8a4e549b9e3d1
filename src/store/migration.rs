//! From a board's progress to its puzzle's records.
//!
//! Release 0.1.0 kept one best solution in each board's progress file. That file is only read here, and the records
//! are written whole or not at all, so a kill at any moment leaves the work to be done again.

use crate::level::Board;
use crate::session::{Earned, GamesChange, Provenance, SavedGame, SavedGames, Session};

/// The wins in a board's progress, and among `merged`: what another data folder's progress held for the board.
pub(super) fn wins(board: &Board, stored: Option<&(Session, Earned)>, merged: &SavedGames) -> Vec<SavedGame> {
    let mut wins: Vec<SavedGame> = Vec::new();
    if let Some((session, best)) = stored {
        wins.extend(best.solution.as_ref().and_then(|dirs| SavedGame::solution(board, dirs, provenance(best))));
        // A longer win that is still in the history may hold the push record.
        wins.extend(session.full_history().runs.iter().filter_map(|run| SavedGame::of_run(board, run)));
    }
    wins.extend(merged.checked(board).all().iter().cloned());
    wins.retain(|game| game.wins);
    wins
}

/// Adds to `kept` each win that takes a record, and returns those changes.
pub(super) fn take_over(kept: &mut SavedGames, wins: Vec<SavedGame>) -> Vec<GamesChange> {
    let take = |game: SavedGame| {
        let takes_a_record = !kept.beaten_by(&game).is_empty();
        Some(GamesChange::TakeOver(game)).filter(|change| takes_a_record && kept.apply(change))
    };
    wins.into_iter().filter_map(take).collect()
}

/// A progress file does not say how its best solution was found, but it has the best score with no help.
pub(super) fn provenance(best: &Earned) -> Provenance {
    match best.unaided {
        Some(score) if Some(score.moves) == best.moves() => Provenance::Played,
        _ if best.solved_unpeeked => Provenance::Helped,
        _ => Provenance::Peeked,
    }
}
