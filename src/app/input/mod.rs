//! What the player does: the window's events, and the commands that keys and buttons become.

pub mod action;
pub mod keys;
