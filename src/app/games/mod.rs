//! All that differs on screen from game to game, in one folder a game.
//!
//! `interface` and `palette` have the types that a game's folder fills in. The other files here pick the folder with an exhaustive
//! `match`, so after adding a game the compiler lists each thing that its folder has to supply.

mod annotations;
pub mod counts;
pub mod editor;
mod gestures;
pub mod guide;
mod interface;
pub mod maze;
mod palette;
mod picture;
pub mod push;
mod setting;
mod thumbnail;
mod view;
pub mod warp;

pub use annotations::CoachPicture;
pub use gestures::Gestures;
pub use interface::{Count, Intent, Scoreboard};
pub use picture::picture;
pub use setting::{can_wear_skin, setting_of};
pub use thumbnail::thumbnail;
pub use view::BoardView;
