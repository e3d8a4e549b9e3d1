//! The pieces that every scene is made of.

mod basics;
mod cards;
mod dialog;
mod field;
mod key_bar;
mod options;
mod pad_cap;
mod scroll;

pub use basics::{
    MESSAGE_HEIGHT, button, button_width, gap, heading, icon, legend_row, list_row, message, page, panel, segments,
    slab, taped_card,
};
pub use cards::{level_card, medal, posed_medal};
pub use dialog::{BUTTON_HEIGHT, DialogFrame};
pub use field::Field;
pub use key_bar::{KeyHint, key_bar, key_button, key_cap, key_row};
pub use options::{OPTION_HEIGHT, OptionChange, OptionRow, choose_option, stepped};
pub use pad_cap::PadCap;
pub use scroll::Scroll;
