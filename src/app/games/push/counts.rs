//! The figures beside a room.

use crate::app::games::interface::{Count, Scoreboard};
use crate::grid::{Dir, Grid};
use crate::level::{Board, Mark, Piece, Tile};
use crate::rules::push::PushState;
use crate::wording::say;

pub fn scoreboard(start: &Board, state: &PushState, par: Option<u64>) -> Scoreboard {
    let (boxes, sofas) = match start {
        // Scenery does not count, and only a plain room has any.
        Board::Push(room) if room.is_plain() => {
            (Deliveries { home: room.boxes() - state.loose_boxes(), all: room.boxes() }, Deliveries::default())
        }
        Board::Push(room) => {
            // A rug that has unrolled and a filled hole that was paved over leave no trace, but they are delivered.
            let (all, _) = boxes_and_sofas(room.tiles());
            let (left, sofas) = boxes_and_sofas(state.tiles());
            (Deliveries { home: all.all - (left.all - left.home), ..all }, sofas)
        }
        Board::Warp(_) | Board::Maze(_) => Default::default(),
    };
    let home = boxes.home + sofas.home;
    let all = boxes.all + sofas.all;
    let status = match (boxes.all, sofas.all) {
        (_, 0) => say!("status-boxes-home", home, all),
        (0, _) => say!("status-sofas-home", home, all),
        _ => say!("status-pieces-home", home, all),
    };
    let count = state.pushes();
    let unit = if state.is_reverse() { say!("count-pulls", count) } else { say!("count-pushes", count) };
    Scoreboard { counts: vec![Count::of(count as u64, unit), Count::par(par)], status, progress: Some((home, all)) }
}

#[derive(Default)]
struct Deliveries {
    home: usize,
    all: usize,
}

impl Deliveries {
    fn add(&mut self, is_home: bool) {
        self.home += usize::from(is_home);
        self.all += 1;
    }
}

/// A filled hole holds a box that is home. A sofa counts once, and is home when both its halves are.
fn boxes_and_sofas(tiles: &Grid<Tile>) -> (Deliveries, Deliveries) {
    let mut boxes = Deliveries::default();
    let mut sofas = Deliveries::default();
    for (pos, tile) in tiles.iter() {
        if tile.mark() == Some(Mark::FilledHole) {
            boxes.add(true);
        }
        match tile.piece() {
            Some(Piece::Box(_)) => boxes.add(tile.is_home()),
            Some(Piece::Sofa(other @ (Dir::Right | Dir::Down))) => {
                sofas.add(tile.is_home() && tiles[pos.step(other)].is_home());
            }
            Some(Piece::Sofa(Dir::Left | Dir::Up)) | None => {}
        }
    }
    (boxes, sofas)
}
