//! X11: sleeping on the connection, and what miniquad does not pass on of keys, the pointer and the window's state.

use std::collections::VecDeque;
use std::ffi::{c_int, c_uint};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use macroquad::miniquad::KeyCode;
use x11_dl::keysym::{XK_Control_L, XK_Control_R};
use x11_dl::xlib::{self, Display, Window, XEvent, xEvent};

use super::drops::{self, DropTarget};
use super::waking;
use super::xlib::{XConnection, decode};
use crate::app::geometry::Point;
use crate::app::window::events::WindowEvent;
use crate::app::window::layouts;

const BUTTONS: c_uint = xlib::Button1Mask | xlib::Button3Mask;

/// The hardware code and the modifier state of each key event that miniquad has yet to report.
static KEY_EVENTS: Mutex<VecDeque<(u8, c_uint)>> = Mutex::new(VecDeque::new());
/// By hardware code. A player may have moved Ctrl to any key.
static IS_CTRL: [AtomicBool; 256] = [const { AtomicBool::new(false) }; 256];
/// The game's window, once it has been resized, entered, clicked on or typed in.
static WINDOW: AtomicUsize = AtomicUsize::new(0);

pub struct X11Window {
    x: XConnection,
    drops: DropTarget,
}

impl X11Window {
    pub fn attach(x: XConnection) -> X11Window {
        let window = X11Window { x, drops: DropTarget::new(x) };
        window.find_ctrl_keys();
        let kinds = [xlib::KeyPress, xlib::KeyRelease, xlib::ButtonPress, xlib::EnterNotify, xlib::ConfigureNotify];
        x.intercept(&kinds, note_event);
        // Key events that came before this have no note, and would put the notes out of step.
        let (keys, mut discarded) = (xlib::KeyPressMask | xlib::KeyReleaseMask, XEvent { pad: [0; 24] });
        // SAFETY: the display is open.
        while unsafe { (x.xlib.XCheckMaskEvent)(x.display, keys, &mut discarded) } != 0 {}
        if let Ok(mut notes) = KEY_EVENTS.lock() {
            notes.clear();
        }
        window
    }

    pub fn poll(&mut self) -> Option<PathBuf> {
        // The layout may change at any time.
        self.find_ctrl_keys();
        self.drops.poll()
    }

    fn find_ctrl_keys(&self) {
        for (code, is_ctrl) in (0..=u8::MAX).zip(&IS_CTRL) {
            // SAFETY: the display is open.
            let keysym = unsafe { (self.x.xlib.XkbKeycodeToKeysym)(self.x.display, code, 0, 0) };
            is_ctrl.store([XK_Control_L, XK_Control_R].contains(&(keysym as c_uint)), Ordering::Relaxed);
        }
    }

    /// The place and the keysym of the key that miniquad has reported. Call it once for each press and each release.
    pub fn identify_key(&self, reported: KeyCode) -> (KeyCode, u32) {
        let note = KEY_EVENTS.lock().ok().and_then(|mut notes| notes.pop_front());
        let Some((hardware, state)) = note else { return (reported, 0) };
        let mut keysym = 0;
        // SAFETY: the display is open, and both results have a place to go.
        unsafe { (self.x.xlib.XkbLookupKeySym)(self.x.display, hardware, state, &mut 0, &mut keysym) };
        // Keysyms from 0xff00 are keys such as Esc and the arrows, which a player may have moved to any place.
        let place = if (0xff00..=0xffff).contains(&keysym) { None } else { layouts::key_of_x11_code(hardware) };
        (place.unwrap_or(reported), keysym as u32)
    }

    /// macroquad lets go of the pointer in every frame, so no events come while a drag is outside the window.
    pub fn follow_drag(&self, last_seen: Point) -> Option<WindowEvent> {
        let (mut x, mut y, mut state) = (0, 0, 0);
        // SAFETY: the display is open, and every result has a place to go.
        let is_on_this_screen = unsafe {
            let query = self.x.xlib.XQueryPointer;
            query(self.x.display, window()?, &mut 0, &mut 0, &mut 0, &mut 0, &mut x, &mut y, &mut state) != 0
        };
        let pointer = if is_on_this_screen { Point::new(x as f32, y as f32) } else { last_seen };
        if self.has_event() {
            // The events are older than this answer, so they go first.
            None
        } else if pointer != last_seen {
            Some(WindowEvent::Motion(pointer))
        } else {
            (state & BUTTONS == 0).then_some(WindowEvent::ButtonUp(pointer))
        }
    }

    /// It stays true while another program has grabbed a key, which miniquad reports as a loss of focus.
    pub fn has_input_focus(&self) -> bool {
        let mut focus = 0;
        // SAFETY: the display is open, and both results have a place to go.
        unsafe { (self.x.xlib.XGetInputFocus)(self.x.display, &mut focus, &mut 0) };
        window() == Some(focus)
    }

    pub fn keep_screen_lit(&self) {
        // SAFETY: the display is open.
        unsafe { (self.x.xlib.XResetScreenSaver)(self.x.display) };
    }

    pub fn fills_screen(&self) -> bool {
        let Some(window) = window() else { return false };
        let states = self.x.atoms(window, self.x.atom(c"_NET_WM_STATE"));
        [c"_NET_WM_STATE_FULLSCREEN", c"_NET_WM_STATE_MAXIMIZED_HORZ", c"_NET_WM_STATE_MAXIMIZED_VERT"]
            .iter()
            .any(|name| states.contains(&self.x.atom(name)))
    }

    pub fn wait_for_event(&self, most: Duration) -> bool {
        if drops::MAY_BE_CLOSING.swap(false, Ordering::Relaxed) || self.has_event() {
            return true;
        }
        // SAFETY: the display is open.
        let connection = unsafe { (self.x.xlib.XConnectionNumber)(self.x.display) };
        waking::sleep(most, Some(connection)) || self.has_event()
    }

    fn has_event(&self) -> bool {
        let XConnection { xlib, display } = self.x;
        let mut discarded = XEvent { pad: [0; 24] };
        // SAFETY: the display is open.
        unsafe {
            // Raw pointer motion comes from the whole desktop, and the game has no use for it.
            while (xlib.XCheckTypedEvent)(display, xlib::GenericEvent, &mut discarded) != 0 {}
            (xlib.XPending)(display) > 0
        }
    }
}

fn window() -> Option<Window> {
    Some(WINDOW.load(Ordering::Relaxed) as Window).filter(|&window| window != 0)
}

unsafe extern "C" fn note_event(display: *mut Display, event: *mut XEvent, bytes: *mut xEvent) -> c_int {
    // SAFETY: Xlib passes room for one event, and only fields that its kind has are read.
    unsafe {
        if decode(display, event, bytes) == 0 {
            return 0;
        }
        match (*event).type_ {
            // macroquad reports this as a release, which would end a drag that comes back into the window.
            xlib::EnterNotify if (*event).crossing.state & BUTTONS != 0 => return 0,
            xlib::KeyPress if IS_CTRL[usize::from((*event).key.keycode as u8)].load(Ordering::Relaxed) => return 0,
            xlib::KeyPress | xlib::KeyRelease => {
                WINDOW.store((*event).any.window as usize, Ordering::Relaxed);
                if let Ok(mut notes) = KEY_EVENTS.lock() {
                    notes.push_back(((*event).key.keycode as u8, (*event).key.state));
                }
            }
            _ => WINDOW.store((*event).any.window as usize, Ordering::Relaxed),
        }
    }
    1
}
