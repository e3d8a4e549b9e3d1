//! The system's clipboard, or where there is none, one of our own.

/// miniquad's Wayland clipboard would wait for ever on pasting its own text if that overfilled a pipe.
const MOST_BYTES_THROUGH_THE_WINDOW: usize = 60_000;

#[derive(Default)]
enum ClipboardRoute {
    /// Tests leave the system's clipboard alone.
    #[default]
    Private,
    /// Opened on first use and then kept, because on X11 what was copied lasts only as long as this does.
    System(Option<arboard::Clipboard>),
    /// Under Wayland only the window that has the keys may use the clipboard.
    Window { get: fn() -> Option<String>, set: fn(&str) },
}

#[derive(Default)]
pub struct Clipboard {
    route: ClipboardRoute,
    /// A copy that the system did not take, and what the system held then. It is pasted until that changes.
    unshared: Option<(String, Option<String>)>,
}

impl Clipboard {
    pub fn system() -> Clipboard {
        Clipboard { route: ClipboardRoute::System(None), unshared: None }
    }

    pub fn of_window(get: fn() -> Option<String>, set: fn(&str)) -> Clipboard {
        Clipboard { route: ClipboardRoute::Window { get, set }, unshared: None }
    }

    pub fn get(&mut self) -> Option<String> {
        let shared = self.read_system();
        self.unshared.take_if(|(_, held_then)| *held_then != shared);
        self.unshared.as_ref().map(|(text, _)| text.clone()).or(shared)
    }

    /// False if only this program can paste it.
    pub fn set(&mut self, text: String) -> bool {
        let is_shared = self.write_system(&text);
        self.unshared = if is_shared { None } else { Some((text, self.read_system())) };
        is_shared || matches!(self.route, ClipboardRoute::Private)
    }

    fn read_system(&mut self) -> Option<String> {
        match &mut self.route {
            ClipboardRoute::Private => None,
            ClipboardRoute::System(system) => connect(system)?.get_text().ok(),
            ClipboardRoute::Window { get, .. } => get(),
        }
    }

    fn write_system(&mut self, text: &str) -> bool {
        match &mut self.route {
            ClipboardRoute::Private => false,
            ClipboardRoute::System(system) => connect(system).is_some_and(|system| system.set_text(text).is_ok()),
            ClipboardRoute::Window { .. } if text.len() > MOST_BYTES_THROUGH_THE_WINDOW => false,
            ClipboardRoute::Window { set, .. } => {
                set(text);
                true
            }
        }
    }
}

fn connect(system: &mut Option<arboard::Clipboard>) -> Option<&mut arboard::Clipboard> {
    if system.is_none() {
        *system = arboard::Clipboard::new().ok();
    }
    system.as_mut()
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    thread_local!(static SHARED: RefCell<Option<String>> = const { RefCell::new(None) });

    #[test]
    fn a_copy_too_long_to_share_is_pasted_until_another_program_copies() {
        let share = |text: &str| SHARED.set(Some(text.to_owned()));
        let mut clipboard = Clipboard::of_window(|| SHARED.with_borrow(Clone::clone), share);
        assert!(clipboard.set("short".to_owned()));
        let long = "r".repeat(100_000);
        assert!(!clipboard.set(long.clone()));
        assert_eq!(clipboard.get(), Some(long));
        share("another program's");
        assert_eq!(clipboard.get().as_deref(), Some("another program's"));
    }
}
