//! Xlib, and the connection that miniquad opens with it.

use std::ffi::{CStr, c_int, c_long, c_ulong};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::{ptr, slice};

use x11_dl::xlib::{Atom, Display, Window, XEvent, Xlib, xEvent};

use super::library::load;
use crate::app::window::sizing::Monitor;
use crate::words::one_line;

/// Turns an event's 32 bytes from the server into an `XEvent`. If it gives zero, the event is dropped.
pub type EventDecoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;
type DisplayHook = unsafe extern "C" fn(*mut Display) -> c_int;

static XLIB: OnceLock<Xlib> = OnceLock::new();
static XLIBS_HOOK: OnceLock<DisplayHook> = OnceLock::new();
static XLIBS_DECODER: OnceLock<EventDecoder> = OnceLock::new();
static MINIQUADS_DISPLAY: AtomicPtr<Display> = AtomicPtr::new(ptr::null_mut());

/// Checks that the server answers and the libraries are there. The next connection to be opened must be miniquad's.
pub fn probe() -> Result<Monitor, String> {
    let name = std::env::var_os("DISPLAY").filter(|name| !name.is_empty());
    let name = name.ok_or("there is no display (try --help for what works in a terminal)")?;
    let library = load("libX11.so.6")?;
    for file in ["libXi.so.6", "libxkbcommon.so.0", "libGL.so.1"] {
        load(file)?;
    }
    let xlib = Xlib::open().map_err(|error| error.to_string())?;
    let xlib = XLIB.get_or_init(|| xlib);
    // SAFETY: the display is checked before it is used, and the hook has the type that Xlib gives it.
    unsafe {
        (xlib.XInitThreads)();
        // The connection stays open, because a server resets when its last client leaves.
        let display = (xlib.XOpenDisplay)(ptr::null());
        if display.is_null() {
            return Err(format!("the display {} does not answer", one_line(&name.to_string_lossy())));
        }
        // miniquad does not tell its connection, and only GLX would, not EGL. Xlib calls this hook with each new one.
        let hook =
            library.get::<*mut Option<DisplayHook>>("_XInitDisplayLock_fn").map_err(|error| error.to_string())?;
        if let Some(xlibs) = hook.replace(Some(note_display)) {
            XLIBS_HOOK.get_or_init(|| xlibs);
        }
        let screen = (xlib.XDefaultScreen)(display);
        let room = [xlib.XDisplayWidth, xlib.XDisplayHeight].map(|side| side(display, screen) as u16);
        let dpi = (xlib.XGetDefault)(display, c"Xft".as_ptr(), c"dpi".as_ptr());
        let dpi = if dpi.is_null() { None } else { CStr::from_ptr(dpi).to_string_lossy().parse::<f32>().ok() };
        Ok(Monitor { room, scale: dpi.unwrap_or(96.0) / 96.0 })
    }
}

unsafe extern "C" fn note_display(display: *mut Display) -> c_int {
    let _ = MINIQUADS_DISPLAY.compare_exchange(ptr::null_mut(), display, Ordering::Relaxed, Ordering::Relaxed);
    // SAFETY: Xlib's own hook is given what Xlib passed.
    XLIBS_HOOK.get().map_or(0, |hook| unsafe { hook(display) })
}

/// miniquad's connection to the server.
#[derive(Clone, Copy)]
pub struct XConnection {
    pub xlib: &'static Xlib,
    pub display: *mut Display,
}

impl XConnection {
    /// # Safety
    /// Only the main loop may use it, because miniquad closes the connection when that ends.
    pub unsafe fn of_miniquad() -> Option<XConnection> {
        let display = MINIQUADS_DISPLAY.load(Ordering::Relaxed);
        (!display.is_null()).then_some(XConnection { xlib: XLIB.get()?, display })
    }

    /// From now on `decoder` sees the events of these kinds before miniquad does. It must not call Xlib.
    pub fn intercept(self, kinds: &[c_int], decoder: EventDecoder) {
        for &kind in kinds {
            // SAFETY: the display is open.
            if let Some(xlibs) = unsafe { (self.xlib.XESetWireToEvent)(self.display, kind, Some(decoder)) } {
                XLIBS_DECODER.get_or_init(|| xlibs);
            }
        }
    }

    pub fn atom(self, name: &CStr) -> Atom {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), 0) }
    }

    /// A property of bytes, which is deleted as it is read.
    pub fn take_bytes(self, window: Window, property: Atom) -> Vec<u8> {
        self.property(window, property, 8, true)
    }

    pub fn atoms(self, window: Window, property: Atom) -> Vec<Atom> {
        self.property(window, property, 32, false)
    }

    /// Empty unless the property has this `format`, for which Xlib stores each item as a `T`.
    fn property<T: Copy>(self, window: Window, property: Atom, format: c_int, delete: bool) -> Vec<T> {
        const MOST_WORDS: c_long = 1 << 14;
        let (mut found_format, mut length, mut data): (c_int, c_ulong, _) = (0, 0, ptr::null_mut());
        // SAFETY: the display is open. Xlib allocates `length` items, which are copied and then freed.
        unsafe {
            #[rustfmt::skip]
            (self.xlib.XGetWindowProperty)(
                self.display, window, property, 0, MOST_WORDS, delete.into(), 0,
                &mut 0, &mut found_format, &mut length, &mut 0, &mut data,
            );
            if data.is_null() {
                return Vec::new();
            }
            let items = slice::from_raw_parts(data.cast(), if found_format == format { length as usize } else { 0 });
            let items = items.to_vec();
            (self.xlib.XFree)(data.cast());
            items
        }
    }
}

/// Decodes an event as Xlib would have, which uses one decoder for all its basic kinds.
///
/// # Safety
/// The arguments must be those that Xlib gave to an `EventDecoder`.
pub unsafe fn decode(display: *mut Display, event: *mut XEvent, bytes: *mut xEvent) -> c_int {
    // SAFETY: the caller passes what Xlib's decoder takes.
    XLIBS_DECODER.get().map_or(0, |decode| unsafe { decode(display, event, bytes) })
}
