//! What every scene shares.

use std::path::PathBuf;

use crate::app::clipboard::Clipboard;
use crate::app::geometry::Point;
use crate::app::input::keys::{Chord, Command};
use crate::app::settings::Settings;
use crate::level::Rules;
use crate::library::{LevelRef, Library};
use crate::sound::{Cue, Speaker};
use crate::store::Store;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Hint,
    Good,
    Trouble,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
}

impl Notice {
    pub fn new(tone: Tone, text: impl Into<String>) -> Notice {
        Notice { tone, text: text.into() }
    }
}

pub struct Context {
    pub store: Store,
    pub settings: Settings,
    pub library: Library,
    pub clipboard: Clipboard,
    speaker: Speaker,
    /// The answer to the last action. A change of scene clears it, unless that same action set it.
    pub notice: Option<Notice>,
    pub(super) notice_is_new: bool,
    /// The level being played, or last played in this run.
    pub last_played: Option<LevelRef>,
    /// Rules that the player chose for a file, which hold for its other levels too.
    pub chosen_rules: Option<(PathBuf, Rules)>,
    pub pointer: Option<Point>,
    /// Whether holding the last key may still repeat it.
    pub may_repeat: bool,
    /// The last key went into a text field, where any key repeats.
    pub typing: bool,
    /// False with no window, where no system dialog may open.
    pub has_desktop: bool,
}

impl Context {
    pub fn for_player(store: Store) -> Context {
        Context {
            clipboard: Clipboard::system(),
            speaker: Speaker::open(),
            has_desktop: true,
            ..Context::headless(store)
        }
    }

    /// With no sound, no system dialogs and a clipboard of its own.
    pub fn headless(mut store: Store) -> Context {
        Context {
            settings: store.read(),
            library: Library::open(&mut store),
            store,
            clipboard: Clipboard::default(),
            speaker: Speaker::silent(),
            notice: None,
            notice_is_new: false,
            last_played: None,
            chosen_rules: None,
            pointer: None,
            may_repeat: false,
            typing: false,
            has_desktop: false,
        }
    }

    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        (self.notice, self.notice_is_new) = (Some(Notice::new(tone, text)), true);
    }

    pub fn command(&self, chord: Chord) -> Option<Command> {
        self.settings.keys.command(chord)
    }

    /// The key to name for a command.
    pub fn key(&self, command: Command) -> Chord {
        self.settings.keys.chord(command)
    }

    pub fn sound(&mut self, cue: Cue) {
        if !self.settings.muted && self.settings.volume_percent > 0 {
            self.speaker.play(cue, f32::from(self.settings.volume_percent) / 100.0);
        }
    }

    pub fn keep_settings(&mut self) {
        self.store.write(&self.settings);
    }

    pub fn note_played(&mut self, spot: &LevelRef) {
        self.library.note_played(spot, &mut self.store);
        self.last_played = Some(spot.clone());
    }
}
