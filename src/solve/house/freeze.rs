//! Dead tiles and frozen pieces.

use std::rc::Rc;

use super::graph::TileGraph;
use super::layout::{KINDS, Occupant, kind};
use super::relaxed::{DeliveryCosts, NO_WAY, RelaxedRoom};
use crate::grid::{Dir, Pos};
use crate::level::{Label, Piece};

pub struct FreezeTest {
    graph: Rc<TileGraph>,
    /// A locked wardrobe that waits for the other. To any piece but that one it may yet be a door.
    door_to_be: Option<Pos>,
    has_lock: bool,
    /// The way to the nearest target in the relaxed room, for each kind of piece that the room has.
    nearest: [Option<DeliveryCosts>; KINDS],
    /// Marks `outside`, and during `fixed_part` the pieces that are not yet known to be free.
    blocks: Vec<bool>,
    suspects: Vec<Occupant>,
}

impl FreezeTest {
    pub fn new(graph: &Rc<TileGraph>, first: &[Occupant], has_lock: bool) -> FreezeTest {
        let room = RelaxedRoom::new(graph, first, &[], has_lock);
        let targets = room.targets();
        let mut nearest: [Option<DeliveryCosts>; KINDS] = Default::default();
        for piece in first.iter().filter_map(|occupant| occupant.piece()) {
            nearest[kind(piece)].get_or_insert_with(|| room.costs(piece, &targets, |_, _| 1));
        }
        let blocks = (0..=graph.size()).map(|tile| tile == graph.outside()).collect();
        let door_to_be = graph.locked_wardrobes().first().copied().filter(|_| room.doors_may_open());
        FreezeTest { graph: graph.clone(), door_to_be, has_lock, nearest, blocks, suspects: Vec::new() }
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
        let door = self.door_to_be.filter(|_| piece.label() != Some(Label::Wardrobe));
        let faces_door = |tile: usize, dir: Dir| door.is_some_and(|door| self.graph.pos(tile).step(dir) == door);
        match piece {
            Piece::Box(_) => {
                let Some(costs) = self.nearest[kind(piece)].as_ref().filter(|_| !locks(tile)) else { return false };
                Dir::ALL.into_iter().any(|dir| {
                    let ahead = next(tile, dir);
                    (!self.blocks[ahead] && costs.after_entering[ahead][dir as usize] || faces_door(tile, dir))
                        && (!self.blocks[next(tile, dir.opposite())] || faces_door(tile, dir.opposite()))
                })
            }
            Piece::Sofa(other) => {
                let halves = [tile, next(tile, other)];
                let is_free = |tile: usize| !self.blocks[tile];
                let can_go = |dir: Dir| {
                    let mut ahead = halves.into_iter().map(|half| next(half, dir));
                    let back = dir.opposite();
                    ahead.all(|tile| halves.contains(&tile) || is_free(tile))
                        && halves.into_iter().any(|half| {
                            is_free(next(half, back)) && !halves.contains(&next(half, back)) || faces_door(half, back)
                        })
                        && !self.is_dead(piece, next(tile, dir))
                };
                !halves.into_iter().all(locks) && Dir::ALL.into_iter().any(can_go)
            }
        }
    }
}
