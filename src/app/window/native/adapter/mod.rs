//! AccessKit's adapter for each system, behind the same three methods.
//!
//! - `attach` takes what answers the screen reader. Nothing is built until a reader asks.
//! - `update` gives the whole tree.
//! - `set_focus` says whether the window has the keys.

#[cfg(any(target_os = "macos", windows))]
mod held;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "linux")]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "macos")]
pub use macos::{MacAdapter as ReaderAdapter, is_voice_over_on};
#[cfg(target_os = "linux")]
pub use unix::UnixAdapter as ReaderAdapter;
#[cfg(windows)]
pub use windows::{Win32Adapter as ReaderAdapter, answer_get_object};
