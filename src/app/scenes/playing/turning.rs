//! Turning and mirroring the view.
//!
//! The game is played on a turned copy of the level, so that keys, mouse, drawing and the coach's words all follow.
//! Whatever is stored or leaves the game is turned back first.

use std::borrow::Cow;

use super::{Playing, coach_for};
use crate::app::context::Context;
use crate::app::games::{BoardView, Gestures};
use crate::app::ui::notice::Tone;
use crate::level::Orientation;
use crate::session::Session;

impl Playing {
    /// The game with its level its own way up.
    pub fn stored_session(&self) -> Cow<'_, Session> {
        if self.orientation.is_upright() {
            return Cow::Borrowed(&self.session);
        }
        Cow::Owned(self.session.oriented(self.orientation.inverse()).expect("what was turned can be turned back"))
    }

    pub(super) fn turn_view(&mut self, orientation: Orientation, cx: &mut Context) {
        let text = match self.lay(orientation, cx) {
            false => "This board can only be seen its own way up.".to_owned(),
            true if orientation.is_upright() => "The level is its own way up again.".to_owned(),
            true => format!("The view is {}. Stored and copied moves stay the level's own.", orientation.in_words()),
        };
        self.status.say(Tone::Plain, text);
    }

    /// False if the board cannot lie that way.
    pub(super) fn lay(&mut self, orientation: Orientation, cx: &mut Context) -> bool {
        let Some(session) = self.stored_session().oriented(orientation) else { return false };
        self.session = session;
        self.orientation = orientation;
        cx.orientations.insert(self.id, orientation);
        self.coach = coach_for(&self.session, &self.level_ref, self.id, orientation, cx);
        self.coach.follow(&self.session);
        self.view = BoardView::new(&self.session, self.view.setting);
        self.gestures = Gestures::default();
        true
    }
}
