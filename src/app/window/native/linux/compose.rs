//! Dead keys and the Compose key on X11, by libxkbcommon and the system's table.

use std::ffi::CString;

use xkbcommon_dl::xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
use xkbcommon_dl::xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
use xkbcommon_dl::xkb_compose_status::{
    XKB_COMPOSE_CANCELLED, XKB_COMPOSE_COMPOSED, XKB_COMPOSE_COMPOSING, XKB_COMPOSE_NOTHING,
};
use xkbcommon_dl::xkb_context_flags::XKB_CONTEXT_NO_FLAGS;
use xkbcommon_dl::{XkbCommonCompose, xkb_compose_state, xkbcommon_compose_option, xkbcommon_option};

use crate::app::window::keyboard::Keystroke;

/// Whether a keysym is a dead key's or the Compose key's.
pub fn starts_a_sequence(keysym: u32) -> bool {
    matches!(keysym, 0xfe50..=0xfe93 | 0xff20)
}

pub struct Composer {
    xkb: &'static XkbCommonCompose,
    state: *mut xkb_compose_state,
}

impl Composer {
    pub fn new() -> Option<Composer> {
        let xkb = xkbcommon_compose_option()?;
        let chosen = ["LC_ALL", "LC_CTYPE", "LANG"].iter().filter_map(|name| std::env::var(name).ok());
        let locales = chosen.filter(|locale| !locale.is_empty()).take(1).chain(["en_US.UTF-8".to_owned()]);
        // SAFETY: each object is checked before it is used.
        unsafe {
            let context = (xkbcommon_option()?.xkb_context_new)(XKB_CONTEXT_NO_FLAGS).as_mut()?;
            let table = locales.flat_map(CString::new).find_map(|name| {
                (xkb.xkb_compose_table_new_from_locale)(context, name.as_ptr(), XKB_COMPOSE_COMPILE_NO_FLAGS).as_mut()
            })?;
            Some(Composer { xkb, state: (xkb.xkb_compose_state_new)(table, XKB_COMPOSE_STATE_NO_FLAGS).as_mut()? })
        }
    }

    pub fn is_composing(&self) -> bool {
        // SAFETY: the state is never freed.
        unsafe { (self.xkb.xkb_compose_state_get_status)(self.state) == XKB_COMPOSE_COMPOSING }
    }

    /// The stroke with the composed character, or unchanged if it fits no sequence. `None` in the midst of one.
    pub fn feed(&mut self, stroke: Keystroke) -> Option<Keystroke> {
        let mut text = [0u8; 32];
        // SAFETY: the state is never freed, and the buffer has the length that is stated.
        let status = unsafe {
            (self.xkb.xkb_compose_state_feed)(self.state, stroke.keysym);
            (self.xkb.xkb_compose_state_get_utf8)(self.state, text.as_mut_ptr().cast(), text.len());
            (self.xkb.xkb_compose_state_get_status)(self.state)
        };
        match status {
            XKB_COMPOSE_COMPOSING => None,
            XKB_COMPOSE_COMPOSED => {
                Some(Keystroke { character: String::from_utf8_lossy(&text).chars().next(), ..stroke })
            }
            XKB_COMPOSE_NOTHING | XKB_COMPOSE_CANCELLED => Some(stroke),
        }
    }
}
