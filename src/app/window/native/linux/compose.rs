//! Dead keys and the Compose key on X11, by libxkbcommon and the system's table.

use std::ffi::{CString, c_char, c_int, c_void};

use super::library::{function, load};
use crate::app::window::keyboard::Keystroke;

type XkbObject = *mut c_void;

const COMPOSING: c_int = 1;
const COMPOSED: c_int = 2;

/// Whether a keysym is a dead key's or the Compose key's.
pub fn starts_a_sequence(keysym: u32) -> bool {
    matches!(keysym, 0xfe50..=0xfe93 | 0xff20)
}

pub struct Composer {
    state: XkbObject,
    feed: unsafe extern "C" fn(XkbObject, u32) -> c_int,
    status: unsafe extern "C" fn(XkbObject) -> c_int,
    text: unsafe extern "C" fn(XkbObject, *mut u8, usize) -> c_int,
}

impl Composer {
    pub fn new() -> Option<Composer> {
        let xkb = load("libxkbcommon.so.0").ok()?;
        let chosen = ["LC_ALL", "LC_CTYPE", "LANG"].iter().filter_map(|name| std::env::var(name).ok());
        let locales = chosen.filter(|locale| !locale.is_empty()).take(1).chain(["en_US.UTF-8".to_owned()]);
        // SAFETY: these are libxkbcommon's signatures, and each object is checked before it is used.
        unsafe {
            let new_context: unsafe extern "C" fn(c_int) -> XkbObject = function(xkb, "xkb_context_new")?;
            let new_table: unsafe extern "C" fn(XkbObject, *const c_char, c_int) -> XkbObject =
                function(xkb, "xkb_compose_table_new_from_locale")?;
            let new_state: unsafe extern "C" fn(XkbObject, c_int) -> XkbObject =
                function(xkb, "xkb_compose_state_new")?;
            let made = |object: XkbObject| (!object.is_null()).then_some(object);
            let context = made(new_context(0))?;
            let table = locales.flat_map(CString::new).find_map(|name| made(new_table(context, name.as_ptr(), 0)))?;
            Some(Composer {
                state: made(new_state(table, 0))?,
                feed: function(xkb, "xkb_compose_state_feed")?,
                status: function(xkb, "xkb_compose_state_get_status")?,
                text: function(xkb, "xkb_compose_state_get_utf8")?,
            })
        }
    }

    pub fn is_composing(&self) -> bool {
        // SAFETY: the state is never freed.
        unsafe { (self.status)(self.state) == COMPOSING }
    }

    /// The stroke with the composed character, or unchanged if it fits no sequence. `None` in the midst of one.
    pub fn feed(&mut self, stroke: Keystroke) -> Option<Keystroke> {
        let mut text = [0; 32];
        // SAFETY: the state is never freed, and the buffer has the length that is stated.
        let status = unsafe {
            (self.feed)(self.state, stroke.keysym);
            (self.text)(self.state, text.as_mut_ptr(), text.len());
            (self.status)(self.state)
        };
        match status {
            COMPOSING => None,
            COMPOSED => Some(Keystroke { character: String::from_utf8_lossy(&text).chars().next(), ..stroke }),
            _ => Some(stroke),
        }
    }
}
