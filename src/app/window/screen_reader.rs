//! The link between the game and the system's screen reader, whose calls may come on any thread.

use std::sync::mpsc::{Receiver, Sender, channel};

use accesskit::{ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate};

use super::native::{self, ReaderAdapter};
use crate::app::reader::{Reader, empty_window};
use crate::app::shell::App;

enum ReaderCall {
    Came { is_orca_old: bool },
    Went,
    Asks(ActionRequest),
}

#[derive(Clone)]
struct ReaderMailbox {
    title: &'static str,
    calls: Sender<ReaderCall>,
}

impl ReaderMailbox {
    fn post(&self, call: ReaderCall) {
        // It fails only once the game has ended.
        let _ = self.calls.send(call);
        native::wake();
    }
}

impl ActivationHandler for ReaderMailbox {
    /// The screen follows as a change to this, since only what changes is announced.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        let (mut window, is_orca_old) = (empty_window(self.title), is_orca_old());
        // That Orca listens to the keyboard only in programs of this toolkit. With no keys it has no commands, echoes no
        // typing, and cannot be cut short.
        if is_orca_old && let Some(tree) = &mut window.tree {
            (tree.toolkit_name, tree.toolkit_version) = (Some("GTK".to_owned()), Some("4.0".to_owned()));
        }
        self.post(ReaderCall::Came { is_orca_old });
        Some(window)
    }
}

impl ActionHandler for ReaderMailbox {
    fn do_action(&mut self, request: ActionRequest) {
        self.post(ReaderCall::Asks(request));
    }
}

impl DeactivationHandler for ReaderMailbox {
    fn deactivate_accessibility(&mut self) {
        self.post(ReaderCall::Went);
    }
}

/// Orca 43, which Debian 12 has, and those before it do not listen for announcements.
fn is_orca_old() -> bool {
    let version = || {
        let printed = std::process::Command::new("orca").arg("--version").output().ok()?.stdout;
        String::from_utf8_lossy(&printed).split(|letter: char| !letter.is_ascii_digit()).find_map(|it| it.parse().ok())
    };
    cfg!(target_os = "linux") && version().is_some_and(|major: u32| major <= 43)
}

pub struct ScreenReader {
    title: &'static str,
    adapter: ReaderAdapter,
    calls: Receiver<ReaderCall>,
    /// Whether the window has the keys, as the reader was last told. `None` while there is no reader.
    has_focus: Option<bool>,
}

impl ScreenReader {
    pub fn attach(title: &'static str) -> ScreenReader {
        let (sender, calls) = channel();
        ScreenReader {
            title,
            adapter: ReaderAdapter::attach(ReaderMailbox { title, calls: sender }),
            calls,
            has_focus: None,
        }
    }

    /// Gives the game what the reader has asked since the last frame.
    pub fn deliver(&mut self, app: &mut App) {
        for call in self.calls.try_iter() {
            match call {
                ReaderCall::Came { is_orca_old } => {
                    self.has_focus = Some(false);
                    app.set_reader(Some(Reader::new(self.title, is_orca_old)));
                }
                ReaderCall::Went => {
                    self.has_focus = None;
                    // The next reader is then told afresh that the window has the keys.
                    self.adapter.set_focus(false);
                    app.set_reader(None);
                }
                ReaderCall::Asks(request) => app.serve(&request),
            }
        }
    }

    pub fn follow(&mut self, app: &mut App, is_new_frame: bool, has_focus: impl FnOnce() -> bool) {
        let Some(told) = self.has_focus else { return };
        if *self.has_focus.insert(has_focus()) != told {
            self.adapter.set_focus(!told);
        }
        if is_new_frame && let Some(tree) = app.read_out() {
            self.adapter.update(tree);
        }
    }
}
