//! What macroquad leaves out or gets wrong, through each system's own calls.
//!
//! Every system has `connect`, which runs before the window opens, and `wake`, with which any thread ends the game's
//! sleep, or its next one if it is awake. Each has a `NativeWindow` with the same methods:
//!
//! - `wait_for_event` sleeps, and is true if the system has an event for the window or `wake` was called.
//! - `correct` mends an event, or drops it. It must be given every event, in order.
//! - `follow_drag` gives the event of a drag that macroquad has missed.
//! - `fills_screen` is true if the system has maximised the window or put it in full screen.
//! - `poll` is called once a frame, and gives what was dropped on the window.
//!
//! Each system also hides presses of the Ctrl keys from macroquad. Its built-in widgets cannot be turned off, and they
//! empty the clipboard in every frame in which it knows Ctrl and C or X to be down. The game loses nothing by this,
//! because it reads only the modifiers that come with other keys.
#![allow(unsafe_code, reason = "these modules call the system")]

mod adapter;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

pub use adapter::ReaderAdapter;
#[cfg(target_os = "linux")]
pub use linux::{LinuxWindow as NativeWindow, connect, wake};
#[cfg(target_os = "macos")]
pub use macos::{MacWindow as NativeWindow, connect, wake};
#[cfg(windows)]
pub use windows::{Win32Window as NativeWindow, connect, wake};
