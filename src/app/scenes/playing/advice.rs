//! Acting on the coach's answers, and starting a replay.

use super::Playing;
use crate::app::context::Context;
use crate::app::scenes::Scene;
use crate::app::scenes::next::Next;
use crate::app::scenes::watching::Watching;
use crate::app::ui::notice::Tone;
use crate::app::ui::theme::seconds;
use crate::coach::{Question, Reply};
use crate::grid::Dir;
use crate::session::Session;
use crate::sound::Cue;
use crate::wording::Worded;

/// The first frame after a long rest must not skip the start of the picture.
const LONGEST_FRAME: f32 = 0.2;

impl Playing {
    pub(super) fn replay_best(&mut self, cx: &mut Context) -> Next {
        let Some(best) = self.best_game(cx).map(|game| self.orientation.dirs(&game.dirs())) else {
            self.status.say(Tone::Plain, "Win this level first, and your best game can be replayed.");
            return Next::Stay;
        };
        self.watch(Session::new(self.session().level().clone()), &best, "Your best game", cx)
    }

    fn watch(&self, from: Session, moves: &[Dir], what: &'static str, cx: &Context) -> Next {
        Next::Push(Scene::Watching(Box::new(Watching::new(self.facts(cx), from, moves, what))))
    }

    pub(super) fn ask_coach(&mut self, question: Question, cx: &mut Context) -> Next {
        self.status.clear();
        if !self.coach.is_answering() {
            self.waited = 0.0;
        }
        self.coach.ask(question, &self.session);
        self.carry_out_replies(cx)
    }

    /// Takes the answers of the coach's searches. True if there is something new to draw.
    pub(super) fn poll_coach(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        let was_thinking = self.is_thinking();
        self.waited = if self.coach.is_answering() { self.waited + elapsed } else { 0.0 };
        self.coach.set_warning_time(cx.settings.warning_time());
        let mut has_news = self.coach.poll(&self.session);
        if let Some(moves) = self.coach.take_shortest(&self.session) {
            let moves = self.orientation.inverse().dirs(&moves);
            cx.library.note_shortest(&self.level_ref.pack.source, self.id, moves, &mut cx.store);
            has_news = true;
        }
        self.picture.show(self.coach.picture());
        // The picture is not drawn until the board has come to rest.
        if self.picture.is_moving() && !self.view.is_in_motion() {
            self.picture.advance(elapsed.min(LONGEST_FRAME), &cx.settings);
            has_news = true;
        }
        (has_news || was_thinking != self.is_thinking(), self.carry_out_replies(cx))
    }

    fn carry_out_replies(&mut self, cx: &mut Context) -> Next {
        while let Some(reply) = self.coach.next_reply() {
            if reply.is_help() && !self.session.is_won() {
                self.session.note_hint();
                self.autosave(cx);
            }
            match reply {
                Reply::Told | Reply::Hinted => {}
                Reply::ShowMe(attempts) => {
                    self.picture.show(self.coach.picture());
                    self.picture.play(attempts);
                }
                Reply::StillWinnable => {
                    self.status.say(Tone::Good, "You can still win from here, so there is no mistake to go back to.");
                }
                Reply::TooHard => {
                    self.status.say(Tone::Plain, "This one is too hard for the coach: it cannot tell in time.")
                }
                Reply::BadNews(news) => self.status.say(Tone::Trouble, news.words()),
                Reply::Play(moves) => {
                    let hints_owed = self.coach.hints_owed();
                    self.play(&moves, true, cx);
                    self.coach.follow_hint(&self.session, hints_owed);
                }
                Reply::Rewind(moves, proof) => {
                    let from = self.session.history().len();
                    self.seek(moves, cx);
                    self.coach.show_mistake(&self.session, from, proof);
                    cx.sound(Cue::Undo);
                }
                Reply::Watch { from_start, moves } => {
                    // A maze's solution gives away its walls.
                    self.peek(cx);
                    return if from_start {
                        self.watch(Session::new(self.session.level().clone()), &moves, "A solution from the start", cx)
                    } else {
                        self.watch(self.session.clone(), &moves, "A solution from here", cx)
                    };
                }
            }
        }
        Next::Stay
    }

    /// Also when the coach has a new picture that has yet to begin appearing.
    pub(super) fn is_picture_moving(&self) -> bool {
        self.picture.is_moving() || !self.picture.is_of(&self.coach.picture())
    }

    /// Whether the player has waited long enough to be told that an answer is on its way.
    pub(super) fn is_thinking(&self) -> bool {
        self.coach.is_answering() && self.waited > seconds::PATIENCE
    }
}
