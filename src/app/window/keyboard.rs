//! What a press of a key means, on each system and under each layout.

use macroquad::miniquad::{KeyCode, KeyMods};

use super::backend::Backend;
use super::layouts;
use crate::app::input::keys::{Chord, Key};
use crate::grid::Dir;

/// One press of a key. The system reports the key and its character apart, and either may be missing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keystroke {
    pub code: Option<KeyCode>,
    pub character: Option<char>,
    /// X11's name for what the key types, which a dead key has too. Zero elsewhere.
    pub keysym: u32,
    pub mods: KeyMods,
    pub is_repeat: bool,
}

/// A keystroke as its layout types it, and where that differs, as its place on the keyboard suggests.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyMeaning {
    pub typed: Chord,
    pub by_place: Option<Chord>,
}

impl Keystroke {
    pub fn of_key(code: KeyCode, mods: KeyMods, is_repeat: bool) -> Keystroke {
        Keystroke { code: Some(code), character: None, keysym: 0, mods, is_repeat }
    }

    pub fn of_character(character: char, mods: KeyMods, is_repeat: bool) -> Keystroke {
        Keystroke { code: None, character: Some(character), keysym: 0, mods, is_repeat }
    }

    /// Both halves as one, if `next` is the other half of this press. Only X11 sends the character first.
    pub fn joined(self, next: Keystroke, backend: Backend) -> Option<Keystroke> {
        let (key, text) = match backend {
            Backend::X11 => (next, self),
            Backend::Wayland | Backend::Windows | Backend::MacOs => (self, next),
        };
        (key.character.is_none() && text.code.is_none()).then_some(Keystroke { character: text.character, ..key })
    }

    /// `None` for a key that means nothing, or that is meant for the system.
    pub fn meaning(self, backend: Backend) -> Option<KeyMeaning> {
        let ctrl = self.is_shortcut(backend)?;
        let chord = |key: Key| Chord { key, ctrl, shift: self.mods.shift };
        let only = |key: Key| Some(KeyMeaning { typed: chord(key), by_place: None });
        let code = self.code.unwrap_or(KeyCode::Unknown);
        if let Some(key) = named_key(code) {
            return if self.mods.ctrl && self.mods.alt { None } else { only(key) };
        }
        let Some(character) = self.printable(ctrl) else { return only(keypad_key(code)?) };
        let by_place = match keypad_key(code) {
            Some(arrow @ Key::Arrow(_)) => Some(arrow),
            _ => self.character_by_place(character, ctrl, backend).map(Key::Char),
        };
        match by_place {
            // A shortcut types nothing, so even a text field takes it by its place.
            Some(key) if ctrl => only(key),
            _ => Some(KeyMeaning { typed: chord(Key::Char(character)), by_place: by_place.map(chord) }),
        }
    }

    /// Whether Ctrl is down, or Cmd on macOS. `None` if the modifiers make this a shortcut of the system's.
    fn is_shortcut(self, backend: Backend) -> Option<bool> {
        let KeyMods { ctrl, alt, logo, .. } = self.mods;
        match backend {
            Backend::MacOs => (!ctrl).then_some(logo),
            // Windows reports AltGr, which types characters, as Ctrl and Alt together.
            Backend::Windows if ctrl && alt => Some(false),
            Backend::Windows | Backend::X11 | Backend::Wayland => (!alt && !logo).then_some(ctrl),
        }
    }

    fn printable(self, ctrl: bool) -> Option<char> {
        match self.character? {
            // Windows sends Ctrl with a letter as a control character.
            control @ '\u{1}'..='\u{1a}' if ctrl => Some(char::from(control as u8 + 0x60)),
            // macOS sends function keys as private characters.
            '\u{f700}'..='\u{f8ff}' => None,
            character => (!character.is_control()).then_some(character),
        }
    }

    /// The Latin letter of a key that types another alphabet's, or the digit of one that needs Shift for it.
    fn character_by_place(self, typed: char, ctrl: bool, backend: Backend) -> Option<char> {
        let code = match backend {
            Backend::Wayland => layouts::key_of_letter(typed).or(self.code),
            Backend::X11 | Backend::Windows | Backend::MacOs => self.code,
        };
        let place = layouts::us_character(code?)?;
        if place.is_ascii_digit() {
            let KeyMods { shift, alt, .. } = self.mods;
            (!typed.is_ascii_digit() && !shift && !alt && !ctrl).then_some(place)
        } else {
            let letter = if self.mods.shift { place.to_ascii_uppercase() } else { place };
            layouts::is_non_latin(typed, place).then_some(letter)
        }
    }
}

fn named_key(code: KeyCode) -> Option<Key> {
    use KeyCode as K;
    let functions = [K::F1, K::F2, K::F3, K::F4, K::F5, K::F6, K::F7, K::F8, K::F9, K::F10, K::F11, K::F12];
    Some(match code {
        K::Up => Key::Arrow(Dir::Up),
        K::Right => Key::Arrow(Dir::Right),
        K::Down => Key::Arrow(Dir::Down),
        K::Left => Key::Arrow(Dir::Left),
        K::Enter | K::KpEnter => Key::Enter,
        K::Escape => Key::Escape,
        K::Tab => Key::Tab,
        K::Backspace => Key::Backspace,
        K::Delete => Key::Delete,
        K::Home => Key::Home,
        K::End => Key::End,
        K::PageUp => Key::PageUp,
        K::PageDown => Key::PageDown,
        _ => Key::F(functions.iter().position(|&function| function == code)? as u8 + 1),
    })
}

/// What a key of the keypad is with Num Lock off.
fn keypad_key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Kp8 => Key::Arrow(Dir::Up),
        KeyCode::Kp6 => Key::Arrow(Dir::Right),
        KeyCode::Kp2 => Key::Arrow(Dir::Down),
        KeyCode::Kp4 => Key::Arrow(Dir::Left),
        KeyCode::Kp7 => Key::Home,
        KeyCode::Kp1 => Key::End,
        KeyCode::Kp9 => Key::PageUp,
        KeyCode::Kp3 => Key::PageDown,
        KeyCode::KpDecimal => Key::Delete,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::Backend::{MacOs, Wayland, Windows, X11};
    use super::*;

    const ALL: [Backend; 4] = [X11, Wayland, Windows, MacOs];

    fn mods(held: &str) -> KeyMods {
        let has = |name| held.contains(name);
        KeyMods { shift: has("shift"), ctrl: has("ctrl"), alt: has("alt"), logo: has("logo") }
    }

    /// What a text field gets, and what the rest of the game gets.
    fn read(backend: Backend, held: &str, code: KeyCode, character: Option<char>) -> Option<(Chord, Chord)> {
        let meaning = Keystroke { character, ..Keystroke::of_key(code, mods(held), false) }.meaning(backend)?;
        Some((meaning.typed, meaning.by_place.unwrap_or(meaning.typed)))
    }

    fn letters(typed: char, command: char) -> Option<(Chord, Chord)> {
        Some((Chord::letter(typed), Chord::letter(command)))
    }

    #[test]
    fn a_key_and_its_character_are_one_press_in_each_systems_order() {
        let key = Keystroke::of_key(KeyCode::C, mods(""), true);
        let text = Keystroke::of_character('c', mods(""), true);
        let whole = Keystroke { character: Some('c'), ..key };
        for backend in ALL {
            let (first, second) = if backend == X11 { (text, key) } else { (key, text) };
            assert_eq!(first.joined(second, backend), Some(whole));
            for (one, next) in [(second, first), (key, key), (text, text), (whole, key), (whole, text)] {
                assert_eq!(one.joined(next, backend), None, "{backend:?}");
            }
        }
    }

    #[test]
    fn letters_of_other_alphabets_go_by_their_place() {
        for backend in ALL {
            for (code, typed, place) in [(KeyCode::Z, 'я', 'z'), (KeyCode::W, 'ς', 'w'), (KeyCode::D, 'ג', 'd')] {
                assert_eq!(read(backend, "", code, Some(typed)), letters(typed, place));
            }
            assert_eq!(read(backend, "", KeyCode::W, Some('\'')), letters('\'', 'w'), "Hebrew");
        }
        assert_eq!(read(Wayland, "", KeyCode::Unknown, Some('я')), letters('я', 'z'));
    }

    #[test]
    fn latin_layouts_go_by_their_letters() {
        for backend in ALL {
            for (code, typed) in [(KeyCode::W, 'z'), (KeyCode::W, ','), (KeyCode::W, 'é'), (KeyCode::E, '€')] {
                assert_eq!(read(backend, "", code, Some(typed)), letters(typed, typed));
            }
        }
    }

    #[test]
    fn copy_is_the_same_chord_on_every_system_under_a_russian_layout() {
        let sent = [(X11, "ctrl", 'с'), (Wayland, "ctrl", 'с'), (Windows, "ctrl", '\u{3}'), (MacOs, "logo", 'с')];
        for (backend, held, character) in sent {
            assert_eq!(read(backend, held, KeyCode::C, Some(character)), Some((Chord::ctrl('c'), Chord::ctrl('c'))));
        }
    }

    #[test]
    fn azerty_digits_need_no_shift_outside_text_fields() {
        assert_eq!(read(X11, "", KeyCode::Key2, Some('é')), letters('é', '2'));
        assert_eq!(read(Windows, "ctrl alt", KeyCode::Key0, Some('@')), letters('@', '@'), "AltGr");
        assert_eq!(read(X11, "shift", KeyCode::Key0, Some('=')).unwrap().1.key, Key::Char('='), "German");
    }

    #[test]
    fn the_keypad_moves_with_num_lock_on_or_off() {
        let up = Chord::of(Key::Arrow(Dir::Up));
        for backend in ALL {
            assert_eq!(read(backend, "", KeyCode::Kp8, None), Some((up, up)));
            assert_eq!(read(backend, "", KeyCode::Kp8, Some('8')), Some((Chord::letter('8'), up)));
            assert_eq!(read(backend, "", KeyCode::Kp7, Some('7')), letters('7', '7'), "not Home, which restarts");
        }
    }

    #[test]
    fn the_systems_shortcuts_are_left_alone() {
        for backend in [X11, Wayland, Windows] {
            for (held, code) in [("alt", KeyCode::F4), ("logo", KeyCode::Left), ("ctrl alt", KeyCode::Left)] {
                assert_eq!(read(backend, held, code, None), None);
            }
            assert_eq!(read(backend, "alt", KeyCode::R, Some('r')), None);
        }
        assert_eq!(read(MacOs, "ctrl", KeyCode::Q, Some('\u{11}')), None);
        assert_eq!(read(MacOs, "alt", KeyCode::L, Some('@')), letters('@', '@'));
    }
}
