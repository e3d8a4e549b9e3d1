//! Mr. Mover and Classic on screen.

pub(super) mod board;
pub(super) mod counts;
pub(super) mod editor;
pub(super) mod gestures;
pub(super) mod guide;
mod interior;
pub(super) mod thumbnail;
pub mod tiles;
