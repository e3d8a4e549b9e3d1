//! Solutions that name squares: `2-2r2,1-3d1` walks to column 2 of row 2, goes right twice, and so on.

use super::moves;
use crate::grid::Pos;

/// The square to walk to, if one is named, and the moves that follow, each with its count behind it.
pub type Leg<'a> = (Option<Pos>, &'a str);

/// Whether a line could be part of such a solution.
pub fn could_continue(text: &str) -> bool {
    text.split([',', '-']).all(moves::could_continue)
}

pub fn names_squares(text: &str) -> bool {
    let has = |is_wanted: fn(&[u8]) -> bool| text.as_bytes().windows(3).any(is_wanted);
    has(|three| matches!(three, [b'0'..=b'9', b'-', b'0'..=b'9']))
        && has(|three| three[1].is_ascii_alphabetic() && (three[2].is_ascii_digit() || three[2] == b','))
        && could_continue(text)
}

/// `None` for a leg whose square is not two numbers. The text has no white space.
pub fn legs(text: &str) -> impl Iterator<Item = Option<Leg<'_>>> {
    text.split(',').map(|leg| {
        let Some((column, rest)) = leg.split_once('-') else { return Some((None, leg)) };
        let (row, moves) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        Some((Some(Pos { row: row.parse().ok()?, col: column.parse().ok()? }), moves))
    })
}
