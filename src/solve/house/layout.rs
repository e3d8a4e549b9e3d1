//! Compact positions. A *layout* is a sorted list with one entry for each box and each half of a sofa.

use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use super::graph::TileGraph;
use crate::grid::Dir;
use crate::level::{Label, Mark, Piece, Tile};
use crate::rules::push::PushState;
use crate::rules::{Landing, Push, Step};
use crate::solve::memory::{OutOfMemory, TryGrow};
use crate::solve::push::hash_index::HashIndex;

/// A use that a solution may make of a delivery. A search can be told to do without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeliveryUse {
    /// A locked piece stops a slide. Without it, a piece vanishes as it locks and leaves bare ground with no home. A
    /// wardrobe stays, and a line still ends where the piece was.
    Stopper,
    /// A filled hole is crossed. Without it, a hole that has taken its box still lets nothing in.
    Bridge,
}

/// A tile's number and what is on it: a piece, or with none a piece that was delivered there and is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Occupant(u32);

/// How many numbers `kind` gives.
pub const KINDS: usize = 9;

/// A number for a box, one for each way that half a sofa can face, and one for each label.
pub fn kind(piece: Piece) -> usize {
    match piece {
        Piece::Box(None) => 0,
        Piece::Sofa(other) => 1 + other as usize,
        Piece::Box(Some(label)) => 5 + label as usize,
    }
}

impl Occupant {
    /// What is gone sorts before a piece on the same tile.
    pub fn new(tile: usize, piece: Option<Piece>) -> Occupant {
        Occupant((tile << 4 | piece.map_or(0, |piece| 1 + kind(piece))) as u32)
    }

    pub fn tile(self) -> usize {
        self.0 as usize >> 4
    }

    /// Whether it is a piece that stands off a home.
    pub fn is_loose(self, graph: &TileGraph) -> bool {
        self.piece().is_some() && !graph.bare()[self.tile()].is_home()
    }

    pub fn piece(self) -> Option<Piece> {
        match self.0 & 15 {
            0 => None,
            1 => Some(Piece::BOX),
            code @ 2..6 => Some(Piece::Sofa(Dir::ALL[code as usize - 2])),
            code => Some(Piece::Box(Some(Label::ALL[(code as usize - 6) % 4]))),
        }
    }
}

pub fn layout_of(state: &PushState, graph: &TileGraph) -> Vec<Occupant> {
    let occupant = |tile: usize| Some(Occupant::new(tile, Some(state.tiles()[graph.pos(tile)].piece()?)));
    (0..graph.size()).filter_map(occupant).collect()
}

/// A state of the game that is set up as one layout after another, so that the game's own rules make every move.
pub struct Workbench {
    pub state: PushState,
    graph: Rc<TileGraph>,
    without: Option<DeliveryUse>,
    layout: Vec<Occupant>,
}

impl Workbench {
    pub fn new(state: &PushState, graph: &Rc<TileGraph>, without: Option<DeliveryUse>) -> Workbench {
        Workbench { state: state.clone(), graph: graph.clone(), without, layout: layout_of(state, graph) }
    }

    pub fn set_up(&mut self, layout: &[Occupant]) {
        for old in &self.layout {
            self.state.set_tile(self.graph.pos(old.tile()), self.graph.bare()[old.tile()]);
        }
        for new in layout {
            let pos = self.graph.pos(new.tile());
            let tile = self.state.tiles()[pos];
            let changed = match new.piece() {
                Some(piece) => tile.with_piece(Some(piece)),
                // A parcel has unpacked here, or a line has paved the hole over.
                None if tile.is_locked_wardrobe() || tile.mark().is_none() => tile,
                None if tile.is_home() => tile.with_mark(None),
                None if self.without == Some(DeliveryUse::Bridge) => tile,
                None => tile.with_mark(Some(Mark::FilledHole)),
            };
            self.state.set_tile(pos, changed);
        }
        layout.clone_into(&mut self.layout);
    }

    /// Whether a push would drop a box into a hole that has had one, in a search without bridges.
    pub fn forbids(&self, push: Push) -> bool {
        push.landing == Landing::Hole && self.layout.contains(&Occupant::new(self.graph.number(push.to), None))
    }

    pub fn is_won_by(&mut self, step: &Step) -> bool {
        self.state.apply(step);
        let is_won = self.state.is_won();
        self.state.undo(step);
        is_won
    }

    /// The graph's bare tiles, as they are once a step has delivered a parcel.
    pub fn bare_after(&self, step: &Step) -> Vec<Tile> {
        let mut bare = self.graph.bare().to_vec();
        let Some(unpacking) = self.state.unpacking(step) else {
            if let Some(push) = step.push.filter(|_| self.without != Some(DeliveryUse::Bridge)) {
                bare[self.graph.number(push.to)] = Tile::FLOOR.with_mark(Some(Mark::FilledHole));
            }
            return bare;
        };
        for &pos in &unpacking.line {
            let (before, tile) = (self.state.tiles()[pos].with_piece(None), &mut bare[self.graph.number(pos)]);
            let has_vanished_piece = tile.is_home() && !before.is_home();
            match unpacking.label.laid_on(before, unpacking.dir) {
                _ if has_vanished_piece => break,
                laid if laid != before => *tile = laid,
                _ => {}
            }
        }
        let home = &mut bare[self.graph.number(unpacking.home)];
        *home = match unpacking.label {
            Label::Wardrobe => Tile::HOME.with_piece(Some(Piece::Box(Some(Label::Wardrobe)))),
            Label::Rug => Label::Rug.laid_on(Tile::FLOOR, unpacking.dir),
            Label::Fridge | Label::Treadmill if self.without == Some(DeliveryUse::Stopper) => *home,
            Label::Fridge | Label::Treadmill => Tile::WALL,
        };
        bare
    }

    /// Writes the layout that follows when the piece on `from` is pushed. An unpacked parcel is part of the next stage,
    /// so the layout has it as gone.
    pub fn layout_after(&self, from: usize, push: Push, after: &mut Vec<Occupant>) {
        let is_gone = match push.landing {
            Landing::Floor => false,
            Landing::Home if push.unpacks().is_some() => true,
            Landing::Home => self.without == Some(DeliveryUse::Stopper) && self.state.rules().has_lock(),
            Landing::Hole => true,
        };
        let to = self.graph.number(push.to);
        let moved = |from: usize, to: usize, piece: Piece| {
            (Occupant::new(from, Some(piece)), Occupant::new(to, (!is_gone).then_some(piece)))
        };
        let pushed = moved(from, to, push.piece);
        let other_half = match push.piece {
            Piece::Box(_) => pushed,
            Piece::Sofa(dir) => {
                moved(self.graph.next(from, dir), self.graph.next(to, dir), Piece::Sofa(dir.opposite()))
            }
        };
        after.clear();
        after.extend(self.layout.iter().map(|&old| match old {
            _ if old == pushed.0 => pushed.1,
            _ if old == other_half.0 => other_half.1,
            _ => old,
        }));
        after.sort_unstable();
    }
}

/// Layouts of one length, each with its stage. Each is stored once, and they are numbered from 0.
pub struct LayoutSet {
    length: usize,
    occupants: Vec<Occupant>,
    stages: Vec<u32>,
    index: HashIndex,
}

impl LayoutSet {
    pub fn new(length: usize) -> LayoutSet {
        LayoutSet { length, occupants: Vec::new(), stages: Vec::new(), index: HashIndex::new() }
    }

    pub fn get(&self, number: usize) -> &[Occupant] {
        &self.occupants[number * self.length..][..self.length]
    }

    pub fn stage(&self, number: u32) -> u32 {
        self.stages[number as usize]
    }

    /// The layout's number. A new layout gets the next one.
    pub fn number(&mut self, stage: u32, layout: &[Occupant]) -> Result<usize, OutOfMemory> {
        let digest = FxBuildHasher.hash_one((stage, layout)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        if let Some(known) =
            self.index.find(digest, |number| self.get(number) == layout && self.stages[number] == stage)
        {
            return Ok(known);
        }
        let number = self.stages.len();
        self.stages.try_push(stage)?;
        self.index.insert(digest, number)?;
        self.occupants.try_grow(self.length)?;
        self.occupants.extend(layout);
        Ok(number)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.occupants[..]) + size_of_val(&self.stages[..]) + self.index.bytes()
    }
}
