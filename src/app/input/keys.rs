//! The keys of the keyboard, and their names on screen.

use std::fmt;

use fluent_bundle::FluentValue;

use crate::grid::Dir;
use crate::wording::{Argument, say};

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
        let key = match self.key {
            Key::Char(' ') => say!("key-space"),
            Key::Char(letter) => letter.to_uppercase().collect(),
            Key::Arrow(dir) => ["↑", "→", "↓", "←"][dir as usize].to_owned(),
            Key::Enter => say!("key-enter"),
            Key::Escape => say!("key-escape"),
            Key::Tab => say!("key-tab"),
            Key::Backspace => say!("key-backspace"),
            Key::Delete => say!("key-delete"),
            Key::Home => say!("key-home"),
            Key::End => say!("key-end"),
            Key::PageUp => say!("key-page-up"),
            Key::PageDown => say!("key-page-down"),
            Key::F(number) => format!("F{number}"),
        };
        let key = if self.shift { say!("key-with-shift", key) } else { key };
        f.write_str(&match self.ctrl {
            true if cfg!(target_os = "macos") => say!("key-with-cmd", key),
            true => say!("key-with-ctrl", key),
            false => key,
        })
    }
}

impl Argument for Chord {
    fn value(&self) -> FluentValue<'static> {
        self.to_string().into()
    }
}
