//! Sleeping while nothing moves. macroquad's own blocking loop cannot be woken by a worker.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::app::pace::Pace;
use crate::app::shell::App;

/// How often the app is asked for news while a worker runs, and while none does.
const WHILE_WAITING: Duration = Duration::from_millis(8);
const WHILE_STILL: Duration = Duration::from_millis(250);

static EXIT_ASKED: AtomicBool = AtomicBool::new(false);

pub struct Idle(Option<system::Events>);

impl Idle {
    pub fn new() -> Idle {
        Idle(system::Events::new())
    }

    /// Returns when the system has an event or the app has something new to show.
    pub fn wait(&self, app: &mut App) {
        let Some(events) = &self.0 else {
            // With no way to watch for events, a short sleep keeps keys prompt.
            let start = Instant::now();
            std::thread::sleep(Duration::from_millis(30));
            app.advance(start.elapsed().as_secs_f32());
            return;
        };
        while !exit_was_asked() && !app.needs_paint() && app.pace() != Pace::Moving {
            let start = Instant::now();
            let woken = events.wait(if app.pace() == Pace::Waiting { WHILE_WAITING } else { WHILE_STILL });
            app.advance(start.elapsed().as_secs_f32());
            if woken {
                break;
            }
        }
    }
}

pub fn exit_was_asked() -> bool {
    EXIT_ASKED.load(Ordering::Relaxed)
}

/// Makes a signal close the window in good order, and runs `flush` if Xlib ends the process on losing its server.
#[cfg(unix)]
pub fn catch_exits(flush: impl Fn() + Send + Sync + 'static) {
    static FLUSH: std::sync::OnceLock<Box<dyn Fn() + Send + Sync>> = std::sync::OnceLock::new();
    extern "C" fn on_signal(_: libc::c_int) {
        EXIT_ASKED.store(true, Ordering::Relaxed);
    }
    extern "C" fn on_exit() {
        if let Some(flush) = FLUSH.get() {
            flush();
        }
    }
    FLUSH.get_or_init(|| Box::new(flush));
    // SAFETY: the handler only stores to an atomic.
    unsafe {
        for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
            libc::signal(signal, on_signal as extern "C" fn(libc::c_int) as libc::sighandler_t);
        }
        libc::atexit(on_exit);
    }
}

#[cfg(not(unix))]
pub fn catch_exits(_: impl Fn() + Send + Sync + 'static) {}

#[cfg(target_os = "linux")]
mod system {
    use std::ffi::{c_int, c_long, c_void};
    use std::time::Duration;

    use libloading::Library;

    type Display = *mut c_void;
    type Event = [c_long; 24];

    /// The X connection of the window's GL context.
    pub struct Events {
        display: Display,
        socket: c_int,
        pending: unsafe extern "C" fn(Display) -> c_int,
        take_typed: unsafe extern "C" fn(Display, c_int, *mut Event) -> c_int,
        _xlib: Library,
    }

    impl Events {
        pub fn new() -> Option<Events> {
            // SAFETY: both libraries are loaded already, and these are their signatures.
            unsafe {
                let (gl, xlib) = (Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?);
                let display = gl.get::<unsafe extern "C" fn() -> Display>("glXGetCurrentDisplay").ok()?();
                if display.is_null() {
                    return None;
                }
                let socket = xlib.get::<unsafe extern "C" fn(Display) -> c_int>("XConnectionNumber").ok()?(display);
                let (pending, take_typed) = (*xlib.get("XPending").ok()?, *xlib.get("XCheckTypedEvent").ok()?);
                Some(Events { display, socket, pending, take_typed, _xlib: xlib })
            }
        }

        pub fn wait(&self, most: Duration) -> bool {
            if self.has_event() {
                return true;
            }
            let mut watched = libc::pollfd { fd: self.socket, events: libc::POLLIN, revents: 0 };
            // SAFETY: one valid `pollfd` is passed.
            unsafe { libc::poll(&mut watched, 1, most.as_millis() as c_int) };
            self.has_event()
        }

        fn has_event(&self) -> bool {
            // Raw pointer motion comes from the whole desktop, and the game has no use for it.
            const GENERIC_EVENT: c_int = 35;
            let mut discarded: Event = [0; 24];
            // SAFETY: the display is open for as long as the main loop runs, on this thread.
            unsafe {
                while (self.take_typed)(self.display, GENERIC_EVENT, &mut discarded) != 0 {}
                (self.pending)(self.display) > 0
            }
        }
    }
}

#[cfg(windows)]
mod system {
    use std::ffi::c_void;
    use std::time::Duration;

    #[link(name = "user32")]
    unsafe extern "system" {
        fn MsgWaitForMultipleObjectsEx(count: u32, handles: *const c_void, millis: u32, wake: u32, flags: u32) -> u32;
    }

    pub struct Events;

    impl Events {
        pub fn new() -> Option<Events> {
            Some(Events)
        }

        pub fn wait(&self, most: Duration) -> bool {
            const ALL_INPUT: u32 = 0x04ff;
            const INPUT_AVAILABLE: u32 = 4;
            const TIMED_OUT: u32 = 258;
            let millis = most.as_millis() as u32;
            // SAFETY: no handles are passed.
            unsafe { MsgWaitForMultipleObjectsEx(0, std::ptr::null(), millis, ALL_INPUT, INPUT_AVAILABLE) != TIMED_OUT }
        }
    }
}

#[cfg(not(any(target_os = "linux", windows)))]
mod system {
    pub enum Events {}

    impl Events {
        pub fn new() -> Option<Events> {
            None
        }

        pub fn wait(&self, _: std::time::Duration) -> bool {
            match *self {}
        }
    }
}
