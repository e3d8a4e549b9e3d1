//! Reading a room: cells apart by a separator, or the grid as a terminal prints it.

use super::parsed::{LocatedBoard, ParsedBoard};
use super::rows::{BoardRows, taken_as_text};
use crate::format::drawing::{DrawnRoom, bounds};
use crate::format::limits::board_too_large;
use crate::format::problem::{Cause, Problem, ReadWarnings, quoted};
use crate::format::sofas;
use crate::format::symbols::{DrawnTile, fault_cause, label_with_letter};
use crate::format::text::lines::{Line, next_column};
use crate::format::text::spreadsheet::{CsvCell, cells, separator_in};
use crate::grid::{Grid, Pos};
use crate::level::{Dialect, MAX_SIDE, Tile};

/// The widest row that is looked at: the widest board, spaced out, in a margin.
const MOST_CELLS: usize = 4 * MAX_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RoomCell {
    /// Floor, unless it turns out to be margin or a closing comma.
    Empty,
    Space,
    Drawn(DrawnTile),
}

const WALL: RoomCell = RoomCell::Drawn(DrawnTile::of(Tile::WALL));
const FLOOR: RoomCell = RoomCell::Drawn(DrawnTile::of(Tile::FLOOR));

impl RoomCell {
    fn has_element(self) -> bool {
        matches!(self, RoomCell::Drawn(drawn) if !drawn.is_plain())
    }
}

#[derive(Clone, Debug)]
struct RoomRow {
    cells: Vec<RoomCell>,
    line: usize,
}

impl RoomRow {
    fn is_empty(&self) -> bool {
        self.cells.iter().all(|&cell| cell == RoomCell::Empty)
    }

    fn drawn_width(&self) -> usize {
        self.cells.iter().rposition(|&cell| cell != RoomCell::Empty).map_or(0, |last| last + 1)
    }

    fn push(&mut self, cell: RoomCell) -> Result<(), Problem> {
        match cell {
            _ if self.cells.len() < MOST_CELLS => self.cells.push(cell),
            RoomCell::Empty => {}
            _ => return Err(board_too_large(self.line)),
        }
        Ok(())
    }
}

pub(super) fn read(board: &BoardRows, warnings: &mut ReadWarnings) -> Result<LocatedBoard, Problem> {
    let read_row = |&line: &Line| board.separator.map_or_else(|| printed_row(line), |usual| row_of_cells(line, usual));
    let row_lines = without_lone_word(&board.rows, board.separator);
    let lines = row_lines.iter().map(|line| line.number).collect();
    let mut rows: Vec<RoomRow> = row_lines.iter().map(read_row).collect::<Result<_, _>>()?;
    let was_spaced = board.separator.is_none() && remove_spacing(&mut rows, warnings);
    // A line of white space is a row of floor only if it is as long as one.
    let width = rows.iter().map(RoomRow::drawn_width).max().unwrap_or(0);
    let mut blank = row_lines.iter().map(|line| line.text.trim().is_empty());
    rows.retain(|row| !(blank.next() == Some(true) || row.is_empty()) || row.cells.len() >= width);

    let drawing = match within_outer_wall(&rows, warnings)? {
        Some(drawing) => drawing,
        None => {
            let is_left_out = |line: &&Line| row_lines.iter().all(|row| row.number != line.number);
            for line in board.rows.iter().filter(is_left_out).filter(|line| board.has_tiles(line.text)) {
                warnings.add_at(line.number, taken_as_text(line.text));
            }
            if was_spaced {
                warnings.add_at(rows[0].line, Cause::SpacesAsGaps);
            } else if board.separator.is_some() {
                drop_empty_rows(&mut rows, warnings);
                drop_closing_comma(&mut rows, warnings);
            }
            let drawing = draw(&rows)?;
            warn_of_short_rows(&rows, drawing.tiles.width(), warnings);
            drawing
        }
    };
    if drawing.tiles.width().max(drawing.tiles.height()) > MAX_SIDE {
        return Err(board_too_large(drawing.line));
    }
    Ok(LocatedBoard { board: ParsedBoard::Push(drawing), lines, separator: board.separator })
}

/// A title such as `I` or `V` in a spreadsheet's cell looks like ice or an arrow. Beyond a row of wall it is text,
/// which is certain only if the wall closes the room.
fn without_lone_word<'a, 'b>(mut rows: &'b [Line<'a>], separator: Option<char>) -> &'b [Line<'a>] {
    let Some(separator) = separator else { return rows };
    let filled = |line: &Line<'a>| {
        cells(line.text, separator).filter(|&cell| cell != CsvCell::Empty).take(MOST_CELLS).collect::<Vec<_>>()
    };
    let is_wall =
        |cells: Vec<CsvCell>| cells.len() > 2 && cells.iter().all(|cell| matches!(cell, CsvCell::Text("X" | "x")));
    let is_word = |cells: Vec<CsvCell>| match cells[..] {
        [CsvCell::Text(text)] => {
            text.len() > 1 || DrawnTile::from_room_cell(text).is_some_and(|drawn| !drawn.is_plain())
        }
        _ => false,
    };
    let drawn: Vec<usize> = (0..rows.len()).filter(|&index| !filled(&rows[index]).is_empty()).collect();
    if let [.., inner, outer] = drawn[..]
        && is_word(filled(&rows[outer]))
        && is_wall(filled(&rows[inner]))
    {
        rows = &rows[..outer];
    }
    match drawn[..] {
        [outer, inner, ..] if is_word(filled(&rows[outer])) && is_wall(filled(&rows[inner])) => &rows[outer + 1..],
        _ => rows,
    }
}

fn cell(text: &str, line: usize) -> Result<RoomCell, Problem> {
    let Some(drawn) = DrawnTile::from_room_cell(text) else {
        if let Some(label) = label_with_letter(text) {
            return Err(Problem::at(line, Cause::BareLabel { tile: quoted(text), label }));
        }
        let has_parts = text.len() > 1
            && text.chars().all(|c| c.is_ascii_digit() || "IRHUPABLWFT<>^V*+".contains(c.to_ascii_uppercase()));
        let tile = quoted(text);
        return Err(Problem::at(
            line,
            if has_parts { Cause::PartsOutOfOrder { tile } } else { Cause::NoRoomTile { tile } },
        ));
    };
    match drawn.fault() {
        Some(fault) => Err(Problem::at(line, Cause::InCell { cell: quoted(text), cause: fault_cause(fault).into() })),
        None => Ok(RoomCell::Drawn(drawn)),
    }
}

fn row_of_cells(line: Line, usual: char) -> Result<RoomRow, Problem> {
    let mut row = RoomRow { cells: Vec::new(), line: line.number };
    for csv_cell in cells(line.text, separator_in(line.text, usual).unwrap_or(usual)) {
        row.push(match csv_cell {
            CsvCell::Empty => RoomCell::Empty,
            CsvCell::Space => RoomCell::Space,
            CsvCell::Text(text) => cell(text, line.number)?,
        })?;
    }
    Ok(row)
}

/// A printed grid has no cells, so its spaces may be indentation as well as floor.
fn printed_row(line: Line) -> Result<RoomRow, Problem> {
    let mut row = RoomRow { cells: Vec::new(), line: line.number };
    for c in line.text.chars() {
        let cell = if c.is_whitespace() { RoomCell::Empty } else { cell(c.encode_utf8(&mut [0; 4]), line.number)? };
        if cell.has_element() {
            return Err(Problem::at(line.number, Cause::ElementWithoutCommas { tile: quoted(&c.to_string()) }));
        }
        for _ in row.cells.len()..next_column(row.cells.len(), c == '\t') {
            row.push(cell)?;
        }
    }
    Ok(row)
}

/// Removes the spaces that a printed grid has between its tiles. Returns true if they could also have been floor.
fn remove_spacing(rows: &mut [RoomRow], warnings: &mut ReadWarnings) -> bool {
    let drawn =
        |row: &RoomRow| (0..row.cells.len()).filter(|&col| row.cells[col] != RoomCell::Empty).collect::<Vec<_>>();
    let columns: Vec<Vec<usize>> = rows.iter().map(drawn).collect();
    let touching = columns.iter().flat_map(|row| row.windows(2)).any(|pair| pair[0] + 1 == pair[1]);
    let Some(&first) = columns.iter().flatten().next() else { return false };
    if touching || columns.iter().all(|row| row.len() < 2) {
        return false;
    }
    let floor_is_drawn = rows.iter().any(|row| row.cells.contains(&FLOOR));
    let most = columns.iter().map(Vec::len).max().unwrap_or(0);
    if floor_is_drawn && columns.iter().all(|row| row.is_empty() || row.len() == most) {
        rows.iter_mut().for_each(|row| row.cells.retain(|&cell| cell != RoomCell::Empty));
        return false;
    }
    if let Some(odd) = columns.iter().position(|row| row.iter().any(|col| col % 2 != first % 2)) {
        warnings.add_at(rows[odd].line, Cause::SpacesAsFloor);
        return false;
    }
    for row in rows {
        row.cells = row.cells.iter().copied().skip(first % 2).step_by(2).collect();
    }
    true
}

fn draw(rows: &[RoomRow]) -> Result<DrawnRoom, Problem> {
    let line = rows.first().map_or(1, |row| row.line);
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut cells = Grid::filled(width, rows.len(), DrawnTile::of(Tile::FLOOR));
    let mut avatar: Option<Pos> = None;
    let mut wardrobes: usize = 0;
    for (index, row) in rows.iter().enumerate() {
        for (col, &cell) in row.cells.iter().enumerate() {
            let RoomCell::Drawn(drawn) = cell else { continue };
            cells[Pos::new(index, col)] = drawn;
            wardrobes += usize::from(drawn.tile.has_wardrobe());
            if wardrobes > 2 {
                return Err(Problem::at(row.line, Cause::ThirdWardrobe));
            }
            if drawn.has_avatar && avatar.replace(Pos::new(index, col)).is_some() {
                return Err(Problem::at(row.line, Cause::SecondAvatar));
            }
        }
    }
    let avatar = avatar.ok_or_else(|| Problem::at(line, Cause::NoAvatar))?;
    let tiles = sofas::paired(&cells).map_err(|(half, cause)| Problem::at(rows[usize::from(half.row)].line, cause))?;
    Ok(DrawnRoom { tiles, avatar, dialect: Dialect::Room, line })
}

/// The room without the empty cells around it, if a wall closes it.
fn within_outer_wall(rows: &[RoomRow], warnings: &mut ReadWarnings) -> Result<Option<DrawnRoom>, Problem> {
    let rows: Vec<RoomRow> = rows.iter().filter(|row| !row.is_empty()).cloned().collect();
    if let Some(row) = rows.get(MAX_SIDE) {
        return Err(board_too_large(row.line));
    }
    let drawing = draw(&rows)?;
    if !drawing.is_walled() {
        return Ok(None);
    }
    let is_drawn = |pos: &Pos| {
        rows[usize::from(pos.row)].cells.get(usize::from(pos.col)).is_some_and(|&cell| cell != RoomCell::Empty)
    };
    let (all_rows, cols) = bounds(drawing.avatar, drawing.tiles.positions().filter(is_drawn));
    warn_of_short_rows(&rows, cols.end, warnings);
    Ok(Some(drawing.cropped(all_rows, cols)))
}

/// In a room with no outer wall, a row of empty cells is a blank line if the file writes floor in another way.
fn drop_empty_rows(rows: &mut Vec<RoomRow>, warnings: &mut ReadWarnings) {
    let floor_is_written = rows.iter().flat_map(|row| &row.cells).any(|cell| matches!(cell, &RoomCell::Space | &FLOOR));
    if let Some(row) = rows.iter().find(|row| row.is_empty()).filter(|_| floor_is_written) {
        warnings.add_at(row.line, Cause::EmptyRowsDropped);
        rows.retain(|row| !row.is_empty());
    }
}

fn drop_closing_comma(rows: &mut [RoomRow], warnings: &mut ReadWarnings) {
    if !rows.iter().all(|row| row.cells.last() == Some(&RoomCell::Empty)) {
        return;
    }
    let floor_is_space = rows.iter().any(|row| row.cells.contains(&RoomCell::Space));
    let ends_in_wall = rows.iter().all(|row| row.cells.ends_with(&[WALL, RoomCell::Empty]));
    // A single column has no other way to show that it is made of cells.
    let is_column_of_cells =
        rows.iter().all(|row| row.cells.len() == 2) && rows.iter().any(|row| row.cells[0].has_element());
    if floor_is_space || ends_in_wall || is_column_of_cells {
        rows.iter_mut().for_each(|row| row.cells.truncate(row.cells.len() - 1));
    } else {
        warnings.add_at(rows[0].line, Cause::ClosingSeparator);
    }
}

fn warn_of_short_rows(rows: &[RoomRow], width: usize, warnings: &mut ReadWarnings) {
    let (long, short): (Vec<&RoomRow>, Vec<&RoomRow>) = rows.iter().partition(|row| row.cells.len() >= width);
    if let ([long], [first, _, ..]) = (&long[..], &short[..])
        && short.iter().all(|row| row.cells.len() == first.cells.len())
    {
        return warnings.add_at(long.line, Cause::LongRow);
    }
    if let [first, others @ ..] = &short[..] {
        warnings.add_at(first.line, Cause::ShortRows { more: others.len() });
    }
}
