//! What the window asks and tells the game, beyond its inputs.

use std::path::PathBuf;

use crate::app::geometry::Point;
use crate::app::input::keys::Chord;
use crate::app::scenes::{Next, Opening};
use crate::app::shell::App;

impl App {
    /// Chooses between a key as its layout types it and as its place suggests, such as `я` and `z`.
    pub fn choose_chord(&mut self, typed: Chord, by_place: Chord) -> Chord {
        if self.text_caret().is_some() || self.cx.command(typed).is_some() { typed } else { by_place }
    }

    /// The foot of the caret in pixels, while a text field has the keys.
    pub fn text_caret(&mut self) -> Option<Point> {
        self.paint();
        self.frame.caret
    }

    pub fn open_dropped(&mut self, path: PathBuf) {
        self.follow(Next::Open(path, Opening::Load));
    }

    pub fn remember_window_size(&mut self, size: [u16; 2]) {
        self.cx.settings.window.size = size;
        self.cx.keep_settings();
        self.stale = true;
    }
}
