//! Noticing that the game on the board has met one of the other direction.

use std::sync::Arc;

use super::game::LiveGame;
use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::widgets::KeyHint;
use crate::level::Level;
use crate::session::{HalfGame, SavedGame};
use crate::wording::{Worded, say};

#[derive(Default)]
pub struct MeetingWatch {
    /// The level's forward side, and the other direction's game and snapshots. `None` until they are read.
    others: Option<(Arc<Level>, Vec<HalfGame>)>,
    /// The revision of the game that `joined` is for.
    revision: Option<u64>,
    /// The shortest forward solution that the game makes with one of them, the level's own way up.
    pub joined: Option<SavedGame>,
}

impl MeetingWatch {
    /// The other direction's games may change, so they are to be read again.
    pub fn forget(&mut self) {
        *self = MeetingWatch::default();
    }

    /// True if that changed what is on offer.
    pub fn follow(&mut self, game: &LiveGame, cx: &mut Context) -> bool {
        if self.revision.replace(game.revision()) == Some(game.revision()) {
            return false;
        }
        let (forward, others) = self.others.get_or_insert_with(|| other_direction(game, cx));
        let ours = if others.is_empty() { None } else { HalfGame::of(&game.upright_session()) };
        let joined = ours.filter(HalfGame::is_under_way).and_then(|ours| {
            others.iter().filter_map(|other| ours.joined(other, &forward.board)).min_by_key(|game| game.counts.moves)
        });
        let has_changed = joined != self.joined;
        self.joined = joined;
        has_changed
    }

    pub fn offer(&self, cx: &Context) -> Option<Notice> {
        let counts = self.joined.as_ref()?.counts.words();
        Some(Notice::new(Tone::Good, say!("reverse-games-meet", counts, key = cx.key(Command::Confirm))))
    }

    pub fn button(&self) -> Option<KeyHint> {
        self.joined.as_ref().map(|_| KeyHint::new(Command::Confirm, say!("reverse-key-join")).urgent(true))
    }
}

/// A level that was never played the other way costs no look at the disk.
fn other_direction(game: &LiveGame, cx: &mut Context) -> (Arc<Level>, Vec<HalfGame>) {
    let ours = game.level.upright.clone();
    let (Ok(other), false) = (ours.reversed().map(Arc::new), game.level.is_trial()) else { return (ours, Vec::new()) };
    let mut games = Vec::new();
    if cx.store.is_won_now(other.board.id()).is_some() {
        games.extend(HalfGame::of(&cx.store.resume(other.clone())));
    }
    if cx.store.record_counts(other.board.puzzle_id()).is_some() {
        let saved = cx.store.saved_games(&other.board);
        let snapshots = saved.all().iter().filter(|game| game.is_snapshot());
        games.extend(snapshots.filter_map(|game| HalfGame::of_saved(&other.board, game)));
    }
    games.retain(HalfGame::is_under_way);
    (if ours.board.is_reversed() { other } else { ours }, games)
}
