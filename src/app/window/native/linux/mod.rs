//! Linux: X11 where there is a server, XWayland included, and Wayland otherwise.

mod compose;
mod drops;
mod library;
mod wayland;
mod x11;

use std::path::PathBuf;
use std::time::Duration;

use macroquad::miniquad::KeyCode;

use self::compose::Composer;
use self::x11::XConnection;
use crate::app::window::backend::Backend;
use crate::app::window::keyboard::Keystroke;
use crate::app::window::sizing::Monitor;

/// Finds a display before miniquad does, because that panics where there is none.
///
/// X11 comes first, because under Wayland miniquad gives no dead keys and cannot change the window's size.
pub fn connect() -> Result<(Backend, Option<Monitor>), String> {
    match x11::probe() {
        Ok(monitor) => Ok((Backend::X11, Some(monitor))),
        Err(no_x11) => wayland::connect().unwrap_or(Err(no_x11)).map(|()| (Backend::Wayland, None)),
    }
}

pub struct LinuxWindow {
    x11: Option<XConnection>,
    /// Made at the first dead key, because its table takes a moment to read.
    composer: Option<Composer>,
}

impl LinuxWindow {
    pub fn attach(backend: Backend) -> LinuxWindow {
        LinuxWindow { x11: (backend == Backend::X11).then(XConnection::current).flatten(), composer: None }
    }

    /// True if the system has an event for the window.
    pub fn wait_for_event(&mut self, most: Duration) -> bool {
        match &self.x11 {
            Some(x11) => x11.wait_for_event(most),
            None => wayland::wait_for_event(most),
        }
    }

    /// Under Wayland miniquad reports dropped files.
    pub fn take_dropped_file(&mut self) -> Option<PathBuf> {
        self.x11.as_mut()?.drops.poll()
    }

    /// The place and the keysym of the key that miniquad is reporting. Call it once for each press and each release.
    pub fn identify_key(&mut self, reported: KeyCode) -> (KeyCode, u32) {
        self.x11.as_ref().and_then(|x11| x11.identify_key(reported)).unwrap_or((reported, 0))
    }

    /// Joins a dead key with the letter after it. `None` while the rest of a sequence is awaited.
    pub fn compose(&mut self, stroke: Keystroke, is_typing: bool) -> Option<Keystroke> {
        let starts = compose::starts_a_sequence(stroke.keysym) && is_typing;
        if starts && self.composer.is_none() {
            self.composer = Composer::new();
        }
        match &mut self.composer {
            Some(composer) if starts || composer.is_composing() => {
                let composed = composer.feed(stroke);
                // The text field may have closed in the midst of a sequence.
                if is_typing { composed } else { Some(stroke) }
            }
            _ => Some(stroke),
        }
    }
}
