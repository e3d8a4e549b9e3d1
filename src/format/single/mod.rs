//! The formats with one level a file: rooms, Warp maps and mazes.

mod cells;
mod maze;
mod room;
mod sheet;
mod survey;
mod warp;

pub use maze::sides_in;
use sheet::Sheet;
use survey::{Kind, Survey};

use super::entry::{Drawn, Entry};
use super::limits::Budget;
use super::lines::{Line, Lines};
use super::notes::{Fields, Key, clean, title_in};
use super::{Loaded, Problem};

/// A board, and where it stands in its file.
struct Found {
    drawn: Drawn,
    /// The numbers of the lines that it takes up, in order.
    lines: Vec<usize>,
    /// What a spreadsheet has put between and after the cells, in the notes too.
    separator: Option<char>,
}

/// `None` if the text holds nothing like a board.
pub fn read(text: &str, name: &str, budget: &mut Budget) -> Result<Option<Loaded>, Problem> {
    let Some(survey) = Survey::of(text) else { return Ok(None) };
    let mut entry = Entry { fields: Fields::default(), warnings: Vec::new(), budget };
    let unquoted = survey.without_mail_quotes(text, &mut entry.warnings);
    let lines = Lines::new(unquoted.as_deref().unwrap_or(text));
    let found = match survey.kind {
        Kind::Maze => Some(maze::read(&lines, &mut entry)?),
        Kind::Room | Kind::Warp => match Sheet::find(&lines, survey.kind, survey.separator, &mut entry)? {
            Some(sheet) if survey.kind == Kind::Room => Some(room::read(&sheet, &mut entry)?),
            Some(sheet) => Some(warp::read(&sheet, &mut entry)?),
            None => None,
        },
    };
    let Some(found) = found else { return Ok(None) };
    let plain_title = read_notes(lines, &found, &mut entry.fields);
    let title = entry.fields.text(Key::Title).or(plain_title).unwrap_or_else(|| name.to_owned());
    let loaded = entry.load(found.drawn, title)?;
    let (width, height) = loaded.level.board.size();
    budget.add_tiles(width * height)?;
    budget.add_level()?;
    Ok(Some(loaded))
}

/// Reads every line that is not the board's, and returns the first plain text above it.
fn read_notes(lines: Lines, found: &Found, fields: &mut Fields) -> Option<String> {
    let mut title: Option<String> = None;
    for Line { text, number, .. } in lines {
        if found.lines.binary_search(&number).is_ok() || cells::declared_separator(text).is_some() {
            fields.read("", number);
            continue;
        }
        let text = cells::as_text(text, found.separator);
        if found.lines.first().is_some_and(|&first| number < first) {
            fields.read_above(&text, number);
            if title.is_none() && !fields.is_wrapping() {
                title = title_in(&text).map(clean).filter(|title| !title.is_empty());
            }
        } else {
            fields.read(&text, number);
        }
    }
    title
}
