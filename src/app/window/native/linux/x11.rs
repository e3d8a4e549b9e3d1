//! X11: sleeping on the connection, and the hardware codes of keys, which miniquad does not pass on.

use std::collections::VecDeque;
use std::ffi::{CStr, c_char, c_int, c_uint, c_ulong};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use macroquad::miniquad::KeyCode;

use super::drops::DropTarget;
use super::library::{EventDecoder, XDisplay, XEvent, function, load};
use crate::app::window::layouts;
use crate::app::window::sizing::Monitor;
use crate::words::one_line;

const KEY_PRESS: c_int = 2;
const KEY_RELEASE: c_int = 3;

static XLIB_DECODER: OnceLock<EventDecoder> = OnceLock::new();
/// The hardware code and the modifier state of each key event that miniquad has yet to report.
static KEY_EVENTS: Mutex<VecDeque<(u8, u16)>> = Mutex::new(VecDeque::new());

/// Checks that the server answers and the libraries are there.
pub fn probe() -> Result<Monitor, String> {
    let name = std::env::var_os("DISPLAY").filter(|name| !name.is_empty());
    let name = name.ok_or("there is no display (try --help for what works in a terminal)")?;
    let xlib = load("libX11.so.6")?;
    for file in ["libXi.so.6", "libxkbcommon.so.0", "libGL.so.1"] {
        load(file)?;
    }
    // SAFETY: these are Xlib's signatures, and the display is checked before it is used.
    let open = || unsafe {
        function::<unsafe extern "C" fn() -> c_int>(xlib, "XInitThreads")?();
        // The connection stays open, because a server resets when its last client leaves.
        let display =
            function::<unsafe extern "C" fn(*const c_char) -> XDisplay>(xlib, "XOpenDisplay")?(std::ptr::null());
        if display.is_null() {
            return None;
        }
        let screen = function::<unsafe extern "C" fn(XDisplay) -> c_int>(xlib, "XDefaultScreen")?(display);
        let side = |name: &str| {
            function::<unsafe extern "C" fn(XDisplay, c_int) -> c_int>(xlib, name)
                .map(|get| get(display, screen) as u16)
        };
        let resource: unsafe extern "C" fn(XDisplay, *const c_char, *const c_char) -> *const c_char =
            function(xlib, "XGetDefault")?;
        let dpi = resource(display, c"Xft".as_ptr(), c"dpi".as_ptr());
        let dpi = (!dpi.is_null()).then(|| CStr::from_ptr(dpi).to_string_lossy().parse::<f32>().ok()).flatten();
        Some(Monitor { room: [side("XDisplayWidth")?, side("XDisplayHeight")?], scale: dpi.unwrap_or(96.0) / 96.0 })
    };
    open().ok_or_else(|| format!("the display {} does not answer", one_line(&name.to_string_lossy())))
}

/// miniquad's connection to the server. It is open for as long as the main loop runs.
pub struct XConnection {
    display: XDisplay,
    pub drops: DropTarget,
    socket: c_int,
    pending: unsafe extern "C" fn(XDisplay) -> c_int,
    take_typed: unsafe extern "C" fn(XDisplay, c_int, *mut XEvent) -> c_int,
    look_up_keysym: unsafe extern "C" fn(XDisplay, u8, c_uint, *mut c_uint, *mut c_ulong) -> c_int,
}

impl XConnection {
    /// The connection of the current GL context. From now on its key events are noted as they arrive.
    pub fn current() -> Option<XConnection> {
        let gl = load("libGL.so.1").ok()?;
        let xlib = load("libX11.so.6").ok()?;
        // SAFETY: these are the libraries' signatures, and the display is checked before it is used.
        unsafe {
            let display = function::<unsafe extern "C" fn() -> XDisplay>(gl, "glXGetCurrentDisplay")?();
            if display.is_null() {
                return None;
            }
            let connection = XConnection {
                display,
                drops: DropTarget::new(xlib, display)?,
                socket: function::<unsafe extern "C" fn(XDisplay) -> c_int>(xlib, "XConnectionNumber")?(display),
                pending: function(xlib, "XPending")?,
                take_typed: function(xlib, "XCheckTypedEvent")?,
                look_up_keysym: function(xlib, "XkbLookupKeySym")?,
            };
            let set_decoder: unsafe extern "C" fn(XDisplay, c_int, EventDecoder) -> EventDecoder =
                function(xlib, "XESetWireToEvent")?;
            let queued: unsafe extern "C" fn(XDisplay) -> c_int = function(xlib, "XQLength")?;
            let next: unsafe extern "C" fn(XDisplay, *mut XEvent) -> c_int = function(xlib, "XNextEvent")?;
            let put_back: unsafe extern "C" fn(XDisplay, *mut XEvent) -> c_int = function(xlib, "XPutBackEvent")?;
            // Key events that came before the decoder is replaced have no note, and would put the notes out of step.
            let mut early: Vec<XEvent> = vec![[0; 24]; queued(display) as usize];
            early.iter_mut().for_each(|event| _ = next(display, event));
            early.retain(|event| ![KEY_PRESS, KEY_RELEASE].contains(&*event.as_ptr().cast::<c_int>()));
            early.iter_mut().rev().for_each(|event| _ = put_back(display, event));
            for kind in [KEY_PRESS, KEY_RELEASE] {
                let _ = XLIB_DECODER.set(set_decoder(display, kind, note_key_event));
            }
            Some(connection)
        }
    }

    pub fn identify_key(&self, reported: KeyCode) -> Option<(KeyCode, u32)> {
        let (hardware, state) = KEY_EVENTS.lock().ok()?.pop_front()?;
        let mut keysym = 0;
        // SAFETY: the display is open, and both results have a place to go.
        unsafe { (self.look_up_keysym)(self.display, hardware, state.into(), &mut 0, &mut keysym) };
        // Keysyms from 0xff00 are keys such as Esc and the arrows, which a player may have moved to any place.
        let is_named = (0xff00..=0xffff).contains(&keysym);
        let place = layouts::key_of_x11_code(hardware).filter(|_| !is_named);
        Some((place.unwrap_or(reported), keysym as u32))
    }

    pub fn wait_for_event(&self, most: Duration) -> bool {
        if self.has_event() {
            return true;
        }
        let mut watched = libc::pollfd { fd: self.socket, events: libc::POLLIN, revents: 0 };
        // SAFETY: one valid `pollfd` is passed.
        unsafe { libc::poll(&mut watched, 1, most.as_millis() as c_int) };
        self.has_event()
    }

    fn has_event(&self) -> bool {
        // Raw pointer motion comes from the whole desktop, and the game has no use for it.
        const GENERIC_EVENT: c_int = 35;
        let mut discarded: XEvent = [0; 24];
        // SAFETY: the display is open.
        unsafe {
            while (self.take_typed)(self.display, GENERIC_EVENT, &mut discarded) != 0 {}
            (self.pending)(self.display) > 0
        }
    }
}

unsafe extern "C" fn note_key_event(display: XDisplay, event: *mut XEvent, bytes: *const [u8; 32]) -> c_int {
    // SAFETY: Xlib passes one whole event, and its own decoder takes the same arguments.
    let (wire, queued) = unsafe { (*bytes, XLIB_DECODER.get().map_or(0, |decode| decode(display, event, bytes))) };
    if queued != 0
        && let Ok(mut events) = KEY_EVENTS.lock()
    {
        events.push_back((wire[1], u16::from_ne_bytes([wire[28], wire[29]])));
    }
    queued
}
