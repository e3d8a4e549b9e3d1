//! Reading a Warp map, and the place and trail that a save puts around it.

use super::parsed::{LocatedBoard, ParsedBoard, WarpPlace};
use super::rows::BoardRows;
use crate::format::limits::board_too_large;
use crate::format::problem::{Cause, Problem, ReadWarnings, quoted};
use crate::format::text::numbers::position;
use crate::grid::{Grid, Pos};
use crate::level::{MAX_SIDE, WarpFault, WarpMap, WarpTile};

#[derive(Clone, Debug)]
struct WarpRow {
    tile_chars: Vec<char>,
    line: usize,
}

pub(super) fn read(board: &BoardRows, warnings: &mut ReadWarnings) -> Result<LocatedBoard, Problem> {
    let mut rows = Vec::new();
    for line in &board.rows {
        let most = if board.rows.len() <= 2 { MAX_SIDE * MAX_SIDE } else { MAX_SIDE };
        let tile_chars: Vec<char> = board.tile_chars(line.text).take(most + 1).collect();
        if tile_chars.len() > most {
            return Err(board_too_large(line.number));
        }
        rows.push(WarpRow { tile_chars, line: line.number });
    }
    let mut lines: Vec<usize> = rows.iter().map(|row| row.line).collect();
    let place = board.above.clone().filter_map(|line| Some((position(line.text)?, line.number))).last();
    let trail = if place.is_some() { split_off_trail(&mut rows) } else { None };
    let map = map(&unfolded(rows)?)?;
    let place = match place {
        Some((player, line)) if map.is_open(player) => {
            if trail.is_none() {
                warnings.add_at(line, Cause::PlaceWithoutTrail);
            }
            lines.insert(0, line);
            Some(WarpPlace { player, trail: trail.map_or(Ok(Vec::new()), |rows| trail_on(&map, &unfolded(rows)?))? })
        }
        Some((_, line)) if trail.is_some() => {
            return Err(Problem::at(line, Cause::PlaceOffMap));
        }
        // With no trail either, the numbers are a title.
        _ => None,
    };
    Ok(LocatedBoard { board: ParsedBoard::Warp(map, place), lines, separator: board.separator })
}

/// Takes away the lower half of the rows, if it is a trail.
fn split_off_trail(rows: &mut Vec<WarpRow>) -> Option<Vec<WarpRow>> {
    let half = rows.len() / 2;
    let tile_chars = || rows[half..].iter().flat_map(|row| &row.tile_chars).map(char::to_ascii_uppercase);
    let has = |wanted: char| tile_chars().any(|mark| mark == wanted);
    let is_trail = tile_chars().all(|mark| ".OSF".contains(mark)) && (has('O') || (has('S') && has('F')));
    (rows.len().is_multiple_of(2) && is_trail).then(|| rows.split_off(half))
}

/// The rows of a grid, which may all stand on one line.
fn unfolded(rows: Vec<WarpRow>) -> Result<Vec<WarpRow>, Problem> {
    let [WarpRow { tile_chars, line }] = &rows[..] else { return Ok(rows) };
    let side = tile_chars.len().isqrt();
    if side < 2 || side * side != tile_chars.len() {
        check_tiles(&rows)?;
        return Err(Problem::at(*line, Cause::NotSquare { tiles: tile_chars.len() }));
    }
    Ok(tile_chars.chunks(side).map(|tile_chars| WarpRow { tile_chars: tile_chars.to_vec(), line: *line }).collect())
}

fn check_tiles(rows: &[WarpRow]) -> Result<(), Problem> {
    for row in rows {
        if let Some(mark) = row.tile_chars.iter().find(|&&mark| WarpTile::from_symbol(mark).is_none()) {
            return Err(Problem::at(row.line, Cause::NoWarpTile { tile: quoted(&mark.to_string()) }));
        }
    }
    Ok(())
}

fn check_widths(rows: &[WarpRow], width: usize) -> Result<(), Problem> {
    rows.iter()
        .find(|row| row.tile_chars.len() != width)
        .map_or(Ok(()), |row| Err(Problem::at(row.line, Cause::UnevenRow { tiles: row.tile_chars.len(), width })))
}

fn map(rows: &[WarpRow]) -> Result<WarpMap, Problem> {
    if let Some(row) = rows.iter().find(|row| row.tile_chars.len() > MAX_SIDE).or(rows.get(MAX_SIDE)) {
        return Err(board_too_large(row.line));
    }
    check_tiles(rows)?;
    let width = rows[0].tile_chars.len();
    check_widths(rows, width)?;
    let row_of = |pos: Pos| &rows[usize::from(pos.row)];
    let tile = |pos: Pos| WarpTile::from_symbol(row_of(pos).tile_chars[usize::from(pos.col)]).unwrap_or(WarpTile::Ice);
    WarpMap::new(Grid::from_fn(width, rows.len(), tile)).map_err(|fault| match fault {
        WarpFault::TooFewRows => Problem::at(rows[0].line, Cause::TooFewRows),
        WarpFault::Several(tile, pos) => {
            Problem::at(row_of(pos).line, Cause::SecondEnd { is_start: tile == WarpTile::Start })
        }
        WarpFault::CornerTaken(wanted, pos) => {
            let (is_start, by_box) = (wanted == WarpTile::Start, tile(pos) == WarpTile::Box);
            Problem::at(row_of(pos).line, Cause::CornerTaken { is_start, by_box })
        }
    })
}

fn trail_on(map: &WarpMap, rows: &[WarpRow]) -> Result<Vec<Pos>, Problem> {
    check_widths(rows, map.tiles().width())?;
    let mark = |pos: Pos| rows.get(usize::from(pos.row)).map(|row| row.tile_chars[usize::from(pos.col)]);
    Ok(map.tiles().positions().filter(|&pos| matches!(mark(pos), Some('o' | 'O'))).collect())
}
