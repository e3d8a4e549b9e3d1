//! Acting on the coach's answers, and starting a replay.

use super::Playing;
use super::coaching::Outcome;
use crate::app::context::Context;
use crate::app::scenes::scene::Next;
use crate::app::scenes::watching::Watching;
use crate::app::ui::notice::Tone;
use crate::grid::Dir;
use crate::session::Session;
use crate::sound::Cue;

impl Playing {
    pub(super) fn replay_best(&mut self, cx: &mut Context) -> Next {
        let Some(best) = cx.store.best_solution(self.id) else {
            self.status.say(Tone::Plain, "Win this level first, and your best game can be replayed.");
            return Next::Stay;
        };
        self.watch(Session::new(self.session().level().clone()), &best, "Your best game")
    }

    fn watch(&self, from: Session, moves: &[Dir], what: &'static str) -> Next {
        Next::push(Watching::new(self.facts(), from, moves, what))
    }

    /// Carries out what the coach has ready.
    pub(super) fn heed_coach(&mut self, cx: &mut Context) -> Next {
        while let Some(outcome) = self.coaching.next_outcome() {
            if outcome.is_help(cx.settings.coach_warnings) && !self.session().is_won() {
                self.session.note_hint();
                self.keep(cx);
            }
            match outcome {
                Outcome::Shown => {}
                Outcome::Say(tone, text) => self.status.say(tone, text),
                Outcome::Play(moves) => {
                    let presses = self.coaching.take_presses();
                    self.play(&moves, true, cx);
                    self.coaching.press_again(presses, &self.session);
                }
                Outcome::Rewind(moves) => {
                    let from = self.session().history().len();
                    self.seek(moves, cx);
                    self.coaching.show_mistake(&self.session, from);
                    cx.sound(Cue::Undo);
                }
                Outcome::Watch { from_start, moves } => {
                    self.peek(cx);
                    let from =
                        if from_start { Session::new(self.session().level().clone()) } else { self.session().clone() };
                    return self.watch(
                        from,
                        &moves,
                        if from_start { "A solution from the start" } else { "A solution from here" },
                    );
                }
            }
        }
        Next::Stay
    }
}
