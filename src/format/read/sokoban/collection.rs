//! A Sokoban collection as text: its boards, each with the title and notes that belong to it.

use super::foreign::check_game;
use super::scan::{self, ScannedBoard};
use super::titles::TitleLayout;
use crate::format::limits::ReadBudget;
use crate::format::problem::Problem;
use crate::format::read::parsed::{ParsedBoard, ParsedFile, ParsedLevel};
use crate::format::text::blocks::BlockPlace;
use crate::format::text::lines::{Line, Lines};
use crate::format::text::note_set::NoteSet;
use crate::format::text::notes::{NoteKey, clean, collection_name};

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
    read_notes(&mut header, &all, layout.header(), BlockPlace::Header);
    let lines = (1..).zip(layout.header().remaining().split_inclusive('\n'));
    let header_text: String =
        lines.filter(|&(number, _)| Some(number) != layout.title_line(0)).map(|(_, line)| line).collect();
    let title = collection_name(&header_text).map(clean).filter(|title| !title.is_empty());
    let author = header.text(NoteKey::Author);

    let level = move |(index, board): (usize, ScannedBoard)| {
        let mut notes = NoteSet::default();
        notes.free_text.title_lines = [layout.title_line(index), layout.title_line(index + 1)];
        notes.free_text.kept.rows = board.rows;
        if index == 0 {
            // Moves above the first board are its solution, if they win it.
            notes.free_text.kept.blocks = std::mem::take(&mut header.free_text.kept.blocks);
            notes.free_text.stray_moves = header.free_text.stray_moves;
        }
        read_notes(&mut notes, &all, layout.notes_above(index), BlockPlace::Above);
        read_notes(&mut notes, &all, layout.notes_below(index), BlockPlace::Below);
        if is_alone {
            notes.inherit_all(&header);
            notes.header_notes = std::mem::take(&mut header.free_text.kept.notes);
        } else {
            notes.inherit(&header);
            // In a collection a bare number is a title.
            notes.closing_number = None;
        }
        // Under a Sokoban board a count describes a solution, unless the file is a save of ours.
        if notes.get(NoteKey::History).is_none() && !(is_alone && notes.get(NoteKey::SaveVersion).is_some()) {
            notes.remove(NoteKey::Moves);
        }
        let counts_moves = |line: usize| notes.closing_number.as_ref().is_some_and(|number| number.line == line);
        let plain_title = layout.title(index).filter(|title| !counts_moves(title.line));
        if let Some(title) = layout.title(index) {
            notes.free_text.set_title_line(title.stood);
        }
        let title = notes.text(NoteKey::Title).or(plain_title.map(|title| clean(title.text)));
        let title = title.filter(|title| !title.is_empty());
        ParsedLevel {
            board: check_game(board.drawing, &notes).map(ParsedBoard::Push),
            earlier_reading: board.earlier_reading,
            title,
            notes,
            warnings: board.warnings,
        }
    };
    let levels = Box::new(boards.into_iter().enumerate().map(level));
    Ok(Some(ParsedFile::Collection { title, author, header: header_text, levels }))
}

fn read_notes<'a>(notes: &mut NoteSet, all: &Lines<'a>, lines: impl Iterator<Item = Line<'a>>, place: BlockPlace) {
    notes.free_text.place = place;
    for line in lines {
        notes.keep_comment_above(line, all);
        notes.read(line.text, line.number);
    }
    notes.pass_board();
}
