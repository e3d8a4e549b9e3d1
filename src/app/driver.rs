//! The whole app with no window, for tests and benchmarks.

use std::path::Path;
use std::time::Duration;

use super::action::{Button, Input};
use super::context::Context;
use super::geometry::Point;
use super::keys::{Chord, Key};
use super::{App, Pace};
use crate::cli::Launch;
use crate::grid::Dir;
use crate::store::Store;

const FRAME: f32 = 1.0 / 60.0;

pub struct Driver {
    pub(super) app: App,
}

/// A key by the name that the game shows for it, such as `Ctrl+S`, `Esc` or `Shift+←`.
fn chord_named(name: &str) -> Chord {
    let bare = name.trim_start_matches("Ctrl+").trim_start_matches("Shift+");
    let named = [
        Key::Enter,
        Key::Escape,
        Key::Tab,
        Key::Backspace,
        Key::Delete,
        Key::Home,
        Key::End,
        Key::PageUp,
        Key::PageDown,
    ];
    let mut keys =
        named.into_iter().chain(Dir::ALL.map(Key::Arrow)).chain((1..=12).map(Key::F)).chain([Key::Char(' ')]);
    let letter = || Key::Char(bare.chars().next().unwrap_or(' ').to_ascii_lowercase());
    let key = keys.find(|&key| Chord::of(key).to_string() == bare).unwrap_or_else(letter);
    Chord { key, ctrl: name.starts_with("Ctrl+"), shift: name.contains("Shift+") }
}

impl Driver {
    /// Starts as `mr-mover [FILE]` does, with its store in `home`.
    pub fn start(home: &Path, file: Option<&Path>) -> Driver {
        let launch = Launch { file: file.map(Path::to_owned), ..Launch::default() };
        let mut driver = Driver { app: App::new(Context::headless(Store::open(home.to_owned())), &launch) };
        driver.frame();
        driver
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.resize(width, height, 1.0);
    }

    /// One frame's work, short of the graphics card's. Returns the number of quads.
    pub fn frame(&mut self) -> usize {
        self.app.advance(FRAME);
        self.app.paint();
        self.app.art().take_uploads();
        self.app.quads().len()
    }

    /// Runs frames until nothing moves and no worker is busy.
    pub fn settle(&mut self) {
        self.frame();
        while self.app.pace() != Pace::Still && !self.app.has_quit() {
            if self.app.pace() == Pace::Waiting || self.is_on_an_errand() {
                std::thread::sleep(Duration::from_millis(1));
            }
            self.frame();
        }
    }

    pub fn is_on_an_errand(&self) -> bool {
        self.app.errand.is_some()
    }

    pub fn has_quit(&self) -> bool {
        self.app.has_quit()
    }

    /// Keys by name, with spaces between, all in one frame.
    pub fn press(&mut self, keys: &str) {
        keys.split_whitespace().for_each(|name| self.app.input(Input::Key(chord_named(name))));
    }

    /// Presses a button at one pixel and lets go at another.
    pub fn drag(&mut self, from: (f32, f32), to: (f32, f32)) {
        let [from, to] = [from, to].map(|(x, y)| Point::new(x, y));
        for input in [Input::Point(from), Input::Press(from, Button::Left), Input::Point(to), Input::Release(to)] {
            self.app.input(input);
        }
    }

    pub fn turn_wheel(&mut self, notches: f32) {
        self.app.input(Input::Wheel(notches));
    }

    /// The scene and its message, such as `playing: wall`.
    pub fn describe(&self) -> String {
        self.app.describe()
    }
}
