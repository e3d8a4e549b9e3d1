//! Sokoban collections, as text and as XML.

mod canvas;
mod scan;
mod titles;
mod xml;

use titles::Layout;
pub use xml::{is_xml, read as read_xml};

use super::drawing::Drawing;
use super::entry::{Drawn, Entry};
use super::limits::Budget;
use super::lines::{Line, unquote};
use super::notes::{Field, Fields, Key, clean};
use super::{Broken, Collection, Loaded, Problem};

/// Every level gets a copy of what it inherits, so that is kept short.
const LONGEST_INHERITED: usize = 200;

/// `None` if the text holds no Sokoban board.
pub fn read(text: &str, name: &str, budget: &mut Budget) -> Result<Option<Collection>, Problem> {
    // All boards are found first, so that a file past the limits is refused before its levels take up memory.
    let (boards, gaps) = scan::boards(text, budget)?;
    if boards.is_empty() {
        return Ok(None);
    }
    let is_alone = boards.len() == 1;
    let layout = Layout::of(&gaps);
    let mut header = Fields::default();
    read_notes(&mut header, layout.header(), Fields::read_above);

    let mut entries = Vec::with_capacity(boards.len());
    for (index, board) in boards.into_iter().enumerate() {
        let mut fields = Fields::default();
        read_notes(&mut fields, layout.notes_above(index), Fields::read_above);
        read_notes(&mut fields, layout.notes_below(index), Fields::read);
        if is_alone {
            let closing_number = fields.closing_number.take();
            read_notes(&mut fields, layout.header(), Fields::read_above);
            fields.closing_number = closing_number;
        } else {
            inherit(&mut fields, &header);
            // In a collection a count describes a solution, and a bare number is a title.
            fields.closing_number = None;
            if fields.get(Key::History).is_none() {
                fields.remove(Key::Moves);
            }
        }
        let counts_moves = |line: usize| fields.closing_number.as_ref().is_some_and(|number| number.line == line);
        let plain_title = || layout.title(index).filter(|&(_, line)| !counts_moves(line)).map(|(text, _)| clean(text));
        let title = fields.text(Key::Title).or_else(plain_title);
        entries.push(load(board.drawing, title, index, Entry { fields, warnings: board.warnings, budget }));
    }
    let named = header.other.iter().find(|(key, _)| key.eq_ignore_ascii_case("collection"));
    let title = header.text(Key::Title).or_else(|| named.map(|(_, title)| title.clone()));
    let title = title.unwrap_or_else(|| name.to_owned());
    Ok(Some(Collection { title, author: header.text(Key::Author), entries, warnings: Vec::new() }))
}

fn read_notes<'a>(fields: &mut Fields, lines: impl Iterator<Item = Line<'a>>, read: fn(&mut Fields, &str, usize)) {
    for line in lines {
        read(fields, unquote(line.text).1, line.number);
    }
    // No move list wraps across a board.
    fields.read("", 0);
}

fn inherit(fields: &mut Fields, header: &Fields) {
    for key in [Key::Author, Key::Rules] {
        if let Some(Field { value, line }) = header.get(key) {
            fields.set_default(key, Field { value: value.chars().take(LONGEST_INHERITED).collect(), line: *line });
        }
    }
}

fn load(
    drawing: Result<Drawing, Problem>,
    title: Option<String>,
    index: usize,
    entry: Entry,
) -> Result<Loaded, Broken> {
    let title = title.filter(|title| !title.is_empty()).unwrap_or_else(|| (index + 1).to_string());
    drawing
        .and_then(|drawing| entry.load(Drawn::Push(drawing), title.clone()))
        .map_err(|problem| Broken { title, problem })
}
