//! What the boards of all games share: the camera, the motion that follows a move, effects, marks and the setting.

pub mod backdrop;
mod camera;
mod client;
mod effects;
pub mod marks;
mod motion;
pub mod mover;
mod setting;
mod viewport;

pub use camera::{Camera, NUMBERED_TILE};
pub use effects::{Effect, Effects, confetti};
pub use motion::{Figure, Gait, Moment, Motion, ParcelChange, Stride, point_along};
pub use setting::{Furniture, Paints, Setting};
pub use viewport::{OVERSCAN, Viewport, checker, heading, point_of};
