//! Gamepads. A thread waits for what they report, and wakes the game only when that makes a press or ends one.

#[cfg(target_os = "linux")]
mod evdev;
mod hands;
#[cfg(target_os = "linux")]
mod layout;
#[cfg(not(target_os = "linux"))]
mod portable;
mod state;

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

#[cfg(target_os = "linux")]
use self::evdev::listen;
use self::hands::Hands;
#[cfg(not(target_os = "linux"))]
use self::portable::listen;
use super::native;
use crate::app::shell::App;

/// All the pads that there are or will be. They act as one.
pub struct Pads(Arc<Mutex<Hands>>);

impl Pads {
    /// Where pads cannot be read, there are none.
    pub fn open() -> Pads {
        let hands = Arc::new(Mutex::new(Hands::default()));
        let shared = hands.clone();
        let _ = thread::Builder::new().name("pads".to_owned()).spawn(move || {
            listen(|number, news| {
                let matters = shared.lock().is_ok_and(|mut hands| hands.hear(number, news, Instant::now()));
                if matters {
                    native::wake();
                }
                matters
            });
        });
        Pads(hands)
    }

    /// Gives the game the presses since the last frame, and a repeat if one is due. True if there were any.
    pub fn deliver(&self, app: &mut App, has_focus: bool) -> bool {
        let inputs = self.0.lock().map(|mut hands| hands.take(has_focus, Instant::now())).unwrap_or_default();
        inputs.iter().for_each(|&input| app.input(input));
        let repeat = self.0.lock().ok().and_then(|mut hands| hands.repeat(Instant::now(), app.repeat_interval()));
        repeat.into_iter().for_each(|input| app.input(input));
        !inputs.is_empty()
    }

    /// Whether something will come with no more word from a pad, so that the game must stay awake.
    pub fn is_anything_due(&self) -> bool {
        self.0.lock().is_ok_and(|hands| hands.is_anything_due())
    }
}
