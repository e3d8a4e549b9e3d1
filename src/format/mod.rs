//! Bytes to levels and back: level files, collections and saves. docs/files.md describes the formats.
//!
//! Imports point one way: `text` (lines, notes, moves), then `read` (one file a format), then `load`, then `folder`.
//! `export` builds on `write` and `load`, and `replace` decides what may be written over.

mod archive;
mod cause;
mod disk;
mod drawing;
mod export;
mod folder;
mod limits;
mod load;
mod problem;
mod read;
mod replace;
mod retitle;
mod sofas;
mod standard;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use disk::{
    content as file_content, extension_for, file_name, file_name_for, is_same_file, named_after, write_file,
};
pub use export::{BlockCounts, ExportForm, ExportScope, ExportWriter, PlayerGames, is_export};
pub use folder::{Folder, read_bytes, read_file, read_path, read_with_moves_beside};
pub use limits::{MAX_FILE_BYTES, MAX_MOVES};
pub use load::{Broken, Collection, Loaded, PastedMoves, read_text};
pub use problem::{Cause, Problem};
pub use replace::{FileContents, Replacing, is_sokoban_text, write_keeping};
pub use retitle::retitled;
pub use sofas::paired;
pub use standard::standard_faults;
pub use symbols::{DrawnTile, room_cells};
pub use text::encoding::decode;
pub use text::moves::parse_moves;
pub use text::notes::readable_notes;
pub use text::reverse_moves::ReverseMoves;
pub use write::{board_rows, cell_rows, level_text, moves_text, save_text, sokoban_text, trail_rows};
