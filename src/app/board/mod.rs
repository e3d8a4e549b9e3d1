//! Drawing boards: one file a game, and the movement that trails a session.

mod camera;
mod effects;
pub mod marks;
pub mod maze;
mod motion;
pub mod room;
mod stage;
mod thumbnail;
mod view;
pub mod warp;

pub use camera::Camera;
pub use effects::confetti;
pub use stage::Stage;
pub use thumbnail::thumbnail;
pub use view::View;
