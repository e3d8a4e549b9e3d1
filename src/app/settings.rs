//! What the player has chosen. The field names are stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::app::input::keys::Keys;
use crate::app::ui::theme::ThemeName;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub keys: Keys,
    /// 0 turns repeating off.
    pub repeats_per_second: u8,
    pub animation_percent: u16,
    pub reduced_motion: bool,
    pub theme: ThemeName,
    pub text_percent: u16,
    pub coach_warnings: bool,
    pub volume_percent: u8,
    pub muted: bool,
    pub system_dialogs: bool,
    pub window: WindowShape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowShape {
    /// Width and height in pixels, when not full screen.
    pub size: [u16; 2],
    pub full_screen: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            keys: Keys::default(),
            repeats_per_second: 10,
            animation_percent: 100,
            reduced_motion: false,
            theme: ThemeName::Dark,
            text_percent: 100,
            coach_warnings: true,
            volume_percent: 60,
            muted: false,
            system_dialogs: true,
            window: WindowShape { size: [1280, 800], full_screen: false },
        }
    }
}

impl Settings {
    pub const FILE: &str = "settings";

    /// With each number that was edited out of range brought back into it.
    pub fn within_range(self) -> Settings {
        Settings {
            repeats_per_second: self.repeats_per_second.min(30),
            animation_percent: self.animation_percent.clamp(50, 300),
            text_percent: self.text_percent.clamp(75, 200),
            volume_percent: self.volume_percent.min(100),
            window: WindowShape { size: self.window.size.map(|side| side.clamp(320, 8192)), ..self.window },
            ..self
        }
    }

    pub fn repeat_interval(&self) -> Option<Duration> {
        Duration::from_secs(1).checked_div(self.repeats_per_second.into())
    }

    pub fn animation_speed(&self) -> f32 {
        f32::from(self.animation_percent) / 100.0
    }
}
