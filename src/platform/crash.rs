//! What happens on a panic.

use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{env, panic, thread};

use super::system::alert;
use crate::words::one_line;

const SAVING_THREAD: &str = "last save";
const LONGEST_SAVE: Duration = Duration::from_secs(5);

/// From now on a panic on any thread calls `save`, writes a report and says where: in a dialog if no terminal shows it.
/// `word` makes that message, from the report's path or from why there is none.
pub fn report_panics(
    data_folder: PathBuf,
    save: impl Fn() + Send + Sync + 'static,
    word: fn(Result<&Path, &io::Error>) -> String,
) {
    let save: Arc<dyn Fn() + Send + Sync> = Arc::new(save);
    let has_alerted = AtomicBool::new(false);
    panic::set_hook(Box::new(move |panic| {
        let thread = thread::current();
        let thread_name = thread.name().unwrap_or("unnamed");
        if thread_name != SAVING_THREAD {
            save_apart(Arc::clone(&save));
        }
        let fault = one_line(&format!("thread '{thread_name}' {panic}"));
        let (version, system, chip) = (env!("CARGO_PKG_VERSION"), env::consts::OS, env::consts::ARCH);
        let report = format!("Mr. Mover {version} on {system} {chip}\n{fault}\n\n{}", Backtrace::force_capture());
        let written = write_report(&data_folder, &report).or_else(|_| write_report(&env::temp_dir(), &report));
        let message = word(written.as_deref());
        let _ = writeln!(io::stderr(), "{fault}\n{message}");
        if !io::stderr().is_terminal() && !has_alerted.swap(true, Ordering::Relaxed) {
            alert(&message);
        }
    }));
}

/// The thread that panicked may hold a lock that saving needs, and a second panic on it would abort.
fn save_apart(save: Arc<dyn Fn() + Send + Sync>) {
    let (done, finished) = mpsc::channel();
    let _ = thread::Builder::new().name(SAVING_THREAD.to_owned()).spawn(move || {
        save();
        done.send(())
    });
    let _ = finished.recv_timeout(LONGEST_SAVE);
}

fn write_report(folder: &Path, report: &str) -> io::Result<PathBuf> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let path = path::absolute(folder)?.join(format!("mr-mover-crash-{}-{:06}.txt", now.as_secs(), now.subsec_micros()));
    fs::create_dir_all(folder)?;
    File::create_new(&path)?.write_all(report.as_bytes())?;
    Ok(path)
}

// Elsewhere the panic would put a dialog on the screen.
#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::process::Command;

    use super::*;

    const FOLDER_VARIABLE: &str = "MR_MOVER_TEST_PANIC_IN";

    /// A hook is the whole process's, so the calling test runs again in another, where this installs one and panics.
    /// Gives the test's folder, and the report that the message names.
    fn crash(data_folder: &str, save: fn(&Path)) -> (tempfile::TempDir, PathBuf) {
        if let Some(folder) = env::var_os(FOLDER_VARIABLE).map(PathBuf::from) {
            report_panics(
                folder.join(data_folder),
                move || save(&folder),
                |report| report.unwrap().display().to_string(),
            );
            panic!("the floor \u{1b}[31m gave way");
        }
        let folder = tempfile::tempdir().unwrap();
        let output = Command::new(env::current_exe().unwrap())
            .args(["--exact", thread::current().name().unwrap()])
            .envs([(FOLDER_VARIABLE, folder.path()), ("TMPDIR", folder.path())])
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .output()
            .unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(101) && !said.contains('\u{1b}'), "{said}");
        let report = PathBuf::from(said.lines().last().unwrap());
        assert!(fs::read_to_string(&report).unwrap().contains("gave way"));
        (folder, report)
    }

    fn save_progress(folder: &Path) {
        fs::write(folder.join("progress"), "kept").unwrap();
    }

    #[test]
    fn a_panic_saves_progress_and_says_where_its_report_is() {
        let (folder, report) = crash("data", save_progress);
        assert_eq!(report.parent().unwrap(), folder.path().join("data"));
        assert_eq!(fs::read_to_string(folder.path().join("progress")).unwrap(), "kept");
    }

    #[test]
    fn the_report_goes_to_the_temporary_folder_if_the_data_folder_cannot_be_made() {
        let (folder, report) = crash("progress/data", save_progress);
        assert_eq!(report.parent().unwrap(), folder.path());
    }

    #[test]
    fn a_save_that_panics_too_gets_its_own_report() {
        let (folder, _) = crash("data", |_| panic!("the disk is on fire"));
        assert_eq!(fs::read_dir(folder.path().join("data")).unwrap().count(), 2);
    }
}
