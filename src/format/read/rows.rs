//! Finding the rows of a room or a Warp map among titles, notes and comments.

use std::collections::VecDeque;

use super::detect::{
    FAR_BELOW, SingleFormat, TileCount, alphabet, beginning, has_word, is_note, is_remark, is_row_of_cells, is_ruler,
};
use crate::format::limits::board_too_large;
use crate::format::problem::{Cause, Problem, ReadWarnings, quoted};
use crate::format::text::lines::{Line, Lines, is_comment};
use crate::format::text::spreadsheet::{CsvCell, SEPARATORS, cells, declared_separator, separator_in};
use crate::level::MAX_SIDE;

/// A Warp save has two grids, and a spreadsheet may have an empty row after each row.
const MOST_ROWS: usize = 4 * MAX_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LineKind {
    Row,
    /// Tiles, but perhaps a word or a ruler. The rows next to it decide.
    Doubtful,
    /// White space or empty cells: a row of floor, a margin, or nothing.
    Blank,
    /// Never a row: an empty line, a note or a comment.
    Skipped,
    /// Not a row. Between two rows it is taken as one, so that its unknown tiles are reported.
    Text,
}

pub struct BoardRows<'a> {
    pub rows: Vec<Line<'a>>,
    pub separator: Option<char>,
    /// What stands above the first row.
    pub above: Lines<'a>,
    kind: SingleFormat,
}

/// The warning for a line that could have been a row.
pub fn taken_as_text(line: &str) -> Cause {
    Cause::TakenAsText { text: quoted(line.trim()) }
}

impl<'a> BoardRows<'a> {
    /// `None` if no line is a row.
    pub fn find(
        lines: &Lines<'a>,
        kind: SingleFormat,
        separator: Option<char>,
        warnings: &mut ReadWarnings,
    ) -> Result<Option<BoardRows<'a>>, Problem> {
        let mut board = BoardRows { rows: Vec::new(), separator, above: lines.clone(), kind };
        let Some((first, last)) = board.certain_rows(lines)? else { return Ok(None) };
        let matters = |line: &Line| match board.line_kind(line.text) {
            LineKind::Skipped => false,
            LineKind::Blank => board.is_room(),
            _ => true,
        };

        let mut before: VecDeque<Line> = VecDeque::new();
        for line in lines.above(first).filter(|line| !line.text.is_empty()) {
            before.truncate(MAX_SIDE);
            before.push_front(line);
        }
        let mut rows = board.adjoining(first, before.into_iter(), true, warnings);
        rows.reverse();
        let certain_rows = lines.starting_at(first).take_while(|line| line.number <= last.number).filter(matters);
        rows.extend(certain_rows.take(2 * MOST_ROWS));
        if let Some(cut) = rows.last().filter(|line| line.number != last.number) {
            return Err(board_too_large(cut.number));
        }
        rows.extend(board.adjoining(last, lines.below(last).filter(|line| !line.text.is_empty()), false, warnings));

        board.above = lines.above(rows[0]);
        board.rows = rows;
        Ok(Some(board))
    }

    /// The first and last line that are surely rows. A very small board has none, so its lines of only tiles serve.
    fn certain_rows(&self, lines: &Lines<'a>) -> Result<Option<(Line<'a>, Line<'a>)>, Problem> {
        let (mut sure, mut likely) = (None, None);
        let (mut count, mut last_row) = (0, 0);
        for (index, line) in lines.clone().filter(|line| !line.text.is_empty()).enumerate() {
            if count > 0 && index - last_row > FAR_BELOW {
                break;
            }
            let span = match self.line_kind(line.text) {
                LineKind::Row => &mut sure,
                LineKind::Doubtful if !has_word(line.text) && !is_ruler(line.text) => &mut likely,
                _ => continue,
            };
            span.get_or_insert((line, line)).1 = line;
            count += 1;
            last_row = index;
            if count > MOST_ROWS {
                return Err(board_too_large(line.number));
            }
        }
        Ok(sure.or(likely))
    }

    fn is_room(&self) -> bool {
        match self.kind {
            SingleFormat::Room => true,
            SingleFormat::Warp | SingleFormat::Maze => false,
        }
    }

    fn has_cells(&self) -> bool {
        self.is_room() && self.separator.is_some()
    }

    /// The characters that stand for tiles. A Warp map needs no separators, so there they mean nothing.
    pub fn tile_chars(&self, text: &'a str) -> impl Iterator<Item = char> {
        let is_separator = |c: char| SEPARATORS.contains(&c) || c == '"' || Some(c) == self.separator;
        text.chars().filter(move |&c| !(c.is_whitespace() || (!self.is_room() && is_separator(c))))
    }

    pub fn has_tiles(&self, text: &'a str) -> bool {
        self.line_kind(text) != LineKind::Blank
    }

    fn count_tiles(&self, text: &'a str) -> TileCount {
        TileCount::of_chars(self.tile_chars(beginning(text)), alphabet(self.kind))
    }

    fn line_kind(&self, text: &'a str) -> LineKind {
        let is_remark = is_remark(text) || (is_comment(text) && self.separator != Some(';'));
        if text.is_empty() || is_remark || is_note(text) || declared_separator(text).is_some() {
            return LineKind::Skipped;
        }
        if self.tile_chars(text).next().is_none() {
            return LineKind::Blank;
        }
        if let Some(separator) = self.separator.and_then(|usual| separator_in(text, usual)) {
            if cells(text, separator).all(|cell| cell == CsvCell::Empty) {
                return LineKind::Blank;
            } else if is_row_of_cells(beginning(text), separator, alphabet(self.kind), self.has_cells()) {
                return LineKind::Row;
            }
        }
        match self.count_tiles(text) {
            count if count.is_surely_row() && !self.has_cells() && !is_ruler(text) => LineKind::Row,
            count if count.could_be_row() => LineKind::Doubtful,
            _ => LineKind::Text,
        }
    }

    /// The rows that go on from `edge`, nearest first.
    fn adjoining(
        &self,
        mut edge: Line<'a>,
        outward: impl Iterator<Item = Line<'a>>,
        is_above: bool,
        warnings: &mut ReadWarnings,
    ) -> Vec<Line<'a>> {
        let extends = |edge: &'a str, text: &'a str| match self.kind {
            SingleFormat::Warp => self.extends_map(edge, text, is_above),
            SingleFormat::Room | SingleFormat::Maze => self.extends_room(edge, text),
        };
        let mut rows = Vec::new();
        for line in outward.take(MOST_ROWS) {
            match self.line_kind(line.text) {
                LineKind::Blank if self.is_room() => rows.push(line),
                LineKind::Blank => {}
                LineKind::Doubtful if extends(edge.text, line.text) => {
                    rows.push(line);
                    edge = line;
                }
                LineKind::Doubtful
                    if self.count_tiles(line.text).unknown == 0 && !has_word(line.text) && !is_ruler(line.text) =>
                {
                    warnings.add_at(line.number, taken_as_text(line.text));
                    break;
                }
                _ => break,
            }
        }
        rows
    }

    /// Whether a doubtful line is one more row of a map or its trail, beyond `edge`.
    fn extends_map(&self, edge: &'a str, text: &'a str, is_above: bool) -> bool {
        let is_spaced = |text: &str| text.trim().contains([' ', ',', ';', '\t']);
        let is_all_tiles = self.count_tiles(text).unknown == 0;
        let same_width = self.tile_chars(text).count() == self.tile_chars(edge).count();
        let same_spacing = is_spaced(text) == is_spaced(edge);
        let is_trail = text.contains(['o', 'O']);
        if is_all_tiles && same_width {
            (is_trail && !is_above) || !has_word(text)
        } else {
            same_spacing && !has_word(text) && (same_width || (is_all_tiles && !is_trail))
        }
    }

    /// Whether a doubtful line is one more row of a printed room, beyond `edge`.
    fn extends_room(&self, edge: &'a str, text: &'a str) -> bool {
        let has_capital = |text: &str| text.contains(char::is_uppercase);
        let is_lower_case = text.contains(|c: char| c.is_lowercase() && c != 'o') && !has_capital(text);
        if self.has_cells() || has_word(text) || (is_lower_case && has_capital(edge)) {
            return false;
        }
        let is_wall = |text: &'a str| self.tile_chars(text).all(|c| c.eq_ignore_ascii_case(&'x'));
        let same_width = text.trim_end().chars().count() == edge.trim_end().chars().count();
        if is_wall(edge) {
            is_wall(text) || (same_width && !is_ruler(text))
        } else {
            same_width || self.count_tiles(text).unknown == 0
        }
    }
}
