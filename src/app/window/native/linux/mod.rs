//! Linux: X11 where there is a server, XWayland included, and Wayland otherwise.

mod compose;
mod drops;
mod library;
mod waking;
mod wayland;
mod x11;
mod xlib;

use std::path::PathBuf;
use std::time::Duration;

use self::compose::Composer;
pub use self::waking::wake;
use self::x11::X11Window;
use self::xlib::XConnection;
use crate::app::geometry::Point;
use crate::app::window::backend::Backend;
use crate::app::window::events::WindowEvent;
use crate::app::window::keyboard::Keystroke;
use crate::app::window::sizing::Monitor;

/// Finds a display before miniquad does, because that panics where there is none.
///
/// X11 comes first, because under Wayland miniquad gives no dead keys and cannot change the window's size.
pub fn connect() -> Result<(Backend, Option<Monitor>), String> {
    match xlib::probe() {
        Ok(monitor) => Ok((Backend::X11, Some(monitor))),
        Err(no_x11) => wayland::connect().unwrap_or(Err(no_x11)).map(|()| (Backend::Wayland, None)),
    }
}

pub struct LinuxWindow {
    x11: Option<X11Window>,
    /// Made at the first dead key, because its table takes a moment to read.
    composer: Option<Composer>,
}

impl LinuxWindow {
    pub fn attach(backend: Backend) -> LinuxWindow {
        // SAFETY: the main loop owns this window, and calls nothing of it once it has ended.
        let connection = if backend == Backend::X11 { unsafe { XConnection::of_miniquad() } } else { None };
        LinuxWindow { x11: connection.map(X11Window::attach), composer: None }
    }

    pub fn wait_for_event(&mut self, most: Duration) -> bool {
        match &self.x11 {
            Some(x11) => x11.wait_for_event(most),
            None => waking::sleep(most, None),
        }
    }

    pub fn correct(&mut self, event: WindowEvent, is_typing: bool) -> Option<WindowEvent> {
        let Some(x11) = &self.x11 else { return Some(event) };
        match event {
            WindowEvent::KeyDown(stroke @ Keystroke { code: Some(reported), .. }) => {
                let (code, keysym) = x11.identify_key(reported);
                self.compose(Keystroke { code: Some(code), keysym, ..stroke }, is_typing).map(WindowEvent::KeyDown)
            }
            WindowEvent::KeyUp(reported) => Some(WindowEvent::KeyUp(x11.identify_key(reported).0)),
            other => Some(other),
        }
    }

    pub fn follow_drag(&self, last_seen: Point) -> Option<WindowEvent> {
        self.x11.as_ref()?.follow_drag(last_seen)
    }

    /// The X server knows nothing of pads, and would blank the screen in the midst of play.
    pub fn keep_screen_lit(&self) {
        self.x11.iter().for_each(X11Window::keep_screen_lit);
    }

    pub fn has_input_focus(&self) -> bool {
        self.x11.as_ref().is_some_and(X11Window::has_input_focus)
    }

    pub fn fills_screen(&self) -> bool {
        self.x11.as_ref().map_or_else(wayland::fills_screen, X11Window::fills_screen)
    }

    pub fn poll(&mut self) -> Option<PathBuf> {
        match &mut self.x11 {
            Some(x11) => x11.poll(),
            None => macroquad::input::get_dropped_files().into_iter().next()?.path,
        }
    }

    /// Joins a dead key with the letter after it. `None` while the rest of a sequence is awaited.
    fn compose(&mut self, stroke: Keystroke, is_typing: bool) -> Option<Keystroke> {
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
