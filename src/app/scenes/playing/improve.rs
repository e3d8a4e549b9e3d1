//! Handing the player's own solution to the optimiser.

use super::Playing;
use crate::app::context::Context;
use crate::app::scenes::improving::Improving;
use crate::app::scenes::scene::Next;
use crate::app::ui::notice::Tone;
use crate::rules::Position;
use crate::session::{RecordKind, SavedGame};
use crate::solve::Metric;

impl Playing {
    /// Improves the game that has just been won, or else the record for moves.
    pub(super) fn improve(&mut self, cx: &mut Context) -> Next {
        let level = self.session.level().clone();
        let just_won =
            Some(self.session.dirs()).filter(|dirs| Position::start(&level.board).winning_lurd(dirs).is_some());
        let moves =
            just_won.or_else(|| cx.store.saved_games(&level.board).best(RecordKind::Moves).map(SavedGame::dirs));
        let Some(moves) = moves else {
            self.status.say(Tone::Plain, "Win this level first, and your solution can be improved.");
            return Next::Stay;
        };
        // Like any solution that the game shows, it helps an attempt that is under way.
        if !self.session.is_won() {
            self.session.note_hint();
            self.autosave(cx);
        }
        let improving = Improving::new(self.facts(cx), &level, &moves, Metric::Moves);
        Next::push(if self.is_trial() { improving.without_keeping() } else { improving })
    }
}
