//! Skins in the format that Sokoban programs share: one image of tiles. docs/skins.md describes it.

mod ini;
mod layout;
mod load;
mod sheet;
#[cfg(test)]
mod tests;

pub use layout::SkinFault;
pub use load::is_image_name;
pub use sheet::{Skin, SkinTile};
