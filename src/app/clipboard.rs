//! The system's clipboard, or where there is none, one of our own.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

/// How long the game stands still for the program that holds the clipboard, which may have hung.
const PATIENCE: Duration = Duration::from_millis(600);
/// A slower answer serves another paste within this time, so that a second try works.
const LATE_ANSWERS_LAST: Duration = Duration::from_secs(5);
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
    unanswered: Option<PasteRequest>,
}

struct PasteRequest {
    asked: Instant,
    answer: Receiver<String>,
}

impl Clipboard {
    pub fn system() -> Clipboard {
        Clipboard { route: ClipboardRoute::System(None), ..Clipboard::default() }
    }

    pub fn of_window(get: fn() -> Option<String>, set: fn(&str)) -> Clipboard {
        Clipboard { route: ClipboardRoute::Window { get, set }, ..Clipboard::default() }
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
            ClipboardRoute::System(system) => {
                connect(system)?;
                self.read_apart(|| arboard::Clipboard::new().ok()?.get_text().ok(), PATIENCE)
            }
            ClipboardRoute::Window { get, .. } => get(),
        }
    }

    /// Reads on another thread, and gives up waiting after `patience`.
    fn read_apart(
        &mut self,
        read: impl FnOnce() -> Option<String> + Send + 'static,
        patience: Duration,
    ) -> Option<String> {
        if let Some(late) = self.unanswered.take()
            && late.asked.elapsed() < LATE_ANSWERS_LAST
            && let Ok(text) = late.answer.try_recv()
        {
            return Some(text);
        }
        let (sender, answer) = channel();
        let asked = Instant::now();
        thread::Builder::new().name("paste".to_owned()).spawn(move || read().map(|text| sender.send(text))).ok()?;
        let text = answer.recv_timeout(patience);
        if text == Err(RecvTimeoutError::Timeout) {
            self.unanswered = Some(PasteRequest { asked, answer });
        }
        text.ok()
    }

    fn write_system(&mut self, text: &str) -> bool {
        self.unanswered = None;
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
    fn a_program_that_does_not_answer_is_not_waited_for_and_its_late_answer_serves_a_second_try() {
        let (mut clipboard, (answer, awaited)) = (Clipboard::default(), channel());
        assert_eq!(clipboard.read_apart(move || awaited.recv().ok(), Duration::ZERO), None);
        answer.send("late".to_owned()).unwrap();
        // The late answer is waited for here, and then put back as if it had just come.
        let (sender, arrived) = channel();
        let late = clipboard.unanswered.as_mut().unwrap();
        sender.send(late.answer.recv().unwrap()).unwrap();
        *late = PasteRequest { asked: Instant::now(), answer: arrived };
        assert_eq!(clipboard.read_apart(|| None, Duration::MAX).as_deref(), Some("late"));
        assert_eq!(clipboard.read_apart(|| Some("new".to_owned()), Duration::MAX).as_deref(), Some("new"));
    }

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
