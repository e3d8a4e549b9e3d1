//! The part of a room that play can still change.

use std::collections::VecDeque;

use crate::grid::{Dir, Grid, Pos};
use crate::level::{Rules, Tile};
use crate::rules::push::PushState;

/// Locked boxes count as walls here, and whatever is walled off from the avatar is left out.
pub struct PlayArea {
    pub open: Vec<Pos>,
    pub homes: Vec<Pos>,
    pub boxes: Vec<Pos>,
    pub avatar: Pos,
    pub lock: bool,
    /// Whether some box that must go home is walled off.
    has_unreachable_box: bool,
    top_left: Pos,
    bottom_right: Pos,
}

fn is_fixed(tile: Tile, rules: Rules) -> bool {
    tile == Tile::WALL || (tile == Tile::BOX_ON_HOME && rules == Rules::Mover)
}

/// The tiles that the avatar could reach if every box that can move were gone.
pub fn walkable(state: &PushState) -> Grid<bool> {
    state.tiles().flood(state.avatar(), |&tile| !is_fixed(tile, state.rules()))
}

impl PlayArea {
    pub fn new(state: &PushState) -> PlayArea {
        let (tiles, inside) = (state.tiles(), walkable(state));
        let open: Vec<Pos> = tiles.positions().filter(|&pos| inside[pos]).collect();
        let those = |wanted: fn(Tile) -> bool| open.iter().copied().filter(move |&pos| wanted(tiles[pos]));
        let corner = |pick: fn(u16, u16) -> u16| {
            open.iter().fold(state.avatar(), |a, b| Pos { row: pick(a.row, b.row), col: pick(a.col, b.col) })
        };
        PlayArea {
            homes: those(Tile::is_home).collect(),
            boxes: those(Tile::has_box).collect(),
            avatar: state.avatar(),
            lock: state.rules() == Rules::Mover,
            has_unreachable_box: those(|tile| tile == Tile::BOX).count() < state.loose_boxes(),
            top_left: corner(u16::min),
            bottom_right: corner(u16::max),
            open,
        }
    }

    /// Whether counting alone shows that a game that is not yet won never will be.
    pub fn is_hopeless(&self) -> bool {
        self.has_unreachable_box || self.boxes.is_empty() || self.homes.len() < self.boxes.len()
    }

    /// Cells in a row. One more than the width, so that a border cell parts each row from the next.
    pub fn stride(&self) -> usize {
        usize::from(self.bottom_right.col - self.top_left.col) + 2
    }

    pub fn cell(&self, pos: Pos) -> usize {
        usize::from(pos.row - self.top_left.row + 1) * self.stride() + usize::from(pos.col - self.top_left.col) + 1
    }

    /// Cells in all, with the border.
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

/// The floor from which no box can reach a home, under the state's rules.
pub fn dead_tiles(state: &PushState) -> Grid<bool> {
    let (tiles, open) = (state.tiles(), walkable(state));
    let homes: Vec<Pos> = tiles.positions().filter(|&pos| open[pos] && tiles[pos].is_home()).collect();
    let pushes = pushes_to(&open, &homes);
    let inside = tiles.flood(state.avatar(), |&tile| tile != Tile::WALL);
    Grid::from_fn(tiles.width(), tiles.height(), |pos| inside[pos] && !tiles[pos].is_home() && pushes[pos].is_none())
}
