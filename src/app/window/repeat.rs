//! Repeating a held key at the player's rate, whatever the system's is.

use std::time::{Duration, Instant};

use macroquad::miniquad::KeyCode;

use crate::app::input::action::Input;
use crate::app::input::keys::Chord;

pub const FIRST_DELAY: Duration = Duration::from_millis(260);

#[derive(Default)]
pub struct Repeater {
    down: Vec<KeyCode>,
    held: Option<HeldKey>,
}

struct HeldKey {
    code: KeyCode,
    chord: Chord,
    due: Instant,
}

impl Repeater {
    /// `None` for the system's own repeats. X11 also flags a real press as one if it missed the release before.
    pub fn press(&mut self, code: KeyCode, chord: Chord, flagged_repeat: bool, now: Instant) -> Option<Input> {
        if flagged_repeat && self.down.contains(&code) {
            return None;
        }
        self.release(code);
        self.down.push(code);
        self.held = Some(HeldKey { code, chord, due: now + FIRST_DELAY });
        Some(Input::Key(chord))
    }

    pub fn release(&mut self, code: KeyCode) {
        self.down.retain(|&down| down != code);
        self.held.take_if(|held| held.code == code);
        // macOS does not report the release of a key that was pressed with Cmd.
        if matches!(code, KeyCode::LeftSuper | KeyCode::RightSuper) {
            self.held = None;
        }
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// A repeat if one is due. Those that a slow frame missed are dropped rather than sent in a burst.
    /// With no interval, the key that is held stops repeating until it is pressed again.
    pub fn due(&mut self, now: Instant, interval: Option<Duration>) -> Option<Input> {
        self.held.take_if(|_| interval.is_none());
        let held = self.held.as_mut().filter(|held| held.due <= now)?;
        held.due = (held.due + interval?).max(now);
        Some(Input::Repeat(held.chord))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const Z: Chord = Chord::letter('z');

    #[test]
    fn a_held_key_repeats_evenly_until_it_is_let_go() {
        let (mut keys, start, interval) = (Repeater::default(), Instant::now(), Some(Duration::from_millis(100)));
        let at = |millis| start + Duration::from_millis(millis);
        assert_eq!(keys.press(KeyCode::Z, Z, false, start), Some(Input::Key(Z)));
        assert_eq!(keys.press(KeyCode::Z, Z, true, start), None);
        let repeats: Vec<u64> =
            (0..600).step_by(10).filter(|&millis| keys.due(at(millis), interval).is_some()).collect();
        assert_eq!(repeats, [260, 360, 460, 560]);
        keys.release(KeyCode::Z);
        assert_eq!(keys.due(at(900), interval), None);
    }

    #[test]
    fn letting_go_of_cmd_ends_a_held_shortcut() {
        let mut keys = Repeater::default();
        keys.press(KeyCode::Z, Chord::ctrl('z'), false, Instant::now());
        keys.release(KeyCode::LeftSuper);
        assert!(!keys.is_holding());
    }

    #[test]
    fn a_press_that_is_wrongly_flagged_as_a_repeat_counts() {
        assert_eq!(Repeater::default().press(KeyCode::Z, Z, true, Instant::now()), Some(Input::Key(Z)));
    }
}
