//! Small helpers for the text that people read.

use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// "1 move", "8 moves", "2 boxes".
pub fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    let ending = match noun {
        _ if number == N::from(1) => "",
        _ if noun.ends_with('x') || noun.ends_with("sh") => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// Players' text made safe for one line of a terminal, a window or a file.
pub fn one_line(text: &str) -> String {
    // The direction overrides could reorder whatever is printed after the text.
    let unsafe_char = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(unsafe_char, " ")
}

/// Text as a search compares it: in small letters, and with no accents.
pub fn searchable(text: &str) -> String {
    text.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A text that the build has embedded.
pub fn inflated(bytes: &[u8]) -> String {
    std::io::read_to_string(flate2::bufread::DeflateDecoder::new(bytes)).expect("the build deflated some text")
}
