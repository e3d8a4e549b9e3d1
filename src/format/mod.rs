//! Bytes to levels and back: level files, collections and saves. docs/files.md describes the formats.
//!
//! Imports point one way: `text` (lines, notes, moves), then `read` (one file a format), then `load`, then `disk`.
//! `write` needs only `text`, and `export` builds on `write` and `load`.

mod disk;
mod drawing;
mod export;
mod limits;
mod load;
mod problem;
mod read;
mod sofas;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use disk::{
    extension_for, file_name, file_name_for, files_under, is_same_file, named_after, read_file, read_if_level,
    read_path, write_file,
};
pub use export::{BlockCounts, ExportScope, SokWriter, moves_text};
pub use limits::{MAX_FILE_BYTES, MAX_MOVES};
pub use load::{Broken, Collection, Loaded, PastedMoves, read_bytes, read_text};
pub use problem::Problem;
pub use sofas::paired;
pub use symbols::{DrawnTile, room_cells};
pub use text::encoding::decode;
pub use text::moves::parse_moves;
pub use write::{board_rows, cell_rows, level_text, save_text, sokoban_text, trail_rows};
