//! What the editor's keys do.

use crate::app::context::Context;
use crate::app::input::keys::{Chord, Command, Key};
use crate::grid::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    /// A direction, and whether Shift is down.
    Go(Dir, bool),
    /// Counted from 0.
    Brush(usize),
    Paint,
    Erase,
    Grab,
    Fill,
    Undo,
    Redo,
    Resize,
    Rotate,
    Mirror,
    Flip,
    Rules,
    Details,
    Path,
    DeadTiles,
    Zoom(i32),
    Test,
    Save,
    Export,
    Copy,
    Paste,
    New,
    Back,
}

/// The commands that the editor shares with play, whose keys the player can choose.
pub(super) const SHARED: [(Command, Op); 9] = [
    (Command::Undo, Op::Undo),
    (Command::Redo, Op::Redo),
    (Command::Rules, Op::Rules),
    (Command::New, Op::New),
    (Command::ZoomIn, Op::Zoom(1)),
    (Command::ZoomOut, Op::Zoom(-1)),
    (Command::Save, Op::Save),
    (Command::Copy, Op::Copy),
    (Command::Paste, Op::Paste),
];

/// A letter also works with Ctrl, which is the way left where the player has given it to a shared command.
pub(super) const OWN: [(Key, Op); 14] = [
    (Key::Char(' '), Op::Paint),
    (Key::Delete, Op::Erase),
    (Key::Enter, Op::Test),
    (Key::Escape, Op::Back),
    (Key::Char('g'), Op::Grab),
    (Key::Char('f'), Op::Fill),
    (Key::Char('r'), Op::Resize),
    (Key::Char('t'), Op::Rotate),
    (Key::Char('m'), Op::Mirror),
    (Key::Char('u'), Op::Flip),
    (Key::Char('i'), Op::Details),
    (Key::Char('p'), Op::Path),
    (Key::Char('b'), Op::DeadTiles),
    (Key::Char('x'), Op::Export),
];

impl Op {
    /// `None` for a key that is left to the common commands.
    pub fn of(chord: Chord, cx: &Context) -> Option<Op> {
        let command = cx.command(chord);
        let shared = SHARED.iter().find(|&&(shared, _)| Some(shared) == command).map(|&(_, op)| op);
        let own = || OWN.iter().find(|&&(key, _)| key == chord.plain().key).map(|&(_, op)| op);
        let brush = || Some(Op::Brush(chord.typed()?.to_digit(10)?.checked_sub(1)? as usize));
        match command.and_then(Command::dir) {
            Some(dir) => Some(Op::Go(dir, chord.shift)),
            None if command == Some(Command::Quit) => None,
            None => shared.or_else(own).or_else(brush),
        }
    }

    /// The key to show: one that works.
    pub fn key(self, cx: &Context) -> Chord {
        let shared = SHARED.iter().find(|&&(_, op)| op == self).map(|&(command, _)| cx.key(command));
        let key = match self {
            Op::Go(dir, shift) => return Chord { shift, ..Chord::of(Key::Arrow(dir)) },
            Op::Brush(number) => Key::Char(char::from(b'1' + number as u8)),
            _ => OWN.iter().find(|&&(_, op)| op == self).map_or(Key::Escape, |&(key, _)| key),
        };
        shared.unwrap_or_else(|| Chord { ctrl: Op::of(Chord::of(key), cx) != Some(self), ..Chord::of(key) })
    }
}
