//! What the player does: the window's events, and the commands that keys and buttons become.

pub mod action;
mod bindings;
mod command;
mod control;
mod key_map;
pub mod keys;
mod pad;
mod pad_map;
mod wheel;

pub use action::{Action, Button, Input, Part, Pointer, Target};
pub use bindings::{Keys, Preset};
pub use command::Command;
pub use control::{Control, Role};
pub use key_map::KeyMap;
pub use keys::Chord;
pub use pad::{PadButton, PadChord, PadFamily};
pub use pad_map::PadInUse;
pub use wheel::{Wheel, WheelTurn};
