//! Files dropped on the window under X11, by the XDND protocol.
//!
//! miniquad asks a drag for plain text and takes that for a path, but file managers offer a list of URIs. So the
//! protocol's messages are hidden from it and answered here.

use std::ffi::{CStr, OsString, c_int, c_long};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};

use percent_encoding::percent_decode;
use x11_dl::xlib::{self, Atom, Display, Time, Window, XEvent, xEvent};

use super::xlib::{XConnection, decode};

/// The names of the three messages that are taken from miniquad.
static TAKEN: OnceLock<[Atom; 3]> = OnceLock::new();
/// Each with the window that it came to.
static MESSAGES: Mutex<Vec<(Window, DragMessage)>> = Mutex::new(Vec::new());
/// Another message has come, which may be the close button's. miniquad draws one more frame then, which must not sleep.
pub static MAY_BE_CLOSING: AtomicBool = AtomicBool::new(false);

enum DragMessage {
    Moved {
        source: Window,
    },
    Dropped {
        source: Window,
        time: Time,
    },
    /// The list that was asked for after the drop is ready.
    Delivered,
}

pub struct DropTarget {
    x: XConnection,
    /// The window that the last drop came from.
    source: Window,
}

impl DropTarget {
    pub fn new(x: XConnection) -> DropTarget {
        TAKEN.get_or_init(|| [c"XdndPosition", c"XdndDrop", c"XdndSelection"].map(|name| x.atom(name)));
        x.intercept(&[xlib::SelectionNotify, xlib::ClientMessage], take_message);
        DropTarget { x, source: 0 }
    }

    /// Answers the messages of a drag, and returns its first file once it has been dropped.
    pub fn poll(&mut self) -> Option<PathBuf> {
        let (x, mut dropped) = (self.x, None);
        let messages = std::mem::take(&mut *MESSAGES.lock().ok()?);
        for (window, message) in messages {
            let (copy, inbox) = (x.atom(c"XdndActionCopy") as c_long, x.atom(c"MR_MOVER_DROP"));
            match message {
                DragMessage::Moved { source } => self.tell(source, c"XdndStatus", [window as c_long, 1, 0, 0, copy]),
                DragMessage::Dropped { source, time } => {
                    self.source = source;
                    let (selection, format) = (x.atom(c"XdndSelection"), x.atom(c"text/uri-list"));
                    // SAFETY: the display is open.
                    unsafe { (x.xlib.XConvertSelection)(x.display, selection, format, inbox, window, time) };
                }
                DragMessage::Delivered => {
                    dropped = first_file(&x.take_bytes(window, inbox));
                    self.tell(self.source, c"XdndFinished", [window as c_long, dropped.is_some().into(), copy, 0, 0]);
                }
            }
        }
        dropped
    }

    fn tell(&self, window: Window, subject: &CStr, data: [c_long; 5]) {
        let mut event = XEvent { pad: [0; 24] };
        event.client_message.type_ = xlib::ClientMessage;
        event.client_message.window = window;
        event.client_message.message_type = self.x.atom(subject);
        event.client_message.format = 32;
        event.client_message.data = data.into();
        // SAFETY: the display is open, and the event is whole.
        unsafe { (self.x.xlib.XSendEvent)(self.x.display, window, 0, 0, &mut event) };
    }
}

/// Notes a message of a drag, and blanks it. It stays in the queue, to wake the game.
unsafe extern "C" fn take_message(display: *mut Display, event: *mut XEvent, bytes: *mut xEvent) -> c_int {
    let Some(&[position, drop, selection]) = TAKEN.get() else { return 0 };
    // SAFETY: Xlib passes room for one event, and only fields that its kind has are read.
    unsafe {
        let queued = decode(display, event, bytes);
        let word = |index: usize| (*event).client_message.data.get_long(index);
        let message = match (*event).type_ {
            xlib::SelectionNotify if (*event).selection.selection == selection => DragMessage::Delivered,
            xlib::ClientMessage if (*event).client_message.message_type == position => {
                DragMessage::Moved { source: word(0) as Window }
            }
            xlib::ClientMessage if (*event).client_message.message_type == drop => {
                DragMessage::Dropped { source: word(0) as Window, time: word(2) as Time }
            }
            _ => {
                MAY_BE_CLOSING.store(true, Ordering::Relaxed);
                return queued;
            }
        };
        if let Ok(mut messages) = MESSAGES.lock() {
            messages.push(((*event).any.window, message));
        }
        (*event).type_ = xlib::NoExpose;
        queued
    }
}

/// The first local file in a `text/uri-list`.
fn first_file(list: &[u8]) -> Option<PathBuf> {
    let address = list.split(|byte| b"\r\n\0".contains(byte)).find_map(|line| line.strip_prefix(b"file://"))?;
    // A host's name may stand before the path.
    let path = &address[address.iter().position(|&byte| byte == b'/')?..];
    Some(OsString::from_vec(percent_decode(path).collect()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_uri_becomes_its_path() {
        let list = b"# two files\r\nfile:///home/me/caf%C3%A9%20100%25.sok\r\nfile:///other\r\n";
        assert_eq!(first_file(list), Some("/home/me/café 100%.sok".into()));
        assert_eq!(first_file(b"file://localhost/a.txt\0"), Some("/a.txt".into()));
        assert_eq!(first_file(b"file:///100%"), Some("/100%".into()), "a sign that escapes nothing is itself");
        for refused in ["https://example.org/a.txt", "plain text", ""] {
            assert_eq!(first_file(refused.as_bytes()), None);
        }
    }
}
