//! The keys of the commands that most screens share, and the letters that the player has chosen for them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::command::Command;
use super::keys::{Chord, Key};
use crate::grid::Dir;
use crate::wording::say;

struct Binding {
    command: Command,
    /// The key that a preset or the player can change or take away.
    letter: Option<char>,
    /// The keys that always work, so that no command is ever left without one.
    fixed: &'static [Chord],
}

const fn bind(command: Command, letter: Option<char>, fixed: &'static [Chord]) -> Binding {
    Binding { command, letter, fixed }
}

const fn function(number: u8) -> Chord {
    Chord::of(Key::F(number))
}

const BINDINGS: &[Binding] = &[
    bind(Command::Up, Some('w'), &[Chord::of(Key::Arrow(Dir::Up))]),
    bind(Command::Right, Some('d'), &[Chord::of(Key::Arrow(Dir::Right))]),
    bind(Command::Down, Some('s'), &[Chord::of(Key::Arrow(Dir::Down))]),
    bind(Command::Left, Some('a'), &[Chord::of(Key::Arrow(Dir::Left))]),
    bind(Command::Undo, Some('z'), &[Chord::of(Key::Backspace), Chord::ctrl('z')]),
    bind(Command::Redo, Some('y'), &[Chord::ctrl('y')]),
    bind(Command::Restart, Some('r'), &[Chord::of(Key::Home)]),
    bind(Command::Hint, Some('h'), &[function(2)]),
    bind(Command::Rewind, Some('b'), &[function(4)]),
    bind(Command::Solution, Some('p'), &[function(6)]),
    bind(Command::Best, Some('o'), &[function(7)]),
    bind(Command::Improve, Some('i'), &[function(12)]),
    bind(Command::Walls, Some('v'), &[function(3)]),
    bind(Command::Mark, Some('m'), &[function(8)]),
    bind(Command::Rules, Some('c'), &[function(5)]),
    bind(Command::Solutions, Some('l'), &[Chord::ctrl('l')]),
    bind(Command::Snapshot, Some('k'), &[Chord::ctrl('k')]),
    bind(Command::CopySolution, Some('x'), &[Chord::ctrl('m')]),
    bind(Command::TurnView, Some('t'), &[Chord::ctrl('t')]),
    bind(Command::MirrorView, Some('f'), &[Chord::ctrl('r')]),
    bind(Command::Reverse, Some('u'), &[Chord::ctrl('u')]),
    bind(Command::PreviousLevel, Some('['), &[Chord::of(Key::PageUp).with_ctrl()]),
    bind(Command::NextLevel, Some(']'), &[Chord::of(Key::PageDown).with_ctrl()]),
    bind(Command::NextUnsolved, None, &[Chord::ctrl('g')]),
    bind(Command::Notes, None, &[Chord::ctrl('j')]),
    bind(Command::Import, None, &[Chord::ctrl('i')]),
    bind(Command::Skin, None, &[Chord::ctrl('w')]),
    bind(Command::Picture, None, &[Chord::ctrl('p')]),
    bind(Command::Edit, Some('e'), &[Chord::ctrl('e')]),
    bind(Command::EditPosition, None, &[Chord::ctrl('b')]),
    bind(Command::New, Some('n'), &[Chord::ctrl('n')]),
    bind(Command::Quit, Some('q'), &[Chord::ctrl('q')]),
    bind(Command::ZoomIn, None, &[Chord::letter('+'), Chord::letter('=')]),
    bind(Command::ZoomOut, None, &[Chord::letter('-')]),
    bind(Command::Open, None, &[Chord::ctrl('o')]),
    bind(Command::Save, None, &[Chord::ctrl('s')]),
    bind(Command::Copy, None, &[Chord::ctrl('c')]),
    bind(Command::Paste, None, &[Chord::ctrl('v')]),
    bind(Command::Help, None, &[function(1)]),
    bind(Command::Actions, None, &[function(10)]),
    bind(Command::Settings, None, &[function(9)]),
    bind(Command::FullScreen, None, &[function(11)]),
];

impl Command {
    fn binding(self) -> Option<&'static Binding> {
        BINDINGS.iter().find(|binding| binding.command == self)
    }

    /// Its name in the settings and the help. Empty for a command that each screen names in its own way.
    pub fn name(self) -> String {
        match self {
            Command::Up => say!("command-up"),
            Command::Right => say!("command-right"),
            Command::Down => say!("command-down"),
            Command::Left => say!("command-left"),
            Command::Undo => say!("command-undo"),
            Command::Redo => say!("command-redo"),
            Command::Restart => say!("command-restart"),
            Command::Hint => say!("command-hint"),
            Command::Rewind => say!("command-rewind"),
            Command::Solution => say!("command-solution"),
            Command::Best => say!("command-best"),
            Command::Improve => say!("command-improve"),
            Command::Walls => say!("command-walls"),
            Command::Mark => say!("command-mark"),
            Command::Rules => say!("command-rules"),
            Command::Solutions => say!("command-solutions"),
            Command::Snapshot => say!("command-snapshot"),
            Command::CopySolution => say!("command-copy-solution"),
            Command::CopyBoard => say!("command-copy-board"),
            Command::CopyForForum => say!("command-copy-for-forum"),
            Command::ExportLevels => say!("command-export-levels"),
            Command::TurnView => say!("command-turn-view"),
            Command::MirrorView => say!("command-mirror-view"),
            Command::Reverse => say!("command-reverse"),
            Command::PreviousLevel => say!("command-previous-level"),
            Command::NextLevel => say!("command-next-level"),
            Command::NextUnsolved => say!("command-next-unsolved"),
            Command::Notes => say!("command-notes"),
            Command::Import => say!("command-import"),
            Command::Skin => say!("command-skin"),
            Command::Picture => say!("command-picture"),
            Command::Cursor => say!("command-cursor"),
            Command::List => say!("command-list"),
            Command::LookAround => say!("command-look-around"),
            Command::Edit => say!("command-edit"),
            Command::New => say!("command-new"),
            Command::Quit => say!("command-quit"),
            Command::ZoomIn => say!("command-zoom-in"),
            Command::ZoomOut => say!("command-zoom-out"),
            Command::Open => say!("command-open"),
            Command::Save => say!("command-save"),
            Command::Copy => say!("command-copy"),
            Command::Paste => say!("command-paste"),
            Command::Last => say!("pad-last-move"),
            Command::Help => say!("command-help"),
            Command::Actions => say!("command-actions"),
            Command::Settings => say!("command-settings"),
            Command::FullScreen => say!("command-full-screen"),
            _ => String::new(),
        }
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

    /// Its letters, in the order that it is known by.
    pub fn letters(self) -> String {
        let order = match self {
            Preset::Wasd => [Dir::Up, Dir::Left, Dir::Down, Dir::Right],
            Preset::Udlr => [Dir::Up, Dir::Down, Dir::Left, Dir::Right],
            Preset::Hjkl => [Dir::Left, Dir::Down, Dir::Up, Dir::Right],
        };
        order.map(|dir| Chord::letter(self.letter(dir)).to_string()).join(" ")
    }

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
