//! The keys of the keyboard, and their names on screen.

use std::fmt;

use crate::grid::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// As typed under the keyboard's layout.
    Char(char),
    Arrow(Dir),
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    F(u8),
}

/// A key with its modifiers. `ctrl` is Cmd on macOS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub ctrl: bool,
    pub shift: bool,
}

impl Chord {
    pub const ENTER: Chord = Chord::of(Key::Enter);
    pub const ESCAPE: Chord = Chord::of(Key::Escape);

    pub const fn of(key: Key) -> Chord {
        Chord { key, ctrl: false, shift: false }
    }

    pub const fn letter(letter: char) -> Chord {
        Chord::of(Key::Char(letter))
    }

    pub const fn ctrl(letter: char) -> Chord {
        Chord { key: Key::Char(letter), ctrl: true, shift: false }
    }

    pub const fn with_ctrl(self) -> Chord {
        Chord { ctrl: true, ..self }
    }

    pub const fn shifted(key: Key) -> Chord {
        Chord { key, ctrl: false, shift: true }
    }

    /// The character that this types, if any.
    pub fn typed(self) -> Option<char> {
        match self.key {
            Key::Char(letter) if !self.ctrl => Some(letter),
            _ => None,
        }
    }

    /// Without Shift and in lower case: the form that bindings are compared in.
    pub fn plain(self) -> Chord {
        let key = match self.key {
            Key::Char(letter) => Key::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        };
        Chord { key, shift: false, ..self }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.ctrl {
            f.write_str(if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" })?;
        }
        if self.shift {
            f.write_str("Shift+")?;
        }
        match self.key {
            Key::Char(' ') => f.write_str("Space"),
            Key::Char(letter) => write!(f, "{}", letter.to_uppercase()),
            Key::Arrow(dir) => f.write_str(["↑", "→", "↓", "←"][dir as usize]),
            Key::Escape => f.write_str("Esc"),
            Key::Delete => f.write_str("Del"),
            Key::PageUp => f.write_str("PgUp"),
            Key::PageDown => f.write_str("PgDn"),
            Key::F(number) => write!(f, "F{number}"),
            named => write!(f, "{named:?}"),
        }
    }
}
