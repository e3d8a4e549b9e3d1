//! What the player does, on its way from the window to a scene.

use super::command::Command;
use super::keys::Chord;
use super::pad::{PadChord, PadFamily};
use super::wheel::WheelTurn;
use crate::app::geometry::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

/// What the window reports. Points are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Key(Chord),
    /// A key that is being held down.
    Repeat(Chord),
    Pad(PadChord, PadFamily),
    /// A pad's button that is being held down.
    PadRepeat,
    /// The last pad has gone.
    NoPad,
    Point(Point),
    Press(Point, Button),
    Release(Point),
    /// In notches; away from the player is positive.
    Wheel(f32),
    Close,
}

/// The kinds of clickable thing that are more than a button. Each scene numbers its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Warning,
    Backdrop,
    Panel,
    Board,
    History,
    Scrollbar,
    Door,
    Tab,
    Card,
    Building,
    Resident,
    Signpost,
    /// The way into a game, by its place in `Game::ALL`.
    Game,
    Row,
    Less,
    More,
    Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// A button. A click on it reaches the scene as the same command as its key does.
    Command(Command),
    Part(Part, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub at: Point,
    pub button: Button,
    /// What the button went down on, and where that is.
    pub part: Part,
    pub index: usize,
    pub rect: Rect,
}

/// What a scene receives. Points are in layout units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Command(Command),
    /// The key itself, which only a scene under `KeyMap::Capture` is given.
    Captured(Chord),
    Press(Pointer),
    /// The pointer moved, wherever to, with the button of a `Press` still down.
    Drag(Pointer),
    Release(Pointer),
    /// The pointer moved with no button down.
    Hover(Point),
    Wheel(WheelTurn),
}
