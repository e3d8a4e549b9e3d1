//! What differs between operating systems.

mod crash;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "unix.rs")]
mod system;

pub use crash::report_panics;
#[cfg(windows)]
pub use system::ActiveWindow;
pub use system::attach_console;
