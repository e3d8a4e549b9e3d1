//! Playing a level of any game: handing each action to the part that it is for, and laying the parts out.

mod advice;
pub mod game;
pub mod keys;
mod level;
mod looking;
mod meeting;
mod message;
mod panels;
mod pasting;
mod replays;
pub mod reverse;
mod saved_games;
mod sharing;
mod steering;
pub mod story;

use std::sync::Arc;

use advice::Coaching;
use game::LiveGame;
use level::OpenLevel;
use meeting::MeetingWatch;
use panels::SidePanels;
use replays::SpoilerWarning;
use reverse::Reversing;
use steering::Steering;

use super::hud::{self, Hud, Speech};
use super::next::{Next, Opening};
use super::reading::NotesDialog;
use super::report::BoardReport;
use super::skins::SkinChooser;
use crate::app::context::Context;
use crate::app::games::{can_wear_skin, guide};
use crate::app::geometry::Rect;
use crate::app::input::{Action, Command, Control, Part, Role, WheelTurn};
use crate::app::pace::Pace;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::widgets::KeyHint;
use crate::coach::Question;
use crate::format::Problem;
use crate::level::{Orientation, Rules};
use crate::library::{LevelRef, Source};
use crate::session::{Continuation, SavedGame};
use crate::sound::Cue;
use crate::wording::say;

pub struct Playing {
    pub game: LiveGame,
    pub steering: Steering,
    coaching: Coaching,
    panels: SidePanels,
    meeting: MeetingWatch,
}

impl Playing {
    /// `None` for a broken level.
    pub fn open(level_ref: LevelRef, opening: Opening, cx: &mut Context) -> Option<Playing> {
        let loaded = &level_ref.entry()?.loaded;
        let loaded = match &cx.chosen_rules {
            Some((path, rules)) if Some(&**path) == level_ref.pack.path() => loaded.with_rules(*rules),
            _ => loaded.clone(),
        };
        let mut warnings = loaded.warnings;
        if level_ref.pack.entries.len() == 1 {
            warnings.extend_from_slice(&level_ref.pack.warnings);
        }
        let save = loaded.save.as_deref().map(|save| (save, opening));
        let mut playing = Playing::begin(OpenLevel::new(level_ref, loaded.level), save, cx);
        if !warnings.is_empty() {
            playing.game.status.say(Tone::Trouble, Problem::sentences(&warnings));
        }
        Some(playing)
    }

    fn begin(level: OpenLevel, save: Option<(&Continuation, Opening)>, cx: &mut Context) -> Playing {
        let is_pasted = *level.source() == Source::Pasted;
        let mut game = LiveGame::resume(level, cx);
        let panels = SidePanels::new(&game.level.level_ref, cx);
        match save {
            Some((save, opening)) if opening == Opening::Load || !game.session().can_undo() => {
                if game.load(save, is_pasted, cx) {
                    game.status.say(Tone::Plain, say!("play-save-loaded", moves = game.session().moves()));
                } else {
                    game.status.say(Tone::Trouble, say!("play-save-unfit"));
                }
            }
            _ => game.start_over_if_won(cx),
        }
        let orientation = cx.library.profile().orientation(game.level.id);
        if !orientation.is_upright() && !game.level.is_trial() {
            game.lay(orientation);
        }
        Playing {
            meeting: MeetingWatch::default(),
            coaching: Coaching::new(&game, cx),
            steering: Steering::default(),
            panels,
            game,
        }
    }

    /// Every way into the scene goes through here, so that the coach and the gestures are never behind the game.
    fn followed<T>(&mut self, act: impl FnOnce(&mut Playing) -> T) -> T {
        let answer = act(self);
        self.coaching.follow(&self.game);
        self.steering.follow(&self.game);
        answer
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        self.followed(|playing| {
            let Playing { game, steering, panels, .. } = playing;
            match action {
                Action::Command(command) => return playing.command(command, cx),
                Action::Wheel(_) if game.view.reveals => drop(panels.wall_list.apply(action)),
                Action::Wheel(turn) => game.seek(game.session().history().len().saturating_add_signed(-turn.steps), cx),
                Action::Press(pointer) | Action::Drag(pointer) if pointer.part == Part::History => {
                    game.seek(hud::moves_at(pointer, game.session()), cx);
                }
                _ if panels.wall_list.apply(action) => {}
                _ => steering.point(action, game, cx),
            }
            Next::Stay
        })
    }

    pub fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        self.game.advance(elapsed, cx);
        let (has_news, next) = self.followed(|playing| playing.coaching.advance(elapsed, &mut playing.game, cx));
        (self.meeting.follow(&self.game, cx) || has_news, next)
    }

    /// Wins with the solution that reverse play has given. One undo brings the forward game back.
    pub fn join(&mut self, solution: &SavedGame, cx: &mut Context) {
        if self.followed(|playing| playing.game.go_on_from(solution, cx)) {
            cx.sound(Cue::Win);
        }
    }

    /// Goes on from a game that was chosen in the list.
    pub fn load_listed(&mut self, chosen: &SavedGame, cx: &mut Context) {
        self.followed(|playing| saved_games::load_listed(&mut playing.game, chosen, cx));
    }

    /// Does `Solution`, `Best` or `Improve` with no further question.
    pub fn show_solution(&mut self, command: Command, cx: &mut Context) -> Next {
        self.followed(|Playing { game, coaching, .. }| match command {
            Command::Best => replays::watch_best(game, cx),
            Command::Improve => replays::improve(game, cx),
            _ => coaching.ask(Question::Solution, game, cx),
        })
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Next {
        match command {
            _ if self.game.look(command, cx) => return Next::Stay,
            Command::Confirm => drop(self.meeting.follow(&self.game, cx)),
            Command::Reverse | Command::Import | Command::Paste | Command::Solutions => self.meeting.forget(),
            _ => {}
        }
        let Playing { game, coaching, steering, .. } = self;
        let guide = game.level.guide();
        match command {
            _ if let Some(dir) = command.dir() => steering.steer(dir, false, game, cx),
            Command::Shifted(dir) => steering.steer(dir, true, game, cx),
            Command::Back if steering.gestures.cancel() => {}
            Command::Back => return Next::Back,
            Command::PageUp => return self.apply(Action::Wheel(WheelTurn::whole(3)), cx),
            Command::PageDown => return self.apply(Action::Wheel(WheelTurn::whole(-3)), cx),
            Command::Last => game.seek(usize::MAX, cx),
            Command::Undo => game.undo(cx),
            Command::Redo if let Some(moves) = coaching.coach.rewound_from() => game.seek(moves, cx),
            Command::Redo => game.redo(cx),
            Command::Restart => game.restart(cx),
            Command::Hint => return coaching.ask(Question::Hint, game, cx),
            Command::Rewind => return coaching.ask(Question::Rewind, game, cx),
            Command::Solution | Command::Best | Command::Improve => {
                let warning = SpoilerWarning::before(command, game, cx);
                return warning.map_or_else(|| self.show_solution(command, cx), Next::dialog);
            }
            Command::Walls if guide.hides_walls => game.toggle_walls(cx),
            Command::Mark if guide.has_marks => steering.toggle_marking(game),
            Command::Delete if guide.has_marks => steering.clear_marks(game, cx),
            Command::Rules => self.switch_rules(cx),
            Command::Reverse => return Reversing::open(game, cx),
            Command::Confirm if let Some(solution) = self.meeting.joined.clone() => self.join(&solution, cx),
            Command::ZoomIn => game.view.camera.zoom(1),
            Command::ZoomOut => game.view.camera.zoom(-1),
            Command::TurnView => self.turn_view(self.game.orientation().turned(), cx),
            Command::MirrorView => self.turn_view(self.game.orientation().mirrored(), cx),
            Command::Edit if game.level.is_trial() => return Next::Back,
            Command::Edit => return sharing::edit(game, cx),
            Command::EditPosition if !game.level.is_trial() => return sharing::edit_position(game, cx),
            Command::Picture => return sharing::save_picture(game, cx),
            Command::Skin if can_wear_skin(&game.level.level_ref) => {
                return Next::dialog(SkinChooser::at(&cx.settings.skin, cx.settings.skin_tile));
            }
            Command::Save => return sharing::save(game, cx),
            Command::Copy => return sharing::copy(game, cx),
            Command::CopyBoard => return sharing::copy_start(game, None, cx),
            Command::CopyForForum => return sharing::copy_for_forum(game, cx),
            Command::Paste => return pasting::paste(game, cx),
            Command::Solutions => return saved_games::list_games(game, cx),
            Command::Snapshot => return saved_games::keep_snapshot(game, cx),
            Command::CopySolution => return saved_games::copy_solution(game, cx),
            Command::Import => return Next::Say(super::import_export::import(&game.level.level_ref.pack, cx)),
            Command::NextUnsolved => {
                return go_to(game.level.level_ref.next_unsolved(&mut cx.store), say!("library-no-other-unsolved"));
            }
            Command::Notes if game.level.level_ref.has_notes() => return NotesDialog::of_level(&game.level.level_ref),
            Command::PreviousLevel => return go_to(game.level.level_ref.previous(), say!("play-no-level-before")),
            Command::NextLevel => return go_to(game.level.level_ref.next(), say!("play-no-level-after")),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    /// The coach and the gestures begin afresh on the turned board.
    fn turn_view(&mut self, orientation: Orientation, cx: &mut Context) {
        self.game.turn_view(orientation, cx);
        if self.game.orientation() == orientation {
            self.coaching = Coaching::new(&self.game, cx);
            self.steering = Steering::default();
        }
    }

    fn switch_rules(&mut self, cx: &mut Context) {
        let level_ref = self.game.level.level_ref.clone();
        let Some(rules) = self.game.level.upright.board.other_rules() else {
            if self.game.level.upright.board.rules().is_some() {
                self.game.status.say(Tone::Hint, say!("play-no-classic-rules"));
            }
            return;
        };
        let Some(entry) = level_ref.entry() else { return };
        let level = Arc::new(entry.loaded.level.with_rules(rules));
        if let Some(path) = level_ref.pack.path() {
            cx.chosen_rules = Some((path.to_owned(), rules));
        }
        *self = Playing::begin(OpenLevel::new(level_ref, level), None, cx);
        let text = match rules {
            Rules::Mover => say!("play-mover-rules"),
            Rules::Classic => say!("play-classic-rules"),
        };
        self.game.status.say(Tone::Hint, text);
    }

    pub fn pace(&self) -> Pace {
        Pace::of(self.game.view.is_moving() || self.coaching.is_picture_moving(), self.coaching.coach.is_busy())
    }

    /// Leaning on a key must not count bump after bump, or run through a side's marks.
    pub fn may_repeat(&self, command: Command) -> bool {
        let was_refused = self.game.status.notice().is_some_and(|notice| notice.tone == Tone::Trouble);
        match command {
            Command::Shifted(_) => !was_refused && !self.game.level.guide().has_marks,
            _ => !was_refused || command.dir().is_none(),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        self.game.put_on_skin(cx);
        let layout = self.hud(keys::buttons(self), message::speech(self, cx), cx).lay_out(canvas, &self.game.view);
        let mut board = layout.board;
        let over_board = (self.game.view.reveals && !layout.has_side_cards()).then(|| board.cut_right(200.0));
        self.game.view.aids.chosen = cx.settings.aids;
        self.draw_board(canvas, board);
        if let Some(sides) = self.hud(keys::buttons(self), message::speech(self, cx), cx).draw(canvas, &layout) {
            self.panels.draw(canvas, sides, &self.game);
        } else if let Some(place) = over_board {
            self.panels.draw_wall_list(canvas, place, &self.game.level);
        }
    }

    pub fn report(&self, cx: &Context) -> BoardReport<'_> {
        let gestures = &self.steering.gestures;
        BoardReport {
            speech: Some(message::standing_speech(self, cx).into_notice()),
            is_thinking: self.coaching.coach.is_answering(),
            picture: self.coaching.coach.picture(),
            marked_room: gestures.marker.room,
            preview: gestures.previewed(),
            ..self.game.report(cx)
        }
    }

    /// The frame round this level, with the given buttons and words.
    pub fn hud(&self, buttons: Vec<KeyHint>, speech: Speech, cx: &Context) -> Hud<'_> {
        let line = self.panels.shows_rules.then(|| guide::rules_in_a_line(&self.game.level.upright.board, cx.pad));
        Hud { facts: self.game.facts(cx), session: self.game.session(), buttons, speech, line }
    }

    pub fn draw_board(&mut self, canvas: &mut Canvas, area: Rect) {
        let (Coaching { coach, picture, .. }, gestures) = (&mut self.coaching, &self.steering.gestures);
        let cursor = self.game.looking.cursor;
        let (session, view) = self.game.shown();
        let control = Control::new(Role::Board, say!("control-board"), Part::Board, 0);
        canvas.control(area, control.focused(!session.is_won()));
        picture.show(coach.picture());
        view.is_worried = coach.loss().is_some();
        view.draw(canvas, session, area, cursor.or(gestures.marker.room), |canvas, view| {
            picture.draw(canvas, view);
            gestures.draw(canvas, view, session.position());
            looking::draw_cursor(canvas, view, cursor);
        });
    }
}

fn go_to(level: Option<LevelRef>, if_none: String) -> Next {
    level.map_or_else(|| Next::Say(Notice::new(Tone::Plain, if_none)), |level| Next::Play(level, Opening::Resume))
}
