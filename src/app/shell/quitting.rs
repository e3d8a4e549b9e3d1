//! Ending the program, and what is asked or said first.

use std::io::Write;

use super::app::App;
use crate::app::scenes::Scene;
use crate::app::scenes::farewell::{Farewell, Leaving};
use crate::app::scenes::next::Next;

impl App {
    /// Writes all that is waiting first, so that what it says of the disk is true.
    fn leaving(&self) -> Leaving {
        self.cx.store.flush();
        Leaving {
            moves: self.scenes.iter().find_map(|scene| scene.game()?.moves_at_stake()),
            is_saved: !self.has_unsaved_work(),
        }
    }

    /// Ends at once if there is nothing to say, or if it has been said. With `asks`, the farewell is a question.
    pub(super) fn quit(&mut self, asks: bool) {
        let leaving = self.leaving();
        // A game that was undone to its start is still under way.
        let can_redo = self.scenes.iter().filter_map(Scene::game).any(|game| game.session().can_redo());
        if self.has_said_farewell || leaving.words().is_none() && !(asks && can_redo) {
            return self.follow(Next::Push(Scene::Quit));
        }
        self.say_farewell(leaving, asks);
    }

    /// The close button ends the program unless work is unsaved. Then no number of clicks on it does.
    pub(super) fn close_window(&mut self) {
        let leaving = self.leaving();
        if leaving.is_saved {
            self.follow(Next::Push(Scene::Quit));
        } else if !self.has_said_farewell {
            self.loading = None;
            self.say_farewell(leaving, false);
        }
    }

    fn say_farewell(&mut self, leaving: Leaving, asks: bool) {
        self.follow(Next::dialog(Farewell::new(leaving, asks)));
        self.has_said_farewell = true;
    }

    /// Writes all that is unsaved, and says goodbye in the terminal too.
    pub fn finish(self) {
        if let Some(farewell) = self.leaving().words() {
            // A closed terminal is no reason to fail.
            let _ = writeln!(std::io::stdout(), "{farewell}");
        }
    }
}
