//! A Sokoban collection as text: its boards, each with the title and notes that belong to it.

use super::foreign::check_game;
use super::scan::{self, ScannedBoard};
use super::titles::TitleLayout;
use crate::format::limits::ReadBudget;
use crate::format::problem::Problem;
use crate::format::read::parsed::{ParsedBoard, ParsedFile, ParsedLevel};
use crate::format::text::lines::{Line, Lines, unquote};
use crate::format::text::notes::{NoteKey, NoteSet, clean};

/// `None` if the text holds no Sokoban board.
pub fn read<'a>(text: &'a str, budget: &mut ReadBudget) -> Result<Option<ParsedFile<'a>>, Problem> {
    // All boards are found first, so that a file past the limits is refused before its levels take up memory.
    let (boards, gaps) = scan::boards(text, budget)?;
    if boards.is_empty() {
        return Ok(None);
    }
    let is_alone = boards.len() == 1;
    let layout = TitleLayout::of(gaps);
    let all = Lines::new(text);
    let mut header = NoteSet::default();
    header.free_text.title_lines[0] = layout.title_line(0);
    read_notes(&mut header, &all, layout.header(), NoteSet::read_above);
    let named = header.other.iter().find(|(key, _)| key.eq_ignore_ascii_case("collection"));
    let title = header.text(NoteKey::Title).or_else(|| named.map(|(_, title)| title.clone()));
    let author = header.text(NoteKey::Author);
    let remarks = std::mem::take(&mut header.free_text.remarks);

    let level = move |(index, board): (usize, ScannedBoard)| {
        let mut notes = NoteSet::default();
        notes.free_text.title_lines = [layout.title_line(index), layout.title_line(index + 1)];
        read_notes(&mut notes, &all, layout.notes_above(index), NoteSet::read_above);
        read_notes(&mut notes, &all, layout.notes_below(index), NoteSet::read);
        if is_alone {
            let closing_number = notes.closing_number.take();
            // The header's free text stays the collection's. Only its notes and stored games count for the level.
            let mut own_text = std::mem::take(&mut notes.free_text);
            read_notes(&mut notes, &all, layout.header(), NoteSet::read_above);
            own_text.blocks.append(&mut notes.free_text.blocks);
            notes.free_text = own_text;
            notes.closing_number = closing_number;
        } else {
            notes.inherit(&header);
            // In a collection a count describes a solution, and a bare number is a title.
            notes.closing_number = None;
            if notes.get(NoteKey::History).is_none() {
                notes.remove(NoteKey::Moves);
            }
        }
        let counts_moves = |line: usize| notes.closing_number.as_ref().is_some_and(|number| number.line == line);
        let plain_title = || layout.title(index).filter(|&(_, line)| !counts_moves(line)).map(|(text, _)| clean(text));
        let title = notes.text(NoteKey::Title).or_else(plain_title).filter(|title| !title.is_empty());
        ParsedLevel {
            board: check_game(board.drawing, &notes).map(ParsedBoard::Push),
            earlier_reading: board.earlier_reading,
            title,
            notes,
            warnings: board.warnings,
        }
    };
    let levels = Box::new(boards.into_iter().enumerate().map(level));
    Ok(Some(ParsedFile::Collection { title, author, remarks, levels }))
}

fn read_notes<'a>(
    notes: &mut NoteSet,
    all: &Lines<'a>,
    lines: impl Iterator<Item = Line<'a>>,
    read: fn(&mut NoteSet, &str, usize),
) {
    let mut last: Option<Line> = None;
    for line in lines {
        if let Some(above) = last.replace(line).filter(|above| above.number + 1 < line.number) {
            notes.free_text.add_comment(all.hidden_between(above, line));
        }
        read(notes, unquote(line.text).1, line.number);
    }
    // No move list wraps across a board.
    notes.read("", 0);
}
