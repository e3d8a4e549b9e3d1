//! Linux, macOS and their kin.

use std::env;
use std::process::{Command, Stdio};

const ALERT_TITLE: &str = "Mr. Mover";

/// Here a program always has the terminal that started it.
pub fn attach_console() {}

/// Shows a message with the first program for it that is installed. It stays up after the game has ended.
pub fn alert(message: &str) {
    let start = |command: &&[&str]| {
        let (program, options) = (command[0], &command[1..]);
        let (input, output, errors) = (Stdio::null(), Stdio::null(), Stdio::null());
        Command::new(program).args(options).arg(message).stdin(input).stdout(output).stderr(errors).spawn().is_ok()
    };
    let _ = alert_commands().iter().find(|command| start(command));
}

/// Each takes the message as its last argument, and as plain text.
fn alert_commands() -> &'static [&'static [&'static str]] {
    if cfg!(target_os = "macos") {
        const SHOW: &str = "display alert (item 1 of texts) message (item 2 of texts)";
        &[&["osascript", "-e", "on run texts", "-e", SHOW, "-e", "end run", ALERT_TITLE]]
    } else if ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some()) {
        &[
            &["zenity", "--error", "--no-markup", "--title", ALERT_TITLE, "--text"],
            &["kdialog", "--title", ALERT_TITLE, "--error"],
            &["xmessage", "-center", "-title", ALERT_TITLE],
            &["notify-send", ALERT_TITLE],
        ]
    } else {
        &[]
    }
}
