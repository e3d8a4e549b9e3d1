//! The relaxed room: one piece at a time, with every help that the others could ever give it.
//!
//! Other pieces never block. They may stop a slide anywhere and fill any hole, and the avatar may appear on any side.
//! Parcels may have made every ground and door that they could. So every real push is also a push here.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::graph::TileGraph;
use super::layout::Occupant;
use super::prospects::{Prospects, Unpacked};
use crate::grid::Dir;
use crate::level::{Ground, Piece, Tile};

/// The cost from a tile that has no way to a target.
pub const NO_WAY: u32 = u32::MAX;

pub struct RelaxedRoom<'a> {
    graph: &'a TileGraph,
    /// The bare tiles. One under a frozen piece is a wall, and a home or hole that is used up has no mark.
    tiles: Vec<Tile>,
    has_lock: bool,
    /// How many boxes can still move.
    boxes: usize,
    /// Whether a sliding box could meet another piece, or come round to the avatar.
    has_stoppers: bool,
    prospects: Prospects<'a>,
}

/// What it costs to deliver one piece from each tile.
pub struct DeliveryCosts {
    pub from_tile: Vec<u32>,
    /// For a box: whether it could be delivered after entering each tile going each way.
    pub after_entering: Vec<[bool; 4]>,
}

impl<'a> RelaxedRoom<'a> {
    /// `fixed` is the part of `layout` that will never move again.
    pub fn new(graph: &'a TileGraph, layout: &[Occupant], fixed: &[Occupant], has_lock: bool) -> RelaxedRoom<'a> {
        let mut tiles =
            Vec::from_iter(graph.bare().iter().map(|&tile| if tile.takes_box() { tile } else { Tile::WALL }));
        for occupant in fixed {
            let tile = &mut tiles[occupant.tile()];
            *tile = if occupant.piece().is_some() { Tile::WALL } else { tile.with_mark(None) };
        }
        let count =
            |list: &[Occupant]| list.iter().filter(|occupant| occupant.piece().is_some_and(Piece::is_box)).count();
        let has_arrows = tiles.iter().any(|tile| matches!(tile.ground(), Ground::Arrow(_)));
        let has_stoppers = has_arrows || graph.locked_wardrobes().len() == 2 || layout.len() - fixed.len() > 1;
        let prospects = Prospects::new(graph, &tiles, layout);
        RelaxedRoom { graph, tiles, has_lock, boxes: count(layout) - count(fixed), has_stoppers, prospects }
    }

    pub fn doors_may_open(&self) -> bool {
        self.prospects.seen_by(None).doors
    }

    /// The homes and open holes.
    pub fn targets(&self) -> Vec<usize> {
        (0..self.graph.size()).filter(|&tile| self.tiles[tile].is_home() || self.tiles[tile].is_open_hole()).collect()
    }

    fn is_wall(&self, tile: usize) -> bool {
        self.tiles[tile].ground() == Ground::Wall
    }

    /// Whether anything could stand here, with so many boxes to fill holes.
    fn bears(&self, tile: usize, spare_boxes: usize) -> bool {
        !self.is_wall(tile) && (spare_boxes > 0 || !self.tiles[tile].is_open_hole())
    }

    /// Whether a thing that enters a tile going `dir` might slide on toward `onward`.
    fn leads_on(&self, tile: usize, (dir, onward): (Dir, Dir), unpacked: Unpacked) -> bool {
        self.tiles[tile].ground().onward(dir) == Some(onward)
            || self.prospects.may_lead_on(tile, (dir, onward), unpacked)
    }

    /// The least cost of taking a piece from each tile to one of `targets`. `price` is the cost of a push in which the
    /// avatar goes from one tile to the next.
    pub fn costs(&self, piece: Piece, targets: &[usize], price: impl Fn(usize, usize) -> u32) -> DeliveryCosts {
        if self.prospects.are_too_many() {
            return DeliveryCosts {
                from_tile: vec![0; self.graph.size()],
                after_entering: vec![[true; 4]; self.tiles.len()],
            };
        }
        let unpacked = self.prospects.seen_by(Some(piece));
        let has_lock = self.has_lock && !unpacked.rug;
        let mut from_tile = vec![NO_WAY; self.graph.size()];
        let mut after_entering = vec![[false; 4]; self.tiles.len()];
        let mut pending: BinaryHeap<Reverse<(u32, u32)>> = BinaryHeap::new();
        for &target in targets.iter().filter(|&&target| piece.is_box() || self.is_delivered(piece, target)) {
            from_tile[target] = 0;
            pending.push(Reverse((0, target as u32)));
        }
        let mut entries: Vec<(usize, Dir)> = Vec::new();
        while let Some(Reverse((cost, to))) = pending.pop() {
            let to = to as usize;
            if cost > from_tile[to] {
                continue;
            }
            let offer = |from: usize, behind: usize, pushed: usize| {
                let total = cost + price(behind, pushed);
                if total < from_tile[from] && !(has_lock && self.is_delivered(piece, from)) {
                    from_tile[from] = total;
                    pending.push(Reverse((total, from as u32)));
                }
            };
            match piece {
                Piece::Box(_) => self.box_pushes_to(to, unpacked, &mut after_entering, &mut entries, offer),
                Piece::Sofa(other) => self.sofa_pushes_to(to, other, unpacked, offer),
            }
        }
        DeliveryCosts { from_tile, after_entering }
    }

    fn is_delivered(&self, piece: Piece, tile: usize) -> bool {
        self.tiles[tile].is_home()
            && match piece {
                Piece::Box(_) => true,
                Piece::Sofa(other) => self.tiles[self.graph.next(tile, other)].is_home(),
            }
    }

    /// Follows backwards each slide that could end on `to`, but not where an earlier call has been. It offers each push
    /// as the box's tile, the avatar's tile and the tile that he enters.
    fn box_pushes_to(
        &self,
        to: usize,
        unpacked: Unpacked,
        entered: &mut [[bool; 4]],
        pending: &mut Vec<(usize, Dir)>,
        mut offer: impl FnMut(usize, usize, usize),
    ) {
        let spare_boxes = self.boxes.saturating_sub(1);
        let can_stop = |dir: &Dir| match self.tiles[to].ground().onward(*dir) {
            Some(onward) => self.has_stoppers || self.is_wall(self.graph.next(to, onward)),
            None => true,
        };
        pending.extend(Dir::ALL.into_iter().filter(can_stop).map(|dir| (to, dir)));
        while let Some((tile, dir)) = pending.pop() {
            if std::mem::replace(&mut entered[tile][dir as usize], true) {
                continue;
            }
            let before = |tile: usize| {
                self.prospects.ahead(tile, dir.opposite(), unpacked).filter(|&tile| self.bears(tile, spare_boxes))
            };
            before(tile).for_each(|from| {
                before(from).for_each(|behind| offer(from, behind, from));
                let leads_on = |&earlier: &Dir| self.leads_on(from, (earlier, dir), unpacked);
                pending.extend(Dir::ALL.into_iter().filter(leads_on).map(|earlier| (from, earlier)));
            });
        }
    }

    /// The same for the half of a sofa whose other half lies toward `other`.
    fn sofa_pushes_to(&self, to: usize, other: Dir, unpacked: Unpacked, mut offer: impl FnMut(usize, usize, usize)) {
        for back in Dir::ALL {
            // A sofa does not fit through a wardrobe.
            let from = self.graph.beside(self.graph.pos(to), back);
            let halves = [from, self.graph.next(from, other)];
            if halves.iter().all(|&half| self.bears(half, self.boxes)) {
                for half in halves {
                    let sides = self.prospects.ahead(half, back, unpacked);
                    for behind in sides.filter(|behind| !halves.contains(behind) && self.bears(*behind, self.boxes)) {
                        offer(from, behind, half);
                    }
                }
            }
        }
    }

    /// A number for each tile, which two tiles share if the avatar might ever get from one to the other.
    pub fn regions(&self) -> Vec<u32> {
        if self.prospects.are_too_many() {
            return vec![0; self.graph.size()];
        }
        let unpacked = self.prospects.seen_by(None);
        let mut regions = vec![NO_WAY; self.graph.size()];
        let mut pending = Vec::new();
        for first in 0..self.graph.size() {
            pending.push(first);
            while let Some(tile) = pending.pop() {
                if !self.is_wall(tile) && regions[tile] == NO_WAY {
                    regions[tile] = first as u32;
                    Dir::ALL.into_iter().for_each(|dir| pending.extend(self.prospects.ahead(tile, dir, unpacked)));
                }
            }
        }
        regions
    }

    /// The fewest moves from one of `sources` to each tile, for an avatar who may end a slide wherever he likes.
    pub fn moves_from(&self, sources: &[usize]) -> Vec<u32> {
        if self.prospects.are_too_many() {
            return vec![0; self.graph.size()];
        }
        let unpacked = self.prospects.seen_by(None);
        let mut moves = vec![NO_WAY; self.graph.size()];
        let mut entered = vec![[false; 4]; self.graph.size()];
        sources.iter().for_each(|&source| moves[source] = 0);
        let mut pending: VecDeque<usize> = sources.iter().copied().collect();
        let mut leaving: Vec<(usize, Dir)> = Vec::new();
        while let Some(from) = pending.pop_front() {
            leaving.extend(Dir::ALL.map(|dir| (from, dir)));
            while let Some((left, dir)) = leaving.pop() {
                for tile in self.prospects.ahead(left, dir, unpacked) {
                    if self.is_wall(tile) || std::mem::replace(&mut entered[tile][dir as usize], true) {
                        continue;
                    }
                    if moves[tile] == NO_WAY {
                        moves[tile] = moves[from] + 1;
                        pending.push_back(tile);
                    }
                    let leads_on = |&onward: &Dir| self.leads_on(tile, (dir, onward), unpacked);
                    leaving.extend(Dir::ALL.into_iter().filter(leads_on).map(|onward| (tile, onward)));
                }
            }
        }
        moves
    }
}
