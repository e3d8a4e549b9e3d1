//! The system's own file dialog.

use std::path::{Path, PathBuf};

use crate::job::Job;

/// Asks for a file to open, or with a `suggested` name for one to write. `None` where the system has no dialog.
pub fn ask(folder: &Path, suggested: Option<String>) -> Option<Job<Option<PathBuf>>> {
    let folder = folder.to_owned();
    let show = move || match suggested {
        Some(name) => rfd::FileDialog::new().set_directory(folder).set_file_name(name).save_file(),
        None => rfd::FileDialog::new().set_directory(folder).pick_file(),
    };
    if cfg!(target_os = "linux") {
        linux_has_dialog().then(|| Job::spawn(|_| show()))
    } else {
        // macOS shows a dialog only from the main thread.
        let chosen = show();
        Some(Job::spawn(|_| chosen))
    }
}

/// rfd gives the same answer for "no dialog" as for Cancel, so look for its two back ends first.
fn linux_has_dialog() -> bool {
    let portal = Path::new("/usr/share/dbus-1/services/org.freedesktop.portal.Desktop.service").exists()
        && std::env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some();
    portal
        || std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
            .any(|folder| folder.join("zenity").exists())
}
