//! Keys, and the commands that they are bound to.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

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
    pub const TAB: Chord = Chord::of(Key::Tab);

    pub const fn of(key: Key) -> Chord {
        Chord { key, ctrl: false, shift: false }
    }

    pub const fn letter(letter: char) -> Chord {
        Chord::of(Key::Char(letter))
    }

    pub const fn ctrl(letter: char) -> Chord {
        Chord { key: Key::Char(letter), ctrl: true, shift: false }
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

/// The variants' names are stored in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Up,
    Right,
    Down,
    Left,
    Undo,
    Redo,
    Restart,
    Hint,
    Rewind,
    Solution,
    Best,
    Walls,
    Mark,
    Rules,
    Edit,
    New,
    Quit,
    ZoomIn,
    ZoomOut,
    Open,
    Save,
    Copy,
    Paste,
    Help,
    Settings,
    FullScreen,
}

struct Binding {
    command: Command,
    name: &'static str,
    /// The key that a preset or the player can change or take away.
    letter: Option<char>,
    /// The keys that always work, so that no command is ever left without one.
    fixed: &'static [Chord],
}

const fn bind(command: Command, name: &'static str, letter: Option<char>, fixed: &'static [Chord]) -> Binding {
    Binding { command, name, letter, fixed }
}

const fn function(number: u8) -> Chord {
    Chord::of(Key::F(number))
}

/// In the order of `Command`.
const BINDINGS: [Binding; 26] = [
    bind(Command::Up, "Move up", Some('w'), &[Chord::of(Key::Arrow(Dir::Up))]),
    bind(Command::Right, "Move right", Some('d'), &[Chord::of(Key::Arrow(Dir::Right))]),
    bind(Command::Down, "Move down", Some('s'), &[Chord::of(Key::Arrow(Dir::Down))]),
    bind(Command::Left, "Move left", Some('a'), &[Chord::of(Key::Arrow(Dir::Left))]),
    bind(Command::Undo, "Undo", Some('z'), &[Chord::of(Key::Backspace), Chord::ctrl('z')]),
    bind(Command::Redo, "Redo", Some('y'), &[Chord::ctrl('y')]),
    bind(Command::Restart, "Restart", Some('r'), &[Chord::of(Key::Home)]),
    bind(Command::Hint, "Hint", Some('h'), &[function(2)]),
    bind(Command::Rewind, "Rewind", Some('b'), &[function(4)]),
    bind(Command::Solution, "Watch a solution", Some('p'), &[function(6)]),
    bind(Command::Best, "Replay your best", Some('o'), &[function(7)]),
    bind(Command::Walls, "Peek at the walls", Some('v'), &[function(3)]),
    bind(Command::Mark, "Mark sides", Some('m'), &[function(8)]),
    bind(Command::Rules, "Switch rules", Some('c'), &[function(5)]),
    bind(Command::Edit, "Edit a copy", Some('e'), &[Chord::ctrl('e')]),
    bind(Command::New, "New puzzle", Some('n'), &[Chord::ctrl('n')]),
    bind(Command::Quit, "Quit", Some('q'), &[Chord::ctrl('q')]),
    bind(Command::ZoomIn, "Zoom in", None, &[Chord::letter('+'), Chord::letter('=')]),
    bind(Command::ZoomOut, "Zoom out", None, &[Chord::letter('-')]),
    bind(Command::Open, "Open a file", None, &[Chord::ctrl('o')]),
    bind(Command::Save, "Save to a file", None, &[Chord::ctrl('s')]),
    bind(Command::Copy, "Copy", None, &[Chord::ctrl('c')]),
    bind(Command::Paste, "Paste", None, &[Chord::ctrl('v')]),
    bind(Command::Help, "Help", None, &[function(1)]),
    bind(Command::Settings, "Settings", None, &[function(9)]),
    bind(Command::FullScreen, "Full screen", None, &[function(11)]),
];

impl Command {
    pub fn name(self) -> &'static str {
        BINDINGS[self as usize].name
    }

    pub fn dir(self) -> Option<Dir> {
        Dir::ALL.get(self as usize).copied()
    }

    pub fn fixed_key(self) -> Chord {
        BINDINGS[self as usize].fixed[0]
    }

    /// The commands whose letter the player can choose.
    pub fn rebindable() -> impl Iterator<Item = Command> {
        BINDINGS.iter().filter(|binding| binding.letter.is_some()).map(|binding| binding.command)
    }

    /// The command that always has this key.
    pub fn fixed_to(chord: Chord) -> Option<Command> {
        BINDINGS.iter().find(|binding| binding.fixed.contains(&chord.plain())).map(|binding| binding.command)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    #[default]
    Wasd,
    Udlr,
    Hjkl,
}

impl Preset {
    pub const ALL: [Preset; 3] = [Preset::Wasd, Preset::Udlr, Preset::Hjkl];

    fn letter(self, dir: Dir) -> char {
        [['w', 'd', 's', 'a'], ['u', 'r', 'd', 'l'], ['k', 'l', 'j', 'h']][self as usize][dir as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Keys {
    pub preset: Preset,
    /// The player's own letters, in lower case.
    pub chosen: BTreeMap<Command, char>,
}

impl Keys {
    /// The letter meant for a command, which another may have taken.
    pub fn letter(&self, command: Command) -> Option<char> {
        let from_preset = command.dir().map(|dir| self.preset.letter(dir));
        self.chosen.get(&command).copied().or(from_preset).or(BINDINGS[command as usize].letter)
    }

    /// The player's own letters win, then the preset's, then the defaults.
    pub fn command(&self, chord: Chord) -> Option<Command> {
        Command::fixed_to(chord).or_else(|| {
            let letter = chord.plain().typed()?;
            self.chosen
                .keys()
                .copied()
                .chain(Command::rebindable())
                .find(|&command| self.letter(command) == Some(letter))
        })
    }

    /// The command that took this one's letter.
    pub fn conflict(&self, command: Command) -> Option<Command> {
        self.command(Chord::letter(self.letter(command)?)).filter(|&winner| winner != command)
    }

    /// The key to show for a command: one that works.
    pub fn chord(&self, command: Command) -> Chord {
        self.letter(command).filter(|_| self.conflict(command).is_none()).map_or(command.fixed_key(), Chord::letter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_key_shown_for_a_command_does_it_under_every_preset() {
        for preset in Preset::ALL {
            let keys = Keys { preset, chosen: BTreeMap::from([(Command::Quit, 'z')]) };
            for (n, binding) in BINDINGS.iter().enumerate() {
                assert_eq!(binding.command as usize, n);
                assert_eq!(keys.command(keys.chord(binding.command)), Some(binding.command));
            }
        }
    }

    #[test]
    fn a_preset_replaces_wasd_and_takes_its_letters_from_other_commands() {
        let keys = Keys { preset: Preset::Udlr, ..Keys::default() };
        assert_eq!(keys.command(Chord::letter('R')), Some(Command::Right));
        assert_eq!(keys.command(Chord::letter('w')), None);
        assert_eq!(keys.conflict(Command::Restart), Some(Command::Right));
        assert_eq!(keys.chord(Command::Restart), Chord::of(Key::Home));
    }
}
