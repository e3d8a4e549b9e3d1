//! The system's own file dialog.

use std::path::{Path, PathBuf};

use crate::job::Job;

/// Asks for a file to open, or with a `suggested` name for one to write. `None` where the game's own browser must do.
///
/// The dialog runs on a worker, because on the main thread it would draw the game again in the midst of a frame.
/// macOS allows no other thread, so it gets no dialog.
pub fn ask(folder: &Path, suggested: Option<String>) -> Option<Job<Option<PathBuf>>> {
    let has_dialog = cfg!(windows) || cfg!(target_os = "linux") && linux_has_dialog();
    if !has_dialog {
        return None;
    }
    let dialog = rfd::FileDialog::new().set_directory(folder);
    // A dialog with an owner stays in front of it.
    #[cfg(windows)]
    let dialog = dialog.set_parent(&crate::platform::ActiveWindow);
    Some(Job::spawn(move |_| match suggested {
        Some(name) => dialog.set_file_name(name).save_file(),
        None => dialog.pick_file(),
    }))
}

/// rfd gives the same answer for "no dialog" as for Cancel, so look for its two back ends first.
fn linux_has_dialog() -> bool {
    let portal = Path::new("/usr/share/dbus-1/services/org.freedesktop.portal.Desktop.service").exists()
        && std::env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some();
    portal
        || std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
            .any(|folder| folder.join("zenity").exists())
}
