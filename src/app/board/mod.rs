//! What the boards of all games share: the camera, the motion that follows a move, effects and marks.

mod camera;
mod effects;
pub mod marks;
mod motion;
pub mod mover;
mod viewport;

pub use camera::{Camera, NUMBERED_TILE};
pub use effects::{Effect, Effects, confetti};
pub use motion::{Figure, Gait, Leg, Motion, point_along};
pub use viewport::{OVERSCAN, Viewport, checker, heading, point_of};
