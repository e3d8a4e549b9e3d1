//! The screens. Each is a `Scene`: it takes actions in `apply` and time in `advance`, and lays itself out in `draw`.

pub mod browser;
pub mod calendar;
pub mod editor;
pub mod ending;
pub mod exchange;
pub mod farewell;
pub mod help;
mod hud;
pub mod improving;
mod music;
pub mod new_puzzle;
pub mod options;
pub mod picker;
pub mod playing;
pub mod rename;
pub mod scene;
mod sets;
mod solutions;
pub mod standing;
pub mod town;
pub mod watching;
pub mod won;
