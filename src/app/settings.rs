//! What the player has chosen. The field names are stored.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::app::input::Keys;
use crate::app::ui::theme::ThemeName;
use crate::coach::WarningTime;
use crate::skin::Skin;
use crate::store::Document;
use crate::wording::skins;

pub const PLAIN_SKIN: &str = "plain";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A tag such as `de`, or empty for the system's language.
    pub language: String,
    pub keys: Keys,
    /// 0 turns repeating off.
    pub repeats_per_second: u8,
    pub animation_percent: u16,
    pub reduced_motion: bool,
    pub theme: ThemeName,
    pub text_percent: u16,
    /// With `coach_at_once`, this is the `warning_time`. Two switches keep the meaning that the first always had.
    pub coach_warnings: bool,
    pub coach_at_once: bool,
    pub volume_percent: u8,
    /// The music has its own volume. `muted` silences it too.
    pub music_percent: u8,
    pub muted: bool,
    pub system_dialogs: bool,
    /// Whether a drag may turn corners in built-in and generated rooms, as it does in opened files.
    pub full_routes: bool,
    /// Whether a drag's route has the fewest pushes, and not the fewest moves.
    pub drag_saves_pushes: bool,
    pub aids: ChosenAids,
    /// Empty for none, `PLAIN_SKIN` for our own, or else the path of an image.
    pub skin: String,
    /// The size of the skin's tiles, where its image could have several.
    pub skin_tile: Option<u32>,
    pub window: WindowShape,
}

/// What is marked on a room during play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChosenAids {
    pub walks: bool,
    pub pushes: bool,
    pub dead_tiles: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct WindowShape {
    /// Width and height in pixels, when not full screen.
    pub size: [u16; 2],
    pub full_screen: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: String::new(),
            keys: Keys::default(),
            repeats_per_second: 10,
            animation_percent: 100,
            reduced_motion: false,
            theme: ThemeName::default(),
            text_percent: 100,
            coach_warnings: true,
            coach_at_once: false,
            volume_percent: 60,
            music_percent: 50,
            muted: false,
            system_dialogs: true,
            full_routes: false,
            drag_saves_pushes: false,
            aids: ChosenAids::default(),
            skin: String::new(),
            skin_tile: None,
            window: WindowShape::default(),
        }
    }
}

impl Default for WindowShape {
    fn default() -> WindowShape {
        WindowShape { size: [1280, 800], full_screen: false }
    }
}

impl Document for Settings {
    const NAME: &str = "settings";
    const TUPLES: &[&str] = &["size"];

    fn within_range(self) -> Settings {
        Settings {
            repeats_per_second: self.repeats_per_second.min(30),
            animation_percent: self.animation_percent.clamp(50, 300),
            text_percent: self.text_percent.clamp(75, 200),
            volume_percent: self.volume_percent.min(100),
            music_percent: self.music_percent.min(100),
            window: WindowShape { size: self.window.size.map(|side| side.clamp(320, 8192)), ..self.window },
            ..self
        }
    }
}

impl Settings {
    /// Reads the skin that `skin` and `skin_tile` would mean. The error is for the player.
    pub fn skin_named(name: &str, tile: Option<u32>) -> Result<Option<Arc<Skin>>, String> {
        let path = Path::new(name);
        match name {
            "" => Ok(None),
            PLAIN_SKIN => Ok(Some(Skin::plain())),
            _ => Skin::load(path, tile).map(|skin| Some(Arc::new(skin))).map_err(|fault| skins::fault(path, &fault)),
        }
    }

    pub fn repeat_interval(&self) -> Option<Duration> {
        Duration::from_secs(1).checked_div(self.repeats_per_second.into())
    }

    pub fn warning_time(&self) -> WarningTime {
        match (self.coach_warnings, self.coach_at_once) {
            (true, true) => WarningTime::AtOnce,
            (true, false) => WarningTime::AfterAWhile,
            (false, _) => WarningTime::Never,
        }
    }

    pub fn set_warning_time(&mut self, time: WarningTime) {
        self.coach_warnings = time != WarningTime::Never;
        self.coach_at_once = time == WarningTime::AtOnce;
    }

    pub fn animation_speed(&self) -> f32 {
        f32::from(self.animation_percent) / 100.0
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use tempfile::{TempDir, tempdir};

    use super::*;
    use crate::store::Store;

    const RELEASED: &str = include_str!("../../tests/fixtures/app/settings-v1.json");

    fn start(home: &TempDir) -> (Store, Settings) {
        let mut store = Store::open(home.path().to_owned());
        let settings = store.read();
        (store, settings)
    }

    fn on_disk(home: &TempDir) -> String {
        std::fs::read_to_string(home.path().join("settings.json")).unwrap()
    }

    fn home_with(text: &str) -> TempDir {
        let home = tempdir().unwrap();
        std::fs::write(home.path().join("settings.json"), text).unwrap();
        home
    }

    #[test]
    fn the_first_releases_settings_are_written_as_it_wrote_them() {
        let home = tempdir().unwrap();
        start(&home).0.write(&start(&home_with(RELEASED)).1);
        let (written, released): (Value, Value) =
            (serde_json::from_str(&on_disk(&home)).unwrap(), serde_json::from_str(RELEASED).unwrap());
        assert_eq!(written["version"], released["version"]);
        for (key, value) in released["data"].as_object().unwrap() {
            assert_eq!(&written["data"][key], value, "{key}");
        }
    }

    #[test]
    fn warnings_that_were_on_come_after_a_while_and_those_that_were_off_never() {
        assert_eq!(start(&home_with(RELEASED)).1.warning_time(), WarningTime::Never);
        let home = home_with(&RELEASED.replace(r#""coach_warnings":false"#, r#""coach_warnings":true"#));
        let (mut store, mut settings) = start(&home);
        assert_eq!(settings.warning_time(), WarningTime::AfterAWhile);
        settings.set_warning_time(WarningTime::AtOnce);
        store.write(&settings);
        store.flush();
        assert_eq!(start(&home).1.warning_time(), WarningTime::AtOnce);
    }

    #[test]
    fn a_resize_keeps_what_another_copy_chose() {
        for home in [tempdir().unwrap(), home_with(RELEASED)] {
            let (mut first, mut chosen) = start(&home);
            let (mut second, mut resized) = start(&home);
            chosen.theme = ThemeName::Dark;
            chosen.keys.chosen.clear();
            chosen.window.size = [700, 800];
            first.write(&chosen);
            resized.window.size = [1280, 900];
            second.write(&resized);
            first.flush();
            second.flush();
            let stored = start(&home).1;
            assert!([chosen.window, resized.window].contains(&stored.window));
            assert_eq!(Settings { window: chosen.window, ..stored }, chosen);
        }
    }

    #[test]
    fn an_unknown_value_costs_only_itself_and_stays_in_the_file() {
        let released = start(&home_with(RELEASED)).1;
        type Cost = fn(&mut Settings);
        let cases: [(&str, &str, Value, Cost); 10] = [
            ("", "theme", json!("sepia"), |it| it.theme = ThemeName::Light),
            ("", "volume_percent", json!(-0.5), |it| it.volume_percent = 60),
            ("", "text_percent", json!(400), |it| it.text_percent = 200),
            ("", "coach_warnings", Value::Null, |it| it.coach_warnings = true),
            ("", "keys", json!("vim"), |it| it.keys = Default::default()),
            ("", "language", json!({"ui": "pl"}), |_| {}),
            ("/keys", "preset", json!("numpad"), |it| it.keys.preset = Default::default()),
            ("/keys/chosen", "teleport", json!("t"), |_| {}),
            ("/keys/chosen", "hint", json!("Ctrl+H"), |_| {}),
            ("/window", "size", json!([1, 2, 3]), |it| it.window.size = [1280, 800]),
        ];
        for (parent, key, value, cost) in cases {
            let mut file: Value = serde_json::from_str(RELEASED).unwrap();
            file["data"].pointer_mut(parent).unwrap()[key] = value;
            let home = home_with(&file.to_string());
            let (mut store, mut settings) = start(&home);
            let mut expected = released.clone();
            cost(&mut expected);
            assert_eq!(settings, expected, "{key}");
            settings.muted = false;
            settings.window.full_screen = false;
            store.write(&settings);
            store.flush();
            file["data"]["muted"] = json!(false);
            file["data"]["window"]["full_screen"] = json!(false);
            assert_eq!(serde_json::from_str::<Value>(&on_disk(&home)).unwrap(), file);
            assert_eq!(store.take_warning(), None);
        }
    }
}
