//! Finding a display before macroquad does, because it panics where there is none.

use macroquad::miniquad::conf::LinuxBackend;

#[cfg(not(target_os = "linux"))]
pub fn backend() -> Result<LinuxBackend, String> {
    Ok(LinuxBackend::default())
}

/// X11 comes first, under XWayland too, because only there can the idle wait sleep on the connection.
#[cfg(target_os = "linux")]
pub fn backend() -> Result<LinuxBackend, String> {
    let variable = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty());
    let x11 = match variable("DISPLAY") {
        Some(name) => probe_x11(&crate::words::one_line(&name.to_string_lossy())),
        None => Err("there is no display (try --help for what works in a terminal)".to_owned()),
    };
    let wayland_answers = || {
        let folder = std::path::PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default());
        variable("WAYLAND_DISPLAY")
            .is_some_and(|name| std::os::unix::net::UnixStream::connect(folder.join(name)).is_ok())
    };
    match x11 {
        Ok(()) => Ok(LinuxBackend::X11Only),
        Err(_) if wayland_answers() => Ok(LinuxBackend::WaylandOnly),
        Err(why) => Err(why),
    }
}

#[cfg(target_os = "linux")]
fn probe_x11(name: &str) -> Result<(), String> {
    use std::ffi::{c_char, c_int, c_void};

    // SAFETY: these are system libraries that macroquad is about to load, called with Xlib's own signatures.
    unsafe {
        let load = |file: &str| match libloading::Library::new(file) {
            Ok(library) => Ok(&*Box::leak(Box::new(library))),
            Err(_) => Err(format!("the system library {file} is missing")),
        };
        let xlib = load("libX11.so.6")?;
        for file in ["libXi.so.6", "libxkbcommon.so.0", "libGL.so.1"] {
            load(file)?;
        }
        let init_threads = xlib.get::<unsafe extern "C" fn() -> c_int>("XInitThreads");
        let open = xlib.get::<unsafe extern "C" fn(*const c_char) -> *mut c_void>("XOpenDisplay");
        let (Ok(init_threads), Ok(open)) = (init_threads, open) else { return Err("libX11 is damaged".to_owned()) };
        init_threads();
        // The connection stays open: a server resets when its last client leaves.
        if open(std::ptr::null()).is_null() { Err(format!("the display {name} does not answer")) } else { Ok(()) }
    }
}
