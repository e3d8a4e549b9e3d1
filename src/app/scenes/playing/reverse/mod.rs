//! Playing a room in reverse. The scene lies over the forward game, and each is stored by itself.

mod dragging;

use std::sync::Arc;

use dragging::PullDrag;

use super::game::LiveGame;
use super::level::OpenLevel;
use super::meeting::MeetingWatch;
use super::{looking, pasting, saved_games, steering};
use crate::app::board::{Setting, marks};
use crate::app::context::Context;
use crate::app::games::guide;
use crate::app::geometry::Rect;
use crate::app::input::{Action, Command, Control, Part, Role, WheelTurn};
use crate::app::pace::Pace;
use crate::app::scenes::help::HelpPage;
use crate::app::scenes::hud::{self, Hud, LevelFacts, Speech};
use crate::app::scenes::next::Next;
use crate::app::scenes::report::BoardReport;
use crate::app::scenes::{Scene, import_export};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::widgets::KeyHint;
use crate::coach::{Annotation, ReverseLoss, ReverseWatch};
use crate::generate::Kind;
use crate::grid::Dir;
use crate::level::{NoReverse, PuzzleId};
use crate::rules::Position;
use crate::rules::push::PushState;
use crate::session::{Move, SavedGame};
use crate::wording::{Worded, say};

pub struct Reversing {
    pub game: LiveGame,
    /// The forward game's title, par and puzzle, whose records a reverse win competes for.
    facts: LevelFacts,
    puzzle: PuzzleId,
    drag: PullDrag,
    watch: ReverseWatch,
    meeting: MeetingWatch,
    /// The forward solution, once the game is won.
    solution: Option<SavedGame>,
    /// The revision of the game that the fields above have seen.
    revision: Option<u64>,
}

impl Reversing {
    /// Goes on from the stored reverse game, or says why the level has no reverse.
    pub fn open(forward: &LiveGame, cx: &mut Context) -> Next {
        let level = match forward.level.upright.reversed() {
            Ok(level) => OpenLevel::new(forward.level.level_ref.clone(), Arc::new(level)),
            Err(NoReverse::Lock) => {
                let key = cx.key_labelled(Command::Rules, &guide::of(Kind::Classic).caption);
                let text = say!("reverse-switch-rules", why = NoReverse::Lock.words(), key);
                return Next::Say(Notice::new(Tone::Plain, text));
            }
            Err(why) => return Next::Say(Notice::new(Tone::Plain, why.words())),
        };
        let mut game = LiveGame::resume(level, cx);
        game.start_over_if_won(cx);
        if !forward.orientation().is_upright() {
            game.lay(forward.orientation());
        }
        let facts = forward.facts(cx);
        let mut scene = Reversing {
            game,
            facts: LevelFacts { caption: say!("reverse-caption", caption = facts.caption), ..facts },
            puzzle: forward.level.puzzle,
            drag: PullDrag::default(),
            watch: ReverseWatch::default(),
            meeting: MeetingWatch::default(),
            solution: None,
            revision: None,
        };
        scene.follow(cx);
        Next::Push(Scene::Reversing(Box::new(scene)))
    }

    /// Brings all that depends on the position up to date.
    fn follow(&mut self, cx: &mut Context) -> bool {
        if self.revision.replace(self.game.revision()) != Some(self.game.revision()) {
            self.drag.held = None;
            self.watch.follow(self.game.session());
            self.solution = self.game.session().is_won().then(|| self.game.upright_session().turned_round()).flatten();
            if !self.game.level.is_trial() {
                self.facts.records = cx.store.record_counts(self.puzzle).unwrap_or_default();
            }
        }
        self.meeting.follow(&self.game, cx)
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        let game = &mut self.game;
        let mut next = Next::Stay;
        match action {
            Action::Command(command) => next = self.command(command, cx),
            Action::Wheel(turn) => game.seek(game.session().history().len().saturating_add_signed(-turn.steps), cx),
            Action::Press(pointer) | Action::Drag(pointer) if pointer.part == Part::History => {
                game.seek(hud::moves_at(pointer, game.session()), cx);
            }
            _ if game.session().is_won() => {}
            _ => {
                let routing = steering::routing(game.level.source(), cx);
                match self.drag.point(action, room(game), &game.view.camera.view, routing) {
                    Ok(moves) if moves.is_empty() && matches!(action, Action::Press(_)) => game.status.clear(),
                    Ok(moves) => drop(game.make(&moves, true, cx)),
                    Err(why) => game.status.say(Tone::Plain, why),
                }
            }
        }
        self.follow(cx);
        next
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Next {
        let game = &mut self.game;
        match command {
            _ if game.look(command, cx) => {}
            _ if let Some(dir) = command.dir() => drop(game.play(&[dir], false, cx)),
            Command::Shifted(dir) => drop(game.make(&[Move::new(dir, true, false)], false, cx)),
            Command::Back if self.drag.held.take().is_some() => {}
            Command::Back | Command::Reverse => return Next::Back,
            Command::Confirm if let Some(solution) = self.solution.as_ref().or(self.meeting.joined.as_ref()) => {
                return Next::BackJoining(solution.clone());
            }
            Command::PageUp => return self.apply(Action::Wheel(WheelTurn::whole(3)), cx),
            Command::PageDown => return self.apply(Action::Wheel(WheelTurn::whole(-3)), cx),
            Command::Last => game.seek(usize::MAX, cx),
            Command::Undo => game.undo(cx),
            Command::Redo => game.redo(cx),
            Command::Restart => game.restart(cx),
            Command::ZoomIn => game.view.camera.zoom(1),
            Command::ZoomOut => game.view.camera.zoom(-1),
            Command::Hint | Command::Rewind
                if self.watch.ask() && self.watch.loss(cx.settings.warning_time()).is_some() =>
            {
                game.status.clear();
            }
            Command::Hint | Command::Rewind | Command::Solution | Command::Best | Command::Improve => {
                let key = cx.key_labelled(Command::Reverse, &say!("reverse-key-forward"));
                game.status.say(Tone::Plain, say!("reverse-forward-only", key));
            }
            Command::Snapshot => return saved_games::keep_snapshot(game, cx),
            Command::Solutions => return saved_games::list_games(game, cx),
            Command::Copy | Command::CopySolution => {
                let shown = self.solution.clone().filter(|_| command == Command::CopySolution);
                return Next::Say(match shown.or_else(|| game.upright_session().snapshot()) {
                    Some(shown) => import_export::copy(&shown, cx),
                    None => Notice::new(Tone::Plain, say!("snapshots-move-first")),
                });
            }
            Command::Paste => {
                self.meeting.forget();
                return pasting::paste_in_reverse(game, cx);
            }
            Command::Import => {
                self.meeting.forget();
                return Next::Say(import_export::import(&game.level.level_ref.pack, cx));
            }
            Command::Save => return import_export::export(&game.level.level_ref.pack, cx),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    /// Goes on from a game that was chosen in the list.
    pub fn load_listed(&mut self, chosen: &SavedGame, cx: &mut Context) {
        saved_games::load_listed(&mut self.game, chosen, cx);
        self.follow(cx);
    }

    pub fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        self.game.advance(elapsed, cx);
        (self.watch.poll(), Next::Stay)
    }

    pub fn pace(&self) -> Pace {
        Pace::of(self.game.view.is_moving(), self.watch.is_busy())
    }

    /// Leaning on a key must not repeat a bump.
    pub fn may_repeat(&self) -> bool {
        self.game.status.notice().is_none_or(|notice| notice.tone != Tone::Trouble)
    }

    pub fn report(&self, cx: &Context) -> BoardReport<'_> {
        let picture = match self.watch.loss(cx.settings.warning_time()) {
            Some(ReverseLoss::Stranded(boxes)) => boxes.iter().map(|&pos| Annotation::Fault(pos.into())).collect(),
            Some(ReverseLoss::ShutIn | ReverseLoss::Hopeless) | None => Vec::new(),
        };
        let speech = Some(self.speech(None, cx).into_notice());
        BoardReport { speech, picture, caption: self.facts.caption.clone(), ..self.game.report(cx) }
    }

    /// `answer` is to the last key.
    fn speech(&self, answer: Option<Notice>, cx: &Context) -> Speech {
        let state = room(&self.game);
        let trouble = |text: String| Notice::new(Tone::Trouble, text);
        let won = self.solution.as_ref().map(|solution| {
            Notice::new(
                Tone::Good,
                say!("reverse-won", counts = solution.counts.words(), key = cx.key(Command::Confirm)),
            )
        });
        let loss = self.watch.loss(cx.settings.warning_time()).map(|loss| match loss {
            ReverseLoss::Stranded(boxes) => say!("reverse-lost-stranded", boxes = boxes.len()),
            ReverseLoss::ShutIn => say!("reverse-lost-shut-in"),
            ReverseLoss::Hopeless => say!("reverse-lost-hopeless"),
        });
        let notice = (answer.or(won).or_else(|| self.meeting.offer(cx)))
            .or_else(|| state.is_shut_off().then(|| trouble(say!("reverse-shut-off"))))
            .or_else(|| self.drag.held.as_ref().map(|_| Notice::new(Tone::Plain, say!("reverse-choose-tile"))))
            .or_else(|| loss.map(trouble));
        match notice {
            Some(notice) if notice.is_own_voice => {
                Speech::OwnVoice(notice, Setting::plain().client_name(), Setting::plain().client)
            }
            Some(notice) => Speech::Notice(notice),
            None if state.can_jump() => {
                let for_pad = cx.pad.map(|pad| say!("pad-reverse-begin", shift = pad.shift()));
                Speech::Notice(Notice::new(Tone::Plain, for_pad.unwrap_or_else(|| say!("reverse-begin"))))
            }
            None => Speech::SmallTalk(say!("reverse-goal")),
        }
    }

    fn hud(&self, cx: &Context) -> Hud<'_> {
        let session = self.game.session();
        let is_lost = self.watch.loss(cx.settings.warning_time()).is_some();
        let buttons = [
            self.solution.as_ref().map(|_| KeyHint::new(Command::Confirm, say!("reverse-key-finish")).urgent(true)),
            self.meeting.button(),
            self.game.looking.button(),
            self.game.view.camera.is_cropped().then(|| KeyHint::new(Command::ZoomOut, say!("play-key-zoom-out"))),
            (session.history().len() < session.run().moves.len()).then(|| KeyHint::of(Command::Redo)),
            Some(KeyHint::of(Command::Undo).urgent(is_lost)),
            Some(KeyHint::of(Command::Restart)),
            Some(KeyHint::new(Command::Reverse, say!("reverse-key-forward"))),
        ];
        let buttons = buttons.into_iter().flatten().collect();
        Hud {
            facts: self.facts.clone(),
            session,
            buttons,
            speech: self.speech(self.game.status.notice(), cx),
            line: None,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let layout = self.hud(cx).lay_out(canvas, &self.game.view);
        self.draw_board(canvas, layout.board, cx);
        self.hud(cx).draw(canvas, &layout);
    }

    fn draw_board(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let loss = self.watch.loss(cx.settings.warning_time());
        let cursor = self.game.looking.cursor;
        let (session, view) = self.game.shown();
        let control = Control::new(Role::Board, say!("control-board"), Part::Board, 0);
        canvas.control(area, control.focused(!session.is_won()));
        view.is_worried = loss.is_some();
        view.draw(canvas, session, area, cursor, |canvas, view| {
            if let Some(ReverseLoss::Stranded(boxes)) = loss {
                boxes.iter().for_each(|&pos| marks::fault(canvas, view, pos, canvas.theme.trouble));
            }
            self.drag.draw(canvas, view);
            looking::draw_cursor(canvas, view, cursor);
        });
    }

    pub fn help_page(&self) -> HelpPage {
        use Command::*;
        let named = [
            KeyHint::group(say!("play-cap-arrows"), say!("play-key-move")).on_pad(Command::STEPS),
            KeyHint::group(say!("play-cap-shift-arrow"), say!("reverse-key-pull")).standing_for(Dir::ALL.map(Shifted)),
            KeyHint::group(say!("play-cap-drag"), say!("reverse-key-pull")),
            KeyHint::new(Reverse, say!("reverse-key-forward")),
        ];
        let rest = [Redo, Last, Solutions, Snapshot, Copy, Paste, ZoomIn, ZoomOut, Settings, FullScreen, Quit]
            .map(KeyHint::of);
        HelpPage {
            title: say!("reverse-help-title"),
            kind: Some(self.game.level.kind()),
            legend: vec![
                (Sprite::MoverFront, say!("reverse-legend-jump")),
                (Sprite::Box, say!("reverse-legend-pull")),
                (Sprite::Home, say!("reverse-legend-meet")),
            ],
            keys: named.into_iter().chain([Undo, Restart].map(KeyHint::of)).collect(),
            other_keys: looking::keys()
                .into_iter()
                .chain(rest)
                .chain([KeyHint::new(Save, say!("solutions-export"))])
                .collect(),
        }
    }
}

/// Only a room has a reverse.
fn room(game: &LiveGame) -> &PushState {
    match game.session().position() {
        Position::Push(state) => state,
        Position::Warp(..) | Position::Maze(..) => unreachable!(),
    }
}
