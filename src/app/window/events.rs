//! Turning the system's events into the game's inputs, all of them and in order.

use std::time::Instant;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::backend::Backend;
use super::keyboard::{KeyMeaning, Keystroke};
use super::repeat::Repeater;
use crate::app::geometry::Point;
use crate::app::input::action::{Button, Input};
use crate::app::shell::App;

pub enum WindowEvent {
    KeyDown(Keystroke),
    KeyUp(KeyCode),
    ButtonDown(MouseButton, Point),
    ButtonUp(Point),
    Motion(Point),
    /// In notches, of which a trackpad gives fractions.
    Wheel(f32),
    FocusLost,
    FocusGained,
}

/// Takes events from macroquad one by one. Its `is_key_pressed` would lose keys that come faster than frames.
pub struct Subscriber {
    number: usize,
    backend: Backend,
    events: Vec<WindowEvent>,
}

impl Subscriber {
    pub fn register(backend: Backend) -> Subscriber {
        Subscriber { number: register_input_subscriber(), backend, events: Vec::new() }
    }

    /// All that came since the last frame, with the two halves of each keystroke joined.
    pub fn take(&mut self) -> Vec<WindowEvent> {
        repeat_all_miniquad_input(self, self.number);
        std::mem::take(&mut self.events)
    }

    fn add_half(&mut self, half: Keystroke) {
        if let Some(WindowEvent::KeyDown(last)) = self.events.last_mut()
            && let Some(whole) = last.joined(half, self.backend)
        {
            *last = whole;
        } else {
            self.events.push(WindowEvent::KeyDown(half));
        }
    }
}

impl EventHandler for Subscriber {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, character: char, mods: KeyMods, is_repeat: bool) {
        self.add_half(Keystroke::of_character(character, mods, is_repeat));
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        self.add_half(Keystroke::of_key(code, mods, is_repeat));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.events.push(WindowEvent::KeyUp(code));
    }

    /// miniquad reports every loss of focus under this name.
    fn window_minimized_event(&mut self) {
        self.events.push(WindowEvent::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.events.push(WindowEvent::FocusGained);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(WindowEvent::Motion(Point::new(x, y)));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        if y != 0.0 {
            self.events.push(WindowEvent::Wheel(self.backend.wheel_notches(y)));
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.events.push(WindowEvent::ButtonDown(button, Point::new(x, y)));
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, x: f32, y: f32) {
        self.events.push(WindowEvent::ButtonUp(Point::new(x, y)));
    }
}

/// Knows what is held down, and so what each event means.
pub struct Translator {
    backend: Backend,
    repeater: Repeater,
    drag: Option<Point>,
    has_focus: bool,
}

impl Translator {
    pub fn new(backend: Backend) -> Translator {
        Translator { backend, repeater: Repeater::default(), drag: None, has_focus: true }
    }

    /// Where the pointer is, while a button is down.
    pub fn drag(&self) -> Option<Point> {
        self.drag
    }

    pub fn is_anything_held(&self) -> bool {
        self.repeater.is_holding() || self.drag.is_some()
    }

    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    pub fn deliver(&mut self, event: WindowEvent, app: &mut App) {
        if let Some(input) = self.translate(event, app) {
            app.input(input);
        }
    }

    pub fn repeat_held_key(&mut self, app: &mut App) {
        if let Some(repeat) = self.repeater.due(Instant::now(), app.repeat_interval()) {
            app.input(repeat);
        }
    }

    fn translate(&mut self, event: WindowEvent, app: &mut App) -> Option<Input> {
        match event {
            WindowEvent::KeyDown(stroke) => {
                let KeyMeaning { typed, by_place } = stroke.meaning(self.backend)?;
                let chord = by_place.map_or(typed, |by_place| app.choose_chord(typed, by_place));
                match stroke.code {
                    Some(code) => self.repeater.press(code, chord, stroke.is_repeat, Instant::now()),
                    // An input method sends characters with no key.
                    None => Some(Input::Key(chord)),
                }
            }
            WindowEvent::KeyUp(code) => {
                self.repeater.release(code);
                None
            }
            WindowEvent::ButtonDown(button, point) => {
                let button = match button {
                    MouseButton::Left => Button::Left,
                    MouseButton::Right => Button::Right,
                    MouseButton::Middle | MouseButton::Unknown => return None,
                };
                self.drag = Some(point);
                Some(Input::Press(point, button))
            }
            WindowEvent::ButtonUp(point) => self.drag.take().map(|_| Input::Release(point)),
            WindowEvent::Motion(point) => {
                self.drag = self.drag.and(Some(point));
                Some(Input::Point(point))
            }
            WindowEvent::Wheel(notches) => Some(Input::Wheel(notches)),
            WindowEvent::FocusGained => {
                self.has_focus = true;
                None
            }
            // The keys and buttons that are down now will be released in another window.
            WindowEvent::FocusLost => {
                self.has_focus = false;
                self.repeater = Repeater::default();
                self.drag.take().map(Input::Release)
            }
        }
    }
}
