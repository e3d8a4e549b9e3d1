//! Each puzzle's solutions and snapshots, and the records among them.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::disk;
use super::layout::records_path;
use super::writer::Content;
use super::{CachedGame, Store};
use crate::cancel::Cancel;
use crate::format::Loaded;
use crate::grid::Dir;
use crate::level::{Board, LevelId, PuzzleId};
use crate::session::{
    GamesChange, LevelProgress, Provenance, RecordCounts, RecordKind, SavedGame, SavedGames, Session,
};

/// What an import did for one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// How many of its stored games win, and how many do not.
    pub solutions: usize,
    pub snapshots: usize,
    /// Whether a record changed.
    pub improved: bool,
}

impl Imported {
    pub(super) fn of(games: &SavedGames, improved: bool) -> Imported {
        let solutions = games.solutions().count();
        Imported { solutions, snapshots: games.all().len() - solutions, improved }
    }
}

/// What the data folder holds for the levels of a collection. It is read on any thread, ahead of the picker.
#[derive(Default)]
pub struct ReadAhead {
    counts: Vec<(PuzzleId, RecordCounts)>,
    /// How many of the collection's own solutions and snapshots the player does not have.
    pub new_solutions: usize,
    pub new_snapshots: usize,
}

impl ReadAhead {
    pub fn of<'a>(root: &Path, levels: impl Iterator<Item = (PuzzleId, &'a Loaded)>, cancel: &Cancel) -> ReadAhead {
        let mut ahead = ReadAhead::default();
        for (puzzle, loaded) in levels.take_while(|_| !cancel.is_cancelled()) {
            let kept = disk::load(&records_path(root, puzzle), Some::<SavedGames>).good();
            ahead.counts.extend(kept.as_ref().map(|kept| (puzzle, kept.counts())));
            let kept = kept.unwrap_or_default();
            // A save's own game is gone on with, and needs no offer.
            for game in loaded.games.all().iter().filter(|game| loaded.save.is_none() && !kept.knows(game)) {
                *(if game.wins { &mut ahead.new_solutions } else { &mut ahead.new_snapshots }) += 1;
            }
            if let Some(board) = loaded.board_of_reverse_games() {
                let kept =
                    disk::load(&records_path(root, board.puzzle_id()), Some::<SavedGames>).good().unwrap_or_default();
                let is_new = |game: &&SavedGame| !game.wins && !kept.knows(game);
                ahead.new_snapshots += loaded.reverse_games.all().iter().filter(is_new).count();
            }
        }
        ahead
    }

    /// Only the records of these puzzles.
    pub fn of_puzzles(root: &Path, puzzles: impl Iterator<Item = PuzzleId>, cancel: &Cancel) -> ReadAhead {
        let read =
            |puzzle| Some((puzzle, disk::load(&records_path(root, puzzle), Some::<SavedGames>).good()?.counts()));
        ReadAhead {
            counts: puzzles.take_while(|_| !cancel.is_cancelled()).filter_map(read).collect(),
            ..ReadAhead::default()
        }
    }
}

impl Store {
    /// The puzzle's solutions and snapshots, each replayed on this board.
    pub fn saved_games(&mut self, board: &Board) -> SavedGames {
        self.unchecked_games(board.puzzle_id()).checked(board)
    }

    /// `None`, with no look at the disk, for a puzzle that never had a saved game.
    pub fn record_counts(&mut self, puzzle: PuzzleId) -> Option<RecordCounts> {
        if self.unread_records.remove(&puzzle)
            && let Some(games) = disk::load(&self.records_path(puzzle), Some::<SavedGames>).good()
        {
            self.record_counts.insert(puzzle, games.counts());
        }
        self.known_record_counts(puzzle)
    }

    /// The same for a puzzle that has been asked about before.
    pub fn known_record_counts(&self, puzzle: PuzzleId) -> Option<RecordCounts> {
        self.record_counts.get(&puzzle).copied()
    }

    /// What play on a board has earned, with its puzzle's records, which count as solving it but earn no star.
    /// `None`, with no look at the disk, where neither was ever stored.
    pub fn progress(&mut self, id: LevelId, puzzle: PuzzleId) -> Option<LevelProgress> {
        self.known(id);
        self.record_counts(puzzle);
        self.known_progress(id, puzzle)
    }

    /// The same for a level that has been asked about before.
    pub fn known_progress(&self, id: LevelId, puzzle: PuzzleId) -> Option<LevelProgress> {
        let played = self.known.get(&id).map(CachedGame::progress);
        let Some(records) = self.known_record_counts(puzzle) else { return played };
        let played = played.unwrap_or_default();
        let best_moves = records.moves.map(|counts| u64::from(counts.moves));
        Some(LevelProgress { best_moves, solved_unpeeked: played.solved_unpeeked || records.is_solved, ..played })
    }

    /// Whether it was won with no peek. The level's own file is read only where its puzzle's records do not tell.
    pub fn is_solved(&mut self, id: LevelId, puzzle: PuzzleId) -> bool {
        self.record_counts(puzzle).is_some_and(|records| records.is_solved)
            || self.known(id).is_some_and(|known| known.earned.solved_unpeeked)
    }

    /// The puzzles with records on disk that have not been looked at yet.
    pub fn unread_puzzles(&self) -> HashSet<PuzzleId> {
        self.unread_records.clone()
    }

    /// For what was read while play went on: it counts only for the puzzles that are still unread.
    pub fn note_unread(&mut self, ahead: &ReadAhead) {
        self.record_counts
            .extend(ahead.counts.iter().copied().filter(|(puzzle, _)| self.unread_records.remove(puzzle)));
    }

    pub fn note_read_ahead(&mut self, ahead: &ReadAhead) {
        for &(puzzle, counts) in &ahead.counts {
            self.unread_records.remove(&puzzle);
            if self.writer.unsaved(&self.records_path(puzzle)).is_none() {
                self.record_counts.insert(puzzle, counts);
            }
        }
    }

    /// Keeps moves that win and take a record, and returns the records that they took.
    pub fn keep_solution(&mut self, board: &Board, dirs: &[Dir], provenance: Provenance) -> Vec<RecordKind> {
        SavedGame::solution(board, dirs, provenance).map(|game| self.keep_record(board, game)).unwrap_or_default()
    }

    /// A reverse win competes with the other reverse wins, and turned round with the forward ones.
    pub(super) fn keep_reverse_win(&mut self, session: &Session) {
        let reversed = &session.level().board;
        if let (Some(game), Some(solution), Ok(board)) =
            (session.snapshot(), session.turned_round(), reversed.reversed())
        {
            self.keep_record(reversed, game);
            self.keep_record(&board, solution);
        }
    }

    fn keep_record(&mut self, board: &Board, game: SavedGame) -> Vec<RecordKind> {
        let taken = self.saved_games(board).beaten_by(&game);
        if !taken.is_empty() {
            self.change_games(board.puzzle_id(), vec![GamesChange::Add(game)]);
        }
        taken
    }

    /// Returns whether anything changed.
    pub fn change_games(&mut self, puzzle: PuzzleId, mut changes: Vec<GamesChange>) -> bool {
        if changes.is_empty() {
            return false;
        }
        let mut games = self.unchecked_games(puzzle);
        changes.retain(|change| games.apply(change));
        if changes.is_empty() {
            return false;
        }
        self.record_counts.insert(puzzle, games.counts());
        let path = self.records_path(puzzle);
        let all = [self.waiting_changes(&path), changes].concat();
        self.writer.submit(path, serde_json::Value::Null, Content::SavedGames(all));
        true
    }

    /// Takes the solutions and snapshots of these levels as the player's own, but for those that the player has
    /// deleted. The games under way are not touched.
    pub fn import<'a>(&mut self, levels: impl IntoIterator<Item = &'a Loaded>) -> Vec<Imported> {
        // Each puzzle's file is read and changed once, however many of the levels are that puzzle.
        let mut puzzles: HashMap<PuzzleId, (SavedGames, RecordCounts, Vec<SavedGame>)> = HashMap::new();
        let import = |loaded: &Loaded| {
            self.take_over(loaded);
            let board = &loaded.level.board;
            if let Some(reversed) = loaded.board_of_reverse_games() {
                self.change_games(reversed.puzzle_id(), vec![GamesChange::TakeOver(loaded.reverse_games.clone())]);
            }
            // A reverse solution is counted once, as the forward one that it gives.
            let reverse_snapshots = Imported::of(&loaded.reverse_games, false).snapshots;
            if loaded.games.all().is_empty() {
                return Imported { snapshots: reverse_snapshots, ..Imported::default() };
            }
            let (kept, records, taken) = puzzles.entry(board.puzzle_id()).or_insert_with(|| {
                let kept = self.saved_games(board);
                let records = kept.counts();
                (kept, records, Vec::new())
            });
            let wanted = Vec::from_iter(loaded.games.all().iter().filter(|game| !kept.has_deleted(game)).cloned());
            taken.extend_from_slice(&wanted);
            let forward = Imported::of(&loaded.games, records.improve(&SavedGames::from(wanted).counts()));
            Imported { snapshots: forward.snapshots + reverse_snapshots, ..forward }
        };
        let imported = levels.into_iter().map(import).collect();
        for (puzzle, (_, _, taken)) in puzzles {
            self.change_games(puzzle, vec![GamesChange::TakeOver(taken.into())]);
        }
        imported
    }

    /// What the file holds, with the changes that wait to be written.
    pub(super) fn unchecked_games(&mut self, puzzle: PuzzleId) -> SavedGames {
        let path = self.records_path(puzzle);
        // Look in memory before the disk: whatever leaves memory in between has been written by then.
        let waiting = self.waiting_changes(&path);
        let stored = self.writer.load(&path, Some::<SavedGames>);
        let exists = stored.is_some() || !waiting.is_empty();
        let mut games = stored.unwrap_or_default();
        for change in &waiting {
            games.apply(change);
        }
        self.unread_records.remove(&puzzle);
        self.record_counts.remove(&puzzle);
        self.record_counts.extend(exists.then(|| (puzzle, games.counts())));
        games
    }

    fn waiting_changes(&self, path: &Path) -> Vec<GamesChange> {
        match self.writer.unsaved(path).as_ref().map(|pending| &*pending.content) {
            Some(Content::SavedGames(changes)) => changes.clone(),
            _ => Vec::new(),
        }
    }

    fn records_path(&self, puzzle: PuzzleId) -> PathBuf {
        records_path(self.root(), puzzle)
    }
}
