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
    let Some(name) = suggested else { return Some(Job::spawn(move |_| dialog.pick_file())) };
    // Windows adds an extension to a typed name only if it has a filter to take one from.
    let extension = extension_of(&name);
    let dialog = dialog.add_filter(format!("*.{extension}"), &[extension]).set_file_name(name);
    Some(Job::spawn(move |_| dialog.save_file()))
}

pub fn extension_of(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().into_owned()
}

/// Linux's dialogs add none to a typed name.
pub fn with_extension(path: &Path, extension: &str) -> PathBuf {
    if path.extension().is_some() { path.to_owned() } else { path.with_extension(extension) }
}

/// rfd gives the same answer for "no dialog" as for Cancel, so look for its two back ends first.
fn linux_has_dialog() -> bool {
    let portal = Path::new("/usr/share/dbus-1/services/org.freedesktop.portal.Desktop.service").exists()
        && std::env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some();
    portal
        || std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
            .any(|folder| folder.join("zenity").exists())
}
