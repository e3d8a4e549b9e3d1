//! Turning the system's events into the game's inputs, all of them and in order.

use std::time::Instant;

use macroquad::miniquad::{KeyCode, MouseButton};

use super::backend::Backend;
use super::keyboard::{KeyMeaning, Keystroke};
use super::native::NativeWindow;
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
    /// In the system's own units.
    Wheel(f32),
    FocusLost,
}

/// Events wait here for the next frame, by when both halves of each keystroke have come.
pub struct EventQueue {
    backend: Backend,
    waiting: Vec<WindowEvent>,
    repeater: Repeater,
    /// Where the pointer is, while a button is down.
    drag: Option<Point>,
}

impl EventQueue {
    pub fn new(backend: Backend) -> EventQueue {
        EventQueue { backend, waiting: Vec::new(), repeater: Repeater::default(), drag: None }
    }

    pub fn is_repeating(&self) -> bool {
        self.repeater.is_holding()
    }

    pub fn push(&mut self, event: WindowEvent) {
        if let (Some(WindowEvent::KeyDown(last)), WindowEvent::KeyDown(next)) = (self.waiting.last_mut(), &event)
            && let Some(whole) = last.joined(*next, self.backend)
        {
            *last = whole;
        } else {
            self.waiting.push(event);
        }
    }

    /// Gives the app all that came since the last frame, and then a repeat of the held key if one is due.
    #[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
    pub fn deliver(&mut self, app: &mut App, native: &mut NativeWindow) {
        for event in std::mem::take(&mut self.waiting) {
            #[cfg(target_os = "linux")]
            let event = match event {
                WindowEvent::KeyDown(stroke) => match native.compose(stroke, app.is_in_a_text_field()) {
                    Some(stroke) => WindowEvent::KeyDown(stroke),
                    None => continue,
                },
                other => other,
            };
            if let Some(input) = self.translate(event, app) {
                app.input(input);
            }
        }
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
            WindowEvent::Wheel(turn) => Some(Input::Wheel(self.backend.wheel_notches(turn))),
            // The keys and buttons that are down now will be released in another window.
            WindowEvent::FocusLost => {
                self.repeater = Repeater::default();
                self.drag.take().map(Input::Release)
            }
        }
    }
}
