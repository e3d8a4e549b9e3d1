//! Reading a room: cells apart by a separator, or the grid as a terminal prints it.

use super::Found;
use super::cells::{Cell, cells, separator_in};
use super::sheet::Sheet;
use crate::format::Problem;
use crate::format::drawing::{Drawing, bounds};
use crate::format::entry::{Drawn, Entry};
use crate::format::limits::board_too_large;
use crate::format::lines::{Line, next_column};
use crate::grid::{Grid, Pos};
use crate::level::{Dialect, MAX_SIDE, Tile};

/// The widest row that is looked at: the widest board, spaced out, in a margin.
const MOST_CELLS: usize = 4 * MAX_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spot {
    /// Floor, unless it turns out to be margin or a closing comma.
    Empty,
    Space,
    Tile(Tile),
    /// The avatar, on floor or on a home.
    Avatar(Tile),
}

#[derive(Clone, Debug)]
struct Row {
    spots: Vec<Spot>,
    line: usize,
}

impl Row {
    fn is_void(&self) -> bool {
        self.spots.iter().all(|&spot| spot == Spot::Empty)
    }

    fn drawn_width(&self) -> usize {
        self.spots.iter().rposition(|&spot| spot != Spot::Empty).map_or(0, |last| last + 1)
    }

    fn push(&mut self, spot: Spot) -> Result<(), Problem> {
        match spot {
            _ if self.spots.len() < MOST_CELLS => self.spots.push(spot),
            Spot::Empty => {}
            _ => return Err(board_too_large(self.line)),
        }
        Ok(())
    }
}

pub(super) fn read(sheet: &Sheet, entry: &mut Entry) -> Result<Found, Problem> {
    let read_row = |&line: &Line| sheet.separator.map_or_else(|| printed_row(line), |usual| row_of_cells(line, usual));
    let mut rows: Vec<Row> = sheet.rows.iter().map(read_row).collect::<Result<_, _>>()?;
    let was_spaced = sheet.separator.is_none() && close_up(&mut rows, entry);
    // A line of white space is a row of floor only if it is as long as one.
    let width = rows.iter().map(Row::drawn_width).max().unwrap_or(0);
    let mut blank = sheet.rows.iter().map(|line| line.text.trim().is_empty());
    rows.retain(|row| !(blank.next() == Some(true) || row.is_void()) || row.spots.len() >= width);

    let drawing = match within_outer_wall(&rows, entry)? {
        Some(drawing) => drawing,
        None => {
            if was_spaced {
                entry.warn(rows[0].line, "every second space was taken as a gap, not as floor; commas leave no doubt");
            } else if sheet.separator.is_some() {
                drop_empty_rows(&mut rows, entry);
                drop_closing_comma(&mut rows, entry);
            }
            let drawing = draw(&rows)?;
            warn_of_short_rows(&rows, drawing.tiles.width(), entry);
            drawing
        }
    };
    if drawing.tiles.width().max(drawing.tiles.height()) > MAX_SIDE {
        return Err(board_too_large(drawing.line));
    }
    let lines = sheet.rows.iter().map(|line| line.number).collect();
    Ok(Found { drawn: Drawn::Push(drawing), lines, separator: sheet.separator })
}

fn spot(text: &str, line: usize) -> Result<Spot, Problem> {
    Ok(match text {
        "X" | "x" => Spot::Tile(Tile::WALL),
        "B" | "b" => Spot::Tile(Tile::BOX),
        "H" | "h" => Spot::Tile(Tile::HOME),
        "*" | "O" | "o" => Spot::Tile(Tile::BOX_ON_HOME),
        "." | "-" | "_" => Spot::Tile(Tile::FLOOR),
        "A" | "a" => Spot::Avatar(Tile::FLOOR),
        "+" => Spot::Avatar(Tile::HOME),
        _ => return Err(Problem::unknown_tile(line, text, "X, B, H, A or a space")),
    })
}

fn row_of_cells(line: Line, usual: char) -> Result<Row, Problem> {
    let mut row = Row { spots: Vec::new(), line: line.number };
    for cell in cells(line.text, separator_in(line.text, usual).unwrap_or(usual)) {
        row.push(match cell {
            Cell::Empty => Spot::Empty,
            Cell::Space => Spot::Space,
            Cell::Text(text) => spot(text, line.number)?,
        })?;
    }
    Ok(row)
}

/// A printed grid has no cells, so its spaces may be indentation as well as floor.
fn printed_row(line: Line) -> Result<Row, Problem> {
    let mut row = Row { spots: Vec::new(), line: line.number };
    for c in line.text.chars() {
        let spot = if c.is_whitespace() { Spot::Empty } else { spot(c.encode_utf8(&mut [0; 4]), line.number)? };
        for _ in row.spots.len()..next_column(row.spots.len(), c == '\t') {
            row.push(spot)?;
        }
    }
    Ok(row)
}

/// Takes out the spaces between the tiles of a grid that is printed with them, and says whether that was in doubt.
fn close_up(rows: &mut [Row], entry: &mut Entry) -> bool {
    let drawn = |row: &Row| (0..row.spots.len()).filter(|&col| row.spots[col] != Spot::Empty).collect::<Vec<_>>();
    let columns: Vec<Vec<usize>> = rows.iter().map(drawn).collect();
    let touching = columns.iter().flat_map(|row| row.windows(2)).any(|pair| pair[0] + 1 == pair[1]);
    let Some(&first) = columns.iter().flatten().next() else { return false };
    if touching || columns.iter().all(|row| row.len() < 2) {
        return false;
    }
    let floor_is_drawn = rows.iter().any(|row| row.spots.contains(&Spot::Tile(Tile::FLOOR)));
    let most = columns.iter().map(Vec::len).max().unwrap_or(0);
    if floor_is_drawn && columns.iter().all(|row| row.is_empty() || row.len() == most) {
        rows.iter_mut().for_each(|row| row.spots.retain(|&spot| spot != Spot::Empty));
        return false;
    }
    if let Some(odd) = columns.iter().position(|row| row.iter().any(|col| col % 2 != first % 2)) {
        entry.warn(rows[odd].line, "the tiles do not line up, so every space was taken as floor");
        return false;
    }
    for row in rows {
        row.spots = row.spots.iter().copied().skip(first % 2).step_by(2).collect();
    }
    true
}

fn draw(rows: &[Row]) -> Result<Drawing, Problem> {
    let line = rows.first().map_or(1, |row| row.line);
    let width = rows.iter().map(|row| row.spots.len()).max().unwrap_or(0);
    let mut tiles = Grid::filled(width, rows.len(), Tile::FLOOR);
    let mut avatar: Option<Pos> = None;
    for (index, row) in rows.iter().enumerate() {
        for (col, &spot) in row.spots.iter().enumerate() {
            let (Spot::Tile(tile) | Spot::Avatar(tile)) = spot else { continue };
            tiles[Pos::new(index, col)] = tile;
            if spot == Spot::Avatar(tile) && avatar.replace(Pos::new(index, col)).is_some() {
                return Err(Problem::at(
                    row.line,
                    "the room has a second avatar; keep one A or +, and one room a file",
                ));
            }
        }
    }
    let avatar = avatar.ok_or_else(|| Problem::at(line, "the room has no avatar; add one with A"))?;
    Ok(Drawing { tiles, avatar, dialect: Dialect::Room, line })
}

/// The room without the empty cells around it, if a wall closes it.
fn within_outer_wall(rows: &[Row], entry: &mut Entry) -> Result<Option<Drawing>, Problem> {
    let rows: Vec<Row> = rows.iter().filter(|row| !row.is_void()).cloned().collect();
    if let Some(row) = rows.get(MAX_SIDE) {
        return Err(board_too_large(row.line));
    }
    let drawing = draw(&rows)?;
    if !drawing.is_walled() {
        return Ok(None);
    }
    let is_drawn =
        |pos: &Pos| rows[usize::from(pos.row)].spots.get(usize::from(pos.col)).is_some_and(|&spot| spot != Spot::Empty);
    let (all_rows, cols) = bounds(drawing.avatar, drawing.tiles.positions().filter(is_drawn));
    warn_of_short_rows(&rows, cols.end, entry);
    Ok(Some(drawing.cropped(all_rows, cols)))
}

/// With no wall to tell, a row of empty cells is floor only where floor is written that way.
fn drop_empty_rows(rows: &mut Vec<Row>, entry: &mut Entry) {
    let floor_is_written =
        rows.iter().flat_map(|row| &row.spots).any(|spot| matches!(spot, Spot::Space | Spot::Tile(Tile::FLOOR)));
    if let Some(row) = rows.iter().find(|row| row.is_void()).filter(|_| floor_is_written) {
        entry.warn(row.line, "rows of empty cells were taken as blank lines, not as floor");
        rows.retain(|row| !row.is_void());
    }
}

fn drop_closing_comma(rows: &mut [Row], entry: &mut Entry) {
    if !rows.iter().all(|row| row.spots.last() == Some(&Spot::Empty)) {
        return;
    }
    let floor_is_space = rows.iter().any(|row| row.spots.contains(&Spot::Space));
    let ends_in_wall = rows.iter().all(|row| row.spots.ends_with(&[Spot::Tile(Tile::WALL), Spot::Empty]));
    if floor_is_space || ends_in_wall {
        rows.iter_mut().for_each(|row| row.spots.truncate(row.spots.len() - 1));
    } else {
        entry.warn(rows[0].line, "the separator that ends every row was taken to add a column of floor");
    }
}

fn warn_of_short_rows(rows: &[Row], width: usize, entry: &mut Entry) {
    let mut short = rows.iter().filter(|row| row.spots.len() < width);
    if let Some(first) = short.next() {
        let which = match short.count() {
            0 => "this row is short, and was".to_owned(),
            more => format!("this row and {more} more are short, and were"),
        };
        entry.warn(first.line, format!("{which} filled with floor"));
    }
}
