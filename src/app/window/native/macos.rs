//! macOS. Nothing here runs the application's event loop, which would draw again in the midst of a frame.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::app::window::backend::Backend;
use crate::app::window::sizing::Monitor;

const FRAME: Duration = Duration::from_millis(16);
/// An event is counted a moment before it reaches the window, so the game stays awake this many seconds after one.
const AWAKE_AFTER_INPUT: f64 = 0.1;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGEventSourceSecondsSinceLastEventType(source: i32, event_type: u32) -> f64;
}

/// macOS fits a new window to the screen by itself.
pub fn connect() -> Result<(Backend, Option<Monitor>), String> {
    Ok((Backend::MacOs, None))
}

pub struct MacWindow {
    last_woken: Instant,
}

impl MacWindow {
    pub fn attach(_: Backend) -> MacWindow {
        MacWindow { last_woken: Instant::now() }
    }

    /// Sleeps for a frame, and says whether the player has just touched a key or the mouse. Other events cannot be
    /// seen from here, so they are let in twice a second.
    pub fn wait_for_event(&mut self, most: Duration) -> bool {
        const WHOLE_SESSION: i32 = 0;
        const ANY_INPUT: u32 = u32::MAX;
        std::thread::sleep(most.min(FRAME));
        let woken = CGEventSourceSecondsSinceLastEventType(WHOLE_SESSION, ANY_INPUT) < AWAKE_AFTER_INPUT
            || self.last_woken.elapsed() > Duration::from_millis(500);
        if woken {
            self.last_woken = Instant::now();
        }
        woken
    }

    /// miniquad reports dropped files here.
    pub fn take_dropped_file(&mut self) -> Option<PathBuf> {
        None
    }
}
