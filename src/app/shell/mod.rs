//! The running game: the stack of scenes, time, and what is painted over every scene.

mod alerts;
mod app;
mod desktop;
mod dispatch;
pub mod driver;
pub(super) mod loading;
mod navigation;

pub use app::App;
