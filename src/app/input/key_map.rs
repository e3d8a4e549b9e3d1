//! The one place where a key becomes a command, and where a command's key is found again for showing.

use super::bindings::Keys;
use super::command::Command;
use super::keys::{Chord, Key};

/// Which keys mean what. A scene names the map that it wants just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyMap {
    Menu,
    Play,
    /// Watching a solution.
    Watch,
    Editor,
    /// The player's letters mean nothing here, so that a stray one cannot quit or leave the dialog.
    Dialog,
    /// A dialog's keys, while a text field takes the letters.
    Text,
    /// The settings wait for a new key, and are given it as it is.
    Capture,
}

type Table = &'static [(Chord, Command)];

/// These mean the same under every map. Shift is ignored unless it is listed.
const EVERYWHERE: Table = &[
    (Chord { ctrl: true, ..Chord::shifted(Key::Char('z')) }, Command::Redo),
    (Chord::ENTER, Command::Confirm),
    (Chord::ESCAPE, Command::Back),
    (Chord::shifted(Key::Tab), Command::PreviousTab),
    (Chord::of(Key::Tab), Command::NextTab),
    (Chord::of(Key::PageUp), Command::PageUp),
    (Chord::of(Key::PageDown), Command::PageDown),
    (Chord::of(Key::End), Command::Last),
    (Chord::of(Key::Delete), Command::Delete),
    (Chord::ctrl('d'), Command::Daily),
];

const MENU: Table = &[
    (Chord::of(Key::Home), Command::First),
    (Chord::of(Key::F(2)), Command::Rename),
    (Chord::of(Key::F(3)), Command::Filter),
    (Chord::ctrl('k'), Command::Calendar),
    (Chord::ctrl('x'), Command::ExportLevels),
    (Chord { ctrl: true, ..Chord::ENTER }, Command::OpenFolder),
];

/// These give way to a letter that the player has chosen.
const MENU_LETTERS: Table = &[
    (Chord::letter(' '), Command::Confirm),
    (Chord::letter('/'), Command::Search),
    (Chord::ctrl('f'), Command::Search),
];

const PLAY: Table = &[
    (Chord::ctrl('a'), Command::CopyBoard),
    (Chord::ctrl('f'), Command::CopyForForum),
    (Chord::of(Key::Tab), Command::List),
    (Chord::shifted(Key::Tab), Command::Cursor),
    (Chord { ctrl: true, ..Chord::ENTER }, Command::LookAround),
];

/// These give way to a letter that the player has chosen. Their commands then have the keys above.
const PLAY_LETTERS: Table = &[(Chord::letter('g'), Command::Cursor), (Chord::letter(' '), Command::LookAround)];

const WATCH: Table = &[(Chord::letter(' '), Command::Pause)];

const DIALOG: Table =
    &[(Chord::letter('y'), Command::Yes), (Chord::letter('n'), Command::No), (Chord::letter('k'), Command::KeepBoth)];

const TEXT: Table = &[
    (Chord::of(Key::Home), Command::First),
    (Chord::of(Key::Backspace), Command::Backspace),
    (Chord { ctrl: true, ..Chord::of(Key::Backspace) }, Command::ClearText),
    (Chord { ctrl: true, ..Chord::of(Key::Delete) }, Command::ClearText),
    (Chord::ctrl('a'), Command::SelectAll),
    (Chord::of(Key::F(3)), Command::Filter),
    (Chord { ctrl: true, ..Chord::ENTER }, Command::OpenFolder),
];

/// Each also works with Ctrl, for when the player has given its letter to a command that the editor shares.
const EDITOR: Table = &[
    (Chord::letter(' '), Command::Paint),
    (Chord::letter('g'), Command::Grab),
    (Chord::letter('f'), Command::Fill),
    (Chord::letter('l'), Command::Select),
    (Chord::letter('k'), Command::Crop),
    (Chord::letter('r'), Command::Resize),
    (Chord::letter('t'), Command::Rotate),
    (Chord::letter('m'), Command::Mirror),
    (Chord::letter('u'), Command::Flip),
    (Chord::letter('i'), Command::Details),
    (Chord::letter('p'), Command::ShowPath),
    (Chord::letter('b'), Command::DeadTiles),
    (Chord::letter('x'), Command::Export),
];

/// Besides the four directions, the commands of play whose letters win over the editor's own.
const SHARED_WITH_EDITOR: [Command; 5] = [Command::Undo, Command::Redo, Command::Rules, Command::New, Command::Quit];

fn look_up(table: Table, chord: Chord) -> Option<Command> {
    let find = |wanted: Chord| table.iter().find(|(key, _)| *key == wanted).map(|&(_, command)| command);
    find(Chord { shift: chord.shift, ..chord.plain() }).or_else(|| find(chord.plain()))
}

fn digit(chord: Chord) -> Option<Command> {
    Some(Command::Digit(chord.typed()?.to_digit(10)? as u8))
}

/// Shift changes only the arrows, since a letter has to work in either case.
fn shifted_arrow(chord: Chord) -> Option<Command> {
    match chord {
        Chord { key: Key::Arrow(dir), shift: true, ctrl: false } => Some(Command::Shifted(dir)),
        _ => None,
    }
}

fn in_editor(chord: Chord, keys: &Keys) -> Option<Command> {
    let bound = keys.command(chord);
    let shared = bound.filter(|command| command.dir().is_some() || SHARED_WITH_EDITOR.contains(command));
    shared.or_else(|| look_up(EDITOR, Chord::of(chord.key))).or_else(|| digit(chord)).or(bound)
}

impl KeyMap {
    /// Whether holding a command's key repeats it. Only those whose effect is small and can be taken back do.
    pub fn repeats(self, command: Command) -> bool {
        use Command::*;
        match command {
            Up | Right | Down | Left | Shifted(_) | PageUp | PageDown => true,
            Undo | Redo | ZoomIn | ZoomOut | Type(_) | Backspace => true,
            Delete => self == KeyMap::Text,
            _ => false,
        }
    }

    /// `None` for a key with no meaning here.
    pub fn command(self, chord: Chord, keys: &Keys) -> Option<Command> {
        let everywhere = || look_up(EVERYWHERE, chord);
        let bound = || everywhere().or_else(|| keys.command(chord));
        let fixed = || everywhere().or_else(|| Command::fixed_to(chord));
        match self {
            KeyMap::Menu => {
                look_up(MENU, chord).or_else(bound).or_else(|| look_up(MENU_LETTERS, chord)).or_else(|| digit(chord))
            }
            KeyMap::Play => shifted_arrow(chord)
                .or_else(|| look_up(PLAY, chord))
                .or_else(bound)
                .or_else(|| look_up(PLAY_LETTERS, chord)),
            KeyMap::Watch => look_up(WATCH, chord).or_else(bound),
            KeyMap::Editor => shifted_arrow(chord).or_else(everywhere).or_else(|| in_editor(chord, keys)),
            KeyMap::Dialog => look_up(DIALOG, chord).or_else(|| digit(chord)).or_else(fixed),
            KeyMap::Text => chord.typed().map(Command::Type).or_else(|| look_up(TEXT, chord)).or_else(fixed),
            KeyMap::Capture => {
                fixed().filter(|command| [Command::Back, Command::Quit, Command::FullScreen].contains(command))
            }
        }
    }
}

impl Keys {
    /// The key to show for a command: one that works wherever the command does.
    pub fn chord(&self, command: Command) -> Chord {
        let first_in = |table: Table| table.iter().find(|&&(_, listed)| listed == command).map(|&(chord, _)| chord);
        let or_with_ctrl =
            |map: KeyMap, chord: Chord| Chord { ctrl: map.command(chord, self) != Some(command), ..chord };
        let letter = self.letter(command).filter(|_| self.conflict(command).is_none()).map(Chord::letter);
        let found = match command {
            Command::Shifted(dir) => Some(Chord::shifted(Key::Arrow(dir))),
            Command::Digit(digit) => Some(Chord::letter(char::from(b'0' + digit))),
            Command::Type(letter) => Some(Chord::letter(letter)),
            _ => letter
                .or_else(|| command.fixed_key())
                .or_else(|| first_in(PLAY_LETTERS).filter(|&chord| KeyMap::Play.command(chord, self) == Some(command)))
                .or_else(|| [EVERYWHERE, MENU, PLAY, WATCH, DIALOG, TEXT].into_iter().find_map(first_in))
                .or_else(|| first_in(EDITOR).map(|chord| or_with_ctrl(KeyMap::Editor, chord)))
                .or_else(|| {
                    let mut listed = MENU_LETTERS.iter().map(|&(chord, _)| chord);
                    listed.find(|&chord| KeyMap::Menu.command(chord, self) == Some(command))
                }),
        };
        found.unwrap_or(Chord::letter('?'))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::app::input::Preset;
    use crate::grid::Dir;

    #[test]
    fn the_key_shown_for_a_command_does_it_under_every_preset() {
        let listed = |table: Table| table.iter().map(|&(_, command)| command).collect::<Vec<_>>();
        let commands = [
            (KeyMap::Play, [Command::rebindable().collect(), listed(PLAY), vec![Command::ZoomIn]].concat()),
            (KeyMap::Watch, listed(EVERYWHERE)),
            (KeyMap::Menu, [listed(MENU), listed(MENU_LETTERS), vec![Command::Edit, Command::Open]].concat()),
            (KeyMap::Watch, listed(WATCH)),
            (KeyMap::Dialog, [listed(DIALOG), vec![Command::Digit(3)]].concat()),
            (KeyMap::Text, [listed(TEXT), listed(EVERYWHERE)[1..].to_vec()].concat()),
            (KeyMap::Editor, [listed(EDITOR), SHARED_WITH_EDITOR.into(), vec![Command::Shifted(Dir::Up)]].concat()),
        ];
        for preset in Preset::ALL {
            let keys = Keys {
                preset,
                chosen: BTreeMap::from([(Command::Quit, 'z'), (Command::Redo, '/'), (Command::Hint, 'g')]),
            };
            for (map, commands) in &commands {
                for &command in commands {
                    assert_eq!(map.command(keys.chord(command), &keys), Some(command), "{preset:?} {map:?}");
                }
            }
        }
    }

    #[test]
    fn a_preset_replaces_wasd_and_takes_its_letters_from_other_commands() {
        let keys = Keys { preset: Preset::Udlr, ..Keys::default() };
        assert_eq!(KeyMap::Play.command(Chord::letter('R'), &keys), Some(Command::Right));
        assert_eq!(KeyMap::Play.command(Chord::letter('w'), &keys), None);
        assert_eq!(keys.conflict(Command::Restart), Some(Command::Right));
        assert_eq!(keys.chord(Command::Restart), Chord::of(Key::Home));
        assert_eq!(keys.chord(Command::Resize), Chord::ctrl('r'));
    }

    #[test]
    fn a_capital_letter_is_one_step_in_play_and_in_the_editor() {
        for map in [KeyMap::Play, KeyMap::Editor] {
            assert_eq!(map.command(Chord::shifted(Key::Char('S')), &Keys::default()), Some(Command::Down));
            let arrow = Chord::shifted(Key::Arrow(Dir::Down));
            assert_eq!(map.command(arrow, &Keys::default()), Some(Command::Shifted(Dir::Down)));
        }
    }

    #[test]
    fn a_letter_never_quits_from_a_dialog_or_a_text_field() {
        let keys = Keys::default();
        assert_eq!(KeyMap::Dialog.command(Chord::letter('q'), &keys), None);
        assert_eq!(KeyMap::Text.command(Chord::letter('q'), &keys), Some(Command::Type('q')));
        assert_eq!(KeyMap::Text.command(Chord::ctrl('q'), &keys), Some(Command::Quit));
    }
}
