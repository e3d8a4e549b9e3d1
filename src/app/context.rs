//! What every scene shares.

use std::path::PathBuf;

use rustc_hash::FxHashMap;

use crate::app::clipboard::Clipboard;
use crate::app::geometry::Point;
use crate::app::input::keys::{Chord, Command};
use crate::app::pack::Spot;
use crate::app::places::Places;
use crate::app::settings::Settings;
use crate::grid::Dir;
use crate::level::{LevelId, Rules};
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
    pub places: Places,
    pub clipboard: Clipboard,
    speaker: Speaker,
    /// The answer to the last action. A change of scene clears it, unless that same action set it.
    pub notice: Option<Notice>,
    pub(super) notice_is_new: bool,
    /// The level being played, or last played in this run.
    pub last_played: Option<Spot>,
    /// Rules that the player chose for a file, which hold for its other levels too.
    pub chosen_rules: Option<(PathBuf, Rules)>,
    /// Shortest solutions proven in this run.
    pub proven: FxHashMap<LevelId, Vec<Dir>>,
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
            settings: store.read::<Settings>(Settings::FILE).within_range(),
            places: store.read(Places::FILE),
            store,
            clipboard: Clipboard::default(),
            speaker: Speaker::silent(),
            notice: None,
            notice_is_new: false,
            last_played: None,
            chosen_rules: None,
            proven: FxHashMap::default(),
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
        self.store.write(Settings::FILE, &self.settings);
    }

    pub fn note_played(&mut self, spot: &Spot) {
        self.change_places_with_store(|places, store| {
            // Only a level with something stored has a summary, be it just marks or a redo list.
            places.note_played(spot, |id| store.summary(id).is_some_and(|game| !game.won_now));
        });
        self.last_played = Some(spot.clone());
    }

    pub fn change_places(&mut self, change: impl FnOnce(&mut Places)) {
        self.change_places_with_store(|places, _| change(places));
    }

    /// Reads the places again first, so that a second copy of the game keeps what it added.
    fn change_places_with_store(&mut self, change: impl FnOnce(&mut Places, &mut Store)) {
        let stored: Places = self.store.read(Places::FILE);
        if stored != Places::default() {
            self.places = stored.clone();
        }
        change(&mut self.places, &mut self.store);
        if self.places != stored {
            self.store.write(Places::FILE, &self.places);
        }
    }
}
