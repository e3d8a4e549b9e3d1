//! Every colour, text style and duration, by name.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Color = Color::hex(0xffffff);
    pub const BLACK: Color = Color::hex(0x000000);

    pub const fn hex(rgb: u32) -> Color {
        Color([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    pub fn faded(self, opacity: f32) -> Color {
        let [r, g, b, a] = self.0;
        Color([r, g, b, (f32::from(a) * opacity.clamp(0.0, 1.0)) as u8])
    }

    pub fn mixed(self, other: Color, share: f32) -> Color {
        Color(std::array::from_fn(|n| (f32::from(self.0[n]) * (1.0 - share) + f32::from(other.0[n]) * share) as u8))
    }

    /// As seen in a light of this colour.
    pub fn lit_by(self, light: Color) -> Color {
        Color(std::array::from_fn(|n| (u16::from(self.0[n]) * u16::from(light.0[n]) / 255) as u8))
    }

    #[cfg(test)]
    pub fn css(self) -> String {
        format!("#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }

    /// Relative luminance as WCAG defines it.
    #[cfg(test)]
    pub fn luminance(self) -> f32 {
        let linear = |n: usize| match f32::from(self.0[n]) / 255.0 {
            low if low <= 0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThemeName {
    Dark,
    #[default]
    Light,
    HighContrast,
}

impl ThemeName {
    pub const ALL: [ThemeName; 3] = [ThemeName::Dark, ThemeName::Light, ThemeName::HighContrast];

    pub fn theme(self) -> &'static Theme {
        [&DARK, &LIGHT, &HIGH_CONTRAST][self as usize]
    }
}

#[derive(Debug)]
pub struct Theme {
    pub ground: Color,
    /// The light behind the middle of the screen.
    pub glow: Color,
    pub panel: Color,
    /// A panel that is selected or under the pointer.
    pub lit: Color,
    /// Key caps, tracks and lines.
    pub raised: Color,
    pub text: Color,
    pub quiet: Color,
    /// The lower edge of a card, which gives it its thickness.
    pub edge: Color,
    /// Labels, selection and par. It can be read as text on a panel.
    pub accent: Color,
    pub on_accent: Color,
    /// The main button and stars. It is for areas, not for text.
    pub gold: Color,
    pub gold_edge: Color,
    pub on_gold: Color,
    /// What the coach says.
    pub coach: Color,
    pub good: Color,
    pub trouble: Color,
    /// The tint of the scenery round a board. With `None` there is none, and walls and floors are plain.
    pub daylight: Option<Color>,
    pub floor: [Color; 2],
    pub wall_front: Color,
    pub ice: [Color; 2],
    pub wood: [Color; 2],
}

const DARK: Theme = Theme {
    ground: Color::hex(0x1b1630),
    glow: Color::hex(0x282045),
    panel: Color::hex(0x322a4d),
    lit: Color::hex(0x3e345e),
    raised: Color::hex(0x483d69),
    text: Color::hex(0xfff6e4),
    quiet: Color::hex(0xcbbfd8),
    edge: Color::hex(0x141024),
    accent: Color::hex(0xffc857),
    on_accent: Color::hex(0x33263a),
    gold: Color::hex(0xffc857),
    gold_edge: Color::hex(0xd98f1f),
    on_gold: Color::hex(0x33263a),
    coach: Color::hex(0xcdb8ff),
    good: Color::hex(0x6fdca8),
    trouble: Color::hex(0xffa79c),
    daylight: Some(Color::hex(0x5c64ac)),
    floor: [Color::hex(0xefe3cb), Color::hex(0xe7d9bc)],
    wall_front: Color::hex(0x3d4b75),
    ice: [Color::hex(0xd9effa), Color::hex(0xcbe6f6)],
    wood: [Color::hex(0xf0d5a8), Color::hex(0xe9ca98)],
};

const LIGHT: Theme = Theme {
    ground: Color::hex(0xefdcba),
    glow: Color::hex(0xf7e9cd),
    panel: Color::hex(0xfff6e4),
    lit: Color::hex(0xffe9b3),
    raised: Color::hex(0xeedbb9),
    text: Color::hex(0x33263a),
    quiet: Color::hex(0x6b5462),
    edge: Color::hex(0xd2b48c),
    accent: Color::hex(0xa03e24),
    on_accent: Color::hex(0xfff6e4),
    coach: Color::hex(0x6a3fc4),
    good: Color::hex(0x186b45),
    trouble: Color::hex(0xad1f2d),
    daylight: Some(Color::WHITE),
    ..DARK
};

const HIGH_CONTRAST: Theme = Theme {
    ground: Color::BLACK,
    glow: Color::BLACK,
    panel: Color::hex(0x1c1c22),
    lit: Color::hex(0x30303a),
    raised: Color::hex(0x44444f),
    text: Color::WHITE,
    quiet: Color::hex(0xe6e6e6),
    edge: Color::hex(0x8a8a99),
    accent: Color::hex(0xffe14d),
    on_accent: Color::BLACK,
    gold: Color::hex(0xffe14d),
    gold_edge: Color::hex(0xb89b00),
    on_gold: Color::BLACK,
    coach: Color::hex(0xdcccff),
    daylight: None,
    good: Color::hex(0x70f5b0),
    trouble: Color::hex(0xffb0a6),
    floor: [Color::WHITE, Color::hex(0xf0f0f0)],
    wall_front: Color::hex(0x1c2a6e),
    ice: [Color::WHITE, Color::hex(0xe8f3fa)],
    wood: [Color::WHITE, Color::hex(0xf7eedd)],
};

/// Colours that lie on a board's floor, which is light in every theme.
pub mod ink {
    use super::Color;

    pub const DARK: Color = Color::hex(0x33261a);
    pub const FAINT: Color = Color::hex(0x64502f);
    /// Previews and the coach.
    pub const HINT: Color = Color::hex(0x6a3fc4);
    pub const GOOD: Color = Color::hex(0x14603c);
    pub const TROUBLE: Color = Color::hex(0xa81c10);
    pub const SHADOW: Color = Color([42, 24, 56, 40]);
    /// Dims what lies behind a dialog, or behind a board that the coach explains.
    pub const DUSK: Color = Color([27, 18, 44, 160]);
    pub const TAPE: Color = Color([238, 200, 134, 215]);
    pub const DUST: Color = Color::hex(0xb9a47c);
    pub const BOX: Color = Color::hex(0xe09a4c);
    pub const HOME: Color = Color::hex(0x35a272);
    pub const CARPET: Color = Color::hex(0xcf6068);
    pub const WARDROBE: Color = Color::hex(0xe07a1c);
    pub const PLAYER: Color = Color::hex(0xf4622d);
    pub const FINISH: Color = Color::hex(0xffc857);
    pub const ICE_RIM: [Color; 2] = [Color::hex(0x5f9cc9), Color::hex(0x3b6b95)];
    /// From the outer glow to the core.
    pub const TRAIL: [Color; 3] = [Color::hex(0xa9e4f7), Color::hex(0x4fc6f0), Color::WHITE];
    pub const TIMBER: [Color; 2] = [Color::hex(0x8a552b), Color::hex(0x5a3417)];
    pub const OUTLINE: Color = Color::hex(0x33263a);
    pub const SEAM: Color = Color([110, 70, 20, 46]);
    /// The buttons on a gamepad's face: green, red, blue, yellow, pink and grey.
    pub const PAD_FACES: [Color; 6] = [
        Color::hex(0x74d286),
        Color::hex(0xff8a78),
        Color::hex(0x7fc0ff),
        Color::hex(0xffd95e),
        Color::hex(0xf7a6dc),
        Color::hex(0xe9e2ee),
    ];
    pub const CONFETTI: [Color; 4] = [FINISH, HOME, PLAYER, Color::hex(0x6fb7ff)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Medium,
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: f32,
    pub weight: Weight,
}

impl Style {
    pub const DISPLAY: Style = Style { size: 34.0, weight: Weight::Bold };
    pub const TITLE: Style = Style { size: 28.0, weight: Weight::Bold };
    pub const HEADING: Style = Style { size: 20.0, weight: Weight::Bold };
    pub const SPEECH: Style = Style { size: 18.0, weight: Weight::Medium };
    pub const BUTTON: Style = Style { size: 14.0, weight: Weight::Bold };
    pub const STRONG: Style = Style { size: 16.0, weight: Weight::Medium };
    pub const BODY: Style = Style { size: 16.0, weight: Weight::Regular };
    pub const SMALL: Style = Style { size: 14.0, weight: Weight::Regular };
    pub const LABEL: Style = Style { size: 13.0, weight: Weight::Medium };
    /// For a few words in capitals above a title.
    pub const TAG: Style = Style { size: 12.0, weight: Weight::Bold };
    pub const CAPTION: Style = Style { size: 13.0, weight: Weight::Regular };

    pub fn line_height(self) -> f32 {
        (self.size * 1.35).round()
    }
}

pub const PANEL_RADIUS: f32 = 16.0;
pub const CONTROL_RADIUS: f32 = 8.0;

/// Durations at normal animation speed.
pub mod seconds {
    pub const STEP: f32 = 0.09;
    pub const NUDGE: f32 = 0.16;
    /// The longest that a slide or a walk of any length takes.
    pub const JOURNEY: f32 = 0.5;
    /// What is left of earlier steps plays out in this time once another key comes.
    pub const CATCH_UP: f32 = 0.04;
    pub const LOCK: f32 = 0.6;
    /// A parcel with no line takes this long. Each tile adds a little.
    pub const UNPACK: f32 = 0.9;
    pub const LETTER: f32 = 0.9;
    /// What passing the wardrobes adds to a move.
    pub const PASSAGE: f32 = 0.2;
    pub const FILL: f32 = 0.4;
    pub const DUST: f32 = 0.35;
    pub const REACTION: f32 = 0.45;
    pub const CELEBRATION: f32 = 1.6;
    pub const FADE: f32 = 0.14;
    pub const FAREWELL: f32 = 1.8;
    pub const WARNING: f32 = 12.0;
    /// Work that ends sooner than this never shows that it was waited for.
    pub const PATIENCE: f32 = 0.15;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_readable(inks: &[Color], grounds: &[Color]) {
        for (ink, ground) in inks.iter().flat_map(|ink| grounds.iter().map(move |ground| (ink, ground))) {
            let (a, b) = (ink.luminance() + 0.05, ground.luminance() + 0.05);
            assert!(a.max(b) / a.min(b) >= 4.5, "{} on {}: {}", ink.css(), ground.css(), a.max(b) / a.min(b));
        }
    }

    #[test]
    fn text_has_a_contrast_of_four_and_a_half_in_every_theme() {
        for t in ThemeName::ALL.map(ThemeName::theme) {
            assert_readable(
                &[t.text, t.quiet, t.accent, t.coach, t.good, t.trouble],
                &[t.ground, t.glow, t.panel, t.lit, t.raised],
            );
            assert_readable(&[t.on_gold], &[t.gold]);
            assert_readable(&[t.on_accent], &[t.accent]);
            assert_readable(&[ink::DARK, ink::FAINT, ink::GOOD, ink::TROUBLE], &t.wood);
        }
    }
}
