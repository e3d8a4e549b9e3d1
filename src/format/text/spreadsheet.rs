//! Lines as a spreadsheet writes them.

use std::borrow::Cow;

use super::lines::starts_with_ignoring_case;

pub const SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CsvCell<'a> {
    /// A cell with nothing in it. Only such a cell can be part of a margin.
    Empty,
    Space,
    Text(&'a str),
}

pub fn cells(text: &str, separator: char) -> impl Iterator<Item = CsvCell<'_>> {
    text.split(separator).map(|raw| {
        let inner = raw.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(raw);
        match inner.trim() {
            _ if inner.is_empty() => CsvCell::Empty,
            "" => CsvCell::Space,
            text => CsvCell::Text(text),
        }
    })
}

/// The separator of one line, in a file that mostly uses `usual`.
pub fn separator_in(text: &str, usual: char) -> Option<char> {
    let stands_in = |separator: &char| text.trim().contains(*separator) && !text.starts_with(*separator);
    text.contains(usual).then_some(usual).or_else(|| SEPARATORS.into_iter().find(stands_in))
}

/// What a `sep=;` line names.
pub fn declared_separator(text: &str) -> Option<char> {
    let text = text.trim_start_matches('"');
    let mut rest = starts_with_ignoring_case(text, "sep=").then(|| text[4..].chars())?;
    rest.next().filter(|named| !named.is_alphanumeric())
}

/// A title or note without the quotes and empty cells that a spreadsheet has put around it.
pub fn as_text(line: &str, separator: Option<char>) -> Cow<'_, str> {
    let Some(separator) = separator else { return line.into() };
    let mut rest = line.trim_matches(' ');
    if !rest.starts_with([separator, '"']) && !rest.ends_with(separator) {
        return line.into();
    }
    let mut text = String::new();
    while !rest.is_empty() {
        let (cell, after) = quoted_cell(rest, separator).unwrap_or_else(|| {
            let (cell, after) = rest.split_once(separator).unwrap_or((rest, ""));
            (cell.into(), after)
        });
        if !cell.trim().is_empty() {
            if !text.is_empty() {
                text.push(if text.ends_with(':') { ' ' } else { separator });
            }
            text.push_str(&cell);
        }
        rest = after;
    }
    text.into()
}

/// The first cell and what follows its separator, if that cell is in quotes.
fn quoted_cell(text: &str, separator: char) -> Option<(Cow<'_, str>, &str)> {
    let inner = text.strip_prefix('"')?;
    let mut end = inner.find('"')?;
    while inner[end..].starts_with("\"\"") {
        end += 2 + inner[end + 2..].find('"')?;
    }
    let after = &inner[end + 1..];
    let after = if after.is_empty() { after } else { after.strip_prefix(separator)? };
    Some((inner[..end].replace("\"\"", "\"").into(), after))
}
