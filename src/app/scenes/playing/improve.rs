//! Handing the player's own solution to the optimiser.

use super::Playing;
use crate::app::context::Context;
use crate::app::scenes::Scene;
use crate::app::scenes::improving::Improving;
use crate::app::scenes::next::Next;
use crate::app::ui::notice::Tone;
use crate::rules::Position;
use crate::solve::Metric;

impl Playing {
    /// Improves the game that has just been won, or else the record for moves.
    pub(super) fn improve(&mut self, cx: &mut Context) -> Next {
        let level = self.upright_level.clone();
        let just_won = Some(self.stored_session().dirs())
            .filter(|dirs| Position::start(&level.board).winning_lurd(dirs).is_some());
        let moves = just_won.or_else(|| self.best_game(cx).map(|game| game.dirs()));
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
        Next::Push(Scene::Improving(Box::new(if self.is_trial() { improving.without_keeping() } else { improving })))
    }
}
