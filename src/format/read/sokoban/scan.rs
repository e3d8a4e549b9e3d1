//! Finding the boards in a text.

use super::builder::BoardBuilder;
use super::foreign::{self, ForeignBoard};
use super::row::{RowKind, row_kind};
use super::run::{RowRun, unquoted};
use crate::format::drawing::DrawnRoom;
use crate::format::limits::ReadBudget;
use crate::format::problem::{Cause, Problem, ReadWarnings};
use crate::format::text::lines::{Line, Lines};
use crate::level::MAX_SIDE;

pub struct ScannedBoard {
    pub drawing: Result<DrawnRoom, Problem>,
    /// See `Loaded::earlier_reading`.
    pub earlier_reading: Option<Box<DrawnRoom>>,
    pub warnings: ReadWarnings,
    /// See `LevelText::rows`.
    pub rows: String,
}

/// The boards, and the text around them: one gap more than there are boards.
pub fn boards<'a>(text: &'a str, budget: &mut ReadBudget) -> Result<(Vec<ScannedBoard>, Vec<Lines<'a>>), Problem> {
    if !text.contains('#') && !text.contains('W') {
        return Ok((Vec::new(), Vec::new()));
    }
    let mut scanner = BoardScanner::new(text);
    let mut boards = Vec::new();
    let mut gaps = Vec::new();
    let mut gap = scanner.all.clone();
    while let Some((board, [first, last])) = scanner.next_board(budget)? {
        budget.add_level()?;
        boards.push(board);
        gaps.push(std::mem::replace(&mut gap, scanner.all.below(last)).above(first));
    }
    gaps.push(gap);
    if !scanner.has_sokoban_walls {
        // Boards with other walls count only in a Sokoban collection. Alone, they may be a room.
        boards.clear();
    }
    Ok((boards, gaps))
}

/// A board with its first and last line.
type BoardAndLines<'a> = (ScannedBoard, [Line<'a>; 2]);

struct BoardScanner<'a> {
    all: Lines<'a>,
    rest: Lines<'a>,
    builder: BoardBuilder,
    /// The last line that each search for a foreign board has looked at, so that none reads a line twice.
    searched_for_numbers: usize,
    searched_for_walls: usize,
    has_sokoban_walls: bool,
}

impl<'a> BoardScanner<'a> {
    fn new(text: &'a str) -> BoardScanner<'a> {
        BoardScanner {
            all: Lines::new(text),
            rest: Lines::new(text),
            builder: BoardBuilder::default(),
            searched_for_numbers: 0,
            searched_for_walls: 0,
            has_sokoban_walls: false,
        }
    }

    fn next_board(&mut self, budget: &mut ReadBudget) -> Result<Option<BoardAndLines<'a>>, Problem> {
        // The lines just passed that may be rows of a board below them.
        let mut above: Vec<Line> = Vec::new();
        while let Some(line) = self.rest.next() {
            let kind = row_kind(line.text, b'W');
            if let Some(ForeignBoard { last, problem }) = self.foreign_board(line, kind) {
                self.rest = self.rest.below(last);
                let (rows, warnings) = (self.rows(line, last), ReadWarnings::default());
                let board = ScannedBoard { drawing: Err(problem), earlier_reading: None, warnings, rows };
                return Ok(Some((board, [line, last])));
            }
            match kind {
                RowKind::Row => {
                    let run = RowRun::around(line, &std::mem::take(&mut above), &mut self.rest);
                    if let Some(board) = self.board_of(&run, budget)? {
                        return Ok(Some((board, [run.first, run.last])));
                    }
                }
                RowKind::Adjoining | RowKind::Mistyped | RowKind::Unwalled if above.len() <= MAX_SIDE => {
                    above.push(line)
                }
                _ => above.clear(),
            }
        }
        Ok(None)
    }

    fn foreign_board(&mut self, line: Line<'a>, kind: RowKind) -> Option<ForeignBoard<'a>> {
        if line.number > self.searched_for_numbers {
            match foreign::numbered_rows(line, &self.rest) {
                Ok(board) => {
                    self.has_sokoban_walls = true;
                    return Some(board);
                }
                Err(searched) => self.searched_for_numbers = searched,
            }
        }
        if kind != RowKind::Text || line.number <= self.searched_for_walls {
            return None;
        }
        foreign::other_walls(line, &self.rest).map_err(|searched| self.searched_for_walls = searched).ok()
    }

    fn board_of(&mut self, run: &RowRun<'a>, budget: &mut ReadBudget) -> Result<Option<ScannedBoard>, Problem> {
        if !run.could_be_board() {
            return Ok(None);
        }
        run.unpack_into(&self.all, &mut self.builder);
        let drawing = self.builder.drawing(run.first.number);
        budget.add_tiles(self.builder.cost(&drawing))?;
        if !self.builder.is_board() {
            return Ok(None);
        }
        self.has_sokoban_walls = true;
        let earlier = drawing.as_ref().ok().and_then(|_| run.earlier_reading(&self.all, &mut self.builder));
        let mut warnings = ReadWarnings::default();
        for line in run.near_misses.into_iter().flatten() {
            warnings.add_at(line, Cause::NotARow);
        }
        let rows = self.rows(run.first, run.last);
        Ok(Some(ScannedBoard { drawing, earlier_reading: earlier.map(Box::new), warnings, rows }))
    }

    fn rows(&self, first: Line<'a>, last: Line<'a>) -> String {
        let lines = self.all.starting_at(first).take_while(|line| line.number <= last.number);
        unquoted(lines).flat_map(|(row, _)| [row.trim_end(), "\n"]).collect()
    }
}
