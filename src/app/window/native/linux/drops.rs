//! Files dropped on the window under X11, by the XDND protocol.
//!
//! miniquad asks a drag for plain text and takes that for a path, but file managers offer a list of URIs. So the
//! protocol's messages are hidden from it and answered here.

use std::ffi::{CStr, OsString, c_char, c_int, c_long, c_ulong, c_void};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};

use libloading::Library;

use super::library::{EventDecoder, XDisplay, XEvent, function};

/// Xlib's numbers for names and for windows, and each word of a message.
type XWord = c_long;

const SELECTION_NOTIFY: c_int = 31;
const CLIENT_MESSAGE: c_int = 33;
/// Where an `XEvent` of either kind has its window, and its message's type or its selection.
const WINDOW: usize = 4;
const SUBJECT: usize = 5;
/// Where a client message has the size of its words, and its five words.
const FORMAT: usize = 6;
const DATA: usize = 7;

/// Xlib's own decoder, and the subjects that are taken from miniquad.
static TAKEN: OnceLock<(EventDecoder, [XWord; 3])> = OnceLock::new();
static MESSAGES: Mutex<Vec<XEvent>> = Mutex::new(Vec::new());

type GetProperty = unsafe extern "C" fn(
    XDisplay,
    XWord,
    XWord,
    c_long,
    c_long,
    c_int,
    XWord,
    &mut XWord,
    &mut c_int,
    &mut c_ulong,
    &mut c_ulong,
    &mut *mut u8,
) -> c_int;

pub struct DropTarget {
    display: XDisplay,
    /// The window that the last drop came from.
    source: XWord,
    intern: unsafe extern "C" fn(XDisplay, *const c_char, c_int) -> XWord,
    send: unsafe extern "C" fn(XDisplay, XWord, c_int, c_long, *mut XEvent) -> c_int,
    convert_selection: unsafe extern "C" fn(XDisplay, XWord, XWord, XWord, XWord, XWord) -> c_int,
    get_property: GetProperty,
    free: unsafe extern "C" fn(*mut c_void) -> c_int,
}

impl DropTarget {
    /// # Safety
    /// `display` must stay open for as long as this is used.
    pub unsafe fn new(xlib: &'static Library, display: XDisplay) -> Option<DropTarget> {
        // SAFETY: these are Xlib's signatures.
        unsafe {
            let target = DropTarget {
                display,
                source: 0,
                intern: function(xlib, "XInternAtom")?,
                send: function(xlib, "XSendEvent")?,
                convert_selection: function(xlib, "XConvertSelection")?,
                get_property: function(xlib, "XGetWindowProperty")?,
                free: function(xlib, "XFree")?,
            };
            let subjects = [c"XdndPosition", c"XdndDrop", c"XdndSelection"].map(|name| target.atom(name));
            let set_decoder: unsafe extern "C" fn(XDisplay, c_int, EventDecoder) -> EventDecoder =
                function(xlib, "XESetWireToEvent")?;
            for kind in [SELECTION_NOTIFY, CLIENT_MESSAGE] {
                let _ = TAKEN.set((set_decoder(display, kind, take_message), subjects));
            }
            Some(target)
        }
    }

    /// Answers the messages of a drag, and returns its first file once it has been dropped.
    pub fn poll(&mut self) -> Option<PathBuf> {
        let &(_, [position, drop, _]) = TAKEN.get()?;
        let messages = std::mem::take(&mut *MESSAGES.lock().ok()?);
        let mut dropped = None;
        for message in messages {
            let window = message[WINDOW];
            let copy = self.atom(c"XdndActionCopy");
            let inbox = self.atom(c"MR_MOVER_DROP");
            if message[SUBJECT] == position {
                self.tell(message[DATA], c"XdndStatus", [window, 1, 0, 0, copy]);
            } else if message[SUBJECT] == drop {
                self.source = message[DATA];
                let selection = self.atom(c"XdndSelection");
                let format = self.atom(c"text/uri-list");
                // SAFETY: the display is open.
                unsafe { (self.convert_selection)(self.display, selection, format, inbox, window, message[DATA + 2]) };
            } else {
                dropped = first_file(&self.take_property(window, inbox));
                self.tell(self.source, c"XdndFinished", [window, dropped.is_some().into(), copy, 0, 0]);
            }
        }
        dropped
    }

    fn atom(&self, name: &CStr) -> XWord {
        // SAFETY: the display is open.
        unsafe { (self.intern)(self.display, name.as_ptr(), 0) }
    }

    fn tell(&self, window: XWord, subject: &CStr, data: [XWord; 5]) {
        let mut event: XEvent = [0; 24];
        event[0] = CLIENT_MESSAGE.into();
        event[WINDOW] = window;
        event[SUBJECT] = self.atom(subject);
        event[FORMAT] = 32;
        event[DATA..DATA + 5].copy_from_slice(&data);
        // SAFETY: the display is open, and the event is whole.
        unsafe { (self.send)(self.display, window, 0, 0, &mut event) };
    }

    fn take_property(&self, window: XWord, property: XWord) -> Vec<u8> {
        const MOST_WORDS: c_long = 1 << 14;
        let mut length = 0;
        let mut data = std::ptr::null_mut();
        // SAFETY: the display is open. Xlib allocates at least `length` bytes, which are copied and then freed.
        unsafe {
            let get = self.get_property;
            get(self.display, window, property, 0, MOST_WORDS, 1, 0, &mut 0, &mut 0, &mut length, &mut 0, &mut data);
            if data.is_null() {
                return Vec::new();
            }
            let bytes = std::slice::from_raw_parts(data, length as usize).to_vec();
            (self.free)(data.cast());
            bytes
        }
    }
}

/// Notes a message of a drag, and blanks it. It stays in the queue, to wake the game.
unsafe extern "C" fn take_message(display: XDisplay, event: *mut XEvent, bytes: *const [u8; 32]) -> c_int {
    let Some((decode, subjects)) = TAKEN.get() else { return 0 };
    // SAFETY: Xlib passes room for one whole event, and its own decoder takes the same arguments.
    let (queued, event) = unsafe { (decode(display, event, bytes), &mut *event) };
    if subjects.contains(&event[SUBJECT])
        && let Ok(mut messages) = MESSAGES.lock()
    {
        messages.push(*event);
        event[SUBJECT] = 0;
    }
    queued
}

/// The first local file in a `text/uri-list`.
fn first_file(list: &[u8]) -> Option<PathBuf> {
    let address = list.split(|byte| b"\r\n\0".contains(byte)).find_map(|line| line.strip_prefix(b"file://"))?;
    // A host's name may stand before the path.
    let mut pieces = address[address.iter().position(|&byte| byte == b'/')?..].split(|&byte| byte == b'%');
    let mut path = pieces.next()?.to_vec();
    for piece in pieces {
        let (escape, rest) = piece.split_at_checked(2)?;
        path.push(u8::from_str_radix(str::from_utf8(escape).ok()?, 16).ok()?);
        path.extend(rest);
    }
    Some(OsString::from_vec(path).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_uri_becomes_its_path() {
        let list = b"# two files\r\nfile:///home/me/caf%C3%A9%20100%25.sok\r\nfile:///other\r\n";
        assert_eq!(first_file(list), Some("/home/me/café 100%.sok".into()));
        assert_eq!(first_file(b"file://localhost/a.txt\0"), Some("/a.txt".into()));
        for refused in ["https://example.org/a.txt", "file:///a%2", "plain text", ""] {
            assert_eq!(first_file(refused.as_bytes()), None);
        }
    }
}
