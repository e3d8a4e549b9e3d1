//! Dead tiles and frozen pieces.

use super::graph::TileGraph;
use super::layout::{KINDS, Occupant, kind};
use super::relaxed::{DeliveryCosts, NO_WAY, RelaxedRoom};
use crate::grid::Dir;
use crate::level::Piece;

pub struct FreezeTest<'a> {
    graph: &'a TileGraph,
    has_lock: bool,
    /// The way to the nearest target in the relaxed room, for each kind of piece that the room has.
    nearest: [Option<DeliveryCosts>; KINDS],
    /// Marks `outside`, and during `fixed_part` the pieces that are not yet known to be free.
    blocks: Vec<bool>,
    suspects: Vec<Occupant>,
}

impl<'a> FreezeTest<'a> {
    pub fn new(graph: &'a TileGraph, first: &[Occupant], has_lock: bool) -> FreezeTest<'a> {
        let room = RelaxedRoom::new(graph, first, &[], has_lock);
        let targets = room.targets();
        let mut nearest: [Option<DeliveryCosts>; KINDS] = Default::default();
        for piece in first.iter().filter_map(|occupant| occupant.piece()) {
            nearest[kind(piece)].get_or_insert_with(|| room.costs(piece, &targets, |_, _| 1));
        }
        let blocks = (0..=graph.size()).map(|tile| tile == graph.outside()).collect();
        FreezeTest { graph, has_lock, nearest, blocks, suspects: Vec::new() }
    }

    pub fn is_dead(&self, piece: Piece, tile: usize) -> bool {
        self.nearest[kind(piece)].as_ref().is_none_or(|costs| costs.from_tile[tile] == NO_WAY)
    }

    /// Writes the part of a layout that no solution moves again: what is gone, locked or frozen.
    pub fn fixed_part(&mut self, layout: &[Occupant], fixed: &mut Vec<Occupant>) {
        self.suspects.clear();
        self.suspects.extend(layout.iter().filter(|occupant| occupant.piece().is_some()));
        self.suspects.iter().for_each(|suspect| self.blocks[suspect.tile()] = true);
        while let Some(freed) = self.suspects.pop() {
            let tile = freed.tile();
            if !self.blocks[tile] || !freed.piece().is_some_and(|piece| self.can_move(piece, tile)) {
                continue;
            }
            self.blocks[tile] = false;
            // Each neighbour is looked at again. The other half of a sofa is one, so both halves end up alike.
            for next in Dir::ALL.map(|dir| self.graph.next(tile, dir)) {
                if self.blocks[next] && next != self.graph.outside() {
                    let after = layout.partition_point(|occupant| occupant.tile() <= next);
                    self.suspects.push(layout[after - 1]);
                }
            }
        }
        fixed.clear();
        fixed.extend(layout.iter().filter(|occupant| occupant.piece().is_none() || self.blocks[occupant.tile()]));
        layout.iter().for_each(|occupant| self.blocks[occupant.tile()] = false);
    }

    /// Whether the piece has a push that nothing in `blocks` bars, and after which it could still be delivered.
    fn can_move(&self, piece: Piece, tile: usize) -> bool {
        let locks = |tile: usize| self.has_lock && self.graph.bare()[tile].is_home();
        let next = |tile: usize, dir: Dir| self.graph.next(tile, dir);
        match piece {
            Piece::Box(_) => {
                let Some(costs) = self.nearest[kind(piece)].as_ref().filter(|_| !locks(tile)) else { return false };
                Dir::ALL.into_iter().any(|dir| {
                    let ahead = next(tile, dir);
                    !self.blocks[ahead]
                        && !self.blocks[next(tile, dir.opposite())]
                        && costs.after_entering[ahead][dir as usize]
                })
            }
            Piece::Sofa(other) => {
                let halves = [tile, next(tile, other)];
                let is_free = |tile: usize| !self.blocks[tile];
                let can_go = |dir: Dir| {
                    let mut ahead = halves.into_iter().map(|half| next(half, dir));
                    let mut behind = halves.into_iter().map(|half| next(half, dir.opposite()));
                    ahead.all(|tile| halves.contains(&tile) || is_free(tile))
                        && behind.any(|tile| !halves.contains(&tile) && is_free(tile))
                        && !self.is_dead(piece, next(tile, dir))
                };
                !halves.into_iter().all(locks) && Dir::ALL.into_iter().any(can_go)
            }
        }
    }
}
