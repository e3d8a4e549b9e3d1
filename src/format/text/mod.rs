//! Text below the level of any format: bytes, lines, notes and move lists.

pub mod blocks;
pub mod bytes;
pub mod encoding;
pub mod lines;
pub mod moves;
pub mod note_set;
pub mod notes;
pub mod numbers;
pub mod reverse_moves;
pub mod run_length;
pub mod spreadsheet;
pub mod squares;
