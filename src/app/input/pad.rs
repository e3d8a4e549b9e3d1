//! The buttons of a gamepad, and their names on screen.

use crate::grid::Dir;

/// The four on the face go by their letters. On a PlayStation pad they lie where an Xbox pad has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    /// The D-pad or the left stick.
    Toward(Dir),
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
}

/// A button, and whether the right trigger is held with it. That is a pad's Shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadChord {
    pub button: PadButton,
    pub shift: bool,
}

impl PadChord {
    pub const SHIFT: PadButton = PadButton::RightTrigger;

    pub const fn of(button: PadButton) -> PadChord {
        PadChord { button, shift: false }
    }

    pub const fn shifted(button: PadButton) -> PadChord {
        PadChord { button, shift: true }
    }
}

/// Whose markings a pad has. Most makers follow the Xbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadFamily {
    Xbox,
    PlayStation,
    Nintendo,
}

impl PadFamily {
    /// From the maker's USB number.
    pub fn of_vendor(vendor: u16) -> PadFamily {
        match vendor {
            0x054c => PadFamily::PlayStation,
            0x057e => PadFamily::Nintendo,
            _ => PadFamily::Xbox,
        }
    }

    /// What is printed on a button, which is the same in every country.
    pub fn marking(self, button: PadButton) -> &'static str {
        let by_family = match button {
            PadButton::Toward(dir) => [["↑", "→", "↓", "←"][dir as usize]; 3],
            PadButton::A => ["A", "×", "A"],
            PadButton::B => ["B", "○", "B"],
            PadButton::X => ["X", "□", "X"],
            PadButton::Y => ["Y", "△", "Y"],
            PadButton::LeftBumper => ["LB", "L1", "L"],
            PadButton::RightBumper => ["RB", "R1", "R"],
            PadButton::LeftTrigger => ["LT", "L2", "ZL"],
            PadButton::RightTrigger => ["RT", "R2", "ZR"],
            PadButton::Select => ["SELECT", "SHARE", "−"],
            PadButton::Start => ["START", "OPTIONS", "+"],
        };
        by_family[self as usize]
    }

    /// A button as a sentence names it. A letter has a ring, so that it is not taken for a key.
    pub fn name(self, button: PadButton) -> &'static str {
        match self.marking(button) {
            "A" => "Ⓐ",
            "B" => "Ⓑ",
            "X" => "Ⓧ",
            "Y" => "Ⓨ",
            "+" => "(+)",
            "−" => "(−)",
            marking => marking,
        }
    }
}
