//! Mr. Mover and Classic on screen.

pub mod aids;
pub(super) mod blueprint;
pub(super) mod board;
pub(super) mod building;
mod carpet;
pub(super) mod counts;
pub(super) mod editor;
pub(super) mod furnishing;
pub(super) mod gestures;
pub(super) mod guide;
pub mod passage;
pub mod preview;
pub(super) mod skinned;
pub(super) mod thumbnail;
pub mod tiles;
pub mod unpacking;
