//! The services that every scene may use. A scene's answers go back as return values, never through these.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::clipboard::Clipboard;
use crate::app::input::{Command, PadInUse};
use crate::app::language::Languages;
use crate::app::settings::Settings;
use crate::level::Rules;
use crate::library::{CollectionImprover, Library};
use crate::skin::Skin;
use crate::sound::{Cue, Speaker, Tune};
use crate::store::Store;

pub struct Context {
    pub store: Store,
    pub settings: Settings,
    pub languages: Languages,
    /// The one that the settings name, or why it cannot be read, until the player has been told.
    pub skin: Result<Option<Arc<Skin>>, String>,
    pub library: Library,
    /// It goes on under every scene, and stays until the picker has told what it gained.
    pub improver: Option<CollectionImprover>,
    pub clipboard: Clipboard,
    speaker: Speaker,
    /// Rules that the player chose for a file, which hold for its other levels too.
    pub chosen_rules: Option<(PathBuf, Rules)>,
    /// False with no window, where no system dialog may open.
    pub has_desktop: bool,
    pub pad: Option<PadInUse>,
}

impl Context {
    pub fn for_player(store: Store) -> Context {
        let mut cx = Context {
            clipboard: Clipboard::system(),
            speaker: Speaker::open(),
            has_desktop: true,
            ..Context::headless(store)
        };
        cx.languages.use_systems();
        cx
    }

    /// With no sound, no system dialogs and a clipboard of its own.
    pub fn headless(mut store: Store) -> Context {
        Context {
            settings: store.read(),
            languages: Languages::of_thread(store.root()),
            skin: Ok(None),
            library: Library::open(&mut store),
            store,
            improver: None,
            clipboard: Clipboard::default(),
            speaker: Speaker::silent(),
            chosen_rules: None,
            has_desktop: false,
            pad: None,
        }
    }

    /// The key to name for a command, or the button while a pad is in use.
    pub fn key(&self, command: Command) -> String {
        self.key_labelled(command, &command.name())
    }

    /// The same for a command that the menu of actions lists under a label of its own.
    pub fn key_labelled(&self, command: Command, label: &str) -> String {
        self.pad.map_or_else(|| self.settings.keys.chord(command).to_string(), |pad| pad.name(command, label))
    }

    pub fn sound(&mut self, cue: Cue) {
        if !self.settings.muted && self.settings.volume_percent > 0 {
            self.speaker.play(cue, f32::from(self.settings.volume_percent) / 100.0);
        }
    }

    /// Call whenever the tune, the focus or the settings may have changed.
    pub fn music(&mut self, tune: Tune, has_focus: bool) {
        let percent = if has_focus && !self.settings.muted { self.settings.music_percent } else { 0 };
        self.speaker.play_music(tune, f32::from(percent) / 100.0);
    }

    pub fn keep_settings(&mut self) {
        self.store.write(&self.settings);
    }
}
