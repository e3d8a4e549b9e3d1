//! Turning each input into an action, and handing that to the scene on top.

use super::app::App;
use super::double_click::FirstClick;
use crate::app::geometry::Point;
use crate::app::input::{Action, Button, Chord, Command, Input, KeyMap, PadButton, PadChord, Part, Pointer, Target};
use crate::app::scenes::Scene;
use crate::app::scenes::browser::Browser;
use crate::app::scenes::new_puzzle::NewPuzzle;
use crate::app::scenes::next::Next;
use crate::app::ui::focus::Focus;
use crate::generate::Kind;

impl App {
    pub fn input(&mut self, input: Input) {
        if input == Input::Close {
            return self.close_window();
        }
        if !self.follow_hands(input) {
            return;
        }
        if self.has_quit() || self.is_a_blind_second_click(input) || self.is_taken_by_loading(input) {
            return;
        }
        if self.needs_layout {
            self.paint();
        }
        match input {
            Input::Key(chord) => self.key(chord),
            Input::Pad(chord, family) => self.pad_down(chord, family),
            Input::Repeat(_) | Input::PadRepeat => match self.held {
                // The menu of actions is long, and has no selection of its own to run through.
                Some(command) if self.help.is_some() => self.hold(command, App::key_down),
                Some(command) => self.hold(command, App::command),
                None => return,
            },
            Input::Close | Input::NoPad => return,
            Input::Point(pixel) => {
                let at = self.point_at(pixel);
                self.act(self.pressed.map_or(Action::Hover(at), |pressed| Action::Drag(Pointer { at, ..pressed })));
            }
            Input::Press(pixel, button) => self.press(pixel, button),
            Input::Release(pixel) => {
                let at = self.point_at(pixel);
                if let Some(pressed) = self.pressed.take() {
                    self.act(Action::Release(Pointer { at, ..pressed }));
                }
            }
            Input::Wheel(notches) => {
                let turn = self.wheel.turn(notches);
                self.act(Action::Wheel(turn));
            }
        }
        self.stale = true;
        self.update_pace();
    }

    /// Notes any other press as a first click.
    fn is_a_blind_second_click(&mut self, input: Input) -> bool {
        let Input::Press(pixel, _) = input else { return false };
        self.paint();
        let (at, screen) = (self.point_at(pixel), self.screen_on_top());
        let is_blind = self.first_click.as_ref().is_some_and(|first| first.is_followed_blindly(at, screen));
        if !is_blind {
            self.first_click = Some(FirstClick::new(at, screen));
        }
        is_blind
    }

    /// While something loads, keys are kept for the scene that is coming, and Esc or a click cancels.
    fn is_taken_by_loading(&mut self, input: Input) -> bool {
        let Some(loading) = &mut self.loading else { return false };
        match input {
            Input::Key(Chord::ESCAPE) | Input::Pad(PadChord { button: PadButton::B, .. }, _) | Input::Press(..)
                if loading.is_shown() =>
            {
                self.loading = None;
                self.stale = true;
            }
            Input::Key(_) | Input::Pad(..) => loading.early_keys.push(input),
            Input::Release(_) => self.pressed = None,
            _ => {}
        }
        true
    }

    fn point_at(&mut self, pixel: Point) -> Point {
        *self.pointer.insert(Point::new(pixel.x / self.scale(), pixel.y / self.scale()))
    }

    fn key(&mut self, chord: Chord) {
        self.held = None;
        let map = self.top().0.key_map();
        match map.command(chord, &self.cx.settings.keys) {
            // Ctrl+Q is no slip of a finger.
            Some(Command::Quit) if chord.ctrl => self.quit(false),
            Some(command) if map.repeats(command) => self.hold(command, App::key_down),
            Some(command) => self.key_down(command),
            None if map == KeyMap::Capture => self.act(Action::Captured(chord)),
            None => self.close_help(),
        }
    }

    /// Does a command whose key may be held. A change of scene ends the repeating, and so may the scene.
    pub(super) fn hold(&mut self, command: Command, act: fn(&mut App, Command)) {
        self.held = Some(command);
        act(self, command);
        if !self.top().0.may_repeat(command) {
            self.held = None;
        }
    }

    fn press(&mut self, pixel: Point, button: Button) {
        let at = self.point_at(pixel);
        self.focus = Focus::default();
        match (self.frame.target_at(at), button) {
            (Some((_, Target::Command(command))), Button::Left) => self.command(command),
            (Some((_, Target::Part(Part::Backdrop, _))), Button::Left) => self.command(Command::Back),
            (Some((_, Target::Part(Part::Warning, _))), _) => self.alerts.close_banner(),
            (Some((rect, Target::Part(part, index))), _) => {
                let pointer = *self.pressed.insert(Pointer { at, button, part, index, rect });
                self.act(Action::Press(pointer));
            }
            _ => {}
        }
    }

    /// The help page never swallows a command: any but its own closes it and then acts.
    pub(super) fn command(&mut self, command: Command) {
        match command {
            Command::FullScreen => {
                self.cx.settings.window.full_screen ^= true;
                self.cx.keep_settings();
            }
            Command::Back | Command::Help if self.help.is_some() => self.close_help(),
            Command::Actions => self.open_actions(),
            Command::Quit => self.quit(true),
            _ => {
                self.close_help();
                self.act(Action::Command(command));
            }
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        if self.help.is_some() {
            return;
        }
        self.reader.iter_mut().for_each(|reader| reader.note(action));
        let (scene, cx) = self.top();
        match (scene.apply(action, cx), action) {
            (Next::Pass, Action::Command(command)) => self.common_command(command),
            (next, _) => self.follow(next),
        }
    }

    /// What a command does in every scene that has no use of its own for it.
    fn common_command(&mut self, command: Command) {
        let (scene, cx) = self.top();
        let next = match command {
            Command::Help => return self.open_help(),
            Command::Confirm => Next::Actions,
            Command::Settings => Next::Push(Scene::Options(Box::default())),
            Command::New => Next::dialog(NewPuzzle::new(match scene {
                Scene::Picker(picker) => picker.puzzle_kind(),
                other => other.game().map_or(Kind::Mover, |game| game.level.kind()),
            })),
            Command::Open => Next::dialog(Browser::to_open(cx).with_system_dialog(cx)),
            Command::Paste => Next::paste(cx),
            _ => Next::Stay,
        };
        self.follow(next);
    }

    pub fn advance(&mut self, elapsed: f32) {
        self.advance_overlays(elapsed);
        if let Some(answer) = self.loading.as_mut().and_then(|loading| loading.poll(elapsed)) {
            self.finish_loading(answer).into_iter().for_each(|key| self.input(key));
        }
        if self.help.is_none() {
            let (scene, cx) = self.top();
            let (changed, next) = scene.advance(elapsed, cx);
            self.stale |= changed;
            self.follow(next);
        }
        self.update_pace();
    }
}
