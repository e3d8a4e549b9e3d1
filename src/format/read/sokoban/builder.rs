//! Unpacking the rows of one Sokoban board into tiles.

use std::ops::Range;

use super::row::{is_allowed, is_floor};
use crate::format::drawing::DrawnRoom;
use crate::format::limits::board_too_large;
use crate::format::problem::{Cause, Problem, quoted};
use crate::format::symbols::DrawnTile;
use crate::format::text::lines::next_column;
use crate::format::text::run_length::{self, RunLengthFault};
use crate::grid::{Grid, Pos};
use crate::level::{Dialect, MAX_SIDE, Tile};

/// The largest board, with as much again for indentation and bars.
const MOST_BYTES: usize = 2 * MAX_SIDE * MAX_SIDE;

struct UnpackedRow {
    /// From its first tile that is not floor to its last.
    bytes: Range<usize>,
    indent: usize,
    line: usize,
}

#[derive(Default)]
pub struct BoardBuilder {
    bytes: Vec<u8>,
    rows: Vec<UnpackedRow>,
    /// The bytes unpacked so far.
    work: usize,
    problem: Option<Problem>,
}

impl BoardBuilder {
    pub fn clear(&mut self) {
        self.bytes.clear();
        self.rows.clear();
        self.work = 0;
        self.problem = None;
    }

    /// Adds the rows of one line. After a fault, further lines are ignored.
    pub fn add(&mut self, text: &str, line: usize) {
        if !self.has_fault() {
            self.problem = self.unpack(text.trim_ascii_end(), line).err();
        }
    }

    fn unpack(&mut self, text: &str, line: usize) -> Result<(), Problem> {
        if let Some(unknown) = text.chars().find(|&c| !u8::try_from(c).is_ok_and(is_allowed)) {
            return Err(Problem::at(line, Cause::NoSokobanTile { tile: quoted(&unknown.to_string()) }));
        }
        let mut start = self.bytes.len();
        let room = MOST_BYTES.saturating_sub(self.work);
        self.work += run_length::unpack(text.as_bytes(), room, &mut self.bytes).map_err(|fault| match fault {
            RunLengthFault::Malformed => Problem::at(line, Cause::BadPacking),
            RunLengthFault::TooDeep => Problem::at(line, Cause::GroupsTooDeep),
            RunLengthFault::TooLong => board_too_large(line),
        })?;
        if text.contains('\t') {
            self.expand_tabs(start);
        }
        let unpacked = &self.bytes[start..];
        for row in unpacked.strip_suffix(b"|").unwrap_or(unpacked).split(|&byte| byte == b'|') {
            let end = row.iter().rposition(|&byte| !is_floor(byte)).map_or(0, |last| last + 1);
            let indent = row[..end].iter().take_while(|&&byte| is_floor(byte)).count();
            if end > 0 && self.rows.len() >= MAX_SIDE {
                return Err(board_too_large(line));
            }
            // Empty rows are skipped above the board, and past the size limit, where they could only be trailing.
            if end > 0 || (1..MAX_SIDE).contains(&self.rows.len()) {
                self.rows.push(UnpackedRow { bytes: start + indent..start + end, indent, line });
            }
            start += row.len() + 1;
        }
        Ok(())
    }

    fn expand_tabs(&mut self, start: usize) {
        let mut column = 0;
        for byte in self.bytes.split_off(start) {
            let next = next_column(column, byte == b'\t');
            self.bytes.resize(self.bytes.len() + next - column, byte);
            column = if byte == b'|' { 0 } else { next };
        }
    }

    pub fn has_fault(&self) -> bool {
        self.problem.is_some()
    }

    /// Whether it is two rows or more. One that could not be unpacked is taken to be.
    pub fn is_board(&self) -> bool {
        self.has_fault() || self.rows.len() >= 2
    }

    /// What this board counts toward the limit on tiles. Unpacking that came to nothing counts too.
    pub fn cost(&self, drawing: &Result<DrawnRoom, Problem>) -> usize {
        drawing.as_ref().map_or(self.work, |drawing| drawing.tiles.cells().len().max(self.work / 4))
    }

    /// The board without the floor around it. `line` is where it begins.
    pub fn drawing(&self, line: usize) -> Result<DrawnRoom, Problem> {
        if let Some(problem) = &self.problem {
            return Err(problem.clone());
        }
        let drawn = || self.rows.iter().enumerate().filter(|(_, row)| !row.bytes.is_empty());
        let left = drawn().map(|(_, row)| row.indent).min().unwrap_or(0);
        let (mut width, mut height) = (0, 0);
        for (index, row) in drawn() {
            width = width.max(row.indent - left + row.bytes.len());
            height = index + 1;
            if width > MAX_SIDE {
                return Err(board_too_large(row.line));
            }
        }
        let mut tiles = Grid::filled(width, height, Tile::FLOOR);
        let mut avatar: Option<Pos> = None;
        for (index, row) in drawn() {
            for (offset, &byte) in self.bytes[row.bytes.clone()].iter().enumerate() {
                let pos = Pos::new(index, row.indent - left + offset);
                let Some(DrawnTile { tile, has_avatar, .. }) = DrawnTile::from_sokoban(byte) else { continue };
                tiles[pos] = tile;
                if has_avatar && avatar.replace(pos).is_some() {
                    return Err(Problem::at(row.line, Cause::SecondPlayer));
                }
            }
        }
        let avatar = avatar.ok_or_else(|| Problem::at(line, Cause::NoPlayer))?;
        Ok(DrawnRoom { tiles, avatar, dialect: Dialect::Sokoban, line })
    }
}
