//! Consecutive rows of Sokoban text, which may be a board or just a ruler.

use super::builder::BoardBuilder;
use super::foreign::FEWEST_SYMBOLS;
use super::row::{RowKind, is_allowed, is_piece, is_player, is_prose, row_kind, wall_of};
use crate::format::drawing::DrawnRoom;
use crate::format::text::lines::{Line, Lines, unquote};

pub struct RowRun<'a> {
    pub first: Line<'a>,
    pub last: Line<'a>,
    /// The lines just above and below, if they look like rows though they are none.
    pub near_misses: [Option<usize>; 2],
    wall: u8,
    content: RunContent,
    /// Whether it has a row with a `W` or with no wall, which release 0.1.0 did not read.
    has_newer_rows: bool,
}

/// What the rows hold besides walls and floor.
#[derive(Clone, Copy, Default)]
struct RunContent {
    has_piece: bool,
    has_player: bool,
    /// One bit for each character that is no tile.
    unknown: u128,
}

impl RunContent {
    fn add(&mut self, line: Line, kind: RowKind) {
        self.has_player = self.has_player || line.text.bytes().any(is_player);
        // Stars under a line of walls are still only a ruler, and `W.W.W` is only text.
        let is_evidence = kind != RowKind::Adjoining && line.text.contains(['#', '$', 'b']);
        self.has_piece |= self.has_player || (is_evidence && line.text.bytes().any(is_piece));
        if kind == RowKind::Mistyped && !is_prose(unquote(line.text).1.trim()) {
            let unknown = unquote(line.text).1.chars().filter(|&c| !u8::try_from(c).is_ok_and(is_allowed));
            unknown.for_each(|c| self.unknown |= 1 << (u32::from(c) % u128::BITS));
        }
    }
}

fn quote_depth(line: Line) -> usize {
    unquote(line.text).0.bytes().filter(|&byte| byte == b'>').count()
}

impl<'a> RowRun<'a> {
    /// The run around `row`. It takes rows from the end of `above`, and from `below`, which it advances.
    pub fn around(row: Line<'a>, above: &[Line<'a>], below: &mut Lines<'a>) -> RowRun<'a> {
        let mut run = RowRun {
            first: row,
            last: row,
            near_misses: [None; 2],
            wall: wall_of(row.text),
            content: RunContent::default(),
            has_newer_rows: row.text.contains('W'),
        };
        run.content.add(row, RowKind::Row);
        run.extend_up(above);
        run.extend_down(below);
        run
    }

    fn extend_up(&mut self, above: &[Line<'a>]) {
        for &line in above.iter().rev() {
            let kind = row_kind(line.text, self.wall);
            if kind != RowKind::Adjoining || quote_depth(line) != quote_depth(self.first) {
                self.near_misses[0] = (kind != RowKind::Text).then_some(line.number);
                return;
            }
            self.first = line;
            self.content.add(line, kind);
            self.has_newer_rows = true;
        }
    }

    fn extend_down(&mut self, below: &mut Lines<'a>) {
        let depth = quote_depth(self.first);
        // With the lines that will join the run if another row follows them.
        let mut content = self.content;
        // Asked once for each stretch of lines between two rows with walls.
        let mut parts_two_boards: Option<bool> = None;
        while let Some(line) = below.clone().next().filter(|&line| quote_depth(line) == depth) {
            let kind = row_kind(line.text, self.wall);
            let touches = line.number == self.last.number + 1;
            let is_ruler = matches!(kind, RowKind::Adjoining | RowKind::Mistyped)
                && *parts_two_boards.get_or_insert_with(|| content.has_player && self.player_follows(below));
            match kind {
                RowKind::Row if parts_two_boards == Some(true) => break,
                RowKind::Mistyped | RowKind::Unwalled if touches => self.near_misses[1] = Some(line.number),
                _ => {}
            }
            if matches!(kind, RowKind::Text | RowKind::Unwalled) {
                break;
            }
            content.add(line, kind);
            self.has_newer_rows |= kind == RowKind::Adjoining || line.text.contains('W');
            if kind == RowKind::Row || (kind == RowKind::Adjoining && touches && !is_ruler) {
                self.last = line;
                self.content = content;
                self.near_misses[1] = None;
            }
            if kind == RowKind::Row {
                parts_two_boards = None;
            }
            *below = below.below(line);
        }
    }

    /// Whether the next rows with walls have a player of their own, and so are another board.
    fn player_follows(&self, lines: &Lines) -> bool {
        let kinds = lines.clone().map(|line| (line, row_kind(line.text, self.wall)));
        kinds
            .skip_while(|(_, kind)| matches!(kind, RowKind::Adjoining | RowKind::Mistyped | RowKind::Floor))
            .take_while(|(_, kind)| matches!(kind, RowKind::Row | RowKind::Floor))
            .any(|(line, _)| line.text.bytes().any(is_player))
    }

    pub fn could_be_board(&self) -> bool {
        let has_content = self.content.has_piece || self.content.unknown.count_ones() as usize >= FEWEST_SYMBOLS;
        has_content && (self.last.number > self.first.number || self.first.text.contains('|'))
    }

    fn rows(&self, all: &Lines<'a>) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        all.starting_at(self.first).take(self.last.number - self.first.number + 1)
    }

    pub fn unpack_into(&self, all: &Lines<'a>, builder: &mut BoardBuilder) {
        unpack(self.rows(all), builder);
    }

    /// The smaller board that release 0.1.0 read here: the rows around the player, up to the first that it left out.
    pub fn earlier_reading(&self, all: &Lines<'a>, builder: &mut BoardBuilder) -> Option<DrawnRoom> {
        if !self.has_newer_rows {
            return None;
        }
        let rows: Vec<Line> = self.rows(all).collect();
        let has_wall = |line: &Line| line.text.contains('#');
        let was_left_out = |line: &Line| line.text.contains('W') || row_kind(line.text, b'#') == RowKind::Adjoining;
        let part = rows.split(was_left_out).find(|part| part.iter().any(|line| line.text.bytes().any(is_player)))?;
        let part = &part[part.iter().position(has_wall)?..=part.iter().rposition(has_wall)?];
        unpack(part.iter().copied(), builder);
        builder.drawing(part[0].number).ok().filter(|_| part.len() < rows.len() && builder.is_board())
    }
}

/// Each row without a mail's quote marks, and its line.
pub fn unquoted<'a>(rows: impl Iterator<Item = Line<'a>> + Clone) -> impl Iterator<Item = (&'a str, usize)> {
    // The space after a mail's `>` is part of the prefix only if every row has it.
    let has_space =
        |line: Line| matches!(unquote(line.text), (quote, row) if !quote.is_empty() && row.starts_with(' '));
    let skip = usize::from(rows.clone().all(has_space));
    rows.map(move |line| (&unquote(line.text).1[skip..], line.number))
}

fn unpack<'a>(rows: impl Iterator<Item = Line<'a>> + Clone, builder: &mut BoardBuilder) {
    builder.clear();
    for (row, line) in unquoted(rows) {
        builder.add(row, line);
        if builder.has_fault() {
            break;
        }
    }
}
