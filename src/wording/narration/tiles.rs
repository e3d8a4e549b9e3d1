//! The name of one tile.

use super::places::{grouped, sentences, side};
use crate::draft::{Cell, DraftBoard};
use crate::grid::{Dir, Pos};
use crate::level::{Ground, Mark, Piece, Tile, WarpTile};
use crate::wording::{in_a_row, say};

fn ground_name(ground: Ground) -> String {
    match ground {
        Ground::Floor => say!("reader-floor"),
        Ground::Wall => say!("reader-wall"),
        Ground::Ice => say!("reader-ice"),
        Ground::Carpet => say!("reader-carpet"),
        Ground::Arrow(dir) => say!("reader-arrow", dir),
    }
}

fn mark_name(mark: Mark) -> String {
    match mark {
        Mark::Home => say!("reader-home"),
        Mark::Hole => say!("reader-hole"),
        Mark::FilledHole => say!("reader-filled-hole"),
    }
}

fn piece_name(piece: Piece, is_locked: bool) -> String {
    match piece {
        Piece::Box(None) => say!("reader-box", is_locked),
        Piece::Box(Some(label)) if is_locked => say!("reader-unpacked", label = label.key()),
        Piece::Box(Some(label)) => say!("reader-parcel", label = label.key()),
        Piece::Sofa(dir) => say!("reader-sofa", is_locked, dir),
    }
}

/// The topmost thing, and whatever under it changes a move.
pub fn room_tile(tile: Tile, is_locked: bool) -> String {
    let on = |thing: String, ground: &str| say!("reader-on", thing, ground);
    let thing = match tile.parts() {
        (.., Some(piece)) if is_locked => return piece_name(piece, true),
        (_, Some(Mark::Home), Some(piece)) => on(piece_name(piece, false), "home"),
        (.., Some(piece)) => piece_name(piece, false),
        (_, Some(mark), None) => mark_name(mark),
        (ground, None, None) => return ground_name(ground),
    };
    match tile.ground() {
        Ground::Ice => on(thing, "ice"),
        Ground::Arrow(dir) => on(thing, dir.name()),
        Ground::Floor | Ground::Carpet | Ground::Wall => thing,
    }
}

pub fn warp_tile(tile: WarpTile) -> String {
    match tile {
        WarpTile::Ice => say!("reader-ice"),
        WarpTile::Box => say!("reader-box", is_locked = false),
        WarpTile::Choice => say!("reader-choice"),
        WarpTile::Arrow(dir) => say!("reader-arrow", dir),
        WarpTile::Start => say!("reader-start"),
        WarpTile::Finish => say!("reader-finish"),
    }
}

/// What the editor's cursor is on, and where.
pub fn draft_cursor(board: &DraftBoard, pos: Pos) -> String {
    sentences([draft_tile(board, pos), say!("reader-row-and-column", row = pos.row + 1, column = pos.col + 1)])
}

/// It is empty for a maze's room with no wall.
fn draft_tile(board: &DraftBoard, pos: Pos) -> String {
    match board.cells().get(pos) {
        Some(&Cell::Push { tile, has_avatar }) => {
            let letter = (board.letter() == Some(pos)).then(|| say!("reader-letter"));
            in_a_row(has_avatar.then(|| say!("reader-you")).into_iter().chain(letter).chain([room_tile(tile, false)]))
        }
        Some(&Cell::Warp(tile)) => warp_tile(tile),
        Some(Cell::Maze(walls)) => {
            let walled = Dir::ALL.into_iter().filter(|&dir| walls[dir as usize]);
            in_a_row(grouped(walled.map(|dir| (say!("reader-wall"), side(dir)))))
        }
        None => String::new(),
    }
}
