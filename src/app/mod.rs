//! The game as the player sees it. All but `window` runs with no window, so tests drive it with inputs.

mod board;
mod clipboard;
mod context;
mod games;
mod geometry;
mod input;
mod language;
mod pace;
mod reader;
mod scenes;
mod settings;
mod shell;
#[cfg(test)]
mod tests;
mod ui;
mod window;

pub use games::editor::brushes;
pub use games::picture;
pub use shell::driver;
pub use window::run;
