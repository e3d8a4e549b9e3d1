//! The part of a room that play can still change.

use std::collections::VecDeque;

use super::square::{Square, squares};
use crate::grid::{Dir, Grid, Pos};
use crate::rules::push::PushState;

/// The tiles, boxes and homes that the avatar can get to. Locked boxes count as walls.
pub struct PlayArea {
    /// The whole room at the start.
    pub squares: Grid<Square>,
    /// The tiles that the avatar could reach if every box that can move were gone.
    walkable: Grid<bool>,
    /// The same tiles as a list.
    pub open: Vec<Pos>,
    pub homes: Vec<Pos>,
    pub boxes: Vec<Pos>,
    pub avatar: Pos,
    pub has_lock: bool,
    /// Whether some box that must go home is walled off.
    has_unreachable_box: bool,
    top_left: Pos,
    bottom_right: Pos,
}

impl PlayArea {
    pub fn new(state: &PushState) -> PlayArea {
        let squares = squares(state);
        let walkable = squares.flood(state.avatar(), |square| !square.is_fixed());
        let open: Vec<Pos> = squares.positions().filter(|&pos| walkable[pos]).collect();
        let those = |wanted: fn(Square) -> bool| -> Vec<Pos> {
            open.iter().copied().filter(|&pos| wanted(squares[pos])).collect()
        };
        let corner = |pick: fn(u16, u16) -> u16| {
            open.iter().fold(state.avatar(), |a, b| Pos { row: pick(a.row, b.row), col: pick(a.col, b.col) })
        };
        PlayArea {
            homes: those(|square| square.is_home),
            boxes: those(|square| square.has_box),
            avatar: state.avatar(),
            has_lock: state.rules().has_lock(),
            has_unreachable_box: those(Square::has_loose_box).len() < state.loose_boxes(),
            top_left: corner(u16::min),
            bottom_right: corner(u16::max),
            open,
            walkable,
            squares,
        }
    }

    /// Whether counting alone shows that a game that is not yet won never will be.
    pub fn is_hopeless(&self) -> bool {
        self.has_unreachable_box || self.boxes.is_empty() || self.homes.len() < self.boxes.len()
    }

    /// The number of cells in a row of a bitboard. It is one more than the width, so that a border cell separates each
    /// row from the next.
    pub fn stride(&self) -> usize {
        usize::from(self.bottom_right.col - self.top_left.col) + 2
    }

    pub fn cell(&self, pos: Pos) -> usize {
        usize::from(pos.row - self.top_left.row + 1) * self.stride() + usize::from(pos.col - self.top_left.col) + 1
    }

    /// The number of cells in a bitboard, with the border.
    pub fn cells(&self) -> usize {
        self.cell(self.bottom_right) + self.stride() + 2
    }
}

/// The fewest pushes that take a lone box from each tile to one of `ends`, if the avatar could get to any side of it.
pub fn pushes_to(open: &Grid<bool>, ends: &[Pos]) -> Grid<Option<u16>> {
    let is_open = |pos: Pos| open.get(pos) == Some(&true);
    let mut pushes = Grid::filled(open.width(), open.height(), None);
    ends.iter().for_each(|&end| pushes[end] = Some(0_u16));
    let mut pending: VecDeque<Pos> = ends.iter().copied().collect();
    while let Some(pos) = pending.pop_front() {
        for dir in Dir::ALL {
            let from = pos.step(dir);
            if is_open(from) && is_open(from.step(dir)) && pushes[from].is_none() {
                pushes[from] = pushes[pos].map(|count| count + 1);
                pending.push_back(from);
            }
        }
    }
    pushes
}

/// The dead tiles (dead squares): floor from which no box can reach a home under the state's rules.
pub fn dead_tiles(state: &PushState) -> Grid<bool> {
    let PlayArea { squares, walkable, homes, .. } = PlayArea::new(state);
    let pushes = pushes_to(&walkable, &homes);
    let inside = squares.flood(state.avatar(), |square| !square.is_wall);
    Grid::from_fn(squares.width(), squares.height(), |pos| {
        inside[pos] && !squares[pos].is_home && pushes[pos].is_none()
    })
}
