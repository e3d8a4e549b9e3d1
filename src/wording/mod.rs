//! The one layer that puts things into words, from the Fluent files in `assets/locales`.
//!
//! The modules below it give typed values, and each file here words those of one subject. The window and the
//! terminal print the same words.

mod by_name;
pub mod campaign;
mod catalogue;
mod coach;
pub mod dates;
mod files;
mod languages;
mod level_texts;
mod levels;
mod markup;
pub mod moves;
pub mod narration;
pub mod skins;
mod store;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use catalogue::use_long_language;
pub use catalogue::{Argument, format, language, speak, speaking};
pub use languages::Language;
pub use level_texts::{level_texts, translated};
pub use markup::{Emphasis, Marked};

use crate::words::capital;

/// A value that can be told to the player.
pub trait Worded {
    fn words(&self) -> String;

    /// The same words, with those that are coloured.
    fn marked(&self) -> Marked {
        self.words().into()
    }
}

/// A message with its coloured words: `marked!("reason-corner", piece = "box", count)`.
///
/// The id is always written out, so that a test can hold every call against the Fluent files.
macro_rules! marked {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::wording::format(
            $id,
            &[$((stringify!($name), &$crate::wording::marked!(@value $name $($value)?) as &dyn $crate::wording::Argument)),*],
        )
    };
}

/// A message as plain text: `say!("won", moves = 8)`.
macro_rules! say {
    ($($call:tt)*) => { $crate::wording::marked!($($call)*).text };
}

pub(crate) use {marked, say};

/// "a, b, c".
pub fn in_a_row(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|items, next| say!("list-next", items, next)).unwrap_or_default()
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { say!("list-last", items = in_a_row(items), last) }
}

/// A cause as a sentence of its own: with a capital and a full stop.
pub fn sentence(text: &str) -> String {
    let is_ended = text.ends_with(['.', '!', '?', '。', '！', '？']);
    capital(text) + &if is_ended { String::new() } else { say!("full-stop") }
}

/// Sentences as one text.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().map(Marked::from).reduce(Marked::followed_by).unwrap_or_default().text
}
