//! A Sokoban collection as text: its boards, each with the title and notes that belong to it.

use super::foreign::check_game;
use super::scan::{self, ScannedBoard};
use super::titles::TitleLayout;
use crate::format::limits::ReadBudget;
use crate::format::problem::Problem;
use crate::format::read::parsed::{ParsedBoard, ParsedFile, ParsedLevel};
use crate::format::text::lines::{Line, unquote};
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
    let mut header = NoteSet::default();
    read_notes(&mut header, layout.header(), NoteSet::read_above);
    let named = header.other.iter().find(|(key, _)| key.eq_ignore_ascii_case("collection"));
    let title = header.text(NoteKey::Title).or_else(|| named.map(|(_, title)| title.clone()));
    let author = header.text(NoteKey::Author);

    let level = move |(index, board): (usize, ScannedBoard)| {
        let mut notes = NoteSet::default();
        read_notes(&mut notes, layout.notes_above(index), NoteSet::read_above);
        read_notes(&mut notes, layout.notes_below(index), NoteSet::read);
        if is_alone {
            let closing_number = notes.closing_number.take();
            read_notes(&mut notes, layout.header(), NoteSet::read_above);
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
    Ok(Some(ParsedFile::Collection { title, author, levels: Box::new(boards.into_iter().enumerate().map(level)) }))
}

fn read_notes<'a>(notes: &mut NoteSet, lines: impl Iterator<Item = Line<'a>>, read: fn(&mut NoteSet, &str, usize)) {
    for line in lines {
        read(notes, unquote(line.text).1, line.number);
    }
    // No move list wraps across a board.
    notes.read("", 0);
}
