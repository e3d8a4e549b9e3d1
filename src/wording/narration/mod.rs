//! The board in words, for a player who cannot see it. Nothing here tells more than the screen shows.

mod marks;
mod maze;
mod places;
mod steps;
mod survey;
#[cfg(test)]
mod tests;
mod tiles;

pub use marks::places_of_marks;
pub use places::{pair, sentences};
pub use steps::{moves_made, moves_undone, preview};
pub use survey::Survey;
pub use tiles::draft_cursor;
