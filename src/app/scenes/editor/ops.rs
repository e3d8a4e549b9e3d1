//! What the editor's keys do.

use crate::app::input::Command;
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

const COMMANDS: [(Command, Op); 23] = [
    (Command::Undo, Op::Undo),
    (Command::Redo, Op::Redo),
    (Command::Rules, Op::Rules),
    (Command::New, Op::New),
    (Command::ZoomIn, Op::Zoom(1)),
    (Command::ZoomOut, Op::Zoom(-1)),
    (Command::Save, Op::Save),
    (Command::Copy, Op::Copy),
    (Command::Paste, Op::Paste),
    (Command::Paint, Op::Paint),
    (Command::Delete, Op::Erase),
    (Command::Confirm, Op::Test),
    (Command::Back, Op::Back),
    (Command::Grab, Op::Grab),
    (Command::Fill, Op::Fill),
    (Command::Resize, Op::Resize),
    (Command::Rotate, Op::Rotate),
    (Command::Mirror, Op::Mirror),
    (Command::Flip, Op::Flip),
    (Command::Details, Op::Details),
    (Command::ShowPath, Op::Path),
    (Command::DeadTiles, Op::DeadTiles),
    (Command::Export, Op::Export),
];

impl Op {
    /// `None` for a command that is left to the shell.
    pub fn of(command: Command) -> Option<Op> {
        match command {
            Command::Shifted(dir) => Some(Op::Go(dir, true)),
            Command::Digit(digit) => Some(Op::Brush(digit.checked_sub(1)?.into())),
            _ => {
                let listed = COMMANDS.iter().find(|&&(listed, _)| listed == command).map(|&(_, op)| op);
                listed.or(command.dir().map(|dir| Op::Go(dir, false)))
            }
        }
    }

    pub fn command(self) -> Command {
        match self {
            Op::Go(dir, true) => Command::Shifted(dir),
            Op::Go(dir, false) => Command::toward(dir),
            Op::Brush(number) => Command::Digit(number as u8 + 1),
            _ => COMMANDS.iter().find(|&&(_, op)| op == self).map_or(Command::Back, |&(command, _)| command),
        }
    }
}
