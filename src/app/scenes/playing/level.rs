//! The level that is open, and what the library and the store know of it.

use std::sync::Arc;

use crate::app::context::Context;
use crate::app::games::guide::{self, GameGuide};
use crate::generate::Kind;
use crate::level::{Level, LevelId, PuzzleId};
use crate::library::{LevelRef, Source};
use crate::session::{GamesChange, RecordCounts, RecordKind, SavedGame};

pub struct OpenLevel {
    pub level_ref: LevelRef,
    /// The level its own way up, under the rules that it is played by.
    pub upright: Arc<Level>,
    /// The id of `upright`, which differs from the pack's when the rules were switched.
    pub id: LevelId,
    pub puzzle: PuzzleId,
}

impl OpenLevel {
    pub fn new(level_ref: LevelRef, upright: Arc<Level>) -> OpenLevel {
        OpenLevel { id: upright.board.id(), puzzle: upright.board.puzzle_id(), level_ref, upright }
    }

    /// The same level in reverse, or of a reversed level the forward one.
    pub fn other_direction(&self) -> Option<OpenLevel> {
        Some(OpenLevel::new(self.level_ref.clone(), Arc::new(self.upright.reversed().ok()?)))
    }

    pub fn source(&self) -> &Source {
        &self.level_ref.pack.source
    }

    pub fn kind(&self) -> Kind {
        guide::kind_of(&self.upright.board)
    }

    pub fn guide(&self) -> GameGuide {
        guide::of(self.kind())
    }

    /// False if the player has switched the level to the other rules.
    pub fn is_under_own_rules(&self) -> bool {
        self.level_ref.entry().is_some_and(|entry| entry.id == self.id)
    }

    /// Whether this is the editor's test play, of which nothing is stored.
    pub fn is_trial(&self) -> bool {
        *self.source() == Source::Trial
    }

    pub fn par(&self, cx: &Context) -> Option<u64> {
        cx.library.par(self.source(), &self.upright, self.id)
    }

    /// The puzzle's records as they stand. Test play shows none.
    pub fn records(&self, cx: &Context) -> RecordCounts {
        if self.is_trial() {
            return RecordCounts::default();
        }
        cx.store.known_record_counts(self.puzzle).unwrap_or_default()
    }

    /// The holder of the move record, the level's own way up.
    pub fn best_game(&self, cx: &mut Context) -> Option<SavedGame> {
        cx.store.saved_games(&self.upright.board).best(RecordKind::Moves).cloned()
    }

    /// Adds games from elsewhere to the level's list. Returns the records that fell.
    pub fn take_in(&self, games: &[SavedGame], cx: &mut Context) -> Vec<RecordKind> {
        if self.is_trial() {
            return Vec::new();
        }
        let before = cx.store.record_counts(self.puzzle).unwrap_or_default();
        cx.store.change_games(self.puzzle, games.iter().cloned().map(GamesChange::Add).collect());
        cx.store.record_counts(self.puzzle).unwrap_or_default().fallen_since(&before)
    }
}
