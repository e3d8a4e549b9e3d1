//! Playing a level of any game.

mod advice;
mod coaching;
mod exchange;
mod gestures;
pub mod hud;
mod panels;

use std::sync::Arc;

use coaching::Coaching;

use crate::app::context::Context;
use crate::app::games::guide::{self, GameGuide};
use crate::app::games::{BoardView, Gestures, counts};
use crate::app::input::{Action, Command, KeyMap, Part};
use crate::app::pace::Pace;
use crate::app::scenes::help::HelpPage;
use crate::app::scenes::scene::{Next, Opening, Scene};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{Notice, StatusLine, Tone};
use crate::app::ui::theme::seconds;
use crate::app::ui::widgets::Scroll;
use crate::generate::Kind;
use crate::grid::Dir;
use crate::level::{Level, LevelId, Rules};
use crate::library::{LevelRef, Source};
use crate::messages;
use crate::rules::{Refusal, Step};
use crate::session::{Save, Session, Summary};
use crate::sound::Cue;
use crate::words::{count, sentences};

pub struct Playing {
    pub spot: LevelRef,
    session: Session,
    pub view: BoardView,
    /// Of the level as played, which differs from the pack's when the rules were switched.
    pub id: LevelId,
    /// The stored results before the last change, for the win screen to compare with.
    pub before: Option<Summary>,
    pub coaching: Coaching,
    /// What a maze's star asks for.
    pub mark: Option<String>,
    pub status: StatusLine,
    gestures: Gestures,
    /// What a touchpad has scrolled short of a whole notch.
    wheel: f32,
    wall_list: Scroll,
    /// A refusal that stands in front of a loss's reason, and the seconds that it has left.
    interruption: Option<(Notice, f32)>,
}

impl Playing {
    /// `None` for a broken level.
    pub fn open(spot: LevelRef, opening: Opening, cx: &mut Context) -> Option<Playing> {
        let loaded = &spot.entry()?.loaded;
        let chosen =
            cx.chosen_rules.as_ref().filter(|(path, _)| Some(&**path) == spot.pack.path()).map(|(_, rules)| *rules);
        let loaded = chosen.map_or_else(|| loaded.clone(), |rules| loaded.with_rules(rules));
        let mut warnings = loaded.warnings;
        warnings.extend(spot.pack.warnings.iter().filter(|_| spot.pack.entries.len() == 1).cloned());
        let mut playing = Playing::begin(spot, loaded.level, loaded.save.as_deref().map(|save| (save, opening)), cx);
        if !warnings.is_empty() {
            playing.status.say(Tone::Trouble, sentences(&warnings));
        }
        Some(playing)
    }

    fn begin(spot: LevelRef, level: Arc<Level>, save: Option<(&Save, Opening)>, cx: &mut Context) -> Playing {
        let id = level.board.id();
        let is_trial = spot.pack.source == Source::Trial;
        let session = if is_trial { Session::new(level) } else { cx.store.resume(level) };
        let coaching = Coaching::new(session.level(), id, &spot.pack.source, cx);
        let before = cx.store.summary(id);
        let mark = counts::star_condition(&session.level().board);
        let view = BoardView::new(&session);
        let mut playing = Playing {
            spot,
            session,
            view,
            id,
            before,
            coaching,
            mark,
            status: StatusLine::default(),
            gestures: Gestures::default(),
            wheel: 0.0,
            wall_list: Scroll::default(),
            interruption: None,
        };
        let session = &mut playing.session;
        match save.filter(|(_, opening)| *opening == Opening::Load || !session.can_undo()) {
            Some((save, _)) if session.load(save) => {
                let text = format!("Going on from the save, after {}.", count(session.moves(), "move"));
                playing.changed(cx);
                playing.status.say(Tone::Plain, text);
            }
            Some(_) => {
                playing.status.say(Tone::Trouble, "The saved moves do not fit this level, so they were left out.")
            }
            // Nothing is stored until the first move, so a look at a solved level leaves it won.
            None if session.is_won() && session.restart() => {
                playing.status.say(
                    Tone::Plain,
                    format!("You have won this one before. {} brings that game back.", cx.key(Command::Undo)),
                );
            }
            None => {}
        }
        playing.coaching.follow(&playing.session);
        playing
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn kind(&self) -> Kind {
        guide::kind_of(&self.session().level().board)
    }

    pub fn guide(&self) -> &'static GameGuide {
        guide::of(self.kind())
    }

    pub fn is_trial(&self) -> bool {
        self.spot.pack.source == Source::Trial
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Next {
        if let Some(dir) = command.dir() {
            self.steer(dir, false, cx);
            return Next::Stay;
        }
        match command {
            Command::Shifted(dir) => self.steer(dir, true, cx),
            Command::Back if self.gestures.cancel() => {}
            Command::Back => return Next::Back,
            Command::PageUp => return self.apply(Action::Wheel(3.0), cx),
            Command::PageDown => return self.apply(Action::Wheel(-3.0), cx),
            Command::Delete if self.guide().has_marks => self.clear_marks(cx),
            Command::Last => self.seek(usize::MAX, cx),
            Command::Undo => self.undo(cx),
            Command::Redo => self.redo(cx),
            Command::Restart => self.restart(cx),
            Command::Hint | Command::Rewind | Command::Solution => {
                self.status.clear();
                self.coaching.ask(command, &self.session);
                return self.heed_coach(cx);
            }
            Command::Best => return self.replay_best(cx),
            Command::Walls if self.guide().hides_walls => self.toggle_walls(cx),
            Command::Mark if self.guide().has_marks => self.toggle_marking(),
            Command::Rules => self.switch_rules(cx),
            Command::ZoomIn => self.view.camera.zoom(1),
            Command::ZoomOut => self.view.camera.zoom(-1),
            Command::Edit if self.is_trial() => return Next::Back,
            Command::Edit => return self.edit(cx),
            Command::Save => return self.save(cx),
            Command::Copy => self.copy(cx),
            Command::Paste => return self.paste(cx),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    /// To be called after every change of the session.
    fn changed(&mut self, cx: &mut Context) {
        self.status.clear();
        self.coaching.follow(&self.session);
        self.gestures.position_changed();
        self.keep(cx);
    }

    fn keep(&mut self, cx: &mut Context) {
        if !self.is_trial() {
            self.before = cx.store.summary(self.id);
            cx.store.keep(self.id, &self.session);
        }
    }

    fn play(&mut self, dirs: &[Dir], as_one: bool, cx: &mut Context) {
        if self.session().is_won() {
            return;
        }
        let aids = self.session.aids();
        let known_walls = self.session.discoveries().walls.len();
        let mut steps: Vec<Step> = Vec::new();
        let outcome = dirs.iter().try_for_each(|&dir| {
            let joined = as_one && !steps.is_empty();
            let step = if joined { self.session.play_joined(dir) } else { self.session.play(dir) };
            step.map(|step| steps.push(step)).map_err(|refusal| (dir, refusal))
        });
        self.view.show_moves(&self.session, &steps, cx);
        if !steps.is_empty() || aids != self.session.aids() {
            self.changed(cx);
        }
        if let Some((dir, refusal)) = outcome.err().filter(|&(_, refusal)| refusal != Refusal::AlreadyWon) {
            if let Refusal::Bump(Some(side)) = refusal
                && self.session.discoveries().walls.len() > known_walls
            {
                self.view.show_wall_found(side);
            }
            self.view.show_refusal(&self.session, dir, refusal, cx);
            self.status.say(Tone::Trouble, messages::refused(refusal, dir));
            self.interruption =
                self.status.notice().filter(|_| self.coaching.is_lost()).map(|said| (said, seconds::REFUSAL));
            self.gestures.refused(dir, refusal);
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        let Some(change) = self.session.undo() else {
            return self.status.say(Tone::Plain, "There is nothing to undo.");
        };
        self.view.show_undo(&self.session, &change, cx);
        self.changed(cx);
    }

    fn redo(&mut self, cx: &mut Context) {
        if let Some(moves) = self.coaching.rewound_from() {
            return self.seek(moves, cx);
        }
        let Some(change) = self.session.redo() else {
            return self.status.say(Tone::Plain, "There is nothing to redo.");
        };
        self.view.show_redo(&self.session, &change, cx);
        self.changed(cx);
    }

    fn restart(&mut self, cx: &mut Context) {
        if self.session.restart() {
            self.view.jump();
            self.view.reveals = false;
            self.changed(cx);
            cx.sound(Cue::Undo);
            self.status.say(Tone::Plain, format!("Back at the start. {} undoes the restart.", cx.key(Command::Undo)));
        }
    }

    fn seek(&mut self, moves: usize, cx: &mut Context) {
        if moves.min(self.session().run().moves.len()) != self.session().history().len() {
            self.session.seek(moves);
            self.view.jump();
            self.changed(cx);
        }
    }

    fn turn_wheel(&mut self, notches: f32, cx: &mut Context) {
        let turned = self.wheel + notches;
        self.wheel = turned.fract();
        let moves = turned as isize;
        self.seek(self.session().history().len().saturating_add_signed(-moves), cx);
    }

    fn toggle_walls(&mut self, cx: &mut Context) {
        self.view.reveals ^= true;
        self.status.clear();
        if self.view.reveals && self.peek(cx) {
            self.status.say(Tone::Plain, "You peeked at the walls, so this attempt earns no medal.");
        }
    }

    /// False after the win, when the walls are no secret any more.
    fn peek(&mut self, cx: &mut Context) -> bool {
        let counts = self.guide().hides_walls && !self.session().is_won();
        if counts {
            self.session.note_peek();
            self.keep(cx);
        }
        counts
    }

    fn switch_rules(&mut self, cx: &mut Context) {
        let (Some(rules), Some(entry)) = (self.session().level().board.rules(), self.spot.entry()) else { return };
        let level = Arc::new(entry.loaded.level.with_rules(rules.other()));
        if let Some(path) = self.spot.pack.path() {
            cx.chosen_rules = Some((path.to_owned(), rules.other()));
        }
        *self = Playing::begin(self.spot.clone(), level, None, cx);
        self.status.say(
            Tone::Hint,
            match rules.other() {
                Rules::Mover => "Mover rules: a box on a home locks. Each rule keeps its own game.",
                Rules::Classic => "Classic rules: no box locks. Each rule keeps its own game.",
            },
        );
    }

    fn message(&self, cx: &Context) -> Option<Notice> {
        let tip = || self.session().level().notes.tip.as_ref().map(|tip| Notice::new(Tone::Plain, tip));
        let zoom = || {
            let text =
                || format!("The view follows you. {} and {} zoom.", cx.key(Command::ZoomOut), cx.key(Command::ZoomIn));
            (self.view.camera.is_partial() && self.session().moves() == 0).then(|| Notice::new(Tone::Plain, text()))
        };
        self.status
            .notice()
            .or_else(|| self.coaching.message(cx))
            .or_else(|| self.gesture_prompt(cx))
            .or_else(tip)
            .or_else(zoom)
    }
}

impl Scene for Playing {
    fn name(&self) -> &'static str {
        "playing"
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Play
    }

    fn status(&mut self) -> Option<&mut StatusLine> {
        Some(&mut self.status)
    }

    fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Command(command) => return self.command(command, cx),
            Action::Wheel(_) if self.view.reveals => drop(self.wall_list.apply(action)),
            Action::Wheel(notches) => self.turn_wheel(notches, cx),
            Action::Press(pointer) | Action::Drag(pointer) if pointer.part == Part::History => {
                let share = ((pointer.at.x - pointer.rect.x) / pointer.rect.w).clamp(0.0, 1.0);
                self.seek((f64::from(share) * self.session().run().moves.len() as f64).round() as usize, cx);
            }
            _ if self.wall_list.apply(action) => {}
            _ => self.point(action, cx),
        }
        Next::Stay
    }

    fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        self.view.advance(&self.session, elapsed, cx);
        let mut news = self.coaching.poll(&self.session, &self.spot.pack.source, elapsed, cx);
        self.interruption.iter_mut().for_each(|(_, left)| *left -= elapsed);
        if let Some((said, _)) = self.interruption.take_if(|(_, left)| *left <= 0.0) {
            if self.status.notice() == Some(said) {
                self.status.clear();
                news = true;
            }
        }
        (news, self.heed_coach(cx))
    }

    fn pace(&self) -> Pace {
        Pace::of(self.view.is_moving(), self.coaching.is_busy() || self.interruption.is_some())
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &mut Context) {
        self.draw_page(canvas, cx);
    }

    /// Leaning on a key must not count bump after bump, or run through a side's marks.
    fn may_repeat(&self, command: Command) -> bool {
        let was_refused = self.status.notice().is_some_and(|notice| notice.tone == Tone::Trouble);
        match command {
            Command::Shifted(_) => !was_refused && !self.guide().has_marks,
            _ => !was_refused || command.dir().is_none(),
        }
    }

    fn help(&self, cx: &Context) -> Option<HelpPage> {
        Some(self.help_page(cx))
    }

    fn puzzle_kind(&self) -> Kind {
        self.kind()
    }

    fn moves_at_stake(&self) -> Option<u64> {
        Some(self.session().moves()).filter(|&moves| moves > 0 && !self.is_trial() && !self.session().is_won())
    }
}
