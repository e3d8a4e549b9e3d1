//! All the solutions and snapshots of one puzzle, and the one rule for which of them hold its records.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::saved_game::{GameCounts, Provenance, SavedGame};
use crate::level::Board;

/// How many lines that were cut off the redo list a puzzle keeps. The oldest make room.
const MOST_CUT_OFF: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKind {
    Moves,
    Pushes,
}

impl RecordKind {
    pub const ALL: [RecordKind; 2] = [RecordKind::Moves, RecordKind::Pushes];

    /// The lower, the better.
    pub fn rank(self, counts: GameCounts) -> [u32; 4] {
        let GameCounts { moves, pushes, box_lines, box_changes } = counts;
        match self {
            RecordKind::Moves => [moves, pushes, box_lines, box_changes],
            RecordKind::Pushes => [pushes, moves, box_lines, box_changes],
        }
    }
}

/// What a card shows of a puzzle's saved games, without their moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RecordCounts {
    pub moves: Option<GameCounts>,
    pub pushes: Option<GameCounts>,
    /// Some solution was found with no peek.
    pub is_solved: bool,
    pub saved_games: usize,
}

impl RecordCounts {
    pub fn of(&self, kind: RecordKind) -> Option<GameCounts> {
        match kind {
            RecordKind::Moves => self.moves,
            RecordKind::Pushes => self.pushes,
        }
    }

    /// Takes on the records of `other` that are better, and returns whether there was one.
    pub fn improve(&mut self, other: &RecordCounts) -> bool {
        let fallen = other.fallen_since(self);
        for kind in &fallen {
            match kind {
                RecordKind::Moves => self.moves = other.moves,
                RecordKind::Pushes => self.pushes = other.pushes,
            }
        }
        !fallen.is_empty()
    }

    /// The records that are better here than they were `before`, or new.
    pub fn fallen_since(&self, before: &RecordCounts) -> Vec<RecordKind> {
        let has_fallen = |&kind: &RecordKind| {
            self.of(kind).is_some_and(|now| before.of(kind).is_none_or(|then| kind.rank(now) < kind.rank(then)))
        };
        RecordKind::ALL.into_iter().filter(has_fallen).collect()
    }
}

/// A change that can be made to whatever another copy of the game has stored meanwhile. Twice is the same as once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GamesChange {
    Add(SavedGame),
    /// Adds games from elsewhere, but for those that the player has deleted.
    TakeOver(SavedGames),
    /// Gives a kept game the name of this one.
    Rename(SavedGame),
    Delete(SavedGame),
}

/// The field names are stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGames {
    /// Oldest first.
    games: Vec<SavedGame>,
    /// Kept so that no copy of them elsewhere brings them back unasked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    deleted: Vec<SavedGame>,
}

/// As a file lists them, twins included.
impl From<Vec<SavedGame>> for SavedGames {
    fn from(games: Vec<SavedGame>) -> SavedGames {
        SavedGames { games, deleted: Vec::new() }
    }
}

impl SavedGames {
    pub fn all(&self) -> &[SavedGame] {
        &self.games
    }

    pub fn solutions(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().filter(|game| game.wins)
    }

    /// The holder of a record. Of equals, the oldest holds it. A game with no pushes has no push record.
    pub fn best(&self, kind: RecordKind) -> Option<&SavedGame> {
        let competes = |game: &&SavedGame| kind == RecordKind::Moves || game.counts.pushes > 0;
        self.solutions().filter(competes).min_by_key(|game| (kind.rank(game.counts), game.is_snapshot()))
    }

    pub fn records_held_by(&self, game: &SavedGame) -> Vec<RecordKind> {
        let holds = |&kind: &RecordKind| self.best(kind).is_some_and(|best| best.is_same_game(game));
        RecordKind::ALL.into_iter().filter(holds).collect()
    }

    /// The records that `game` would take.
    pub fn beaten_by(&self, game: &SavedGame) -> Vec<RecordKind> {
        SavedGames::from(vec![game.clone()]).counts().fallen_since(&self.counts())
    }

    pub fn counts(&self) -> RecordCounts {
        RecordCounts {
            moves: self.best(RecordKind::Moves).map(|game| game.counts),
            pushes: self.best(RecordKind::Pushes).map(|game| game.counts),
            is_solved: self.solutions().any(|game| game.provenance != Provenance::Peeked),
            saved_games: self.games.len(),
        }
    }

    /// The records, then the other solutions from the shortest, then the snapshots from the newest.
    pub fn in_order(&self) -> Vec<&SavedGame> {
        let holders = RecordKind::ALL.map(|kind| self.best(kind));
        let mut games: Vec<&SavedGame> = self.games.iter().rev().collect();
        games.sort_by_key(|&game| {
            let record = holders.iter().position(|holder| holder.is_some_and(|holder| std::ptr::eq(holder, game)));
            let rank = (!game.is_snapshot()).then(|| RecordKind::Moves.rank(game.counts));
            (record.unwrap_or(holders.len()), game.is_snapshot(), rank)
        });
        games
    }

    /// Whether this game is kept, or was until the player deleted it.
    pub fn knows(&self, game: &SavedGame) -> bool {
        self.games.iter().chain(&self.deleted).any(|known| known.is_same_game(game))
    }

    pub fn has_deleted(&self, game: &SavedGame) -> bool {
        self.deleted.iter().any(|deleted| deleted.is_same_game(game))
    }

    pub fn last_deleted(&self) -> Option<&SavedGame> {
        self.deleted.last()
    }

    /// Without the games that cannot be played on this board.
    pub fn checked(&self, board: &Board) -> SavedGames {
        let games = self.games.iter().filter_map(|game| game.checked(board)).collect();
        SavedGames { games, deleted: self.deleted.clone() }
    }

    /// Adds the games of `other` that are not kept here.
    pub fn take_in(&mut self, other: &SavedGames) {
        for game in &other.games {
            self.apply(&GamesChange::Add(game.clone()));
        }
    }

    /// Whether anything changed.
    pub fn apply(&mut self, change: &GamesChange) -> bool {
        let place = |game: &SavedGame| self.games.iter().position(|kept| kept.is_same_game(game));
        match change {
            GamesChange::TakeOver(other) => return self.take_over(other),
            GamesChange::Add(game) => match place(game) {
                _ if game.was_cut_off && self.has_line(game) => return false,
                Some(index) if self.games[index].was_cut_off => self.games[index] = game.clone(),
                Some(index) => return self.games[index].learn_from(&[game]),
                None => self.add(game.clone()),
            },
            GamesChange::Rename(game) => {
                let Some(index) = place(game) else { return false };
                self.games[index].name.clone_from(&game.name);
                self.games[index].was_cut_off = false;
            }
            GamesChange::Delete(game) => {
                let Some(index) = place(game) else { return false };
                self.deleted.push(self.games.remove(index));
            }
        }
        true
    }

    /// What was deleted there and is unknown here counts as deleted here too, from before our own deletes.
    fn take_over(&mut self, SavedGames { games, deleted }: &SavedGames) -> bool {
        let mut places: HashMap<_, usize> = self.games.iter().map(SavedGame::key).zip(0..).collect();
        let gone: HashSet<_> = self.deleted.iter().map(SavedGame::key).collect();
        let mut twins: HashMap<usize, Vec<&SavedGame>> = HashMap::new();
        let mut has_changed = false;
        for game in games.iter().filter(|game| !gone.contains(&game.key())) {
            match places.get(&game.key()) {
                Some(&index) => twins.entry(index).or_default().push(game),
                None if game.was_cut_off && self.has_line(game) => {}
                None => {
                    places.insert(game.key(), self.games.len());
                    self.games.push(game.clone());
                    has_changed = true;
                }
            }
        }
        for (index, twins) in twins {
            has_changed |= self.games[index].learn_from(&twins);
        }
        let is_unknown = |game: &&SavedGame| !gone.contains(&game.key()) && !places.contains_key(&game.key());
        let unknown: Vec<SavedGame> = deleted.iter().filter(is_unknown).cloned().collect();
        has_changed |= !unknown.is_empty();
        self.deleted.splice(..0, unknown);
        has_changed
    }

    /// Whether the moves of `game` can be reached in one that is kept.
    fn has_line(&self, game: &SavedGame) -> bool {
        self.games.iter().any(|kept| kept.lurd.starts_with(&*game.lurd))
    }

    fn add(&mut self, game: SavedGame) {
        self.deleted.retain(|deleted| !deleted.is_same_game(&game));
        let can_go = |kept: &SavedGame| kept.was_cut_off && !kept.wins;
        if game.was_cut_off {
            self.games.retain(|kept| !(can_go(kept) && game.lurd.starts_with(&*kept.lurd)));
        }
        self.games.push(game);
        if self.games.iter().filter(|kept| can_go(kept)).count() > MOST_CUT_OFF
            && let Some(oldest) = self.games.iter().position(can_go)
        {
            self.games.remove(oldest);
        }
    }
}
