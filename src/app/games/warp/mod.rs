//! Warp on screen.

pub(super) mod board;
pub(super) mod counts;
pub(super) mod editor;
pub(super) mod gestures;
pub(super) mod guide;
pub(super) mod thumbnail;
pub mod tiles;
