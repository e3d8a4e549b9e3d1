//! Playing a level of any game.

mod advice;
mod exchange;
mod gestures;
mod improve;
mod message;
mod moves;
mod panels;
mod pasting;
mod saved_games;
mod turning;

use std::sync::Arc;

use crate::app::context::Context;
use crate::app::games::guide::{self, GameGuide};
use crate::app::games::{BoardView, CoachPicture, Gestures, counts, setting_of};
use crate::app::input::{Action, Command, Part};
use crate::app::pace::Pace;
use crate::app::scenes::hud;
use crate::app::scenes::music;
use crate::app::scenes::next::{Next, Opening};
use crate::app::ui::notice::{Notice, StatusLine, Tone};
use crate::app::ui::widgets::Scroll;
use crate::coach::{Coach, Question};
use crate::generate::Kind;
use crate::level::{Level, LevelId, Orientation, PuzzleId, Rules};
use crate::library::{LevelRef, Source};
use crate::session::{Continuation, LevelProgress, RecordCounts, RecordKind, SavedGame, Session};
use crate::sound::Tune;
use crate::words::{count, sentences};

pub struct Playing {
    pub level_ref: LevelRef,
    /// The game as it is shown, which is on a turned copy of the level if the view is turned.
    session: Session,
    orientation: Orientation,
    upright_level: Arc<Level>,
    puzzle: PuzzleId,
    pub view: BoardView,
    /// The id of the level as played, which differs from the pack's when the rules were switched.
    pub id: LevelId,
    /// The stored results before the last change, for the win screen to compare with.
    pub before: Option<LevelProgress>,
    pub records_before: RecordCounts,
    coach: Coach,
    picture: CoachPicture,
    /// What earns the star, where that is not par.
    pub star: Option<String>,
    pub status: StatusLine,
    gestures: Gestures,
    /// What a touchpad has scrolled short of a whole notch.
    wheel: f32,
    wall_list: Scroll,
    /// Whether the rules stand beside the board.
    shows_rules: bool,
    /// The seconds that the coach has taken so far over the player's question.
    waited: f32,
}

/// `session` is as shown. A solution that is known, even the player's own record, saves the coach a search.
fn coach_for(session: &Session, level: &LevelRef, id: LevelId, orientation: Orientation, cx: &mut Context) -> Coach {
    let upright = orientation.inverse().level(session.level()).unwrap_or_else(|| Level::clone(session.level()));
    let record = cx.store.saved_games(&upright.board).best(RecordKind::Moves).map(SavedGame::dirs);
    let shortest = cx.library.shortest_solution(&level.pack.source, &upright, id);
    let solution = shortest.or(upright.notes.solution.as_deref()).or(record.as_deref());
    let mut coach =
        Coach::new(session, solution.map(|dirs| orientation.dirs(dirs)).as_deref(), cx.settings.warning_time());
    if cx.library.par(&level.pack.source, &upright, id).is_none() {
        coach.find_par(session);
    }
    coach
}

impl Playing {
    /// `None` for a broken level.
    pub fn open(level_ref: LevelRef, opening: Opening, cx: &mut Context) -> Option<Playing> {
        let loaded = &level_ref.entry()?.loaded;
        let chosen = cx
            .chosen_rules
            .as_ref()
            .filter(|(path, _)| Some(&**path) == level_ref.pack.path())
            .map(|(_, rules)| *rules);
        let loaded = chosen.map_or_else(|| loaded.clone(), |rules| loaded.with_rules(rules));
        let mut warnings = loaded.warnings;
        warnings.extend(level_ref.pack.warnings.iter().filter(|_| level_ref.pack.entries.len() == 1).cloned());
        let mut playing =
            Playing::begin(level_ref, loaded.level, loaded.save.as_deref().map(|save| (save, opening)), cx);
        if !warnings.is_empty() {
            playing.status.say(Tone::Trouble, sentences(&warnings));
        }
        Some(playing)
    }

    fn begin(
        level_ref: LevelRef,
        level: Arc<Level>,
        save: Option<(&Continuation, Opening)>,
        cx: &mut Context,
    ) -> Playing {
        let id = level.board.id();
        let is_trial = level_ref.pack.source == Source::Trial;
        let session = if is_trial { Session::new(level) } else { cx.store.resume(level) };
        let coach = coach_for(&session, &level_ref, id, Orientation::default(), cx);
        let puzzle = session.level().board.puzzle_id();
        let before = cx.store.progress(id, puzzle);
        let star = counts::star_condition(&session.level().board);
        let view = BoardView::new(&session, setting_of(&level_ref));
        let shows_rules = panels::is_new_to(&level_ref, cx);
        let mut playing = Playing {
            shows_rules,
            level_ref,
            upright_level: session.level().clone(),
            orientation: Orientation::default(),
            puzzle,
            records_before: cx.store.record_counts(puzzle).unwrap_or_default(),
            session,
            view,
            id,
            before,
            coach,
            picture: CoachPicture::default(),
            star,
            status: StatusLine::default(),
            gestures: Gestures::default(),
            wheel: 0.0,
            wall_list: Scroll::default(),
            waited: 0.0,
        };
        let is_pasted = playing.level_ref.pack.source == Source::Pasted;
        let session = &mut playing.session;
        let own_moves = session.dirs();
        match save.filter(|(_, opening)| *opening == Opening::Load || !session.can_undo()) {
            Some((save, _)) if session.load(save) => {
                if is_pasted && !own_moves.starts_with(&save.history) {
                    session.note_paste();
                }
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
        playing.coach.follow(&playing.session);
        if let Some(orientation) = cx.orientations.get(&id).copied().filter(|orientation| !orientation.is_upright()) {
            playing.lay(orientation, cx);
        }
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

    pub fn par(&self, cx: &Context) -> Option<u64> {
        cx.library.par(&self.level_ref.pack.source, &self.upright_level, self.id)
    }

    /// The puzzle's records as they stand. Test play shows none.
    pub fn records(&self, cx: &Context) -> RecordCounts {
        cx.store.known_record_counts(self.puzzle).filter(|_| !self.is_trial()).unwrap_or_default()
    }

    /// False if the player has switched the level to the other rules.
    pub fn is_under_own_rules(&self) -> bool {
        self.level_ref.entry().is_some_and(|entry| entry.id == self.id)
    }

    /// Whether this is the editor's test play, of which nothing is stored.
    pub fn is_trial(&self) -> bool {
        self.level_ref.pack.source == Source::Trial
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
            Command::Hint => return self.ask_coach(Question::Hint, cx),
            Command::Rewind => return self.ask_coach(Question::Rewind, cx),
            Command::Solution => return self.ask_coach(Question::Solution, cx),
            Command::Best => return self.replay_best(cx),
            Command::Improve => return self.improve(cx),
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
            Command::Solutions => return self.list_games(cx),
            Command::Snapshot => return self.keep_snapshot(cx),
            Command::CopySolution => return self.copy_solution(cx),
            Command::Import => return Next::Say(super::exchange::import(&self.level_ref.pack, cx)),
            Command::TurnView => self.turn_view(self.orientation.turned(), cx),
            Command::MirrorView => self.turn_view(self.orientation.mirrored(), cx),
            Command::PreviousLevel => return go_to(self.level_ref.previous(), "before"),
            Command::NextLevel => return go_to(self.level_ref.next(), "after"),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    /// To be called after every change of the session.
    fn changed(&mut self, cx: &mut Context) {
        self.status.clear();
        self.coach.follow(&self.session);
        self.picture.stop_ghost();
        self.gestures.position_changed();
        self.autosave(cx);
    }

    fn autosave(&mut self, cx: &mut Context) {
        if self.is_trial() {
            if self.session.is_won() {
                cx.library.note_trial_win(self.stored_session().dirs());
            }
            return;
        }
        self.before = cx.store.progress(self.id, self.puzzle);
        self.records_before = self.records(cx);
        cx.store.keep(self.id, &self.stored_session());
        self.keep_cut_off(cx);
    }

    fn toggle_walls(&mut self, cx: &mut Context) {
        self.view.reveals ^= true;
        self.status.clear();
        if self.view.reveals && self.peek(cx) {
            self.status.say(Tone::Plain, "You peeked at the walls, so this attempt earns no medal.");
        }
    }

    /// Marks the attempt as peeked. False if there is nothing to see: in a game that hides nothing, or after the win.
    fn peek(&mut self, cx: &mut Context) -> bool {
        let counts = self.guide().hides_walls && !self.session().is_won();
        if counts {
            self.session.note_peek();
            self.autosave(cx);
        }
        counts
    }

    fn switch_rules(&mut self, cx: &mut Context) {
        let Some(rules) = self.session.level().board.rules() else { return };
        let Some(entry) = self.level_ref.entry() else { return };
        let level = Arc::new(entry.loaded.level.with_rules(rules.other()));
        if let Some(path) = self.level_ref.pack.path() {
            cx.chosen_rules = Some((path.to_owned(), rules.other()));
        }
        *self = Playing::begin(self.level_ref.clone(), level, None, cx);
        self.status.say(
            Tone::Hint,
            match rules.other() {
                Rules::Mover => "Mover rules: a box on a home locks. Each rule keeps its own game.",
                Rules::Classic => "Classic rules, as in Sokoban: no box locks. Each rule keeps its own game.",
            },
        );
    }

    pub fn tune(&self) -> Option<Tune> {
        music::tune_of(&self.level_ref)
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Command(command) => return self.command(command, cx),
            Action::Wheel(_) if self.view.reveals => drop(self.wall_list.apply(action)),
            Action::Wheel(notches) => self.turn_wheel(notches, cx),
            Action::Press(pointer) | Action::Drag(pointer) if pointer.part == Part::History => {
                self.seek(hud::moves_at(pointer, &self.session), cx);
            }
            _ if self.wall_list.apply(action) => {}
            _ => self.point(action, cx),
        }
        Next::Stay
    }

    pub fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        self.view.advance(&self.session, elapsed, cx);
        self.poll_coach(elapsed, cx)
    }

    pub fn pace(&self) -> Pace {
        Pace::of(self.view.is_moving() || self.is_picture_moving(), self.coach.is_busy())
    }

    /// Leaning on a key must not count bump after bump, or run through a side's marks.
    pub fn may_repeat(&self, command: Command) -> bool {
        let was_refused = self.status.notice().is_some_and(|notice| notice.tone == Tone::Trouble);
        match command {
            Command::Shifted(_) => !was_refused && !self.guide().has_marks,
            _ => !was_refused || command.dir().is_none(),
        }
    }

    pub fn moves_at_stake(&self) -> Option<u64> {
        Some(self.session().moves()).filter(|&moves| moves > 0 && !self.is_trial() && !self.session().is_won())
    }
}

fn go_to(level: Option<LevelRef>, side: &str) -> Next {
    let none = || Next::Say(Notice::new(Tone::Plain, format!("There is no level {side} this one.")));
    level.map_or_else(none, |level| Next::Play(level, Opening::Resume))
}
