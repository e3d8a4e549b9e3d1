//! Turning the system's events into inputs, all of them and in order.

use std::time::{Duration, Instant};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, MouseButton, is_mouse_button_down};
use macroquad::miniquad::{EventHandler, KeyMods};

use super::repeat::Repeater;
use crate::app::geometry::Point;
use crate::app::input::action::{Button, Input};
use crate::app::input::keys::{Chord, Key};
use crate::grid::Dir;

/// A letter comes as two events, a character and a key code. X11 sends the character first.
enum Raw {
    Char(char, KeyMods, bool),
    Down(KeyCode, KeyMods, bool),
    Up(KeyCode),
    ButtonUp(Point, MouseButton),
    FocusLost,
    Ready(Input),
}

pub struct Events {
    subscriber: usize,
    raw: Vec<Raw>,
    repeater: Repeater,
}

impl Events {
    pub fn new() -> Events {
        Events { subscriber: register_input_subscriber(), raw: Vec::new(), repeater: Repeater::default() }
    }

    pub fn is_repeating(&self) -> bool {
        self.repeater.is_holding()
    }

    /// All that came since the last frame. (`is_key_pressed` loses fast keys.)
    pub fn collect(&mut self) -> Vec<Input> {
        let subscriber = self.subscriber;
        repeat_all_miniquad_input(self, subscriber);
        let (raw, now) = (std::mem::take(&mut self.raw), Instant::now());
        (0..raw.len()).filter_map(|at| self.translate(&raw, at, now)).collect()
    }

    /// With no interval, the key that is held stops repeating until it is pressed again.
    pub fn repeat(&mut self, interval: Option<Duration>) -> Option<Input> {
        self.repeater.due(Instant::now(), interval)
    }

    fn translate(&mut self, raw: &[Raw], at: usize, now: Instant) -> Option<Input> {
        match raw[at] {
            Raw::Down(code, mods, repeat) => self.repeater.press(code, chord(named_key(code)?, mods), repeat, now),
            Raw::Char(letter, mods, repeat) => {
                let partner = raw.get(if cfg!(target_os = "linux") { at + 1 } else { at.wrapping_sub(1) });
                match partner {
                    Some(&Raw::Down(code, ..)) if named_key(code).is_some() => None,
                    Some(&Raw::Down(code, ..)) => self.repeater.press(code, typed(letter, mods)?, repeat, now),
                    _ => typed(letter, mods).map(Input::Key),
                }
            }
            Raw::Up(code) => {
                self.repeater.release(code);
                None
            }
            Raw::FocusLost => {
                self.repeater = Repeater::default();
                None
            }
            Raw::ButtonUp(point, button) => {
                // The pointer entering the window is reported as a button going up.
                let pressed_again = raw[at..].iter().any(|event| matches!(event, Raw::Ready(Input::Press(..))));
                (pressed_again || !is_mouse_button_down(button)).then_some(Input::Release(point))
            }
            Raw::Ready(input) => Some(input),
        }
    }
}

fn chord(key: Key, mods: KeyMods) -> Chord {
    // Windows reports AltGr, which types characters, as Ctrl and Alt together.
    let ctrl = if cfg!(target_os = "macos") { mods.logo } else { mods.ctrl && !mods.alt };
    Chord { key, ctrl, shift: mods.shift }
}

fn typed(letter: char, mods: KeyMods) -> Option<Chord> {
    let letter = match letter {
        // Windows sends Ctrl with a letter as a control character.
        '\u{1}'..='\u{1a}' if mods.ctrl => char::from(letter as u8 + 0x60),
        // macOS sends function keys as private characters.
        '\u{f700}'..='\u{f8ff}' => return None,
        _ => letter,
    };
    let system_shortcut = !cfg!(target_os = "macos") && (mods.logo || mods.alt && !mods.ctrl);
    (!letter.is_control() && !system_shortcut).then(|| chord(Key::Char(letter), mods))
}

fn named_key(code: KeyCode) -> Option<Key> {
    use KeyCode as K;
    let functions = [K::F1, K::F2, K::F3, K::F4, K::F5, K::F6, K::F7, K::F8, K::F9, K::F10, K::F11, K::F12];
    Some(match code {
        K::Up => Key::Arrow(Dir::Up),
        K::Right => Key::Arrow(Dir::Right),
        K::Down => Key::Arrow(Dir::Down),
        K::Left => Key::Arrow(Dir::Left),
        K::Enter | K::KpEnter => Key::Enter,
        K::Escape => Key::Escape,
        K::Tab => Key::Tab,
        K::Backspace => Key::Backspace,
        K::Delete => Key::Delete,
        K::Home => Key::Home,
        K::End => Key::End,
        K::PageUp => Key::PageUp,
        K::PageDown => Key::PageDown,
        _ => Key::F(functions.iter().position(|&function| function == code)? as u8 + 1),
    })
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, letter: char, mods: KeyMods, repeat: bool) {
        self.raw.push(Raw::Char(letter, mods, repeat));
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        self.raw.push(Raw::Down(code, mods, repeat));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.raw.push(Raw::Up(code));
    }

    fn window_minimized_event(&mut self) {
        self.raw.push(Raw::FocusLost);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.raw.push(Raw::Ready(Input::Point(Point::new(x, y))));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        let per_notch = if cfg!(windows) {
            120.0
        } else if cfg!(target_os = "macos") {
            30.0
        } else {
            1.0
        };
        self.raw.push(Raw::Ready(Input::Wheel((y / per_notch).clamp(-3.0, 3.0))));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let button = match button {
            MouseButton::Left => Button::Left,
            MouseButton::Right => Button::Right,
            _ => return,
        };
        self.raw.push(Raw::Ready(Input::Press(Point::new(x, y), button)));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.raw.push(Raw::ButtonUp(Point::new(x, y), button));
    }
}
