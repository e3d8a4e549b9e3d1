//! System libraries that are loaded at run time, so that building needs no -dev package.

use libloading::Library;

/// Loads a library for the rest of the process's life.
pub fn load(file: &str) -> Result<&'static Library, String> {
    // SAFETY: these are system libraries that miniquad loads too.
    match unsafe { Library::new(file) } {
        Ok(library) => Ok(Box::leak(Box::new(library))),
        Err(_) => Err(format!("the system library {file} is missing")),
    }
}
