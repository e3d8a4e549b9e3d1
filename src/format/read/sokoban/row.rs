//! Telling a row of a Sokoban board from text.

use crate::format::text::lines::unquote;
use crate::format::text::run_length;

pub fn is_floor(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'-' | b'_')
}

pub fn is_wall(byte: u8) -> bool {
    matches!(byte, b'#' | b'W')
}

pub fn is_player(byte: u8) -> bool {
    matches!(byte, b'@' | b'p' | b'+' | b'P')
}

/// A box, a home or the player.
pub fn is_piece(byte: u8) -> bool {
    matches!(byte, b'.' | b'$' | b'b' | b'*' | b'B') || is_player(byte)
}

/// Whether a row may hold this byte.
pub fn is_allowed(byte: u8) -> bool {
    byte == b'|' || is_wall(byte) || is_floor(byte) || is_piece(byte) || run_length::is_syntax(byte)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// Tiles with a wall among them.
    Row,
    /// Only floor: an empty row, where it stands between two rows.
    Floor,
    /// A row only next to another: it begins and ends with a box on a home, or has a `W` that could be a letter.
    Adjoining,
    /// It begins and ends with a wall, but has characters that are no tiles. Between two rows it breaks their board.
    Mistyped,
    /// Other tiles with no wall among them, which is no row.
    Unwalled,
    Text,
}

/// The wall character of the board that this row begins.
pub fn wall_of(row: &str) -> u8 {
    if row.contains('#') { b'#' } else { b'W' }
}

/// `wall` is the wall character of the board that the line stands next to.
pub fn row_kind(text: &str, wall: u8) -> RowKind {
    let unquoted = unquote(text).1;
    let body = unquoted.trim_ascii();
    let bytes = body.as_bytes();
    let is_utf8_tail = |byte: u8| byte & 0xc0 == 0x80;
    let unknown = bytes.iter().filter(|&&byte| !is_allowed(byte) && !is_utf8_tail(byte)).take(3).count();
    let is_between = |end: u8| bytes.len() > 2 && bytes.starts_with(&[end]) && bytes.ends_with(&[end]);
    if unknown > 0 || !run_length::is_well_formed(bytes) {
        let is_mistyped = (is_between(b'#') || is_between(wall)) && (unknown <= 2 || !is_prose(body));
        return if is_mistyped { RowKind::Mistyped } else { RowKind::Text };
    }
    if bytes.contains(&b'#') {
        RowKind::Row
    } else if bytes.contains(&b'W') {
        let is_repeated = |pair: &[u8]| pair[1] == b'W' && (pair[0].is_ascii_digit() || pair[0] == b'W');
        let is_clearly_wall = is_between(b'W') || bytes.windows(2).any(is_repeated);
        match (is_clearly_wall, wall == b'W') {
            (true, true) => RowKind::Row,
            (true, false) | (false, true) => RowKind::Adjoining,
            (false, false) => RowKind::Text,
        }
    } else if !bytes.iter().any(|&byte| is_piece(byte)) {
        if bytes.iter().any(|byte| b"-_".contains(byte)) { RowKind::Floor } else { RowKind::Text }
    } else if is_box_row(body, unquoted.starts_with("  ")) {
        RowKind::Adjoining
    } else if bytes.iter().all(|&byte| is_floor(byte) || b".$*@+".contains(&byte)) {
        RowKind::Unwalled
    } else {
        RowKind::Text
    }
}

/// Whether tiles begin and end with a box on a home. `B` and `*** 12 ***` are more likely titles.
fn is_box_row(body: &str, is_indented: bool) -> bool {
    let tiles = body.trim_matches(|c: char| c.is_ascii_digit() || " \t-_()|".contains(c));
    let has_counts = body.contains(|c: char| c.is_ascii_digit());
    let is_title = (has_counts && body.contains(' ')) || (body.contains('B') && body.len() <= 2 && !is_indented);
    tiles.starts_with(['*', 'B']) && tiles.ends_with(['*', 'B']) && !is_title
}

/// Whether a line holds a word or a drawing made of strokes, as the inside of a banner does.
pub fn is_prose(text: &str) -> bool {
    // Between pieces, or between walls that are letters, capitals are tiles and no word.
    let has_letter_walls = text.chars().next().is_some_and(|wall| wall.is_ascii_uppercase() && text.ends_with(wall));
    let has_tiles = has_letter_walls || text.contains(['@', '$']);
    let is_word = |word: &str| {
        let mut letters = word.chars().map(|c| c.to_ascii_lowercase());
        let Some(first) = letters.next() else { return false };
        let Some(second) = letters.find(|&c| c != first) else { return false };
        let has_third = letters.any(|c| c != first && c != second);
        let has_vowel = word.contains(|c: char| "aeiouy".contains(c.to_ascii_lowercase()));
        !word.is_ascii() || (has_third && has_vowel && (!has_tiles || word.contains(char::is_lowercase)))
    };
    text.contains(['/', '\\']) || text.split(|c: char| !c.is_alphabetic()).any(is_word)
}
