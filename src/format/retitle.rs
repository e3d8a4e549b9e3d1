//! Giving a level another title, and changing nothing else in its file.

use std::path::Path;

use super::disk;
use super::load::read_text;
use super::text::lines::{Lines, normalise};
use super::text::notes::{NoteKey, NoteLine, clean};
use super::text::{bytes, encoding};

/// The text of a one-level file with a new `Title:` note. `None` where a note cannot do that, as in XML.
pub fn retitled(path: &Path, title: &str) -> Option<String> {
    let text = normalise(encoding::decode(bytes::unpacked(disk::content(path).ok()?).ok()?));
    let title = clean(title);
    let is_title = |line: &str| NoteLine::parse(line).is_some_and(|note| note.key() == Some(NoteKey::Title));
    let note = format!("Title: {title}");
    let in_place_of = |number: usize| -> String {
        (1..).zip(text.lines()).flat_map(|(at, line)| [if at == number { &note } else { line }, "\n"]).collect()
    };
    let only_level = |text: &str| read_text(text, "").ok()?.entries.pop()?.ok().map(|loaded| loaded.level);
    let id = only_level(&text)?.board.id();
    // The first of two such notes may be the collection's, so what reads back decides.
    let replaced = Lines::new(&text).filter(|line| is_title(line.text)).take(2).map(|line| in_place_of(line.number));
    let mut attempts = replaced.chain([format!("{note}\n{text}")]);
    attempts.find(|text| only_level(text).is_some_and(|level| level.notes.title == title && level.board.id() == id))
}
