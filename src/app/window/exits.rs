//! The ways in which the system ends the game without closing its window.
#![allow(unsafe_code, reason = "it calls the C library")]

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

static EXIT_ASKED: AtomicBool = AtomicBool::new(false);
static FLUSH: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Makes a signal close the window in good order. `flush` runs if the process ends at once instead: when Xlib loses
/// its server, Windows ends the session, or macOS ends the application.
pub fn catch(flush: impl Fn() + Send + Sync + 'static) {
    FLUSH.get_or_init(|| Box::new(flush));
    #[cfg(unix)]
    {
        extern "C" fn on_signal(_: libc::c_int) {
            EXIT_ASKED.store(true, Ordering::Relaxed);
        }
        // SAFETY: the handler only stores to an atomic.
        unsafe {
            for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
                // A signal that was ignored stays so, as `nohup` asks.
                if libc::signal(signal, libc::SIG_IGN) != libc::SIG_IGN {
                    libc::signal(signal, on_signal as extern "C" fn(libc::c_int) as libc::sighandler_t);
                }
            }
            libc::atexit(flush_store);
        }
    }
}

pub fn was_asked() -> bool {
    EXIT_ASKED.load(Ordering::Relaxed)
}

pub extern "C" fn flush_store() {
    if let Some(flush) = FLUSH.get() {
        flush();
    }
}
