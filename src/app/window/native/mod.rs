//! What miniquad leaves out, through each system's own calls.
//!
//! Every system has `connect`, which runs before the window opens, and a `NativeWindow` with the same methods.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
pub use linux::{LinuxWindow as NativeWindow, connect};
#[cfg(target_os = "macos")]
pub use macos::{MacWindow as NativeWindow, connect};
#[cfg(windows)]
pub use windows::{Win32Window as NativeWindow, connect};
