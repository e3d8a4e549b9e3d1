//! The real program in a real window, with real keys and clicks.
#![cfg(target_os = "linux")]

mod bus;
mod clipboard;
mod desktop;
mod editor;
mod keeping;
mod keyboard;
mod mock_pads;
mod pad;
mod play;
mod reader;
mod records;
mod reverse;
mod town;

const HALL: &str = "XXXXXXX\nXAB H X\nX B H X\nX     X\nXXXXXXX\n";
