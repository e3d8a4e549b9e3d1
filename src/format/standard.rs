//! Holding a file to the standard room: 15 lines of 15 cells, parted by commas, each `X`, `B`, `A`, `H` or a space.
//!
//! The readers forgive much and stop at their first error. This forgives nothing and goes on to the end.

use std::path::Path;

use super::disk;
use super::problem::{Cause, Problem, quoted};
use super::text::encoding::decode;
use super::text::lines::normalise;
use crate::words::count;

const SIDE: usize = 15;
const TILES: [&str; 5] = ["X", "B", "A", "H", " "];
/// A file with more lines, or a line with more cells, is reported as too large and not gone through.
const MOST_LOOKED_AT: usize = 100;

/// Every way in which a file departs from the standard. `can_be_played` says whether a reader found a level in it.
pub fn standard_faults(path: &Path, can_be_played: bool) -> Vec<Problem> {
    match disk::content(path) {
        Ok(content) => faults_in(&normalise(decode(content)), can_be_played),
        Err(problem) => vec![problem],
    }
}

/// A line's cells, and whether commas part them. `None` for a line that is no row of a room.
fn row_of(line: &str) -> Option<(Vec<&str>, bool)> {
    let separator = [',', ';', '\t'].into_iter().max_by_key(|&separator| line.matches(separator).count());
    let separator = separator.filter(|&separator| line.contains(separator));
    let cells: Vec<&str> = match separator {
        Some(separator) => line.split(separator).take(MOST_LOOKED_AT + 1).collect(),
        None => line.split_inclusive(|_| true).take(MOST_LOOKED_AT + 1).collect(),
    };
    let is_tile =
        |cell: &str| cell.trim().is_empty() || TILES.iter().any(|tile| tile.eq_ignore_ascii_case(cell.trim()));
    let tiles = cells.iter().filter(|cell| is_tile(cell)).count();
    let least = if separator.is_some() { cells.len() / 2 + 1 } else { cells.len() - cells.len() / 5 };
    let is_row = (tiles >= least || separator.is_some() && cells.len() == SIDE) && !line.trim().is_empty();
    is_row.then_some((cells, separator == Some(',')))
}

fn faults_in(text: &str, can_be_played: bool) -> Vec<Problem> {
    let lines: Vec<&str> = text.trim_end_matches('\n').lines().take(MOST_LOOKED_AT + 1).collect();
    let rows: Vec<_> = lines.iter().map(|line| row_of(line)).collect();
    if rows.iter().all(Option::is_none) {
        return vec![if can_be_played { Problem::verbatim("it is no standard room") } else { Cause::NoLevel.into() }];
    }
    if lines.len() > MOST_LOOKED_AT {
        return vec![Problem::verbatim(format!("it has over {MOST_LOOKED_AT} lines, not {SIDE}"))];
    }
    let mut faults = Vec::new();
    let mut add = |line: Option<usize>, text: String| faults.push(Problem { line, ..Problem::verbatim(text) });
    for (line, row) in (1..).zip(&rows) {
        let Some((cells, has_commas)) = row else {
            add(Some(line), format!("{} is no row of the room", quoted(lines[line - 1])));
            continue;
        };
        if !has_commas {
            add(Some(line), "its cells are not parted by commas".to_owned());
        }
        match cells.len() {
            SIDE => {}
            cells if cells > MOST_LOOKED_AT => {
                add(Some(line), format!("it has over {MOST_LOOKED_AT} cells, not {SIDE}"))
            }
            cells => add(Some(line), format!("it has {}, not {SIDE}", count(cells, "cell"))),
        }
        stray_cells(cells).for_each(|fault| add(Some(line), fault));
    }
    let height = rows.iter().flatten().count();
    if height != SIDE {
        add(None, format!("the room has {}, not {SIDE}", count(height, "row")));
    }
    let all_cells = || rows.iter().flatten().flat_map(|(cells, _)| cells);
    let [movers, boxes, homes] =
        ["A", "B", "H"].map(|tile| all_cells().filter(|cell| cell.trim().eq_ignore_ascii_case(tile)).count());
    if movers != 1 {
        add(None, format!("the room has {} (A), not 1", count(movers, "mover")));
    }
    if boxes == 0 {
        add(None, "the room has no box (B)".to_owned());
    }
    if homes < boxes {
        add(None, format!("the room has {} (B) but {} (H)", count(boxes, "box"), count(homes, "home")));
    }
    faults
}

/// One fault for each thing that is no tile, with all the cells of the row that hold it.
fn stray_cells(cells: &[&str]) -> impl Iterator<Item = String> {
    let is_first_stray = move |&(index, cell): &(usize, &&str)| !TILES.contains(cell) && !cells[..index].contains(cell);
    cells.iter().enumerate().filter(is_first_stray).map(move |(_, stray)| {
        let places =
            (1..).zip(cells).filter(|(_, cell)| *cell == stray).map(|(place, _): (usize, _)| place.to_string());
        let places: Vec<String> = places.collect();
        let noun = if places.len() == 1 { "cell" } else { "cells" };
        let what = if stray.is_empty() { "nothing".to_owned() } else { quoted(stray) };
        format!("{what} stands in {noun} {}, not X, B, A, H or a space", places.join(", "))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The standard room, with these rows in place of its second and later ones.
    fn room(rows: &[&str]) -> String {
        let (wall, floor) = (["X"; SIDE].join(","), format!("X,{}X", " ,".repeat(SIDE - 2)));
        let inner = (0..SIDE - 2).map(|row| rows.get(row).map_or(floor.clone(), |row| (*row).to_owned()) + "\n");
        format!("{wall}\n{}{wall}\n", String::from_iter(inner))
    }

    fn faults(text: &str) -> Vec<String> {
        faults_in(text, false).iter().map(Problem::to_string).collect()
    }

    const SOUND: &str = "X,A,B,H, , , , , , , , , , ,X";

    #[test]
    fn a_standard_room_has_no_fault() {
        assert_eq!(faults(&room(&[SOUND])), [""; 0]);
    }

    #[test]
    fn every_fault_is_told_with_its_line() {
        let rows = [SOUND, "X,A,B,I,,,I, , , , , , , ,X", "X; ; ; ; ; ; ; ; ; ; ; ; ;X"];
        assert_eq!(
            faults(&format!("By Ann, of class 4\n{}{SOUND}\n", room(&rows))),
            [
                "line 1: \"By Ann, of class 4\" is no row of the room",
                "line 4: \"I\" stands in cells 4, 7, not X, B, A, H or a space",
                "line 4: nothing stands in cells 5, 6, not X, B, A, H or a space",
                "line 5: its cells are not parted by commas",
                "line 5: it has 14 cells, not 15",
                "the room has 16 rows, not 15",
                "the room has 3 movers (A), not 1",
                "the room has 3 boxes (B) but 2 homes (H)",
            ]
        );
    }

    #[test]
    fn a_file_with_no_room_has_one_fault() {
        for text in ["", "Dear Sir,\nthe dog ate it.\n"] {
            assert_eq!(faults_in(text, false), [Problem::new(Cause::NoLevel)], "{text}");
        }
    }
}
