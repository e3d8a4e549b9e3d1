//! The running game: the stack of scenes, time, and what is painted over every scene.

mod alerts;
mod app;
mod desktop;
mod dispatch;
mod double_click;
pub mod driver;
mod focusing;
mod gamepad;
pub(super) mod loading;
mod navigation;
mod quitting;
mod reading;

pub use app::App;
