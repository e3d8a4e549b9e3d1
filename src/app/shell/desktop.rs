//! What the window asks and tells the game, beyond its inputs.

use std::path::PathBuf;

use crate::app::geometry::Point;
use crate::app::input::{Chord, KeyMap};
use crate::app::scenes::Scene;
use crate::app::scenes::next::{Next, Opening};
use crate::app::shell::app::App;
use crate::sound::Tune;

impl App {
    /// Chooses between a key as its layout types it and as its place suggests, such as `я` and `z`.
    pub fn choose_chord(&mut self, typed: Chord, by_place: Chord) -> Chord {
        let is_bound = self.cx.settings.keys.command(typed).is_some();
        match self.top().0.key_map() {
            KeyMap::Text => typed,
            // On AZERTY the key of the sixth brush types a minus, which would zoom.
            KeyMap::Editor if by_place.typed().is_some_and(|place| place.is_ascii_digit()) => by_place,
            // A player may have bound a command to a letter of their own alphabet.
            KeyMap::Menu | KeyMap::Play | KeyMap::Watch | KeyMap::Editor if is_bound => typed,
            KeyMap::Menu | KeyMap::Play | KeyMap::Watch | KeyMap::Editor | KeyMap::Dialog | KeyMap::Capture => by_place,
        }
    }

    pub fn is_in_a_text_field(&mut self) -> bool {
        self.top().0.key_map() == KeyMap::Text
    }

    /// The foot of the caret in pixels, if the last frame showed one.
    pub fn text_caret(&self) -> Option<Point> {
        self.frame.caret
    }

    /// The music that belongs to what is on screen.
    pub fn tune(&self) -> Tune {
        self.scenes.iter().rev().find_map(Scene::tune).unwrap_or(Tune::TOWN)
    }

    pub fn follow_with_music(&mut self, has_focus: bool) {
        self.cx.music(self.tune(), has_focus);
    }

    /// Whether a write has failed, so that the close button must ask first.
    pub fn has_unsaved_work(&self) -> bool {
        self.cx.store.save_failure().is_some()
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
