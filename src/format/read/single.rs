//! The formats with one level a file: rooms, Warp maps and mazes.

use super::detect::{DetectedFormat, SingleFormat};
use super::parsed::{LocatedBoard, ParsedLevel};
use super::rows::BoardRows;
use super::{maze, room, warp};
use crate::format::problem::{Problem, ReadWarnings};
use crate::format::text::blocks::BlockPlace;
use crate::format::text::lines::{Line, Lines};
use crate::format::text::note_set::NoteSet;
use crate::format::text::notes::{NoteKey, clean, title_in};
use crate::format::text::spreadsheet;

/// `None` if the text holds nothing like a board.
pub fn read(text: &str) -> Result<Option<ParsedLevel>, Problem> {
    let Some(detected) = DetectedFormat::of(text) else { return Ok(None) };
    let mut warnings = ReadWarnings::default();
    let unquoted = detected.without_mail_quotes(text, &mut warnings);
    let lines = Lines::new(unquoted.as_deref().unwrap_or(text));
    let mut find_rows = || BoardRows::find(&lines, detected.kind, detected.separator, &mut warnings);
    let found = match detected.kind {
        SingleFormat::Room => find_rows()?.map(|rows| room::read(&rows, &mut warnings)),
        SingleFormat::Warp => find_rows()?.map(|rows| warp::read(&rows, &mut warnings)),
        SingleFormat::Maze => Some(maze::read(&lines, &mut warnings)),
    };
    let Some(found) = found.transpose()? else { return Ok(None) };
    let mut notes = NoteSet::default();
    let plain_title = read_notes(lines, &found, &mut notes);
    let title = notes.text(NoteKey::Title).or(plain_title);
    Ok(Some(ParsedLevel { board: Ok(found.board), earlier_reading: None, title, notes, warnings }))
}

/// Reads every line that is not the board's, and returns the first plain text above it.
fn read_notes(lines: Lines, found: &LocatedBoard, notes: &mut NoteSet) -> Option<String> {
    let mut title: Option<String> = None;
    for line @ Line { text, number, .. } in lines.clone() {
        if found.lines.binary_search(&number).is_ok() || spreadsheet::declared_separator(text).is_some() {
            notes.pass_board();
            continue;
        }
        let text = spreadsheet::as_text(text, found.separator);
        let is_above = found.lines.first().is_some_and(|&first| number < first);
        if is_above && title.is_none() && !notes.is_wrapped(&text) {
            title = title_in(&text).map(clean).filter(|title| !title.is_empty());
            if title.is_some() {
                notes.free_text.set_title_line(&text);
                notes.free_text.title_lines[0] = Some(number);
            }
        }
        notes.free_text.place = if is_above { BlockPlace::Above } else { BlockPlace::Below };
        notes.keep_comment_above(line, &lines);
        notes.read(&text, number);
    }
    title
}
