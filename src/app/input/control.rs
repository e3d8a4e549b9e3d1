//! What a thing on screen says about itself. The pointer and the keys share one list of these a frame.

use super::action::{Part, Target};
use super::command::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Button,
    /// One of a few pages or choices, of which one is on.
    Tab,
    /// A line of a list, which Up and Down go through.
    Row,
    /// A card in a grid, which all four arrows go through.
    Cell,
    /// A value that Left and Right change.
    Slider,
    Field,
    /// The arrows move something on it.
    Board,
    /// The pointer's way to do what the arrows do anyway, such as a scroll bar.
    Handle,
    /// A message that a click closes.
    Alert,
    /// It only keeps clicks from what lies under it.
    Pane,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Control {
    pub role: Role,
    pub label: String,
    /// What it holds or is set to, in words.
    pub value: String,
    /// In a field, how many characters stand before the caret.
    pub caret: usize,
    /// Switched on, or the chosen one of several.
    pub is_on: bool,
    /// Where the scene's own keys act. Of several, the last one drawn counts.
    pub is_focused: bool,
    /// What the scene is sent when it is pressed.
    pub target: Target,
}

impl Control {
    pub fn button(label: impl Into<String>, command: Command) -> Control {
        Control::of(Role::Button, label.into(), Target::Command(command))
    }

    /// A press on it reaches the scene as `part` number `index`.
    pub fn new(role: Role, label: impl Into<String>, part: Part, index: usize) -> Control {
        Control::of(role, label.into(), Target::Part(part, index))
    }

    pub fn pane(part: Part) -> Control {
        Control::new(Role::Pane, "", part, 0)
    }

    fn of(role: Role, label: String, target: Target) -> Control {
        Control { role, label, value: String::new(), caret: 0, is_on: false, is_focused: false, target }
    }

    pub fn value(self, value: impl Into<String>) -> Control {
        Control { value: value.into(), ..self }
    }

    pub fn on(self, is_on: bool) -> Control {
        Control { is_on, ..self }
    }

    pub fn focused(self, is_focused: bool) -> Control {
        Control { is_focused, ..self }
    }
}
