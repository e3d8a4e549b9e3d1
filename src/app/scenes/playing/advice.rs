//! The coach at the board: following the game, and acting on its answers.

use super::game::LiveGame;
use super::replays;
use crate::app::context::Context;
use crate::app::games::CoachPicture;
use crate::app::scenes::next::Next;
use crate::app::ui::notice::Tone;
use crate::app::ui::theme::seconds;
use crate::coach::{Coach, Question, Reply};
use crate::session::{SavedGame, Session};
use crate::sound::Cue;
use crate::wording::{Worded, say};

/// The first frame after a long rest must not skip the start of the picture.
const LONGEST_FRAME: f32 = 0.2;

pub struct Coaching {
    pub coach: Coach,
    pub picture: CoachPicture,
    /// The seconds that the coach has taken so far over the player's question.
    waited: f32,
    /// The revision of the game that the coach has seen.
    revision: u64,
}

impl Coaching {
    /// A solution that is known, even the player's own record, saves the coach a search.
    pub fn new(game: &LiveGame, cx: &mut Context) -> Coaching {
        let (level, session) = (&game.level, game.session());
        let record = level.best_game(cx).as_ref().map(SavedGame::dirs);
        let shortest = cx.library.shortest_solution(level.source(), &level.upright, level.id);
        let solution = shortest.or(level.upright.notes.solution.as_deref()).or(record.as_deref());
        let solution = solution.map(|dirs| game.orientation().dirs(dirs));
        let mut coach = Coach::new(session, solution.as_deref(), cx.settings.warning_time());
        if level.par(cx).is_none() {
            coach.find_par(session);
        }
        coach.follow(session);
        Coaching { coach, picture: CoachPicture::default(), waited: 0.0, revision: game.revision() }
    }

    /// Drops what was said or asked about an earlier position.
    pub fn follow(&mut self, game: &LiveGame) {
        if std::mem::replace(&mut self.revision, game.revision()) != game.revision() {
            self.coach.follow(game.session());
            self.picture.stop_ghost();
        }
    }

    pub fn ask(&mut self, question: Question, game: &mut LiveGame, cx: &mut Context) -> Next {
        game.status.clear();
        if !self.coach.is_answering() {
            self.waited = 0.0;
        }
        self.coach.ask(question, game.session());
        self.carry_out_replies(game, cx)
    }

    /// Takes the answers of the coach's searches. True if there is something new to draw.
    pub fn advance(&mut self, elapsed: f32, game: &mut LiveGame, cx: &mut Context) -> (bool, Next) {
        let was_thinking = self.is_thinking();
        self.waited = if self.coach.is_answering() { self.waited + elapsed } else { 0.0 };
        self.coach.set_warning_time(cx.settings.warning_time());
        let mut has_news = self.coach.poll(game.session());
        if let Some(moves) = self.coach.take_shortest(game.session()) {
            let moves = game.orientation().inverse().dirs(&moves);
            cx.library.note_shortest(game.level.source(), game.level.id, moves, &mut cx.store);
            has_news = true;
        }
        self.picture.show(self.coach.picture());
        // The picture is not drawn until the board has come to rest.
        if self.picture.is_moving() && !game.view.is_in_motion() {
            self.picture.advance(elapsed.min(LONGEST_FRAME), &cx.settings);
            has_news = true;
        }
        (has_news || was_thinking != self.is_thinking(), self.carry_out_replies(game, cx))
    }

    fn carry_out_replies(&mut self, game: &mut LiveGame, cx: &mut Context) -> Next {
        while let Some(reply) = self.coach.next_reply() {
            if reply.is_help() {
                game.note(Session::note_hint, cx);
            }
            match reply {
                Reply::Told | Reply::Hinted => {}
                Reply::ShowMe(attempts) => {
                    self.picture.show(self.coach.picture());
                    self.picture.play(attempts);
                }
                Reply::StillWinnable => game.status.say(Tone::Good, say!("play-no-mistake")),
                Reply::TooHard => game.status.say(Tone::Plain, say!("play-too-hard")),
                Reply::BadNews(news) => game.status.say(Tone::Trouble, news.words()),
                Reply::Play(moves) => {
                    let hints_owed = self.coach.hints_owed();
                    game.play(&moves, true, cx);
                    self.follow(game);
                    self.coach.follow_hint(game.session(), hints_owed);
                }
                Reply::Rewind(moves, proof) => {
                    let from = game.session().history().len();
                    game.seek(moves, cx);
                    self.follow(game);
                    self.coach.show_mistake(game.session(), from, proof);
                    cx.sound(Cue::Undo);
                }
                Reply::Watch { from_start, moves } => {
                    // A maze's solution gives away its walls.
                    game.peek(cx);
                    let (from, what) = match from_start {
                        true => (Session::new(game.session().level().clone()), say!("watch-solution-from-start")),
                        false => (game.session().clone(), say!("watch-solution-from-here")),
                    };
                    return replays::watch(game, from, &moves, what, cx);
                }
            }
        }
        Next::Stay
    }

    /// Also when the coach has a new picture that has yet to begin appearing.
    pub fn is_picture_moving(&self) -> bool {
        self.picture.is_moving() || !self.picture.is_of(&self.coach.picture())
    }

    /// Whether the player has waited long enough to be told that an answer is on its way.
    pub fn is_thinking(&self) -> bool {
        self.coach.is_answering() && self.waited > seconds::PATIENCE
    }
}
