//! All that the loose parcels might yet make of a room, whichever goes to which home and from whichever side.

use super::graph::TileGraph;
use super::layout::Occupant;
use crate::grid::{Dir, Pos};
use crate::level::{Label, Piece, Tile};

/// With more homes than this that a wardrobe could take, the pairs of them are too many to try.
const MOST_DOOR_SITES: usize = 64;

/// Which of the prospects a mover or a piece could live to see.
#[derive(Clone, Copy)]
pub struct Unpacked {
    /// A rug may take a home away.
    pub rug: bool,
    fridge: bool,
    treadmill: bool,
    pub doors: bool,
}

pub struct Prospects<'a> {
    graph: &'a TileGraph,
    /// How many parcels with each label are loose.
    parcels: [usize; 4],
    /// Where a wardrobe stands or might stand, while the doors are yet to open. A locked one is first.
    door_sites: Vec<Pos>,
    /// For each tile, the ways in which a fridge's line might run over it, and a treadmill's. Empty with no such parcel.
    lines: Vec<[bool; 4]>,
}

impl<'a> Prospects<'a> {
    /// `tiles` has walls for whatever never moves again.
    pub fn new(graph: &'a TileGraph, tiles: &[Tile], layout: &[Occupant]) -> Prospects<'a> {
        let count = |label| layout.iter().filter(|it| it.piece() == Some(Piece::Box(Some(label)))).count();
        let parcels = Label::ALL.map(count);
        let mut prospects = Prospects { graph, parcels, door_sites: Vec::new(), lines: Vec::new() };
        let all = prospects.seen_by(None);
        let homes = (0..graph.size()).filter(|&tile| tiles[tile].is_home());
        if all.doors {
            prospects.door_sites.extend(graph.locked_wardrobes());
            prospects.door_sites.extend(homes.clone().filter(|&home| graph.is_near(home)).map(|home| graph.pos(home)));
        }
        if (all.fridge || all.treadmill) && !prospects.are_too_many() {
            let mut lines = vec![[false; 4]; tiles.len()];
            for dir in Dir::ALL {
                let is_open = |&tile: &usize| tiles[tile].takes_box();
                let can_be_entered = |&home: &usize| prospects.ahead(home, dir.opposite(), all).any(|it| is_open(&it));
                let mut pending: Vec<usize> = homes.clone().filter(can_be_entered).collect();
                while let Some(tile) = pending.pop() {
                    let ahead = prospects.ahead(tile, dir, all).filter(is_open);
                    pending.extend(ahead.filter(|&next| !std::mem::replace(&mut lines[next][dir as usize], true)));
                }
            }
            prospects.lines = lines;
        }
        prospects
    }

    /// A parcel never moves after it has unpacked, so it sees only what the others make. `None` is for the mover.
    pub fn seen_by(&self, piece: Option<Piece>) -> Unpacked {
        let own = piece.and_then(Piece::label);
        let others = |label: Label| self.parcels[label as usize].saturating_sub(usize::from(own == Some(label)));
        let wardrobes = others(Label::Wardrobe);
        Unpacked {
            rug: others(Label::Rug) > 0,
            fridge: others(Label::Fridge) > 0,
            treadmill: others(Label::Treadmill) > 0,
            doors: wardrobes > 0 && wardrobes + self.graph.locked_wardrobes().len() >= 2,
        }
    }

    /// If so, nothing else here may be relied on.
    pub fn are_too_many(&self) -> bool {
        self.door_sites.len() > MOST_DOOR_SITES
    }

    /// Each tile that might be the one ahead. If a tile is ahead of another, that one is ahead of it the opposite way.
    #[inline]
    pub fn ahead(&self, tile: usize, dir: Dir, unpacked: Unpacked) -> impl Iterator<Item = usize> {
        let sites = &self.door_sites[..];
        let site = |tile: usize| sites.iter().position(|&site| site == self.graph.pos(tile).step(dir));
        let entered = if unpacked.doors && tile != self.graph.outside() { site(tile) } else { None };
        let others = match entered {
            None => 0,
            Some(1..) if !self.graph.locked_wardrobes().is_empty() => 1,
            Some(_) => sites.len(),
        };
        let exits = (0..others).filter(move |&other| Some(other) != entered);
        std::iter::once(self.graph.next(tile, dir)).chain(exits.map(move |other| self.graph.beside(sites[other], dir)))
    }

    /// Whether ground that is yet to be laid might send a thing that entered a tile going `dir` on toward `onward`.
    #[inline]
    pub fn may_lead_on(&self, tile: usize, (dir, onward): (Dir, Dir), unpacked: Unpacked) -> bool {
        let may_take_a_belt = || unpacked.rug || !self.graph.bare()[tile].is_home();
        unpacked.fridge && dir == onward && self.lines[tile] != [false; 4]
            || unpacked.treadmill && self.lines[tile][onward as usize] && may_take_a_belt()
    }
}
