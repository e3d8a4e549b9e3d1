//! Numbers in notes and saves.

use crate::grid::Pos;

/// Exactly `N` numbers, apart by white space or a spreadsheet's separators.
pub fn numbers<const N: usize>(text: &str) -> Option<[usize; N]> {
    let words = text.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty());
    words.take(N + 1).map(|word| word.parse().ok()).collect::<Option<Vec<usize>>>()?.try_into().ok()
}

/// `row col`. Numbers too large for any board give a position that no board contains.
pub fn position(text: &str) -> Option<Pos> {
    let [row, col] = numbers(text)?.map(|number| number.min(u16::MAX.into()));
    Some(Pos::new(row, col))
}
