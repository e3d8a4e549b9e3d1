//! The one place where a pad's button becomes a command, and where a command's button is found again for showing.
//!
//! A pad has buttons for the few commands that are used all the time. The rest are chosen from the menu of actions.

use super::command::Command;
use super::key_map::KeyMap;
use super::pad::PadButton::{A, B, LeftBumper, LeftTrigger, RightBumper, RightTrigger, Select, Start, Toward, X, Y};
use super::pad::{PadChord, PadFamily};
use crate::grid::Dir;
use crate::wording::say;

type Buttons = &'static [(PadChord, Command)];

const EVERYWHERE: Buttons = &[
    (PadChord::of(Toward(Dir::Up)), Command::Up),
    (PadChord::of(Toward(Dir::Right)), Command::Right),
    (PadChord::of(Toward(Dir::Down)), Command::Down),
    (PadChord::of(Toward(Dir::Left)), Command::Left),
    (PadChord::of(A), Command::Confirm),
    (PadChord::of(B), Command::Back),
    (PadChord::of(X), Command::Undo),
    (PadChord::of(LeftBumper), Command::PreviousTab),
    (PadChord::of(RightBumper), Command::NextTab),
    (PadChord::of(Select), Command::Help),
    (PadChord::of(Start), Command::Actions),
];

const LISTS: Buttons = &[
    (PadChord::of(Y), Command::Daily),
    (PadChord::of(LeftTrigger), Command::PageUp),
    (PadChord::of(RightTrigger), Command::PageDown),
];

const SHIFTED: Buttons = &[
    (PadChord::shifted(Toward(Dir::Up)), Command::Shifted(Dir::Up)),
    (PadChord::shifted(Toward(Dir::Right)), Command::Shifted(Dir::Right)),
    (PadChord::shifted(Toward(Dir::Down)), Command::Shifted(Dir::Down)),
    (PadChord::shifted(Toward(Dir::Left)), Command::Shifted(Dir::Left)),
];

const ZOOM: Buttons =
    &[(PadChord::shifted(LeftBumper), Command::ZoomOut), (PadChord::shifted(RightBumper), Command::ZoomIn)];

const PLAY: Buttons = &[
    (PadChord::of(Y), Command::Hint),
    (PadChord::of(LeftBumper), Command::Restart),
    (PadChord::of(RightBumper), Command::Redo),
    (PadChord::of(LeftTrigger), Command::Rewind),
];

const WATCH: Buttons = &[(PadChord::of(Y), Command::Solution)];

const EDITOR: Buttons = &[
    (PadChord::of(A), Command::Paint),
    (PadChord::of(Y), Command::Grab),
    (PadChord::of(LeftTrigger), Command::Delete),
    (PadChord::shifted(A), Command::Confirm),
    (PadChord::shifted(X), Command::Redo),
];

const CAPTURE: Buttons = &[(PadChord::of(B), Command::Back)];

/// The pad that was last pressed, for as long as no key or mouse has been used since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadInUse {
    pub family: PadFamily,
    /// That of the scene which is asking.
    pub map: KeyMap,
}

impl PadInUse {
    /// Of two with the same chord, the first counts.
    fn buttons(self) -> impl Iterator<Item = (PadChord, Command)> {
        let tables: &[Buttons] = match self.map {
            KeyMap::Menu | KeyMap::Dialog | KeyMap::Text => &[LISTS, EVERYWHERE],
            KeyMap::Play => &[PLAY, SHIFTED, ZOOM, EVERYWHERE],
            KeyMap::Watch => &[WATCH, ZOOM, EVERYWHERE],
            KeyMap::Editor => &[EDITOR, SHIFTED, ZOOM, EVERYWHERE],
            KeyMap::Capture => &[CAPTURE],
        };
        tables.iter().copied().flatten().copied()
    }

    /// `None` for a button with no meaning here. The right trigger is ignored unless it is listed.
    pub fn command(self, chord: PadChord) -> Option<Command> {
        let find = |wanted: PadChord| self.buttons().find(|&(listed, _)| listed == wanted).map(|(_, command)| command);
        find(chord).or_else(|| find(PadChord::of(chord.button)))
    }

    /// `None` for a command with no button of its own.
    pub fn chord(self, command: Command) -> Option<PadChord> {
        // A replay takes the one for the other.
        let command = if command == Command::Pause { Command::Confirm } else { command };
        self.buttons().map(|(chord, _)| chord).find(|&chord| self.command(chord) == Some(command))
    }

    /// How a sentence names a command: by its button, or else as `label` in the menu of actions.
    pub fn name(self, command: Command, label: &str) -> String {
        match self.chord(command) {
            Some(PadChord { button, shift: true }) => format!("{}+{}", self.shift(), self.family.name(button)),
            Some(PadChord { button, shift: false }) => self.family.name(button).to_owned(),
            None => say!("pad-among-actions", action = label, start = self.family.name(Start)),
        }
    }

    pub fn shift(self) -> &'static str {
        self.family.name(PadChord::SHIFT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_named_by_the_button_that_does_it_here_in_the_pads_own_markings() {
        let name = |family, map, command: Command| PadInUse { family, map }.name(command, &command.name());
        assert_eq!(name(PadFamily::Xbox, KeyMap::Play, Command::Hint), "Ⓨ");
        assert_eq!(name(PadFamily::PlayStation, KeyMap::Play, Command::Hint), "△");
        assert_eq!(name(PadFamily::Nintendo, KeyMap::Play, Command::ZoomIn), "ZR+R");
        assert_eq!(name(PadFamily::Xbox, KeyMap::Play, Command::Confirm), "Ⓐ");
        assert_eq!(name(PadFamily::Xbox, KeyMap::Editor, Command::Confirm), "RT+Ⓐ");
        assert_eq!(name(PadFamily::Xbox, KeyMap::Menu, Command::Redo), "“Redo” under START");
    }

    #[test]
    fn the_trigger_changes_only_what_it_is_listed_with() {
        let command = |map, button| PadInUse { family: PadFamily::Xbox, map }.command(PadChord::shifted(button));
        assert_eq!(command(KeyMap::Play, Toward(Dir::Up)), Some(Command::Shifted(Dir::Up)));
        assert_eq!(command(KeyMap::Play, X), Some(Command::Undo));
        assert_eq!(command(KeyMap::Menu, Toward(Dir::Up)), Some(Command::Up));
    }
}
