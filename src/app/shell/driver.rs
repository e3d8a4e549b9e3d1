//! The whole app with no window, for tests and benchmarks.

use std::path::Path;
use std::time::Duration;

use super::app::App;
use crate::app::context::Context;
use crate::app::geometry::Point;
use crate::app::input::action::{Button, Input};
use crate::app::input::keys::{Chord, Key};
use crate::app::pace::Pace;
use crate::app::scenes::Scene;
use crate::cli::Launch;
use crate::grid::Dir;
use crate::store::Store;

const FRAME: f32 = 1.0 / 60.0;

pub struct Driver {
    pub(in crate::app) app: App,
}

/// A key by the name that the game shows for it in English, such as `Ctrl+S`, `Esc` or `Shift+←`.
fn chord_named(name: &str) -> Chord {
    let bare = name.trim_start_matches("Ctrl+").trim_start_matches("Shift+");
    let key = match bare {
        "Enter" => Key::Enter,
        "Esc" => Key::Escape,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Del" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        "PgUp" => Key::PageUp,
        "PgDn" => Key::PageDown,
        "Space" => Key::Char(' '),
        _ => {
            let mut keys = Dir::ALL.map(Key::Arrow).into_iter().chain((1..=12).map(Key::F));
            let letter = Key::Char(bare.chars().next().unwrap_or(' ').to_ascii_lowercase());
            keys.find(|&key| Chord::of(key).to_string() == bare).unwrap_or(letter)
        }
    };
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
            if self.app.pace() == Pace::Waiting || self.is_loading() {
                std::thread::sleep(Duration::from_millis(1));
            }
            self.frame();
        }
    }

    fn is_loading(&self) -> bool {
        self.app.loading.is_some()
    }

    /// Keys by name, with spaces between, all in one frame.
    pub fn press(&mut self, keys: &str) {
        keys.split_whitespace().for_each(|name| self.app.input(Input::Key(chord_named(name))));
    }

    /// Runs frames until the file being opened, or the puzzle being made, is on screen.
    pub fn finish_loading(&mut self) {
        self.frame();
        while self.is_loading() {
            std::thread::sleep(Duration::from_millis(1));
            self.frame();
        }
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| self.app.input(Input::Key(Chord::letter(letter))));
    }

    /// Presses a button at one pixel and lets go at another.
    pub fn drag(&mut self, from: (f32, f32), to: (f32, f32)) {
        let [from, to] = [from, to].map(|(x, y)| Point::new(x, y));
        for input in [Input::Point(from), Input::Press(from, Button::Left), Input::Point(to), Input::Release(to)] {
            self.app.input(input);
        }
    }

    /// One key, drag, turn of the wheel or new window size, as `random` decides, and a frame.
    pub fn stumble(&mut self, random: u64) {
        const KEYS: &str = "↑ ↑ ↑ ↓ ↓ ↓ ← ← ← → → → Shift+↑ Shift+→ Enter Enter Enter Esc Esc Esc Tab Z Z Y R H H H B P O V M C E N L K T F [ ] \
            + - / 1 2 3 7 X Space Del Backspace Home End PgUp PgDn F1 F2 F9 F11 Ctrl+S Ctrl+O Ctrl+C Ctrl+V Ctrl+Z Ctrl+D";
        const SIZES: [(f32, f32); 7] = [
            (1.0, 1.0),
            (200.0, 900.0),
            (640.0, 480.0),
            (1000.0, 620.0),
            (1280.0, 800.0),
            (1917.0, 1033.0),
            (2560.0, 1440.0),
        ];
        let keys: Vec<&str> = KEYS.split_whitespace().collect();
        let [kind, choice, x, y, to_x, to_y, ..] = random.to_le_bytes();
        let size = self.app.window.0;
        let pixel = |x: u8, y: u8| (size.x * f32::from(x) / 255.0, size.y * f32::from(y) / 255.0);
        let is_browsing = self.describe().starts_with("browser");
        match kind {
            // Blind choices in the file browser could write over anything on this machine.
            _ if is_browsing => self.press(["↓", "X", "PgDn", "Esc"][usize::from(choice % 4)]),
            0 => self.resize(SIZES[usize::from(choice) % SIZES.len()].0, SIZES[usize::from(choice) % SIZES.len()].1),
            1..8 => self.app.input(Input::Wheel(f32::from(choice % 5) - 2.0)),
            8..24 => self.drag(pixel(x, y), pixel(to_x, to_y)),
            24..64 => self.drag(pixel(x, y), pixel(x, y)),
            _ => self.press(keys[usize::from(choice) % keys.len()]),
        }
        // Loading is waited for, so that keys do not pile up behind it and reach a browser unseen.
        self.finish_loading();
        self.app.scenes.pop_if(|scene| matches!(scene, Scene::Quit));
    }

    /// The scene and the message that it draws, such as `playing: There is nothing to undo.`.
    pub fn describe(&mut self) -> String {
        self.app.paint();
        self.app.describe()
    }
}
