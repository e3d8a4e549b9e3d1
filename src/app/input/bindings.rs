//! The keys of the commands that most screens share, and the letters that the player has chosen for them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::command::Command;
use super::keys::{Chord, Key};
use crate::grid::Dir;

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

const BINDINGS: &[Binding] = &[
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
    bind(Command::Improve, "Improve your best", Some('i'), &[function(12)]),
    bind(Command::Walls, "Peek at the walls", Some('v'), &[function(3)]),
    bind(Command::Mark, "Mark sides", Some('m'), &[function(8)]),
    bind(Command::Rules, "Switch rules", Some('c'), &[function(5)]),
    bind(Command::Solutions, "Your solutions", Some('l'), &[Chord::ctrl('l')]),
    bind(Command::Snapshot, "Keep a snapshot", Some('k'), &[Chord::ctrl('k')]),
    bind(Command::CopySolution, "Copy the solution", Some('x'), &[Chord::ctrl('m')]),
    bind(Command::TurnView, "Turn the view", Some('t'), &[Chord::ctrl('t')]),
    bind(Command::MirrorView, "Mirror the view", Some('f'), &[Chord::ctrl('r')]),
    bind(Command::PreviousLevel, "Previous level", Some('['), &[Chord::of(Key::PageUp).with_ctrl()]),
    bind(Command::NextLevel, "Next level", Some(']'), &[Chord::of(Key::PageDown).with_ctrl()]),
    bind(Command::Import, "Take in solutions", None, &[Chord::ctrl('i')]),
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
    fn binding(self) -> Option<&'static Binding> {
        BINDINGS.iter().find(|binding| binding.command == self)
    }

    /// Its name in the settings and the help. Empty for a command that each screen names in its own way.
    pub fn name(self) -> &'static str {
        self.binding().map_or("", |binding| binding.name)
    }

    /// The key that works whatever letters the player has chosen.
    pub fn fixed_key(self) -> Option<Chord> {
        self.binding().map(|binding| binding.fixed[0])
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
        let clockwise_from_up = match self {
            Preset::Wasd => ['w', 'd', 's', 'a'],
            Preset::Udlr => ['u', 'r', 'd', 'l'],
            Preset::Hjkl => ['k', 'l', 'j', 'h'],
        };
        clockwise_from_up[dir as usize]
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
        self.chosen.get(&command).copied().or(from_preset).or_else(|| command.binding()?.letter)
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
}
