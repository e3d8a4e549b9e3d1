//! Places and routes, and joining phrases into sentences.

use crate::grid::{Dir, Pos};
use crate::wording::{in_a_row, paragraph, say, sentence};

/// Nobody can keep more turns than this in mind.
const MOST_LEGS: usize = 8;
/// These may follow the end of a sentence.
const CLOSING_MARKS: [char; 9] = ['”', '“', '\u{22}', '»', '」', ')', '）', '\u{a0}', '\u{202f}'];

/// Each phrase as a sentence of its own. Those that have an end already keep it, and empty ones are left out.
pub fn sentences(phrases: impl IntoIterator<Item = String>) -> String {
    let close = |words: String| match words
        .trim_end_matches(CLOSING_MARKS)
        .ends_with(['.', '!', '?', '…', ':', '。', '！', '？'])
    {
        true => words,
        false => sentence(&words),
    };
    paragraph(phrases.into_iter().filter(|words| !words.is_empty()).map(close))
}

/// "wall: above, left".
pub fn pair(first: &str, second: &str) -> String {
    say!("reader-pair", first, second)
}

/// One pair for each heading, in the order in which they first come, with all that falls under it.
pub fn grouped(entries: impl IntoIterator<Item = (String, String)>) -> Vec<String> {
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for (heading, entry) in entries {
        match groups.iter_mut().find(|(known, _)| *known == heading) {
            Some((_, entries)) if entries.contains(&entry) => {}
            Some((_, entries)) => entries.push(entry),
            None => groups.push((heading, vec![entry])),
        }
    }
    groups.into_iter().map(|(heading, entries)| pair(&heading, &in_a_row(entries))).collect()
}

pub fn way(dir: Dir) -> String {
    say!("reader-way", dir)
}

pub fn side(dir: Dir) -> String {
    say!("reader-side", dir)
}

fn tiles_away(dir: Dir, count: usize) -> String {
    say!("reader-tiles-away", dir, count)
}

/// "2 right 1 up".
pub fn offset(from: Pos, to: Pos) -> String {
    let along = |from: u16, to: u16, less: Dir| {
        (from != to).then(|| tiles_away(if to < from { less } else { less.opposite() }, from.abs_diff(to).into()))
    };
    match (along(from.col, to.col, Dir::Left), along(from.row, to.row, Dir::Up)) {
        (Some(across), Some(along)) => say!("reader-offset", across, along),
        (Some(only), None) | (None, Some(only)) => only,
        (None, None) => say!("reader-here"),
    }
}

/// "2 right, 1 up, 3 right".
pub fn route(dirs: &[Dir]) -> String {
    let mut legs = dirs.chunk_by(Dir::eq).map(|leg| tiles_away(leg[0], leg.len()));
    let first: Vec<String> = legs.by_ref().take(MOST_LEGS).collect();
    in_a_row(first.into_iter().chain(legs.next().map(|_| say!("reader-and-so-on"))))
}

/// "box, floor 3 times, wall".
pub fn line(tiles: &[String]) -> String {
    in_a_row(tiles.chunk_by(String::eq).map(|run| match run {
        [tile] => tile.clone(),
        _ => say!("reader-times", tile = run[0], count = run.len()),
    }))
}
