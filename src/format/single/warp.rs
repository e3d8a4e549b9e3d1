//! Reading a Warp map, and the place and trail that a save puts around it.

use super::Found;
use super::sheet::Sheet;
use crate::format::entry::{Drawn, Entry, Place};
use crate::format::limits::board_too_large;
use crate::format::{Problem, save};
use crate::grid::{Grid, Pos};
use crate::level::{MAX_SIDE, WarpFault, WarpMap, WarpTile};
use crate::words::count;

#[derive(Clone, Debug)]
struct Row {
    marks: Vec<char>,
    line: usize,
}

pub(super) fn read(sheet: &Sheet, entry: &mut Entry) -> Result<Found, Problem> {
    let mut rows = Vec::new();
    for line in &sheet.rows {
        let most = if sheet.rows.len() <= 2 { MAX_SIDE * MAX_SIDE } else { MAX_SIDE };
        let marks: Vec<char> = sheet.marks(line.text).take(most + 1).collect();
        if marks.len() > most {
            return Err(board_too_large(line.number));
        }
        rows.push(Row { marks, line: line.number });
    }
    let mut lines: Vec<usize> = rows.iter().map(|row| row.line).collect();
    let place = sheet.above.clone().filter_map(|line| Some((save::position(line.text)?, line.number))).last();
    let trail = if place.is_some() { split_off_trail(&mut rows) } else { None };
    let map = map(&unfolded(rows)?)?;
    let place = match place {
        Some((player, line)) if map.is_open(player) => {
            if trail.is_none() {
                entry.warn(line, "these numbers were taken as the player's place in a save, though it has no trail");
            }
            lines.insert(0, line);
            Some(Place { player, trail: trail.map_or(Ok(Vec::new()), |rows| trail_on(&map, &unfolded(rows)?))? })
        }
        Some((_, line)) if trail.is_some() => {
            return Err(Problem::at(
                line,
                "the player's place is off the map or on a box; give its row and column from 0",
            ));
        }
        // With no trail either, the numbers are a title.
        _ => None,
    };
    Ok(Found { drawn: Drawn::Warp(map, place), lines, separator: sheet.separator })
}

/// Takes away the lower half of the rows, if it is a trail.
fn split_off_trail(rows: &mut Vec<Row>) -> Option<Vec<Row>> {
    let half = rows.len() / 2;
    let marks = || rows[half..].iter().flat_map(|row| &row.marks).map(char::to_ascii_uppercase);
    let has = |wanted: char| marks().any(|mark| mark == wanted);
    let is_trail = marks().all(|mark| ".OSF".contains(mark)) && (has('O') || (has('S') && has('F')));
    (rows.len().is_multiple_of(2) && is_trail).then(|| rows.split_off(half))
}

/// The rows of a grid, which may all stand on one line.
fn unfolded(rows: Vec<Row>) -> Result<Vec<Row>, Problem> {
    let [Row { marks, line }] = &rows[..] else { return Ok(rows) };
    let side = marks.len().isqrt();
    if side < 2 || side * side != marks.len() {
        check_tiles(&rows)?;
        let tiles = count(marks.len(), "tile");
        return Err(Problem::at(
            *line,
            format!("a map on one line must be square, and this has {tiles}; put each row on its own line"),
        ));
    }
    Ok(marks.chunks(side).map(|marks| Row { marks: marks.to_vec(), line: *line }).collect())
}

fn check_tiles(rows: &[Row]) -> Result<(), Problem> {
    for row in rows {
        if let Some(mark) = row.marks.iter().find(|&&mark| WarpTile::from_symbol(mark).is_none()) {
            return Err(Problem::unknown_tile(row.line, &mark.to_string(), "., X, C, <, >, ^, v, S or F"));
        }
    }
    Ok(())
}

fn check_widths(rows: &[Row], width: usize) -> Result<(), Problem> {
    rows.iter().find(|row| row.marks.len() != width).map_or(Ok(()), |row| {
        let tiles = count(row.marks.len(), "tile");
        Err(Problem::at(row.line, format!("this row has {tiles} and the first has {width}; make all rows one length")))
    })
}

fn map(rows: &[Row]) -> Result<WarpMap, Problem> {
    if let Some(row) = rows.iter().find(|row| row.marks.len() > MAX_SIDE).or(rows.get(MAX_SIDE)) {
        return Err(board_too_large(row.line));
    }
    check_tiles(rows)?;
    let width = rows[0].marks.len();
    check_widths(rows, width)?;
    let row_of = |pos: Pos| &rows[usize::from(pos.row)];
    let tile = |pos: Pos| WarpTile::from_symbol(row_of(pos).marks[usize::from(pos.col)]).unwrap_or(WarpTile::Ice);
    let name = |tile: WarpTile| if tile == WarpTile::Start { "start S" } else { "finish F" };
    WarpMap::new(Grid::from_fn(width, rows.len(), tile)).map_err(|fault| match fault {
        WarpFault::TooFewRows => Problem::at(rows[0].line, "a map needs at least two rows"),
        WarpFault::Several(tile, pos) => {
            Problem::at(row_of(pos).line, format!("the map has a second {}; keep only one", name(tile)))
        }
        WarpFault::CornerTaken(wanted, pos) => {
            let holder = if tile(pos) == WarpTile::Box { "a box" } else { name(tile(pos)) };
            let wanted = name(wanted);
            Problem::at(
                row_of(pos).line,
                format!("the map has no {wanted}, and {holder} is on the corner that would serve; add a {wanted}"),
            )
        }
    })
}

fn trail_on(map: &WarpMap, rows: &[Row]) -> Result<Vec<Pos>, Problem> {
    check_widths(rows, map.tiles().width())?;
    let mark = |pos: Pos| rows.get(usize::from(pos.row)).map(|row| row.marks[usize::from(pos.col)]);
    Ok(map.tiles().positions().filter(|&pos| matches!(mark(pos), Some('o' | 'O'))).collect())
}
