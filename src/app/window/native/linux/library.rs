//! System libraries that are loaded at run time, so that building needs no -dev package.

use std::ffi::{c_int, c_long, c_void};

use libloading::Library;

pub type XDisplay = *mut c_void;
pub type XEvent = [c_long; 24];
/// Turns an event's 32 bytes from the server into an `XEvent`.
pub type EventDecoder = unsafe extern "C" fn(XDisplay, *mut XEvent, *const [u8; 32]) -> c_int;

/// Loads a library for the rest of the process's life.
pub fn load(file: &str) -> Result<&'static Library, String> {
    // SAFETY: these are system libraries that miniquad loads too.
    match unsafe { Library::new(file) } {
        Ok(library) => Ok(Box::leak(Box::new(library))),
        Err(_) => Err(format!("the system library {file} is missing")),
    }
}

/// # Safety
/// `F` must be the function's own signature.
pub unsafe fn function<F: Copy>(library: &'static Library, name: &str) -> Option<F> {
    // SAFETY: the caller vouches for the type, and the library is never unloaded.
    unsafe { library.get::<F>(name).ok().map(|symbol| *symbol) }
}
