//! Finding the boards in a text.

use super::builder::{BoardBuilder, is_allowed, is_floor, is_piece};
use crate::format::drawing::Drawing;
use crate::format::limits::ReadBudget;
use crate::format::problem::{Problem, Warnings};
use crate::format::text::lines::{Line, Lines, unquote};
use crate::format::text::run_length;

pub struct ScannedBoard {
    pub drawing: Result<Drawing, Problem>,
    pub warnings: Warnings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RowKind {
    Row,
    /// An empty row, where it stands between two rows.
    Floor,
    /// A row but for a character or two. Between two rows it is a fault of their board.
    Mistyped,
    /// Tiles with no wall among them, which is no row.
    Unwalled,
    Text,
}

fn row_kind(text: &str) -> RowKind {
    let bytes = unquote(text).1.trim_ascii().as_bytes();
    let unknown = bytes.iter().filter(|&&byte| !is_allowed(byte) && !is_utf8_tail(byte)).take(3).count();
    if unknown > 0 || !run_length::is_well_formed(bytes) {
        let is_walled = unknown <= 2 && bytes.len() > 2 && bytes.starts_with(b"#") && bytes.ends_with(b"#");
        return if is_walled { RowKind::Mistyped } else { RowKind::Text };
    }
    if bytes.contains(&b'#') {
        RowKind::Row
    } else if !bytes.iter().any(|&byte| is_piece(byte)) {
        if bytes.iter().any(|byte| b"-_".contains(byte)) { RowKind::Floor } else { RowKind::Text }
    } else if bytes.iter().all(|&byte| is_floor(byte) || b".$*@+".contains(&byte)) {
        RowKind::Unwalled
    } else {
        RowKind::Text
    }
}

fn is_utf8_tail(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

/// Rows that follow one another, which may be a board or just a ruler.
struct RowRun<'a> {
    first: Line<'a>,
    last: Line<'a>,
    has_piece: bool,
    /// The line just below, if it looks like a row though it is none.
    miss_below: Option<usize>,
}

impl<'a> RowRun<'a> {
    /// Takes the rows that follow `first` from `lines`.
    fn starting_at(first: Line<'a>, lines: &mut Lines<'a>) -> RowRun<'a> {
        let holds_piece = |line: Line| line.text.bytes().any(is_piece);
        let depth = |line: Line| unquote(line.text).0.bytes().filter(|&byte| byte == b'>').count();
        let mut run = RowRun { first, last: first, has_piece: holds_piece(first), miss_below: None };
        let mut piece_pending = false;
        let mut miss: Option<usize> = None;
        // No line that is passed over here can begin another run, so none is looked at twice.
        let first_depth = depth(first);
        while let Some(line) = lines.clone().next().filter(|&line| depth(line) == first_depth) {
            let kind = row_kind(line.text);
            if matches!(kind, RowKind::Mistyped | RowKind::Unwalled) && line.number == run.last.number + 1 {
                miss = Some(line.number);
            }
            if matches!(kind, RowKind::Text | RowKind::Unwalled) {
                break;
            }
            piece_pending |= holds_piece(line);
            if kind == RowKind::Row {
                (run.last, miss) = (line, None);
                run.has_piece |= piece_pending;
            }
            *lines = lines.below(line);
        }
        run.miss_below = miss;
        run
    }

    fn unpack_into(&self, all: &Lines, builder: &mut BoardBuilder) {
        let rows = || all.starting_at(self.first).take(self.last.number - self.first.number + 1);
        let is_quoted = !unquote(self.first.text).0.is_empty();
        // The space after a mail's `>` is part of the prefix only if every row has it.
        let skip = usize::from(is_quoted && rows().all(|line| unquote(line.text).1.starts_with(' ')));
        builder.clear();
        for line in rows() {
            builder.add(&unquote(line.text).1[skip..], line.number);
            if builder.has_fault() {
                break;
            }
        }
    }

    fn could_be_board(&self) -> bool {
        self.has_piece && (self.last.number > self.first.number || self.first.text.contains('|'))
    }
}

/// The boards, and the text around them: one gap more than there are boards.
pub fn boards<'a>(text: &'a str, budget: &mut ReadBudget) -> Result<(Vec<ScannedBoard>, Vec<Lines<'a>>), Problem> {
    let (mut boards, mut gaps) = (Vec::new(), Vec::new());
    if !text.contains('#') {
        return Ok((boards, gaps));
    }
    let all = Lines::new(text);
    let (mut lines, mut gap) = (all.clone(), all.clone());
    let mut builder = BoardBuilder::default();
    let mut miss: Option<usize> = None;
    while let Some(line) = lines.next() {
        let kind = row_kind(line.text);
        let is_miss = matches!(kind, RowKind::Mistyped | RowKind::Unwalled);
        let miss_above = std::mem::replace(&mut miss, is_miss.then_some(line.number));
        if kind != RowKind::Row {
            continue;
        }
        let run = RowRun::starting_at(line, &mut lines);
        if !run.could_be_board() {
            continue;
        }
        run.unpack_into(&all, &mut builder);
        let drawing = builder.drawing(line.number);
        budget.add_tiles(builder.cost(&drawing))?;
        if builder.is_board() {
            budget.add_level()?;
            let warnings = Warnings(miss_above.into_iter().chain(run.miss_below).map(near_miss).collect());
            boards.push(ScannedBoard { drawing, warnings });
            gaps.push(std::mem::replace(&mut gap, all.below(run.last)).above(run.first));
        }
    }
    gaps.push(gap);
    Ok((boards, gaps))
}

fn near_miss(line: usize) -> String {
    Problem::at(line, "this was not taken as a row of the board; a row has a # and nothing but tiles").to_string()
}
