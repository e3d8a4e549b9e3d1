//! The real program in a real window, with real keys and clicks.
#![cfg(target_os = "linux")]

mod desktop;
mod editor;
