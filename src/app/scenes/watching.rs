//! Watching a solution play. It runs on a copy of the session, so the player's own game is untouched.

use super::hud::{self, Hud, LevelFacts, Speech};
use super::import_export;
use super::next::Next;
use super::report::BoardReport;
use crate::app::context::Context;
use crate::app::games::BoardView;
use crate::app::input::{Action, Command, Part};
use crate::app::pace::Pace;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{Notice, StatusLine, Tone};
use crate::app::ui::theme::seconds;
use crate::app::ui::widgets::KeyHint;
use crate::grid::Dir;
use crate::session::{SavedGame, Session};
use crate::wording::narration::Survey;
use crate::wording::say;

/// Each speed's name, and the seconds from one step to the next.
const SPEEDS: [(&str, f32); 5] = [("½×", 0.5), ("1×", 0.25), ("2×", 0.125), ("4×", 0.06), ("10×", 0.025)];
/// The seconds before the first move, to take in the board.
const FIRST_PAUSE: f32 = 0.5;

pub struct Watching {
    facts: LevelFacts,
    /// What is being shown, such as the best game.
    what: String,
    session: Session,
    view: BoardView,
    /// The moves that stood before the solution began.
    first: usize,
    paused: bool,
    speed: usize,
    until_next: f32,
    status: StatusLine,
}

impl Watching {
    pub fn new(facts: LevelFacts, mut session: Session, moves: &[Dir], what: impl Into<String>) -> Watching {
        let first = session.history().len();
        let _ = moves.iter().try_for_each(|&dir| session.play(dir).map(drop));
        session.seek(first);
        Watching {
            view: BoardView::new(&session, facts.setting).wearing(facts.skin.clone()),
            facts,
            what: what.into(),
            session,
            first,
            paused: false,
            speed: 1,
            until_next: FIRST_PAUSE,
            status: StatusLine::default(),
        }
    }

    fn is_over(&self) -> bool {
        self.session.history().len() == self.session.run().moves.len()
    }

    /// All the moves from the level's start, wherever the replay has come to.
    fn copy(&self, cx: &mut Context) -> Next {
        Next::Say(match SavedGame::of_run(&self.session.level().board, self.session.run()) {
            Some(game) => import_export::copy(&game.oriented(self.facts.orientation.inverse()), cx),
            None => Notice::new(Tone::Plain, say!("watch-began-midway")),
        })
    }

    fn seek(&mut self, moves: usize) {
        self.session.seek(moves.max(self.first));
        self.view.jump();
    }

    fn step_forward(&mut self, cx: &mut Context) -> bool {
        self.session.redo().map(|change| self.view.show_redo(&self.session, &change, cx)).is_some()
    }

    fn step_back(&mut self, cx: &mut Context) -> bool {
        self.session.undo().map(|change| self.view.show_undo(&self.session, &change, cx)).is_some()
    }

    pub fn status(&mut self) -> Option<&mut StatusLine> {
        Some(&mut self.status)
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        if matches!(action, Action::Command(_) | Action::Press(_)) {
            self.status.clear();
        }
        let at = self.session.history().len();
        match action {
            Action::Command(Command::Back) => return Next::Back,
            Action::Command(Command::Pause | Command::Confirm) if self.is_over() => {
                self.seek(0);
                self.paused = false;
                self.until_next = FIRST_PAUSE;
            }
            Action::Command(Command::Pause | Command::Confirm) => self.paused ^= true,
            Action::Command(command) => match command {
                Command::Right | Command::Redo => self.paused = self.is_over() || self.step_forward(cx),
                Command::Left | Command::Undo => self.paused = at == self.first || self.step_back(cx),
                Command::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
                Command::Down => self.speed = self.speed.saturating_sub(1),
                Command::ZoomIn => self.view.camera.zoom(1),
                Command::ZoomOut => self.view.camera.zoom(-1),
                Command::Copy | Command::CopySolution => return self.copy(cx),
                Command::Solution | Command::Best => return Next::Back,
                _ => return Next::Pass,
            },
            Action::Press(pointer) | Action::Drag(pointer) if pointer.part == Part::History => {
                self.seek(hud::moves_at(pointer, &self.session));
                self.paused = true;
            }
            Action::Wheel(turn) => {
                self.seek(at.saturating_add_signed(-turn.steps));
                self.paused = true;
            }
            _ => {}
        }
        Next::Stay
    }

    pub fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        self.view.advance(&self.session, elapsed, cx);
        if self.paused || self.is_over() {
            return (false, Next::Stay);
        }
        let is_held = self.view.is_unpacking() && SPEEDS[self.speed].1 > seconds::STEP;
        self.until_next -= if is_held { 0.0 } else { elapsed };
        let stepped = self.until_next <= 0.0;
        while self.until_next <= 0.0 && !self.is_over() && self.step_forward(cx) {
            self.until_next += SPEEDS[self.speed].1 * self.view.move_length();
        }
        (stepped, Next::Stay)
    }

    pub fn pace(&self) -> Pace {
        Pace::of(self.view.is_moving(), !self.paused && !self.is_over())
    }

    pub fn report(&self) -> BoardReport<'_> {
        let survey = Survey { session: &self.session, reveals: self.view.reveals };
        BoardReport { is_replay: true, ..BoardReport::new(survey, self.facts.title.clone()) }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let arrow = |dir: Dir, label: String| KeyHint::new(Command::toward(dir), label).by_fixed_key();
        let pause = if self.is_over() {
            say!("watch-key-again")
        } else if self.paused {
            say!("watch-key-play")
        } else {
            say!("watch-key-pause")
        };
        let buttons = vec![
            KeyHint::new(Command::Pause, pause).urgent(self.is_over() || self.paused),
            arrow(Dir::Left, say!("watch-key-back")),
            if self.is_over() {
                KeyHint::new(Command::CopySolution, say!("watch-key-copy"))
            } else {
                arrow(Dir::Right, say!("watch-key-step"))
            },
            arrow(Dir::Down, say!("watch-key-slower")),
            arrow(Dir::Up, say!("watch-key-faster")),
            KeyHint::new(Command::Back, say!("watch-key-leave")).urgent(self.is_over()),
        ];
        let session = &self.session;
        let at = session.history().len() - self.first;
        let all = session.run().moves.len() - self.first;
        let what = &self.what;
        let progress = match self.paused {
            true => say!("watch-paused", what, at, all),
            false => say!("watch-progress", what, at, all, speed = SPEEDS[self.speed].0),
        };
        let progress = Notice::new(Tone::Hint, progress);
        let speech = Speech::Notice(self.status.notice().unwrap_or(progress));
        let hud = Hud { facts: self.facts.clone(), session, buttons, speech, line: None };
        let layout = hud.lay_out(canvas, &self.view);
        self.view.draw(canvas, session, layout.board, None, |_, _| {});
        hud.draw(canvas, &layout);
    }
}
