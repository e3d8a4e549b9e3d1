//! Where the mover and each piece can still get to. A range may hold tiles that play never reaches, but it misses none.

use std::collections::BTreeSet;

use super::case::{LostRoom, every_push, with_only};
use crate::coach::pieces::{Placed, is_solid};
use crate::coach::push_graph::PushGraph;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Ground, Piece};
use crate::rules::push::PushState;

pub(super) struct Ranges {
    /// The tiles on which the mover can rest.
    pub mover: BTreeSet<Pos>,
    pub pieces: Vec<PieceRange>,
}

#[derive(Clone)]
pub(super) struct PieceRange {
    pub start: Placed,
    /// Where it can rest, or fill a hole.
    pub rests: BTreeSet<Pos>,
    /// The tiles that it can enter on the way.
    pub crossed: BTreeSet<Pos>,
}

impl PieceRange {
    fn new(start: Placed) -> PieceRange {
        PieceRange { start, rests: BTreeSet::from([start.at]), crossed: BTreeSet::new() }
    }

    fn places(&self) -> impl Iterator<Item = Placed> {
        self.rests.iter().map(|&at| Placed { at, ..self.start })
    }

    pub fn can_move(&self) -> bool {
        self.rests.len() > 1
    }

    /// Every tile that it can cover or cross.
    pub fn tiles(&self) -> BTreeSet<Pos> {
        self.places().flat_map(Placed::tiles).chain(self.crossed.iter().copied()).collect()
    }

    /// The homes and holes to which it can be delivered.
    pub fn homes(&self, state: &PushState) -> BTreeSet<Pos> {
        self.places().filter(|placed| placed.is_delivered(state)).flat_map(Placed::tiles).collect()
    }
}

impl Ranges {
    /// From a complete graph of every push.
    pub fn exact(graph: &PushGraph) -> Ranges {
        let mut pieces: Vec<PieceRange> =
            graph.nodes[0].pieces.iter().flatten().copied().map(PieceRange::new).collect();
        for node in &graph.nodes {
            for push in &node.pushes {
                let Some((index, (_, after))) = node.index_of(push).zip(Placed::pushed_by(push)) else { continue };
                pieces[index].rests.insert(after.at);
                if push.distance > 1 {
                    pieces[index].crossed.extend(node.state.path(push));
                }
            }
        }
        Ranges { mover: graph.mover_rests(), pieces }
    }

    /// In a plain room a box can go nowhere that it could not go alone.
    pub fn of_each_alone(room: &LostRoom, boxes: &[Placed]) -> Option<Ranges> {
        let mut all = Ranges { mover: BTreeSet::new(), pieces: Vec::new() };
        for &placed in boxes {
            let alone = Ranges::exact(&every_push(&with_only(room.board, &[placed]), room.budget)?);
            all.mover.extend(alone.mover);
            all.pieces.extend(alone.pieces);
        }
        Some(all)
    }

    /// For a room with too many positions to list. Every range starts as one tile and grows until none can, supposing
    /// that each piece may be anywhere in its range, or out of the way once it can move at all. It needs
    /// ground that no longer changes.
    pub fn estimate(room: &LostRoom) -> Option<Ranges> {
        if room.pieces.len() > u64::BITS as usize || room.state.can_unpack() {
            return None;
        }
        let state = &room.state;
        let pieces = room.pieces.iter().copied().map(PieceRange::new).collect();
        let mut ranges = Ranges { mover: BTreeSet::from([state.avatar()]), pieces };
        let mut size = 0;
        while size != ranges.size() {
            size = ranges.size();
            let supposed = Supposed::new(state, &ranges.pieces);
            let mut pending: Vec<Pos> = ranges.mover.iter().copied().collect();
            while let Some(pos) = pending.pop() {
                for dir in Dir::ALL {
                    supposed.slide(pos, dir, None, |to, stops| {
                        if stops && ranges.mover.insert(to) {
                            pending.push(to);
                        }
                    });
                }
            }
            for (index, range) in ranges.pieces.iter_mut().enumerate() {
                supposed.push_about(index, range, &mut ranges.mover);
                if room.budget.is_spent() {
                    return None;
                }
            }
        }
        Some(ranges)
    }

    fn size(&self) -> usize {
        self.mover.len() + self.pieces.iter().map(|range| range.rests.len()).sum::<usize>()
    }
}

/// What may be on each tile, as one bit for each piece.
struct Supposed<'a> {
    state: &'a PushState,
    /// The pieces that may cover the tile, or fill its hole.
    may_cover: Grid<u64>,
    /// The pieces that are not yet known to move.
    unmoved: u64,
}

impl<'a> Supposed<'a> {
    fn new(state: &'a PushState, ranges: &[PieceRange]) -> Supposed<'a> {
        let mut may_cover = Grid::filled(state.tiles().width(), state.tiles().height(), 0);
        let mut unmoved = 0;
        for (index, range) in ranges.iter().enumerate() {
            range.places().flat_map(Placed::tiles).for_each(|pos| may_cover[pos] |= 1 << index);
            unmoved |= u64::from(!range.can_move()) << index;
        }
        Supposed { state, may_cover, unmoved }
    }

    fn others(&self, pos: Pos, own: Option<usize>) -> u64 {
        self.may_cover[pos] & !own.map_or(0, |index| 1 << index)
    }

    /// Whether the tile is sure to block the piece `own`, or with `None` the mover.
    fn blocks(&self, pos: Pos, own: Option<usize>, is_box: bool) -> bool {
        is_solid(self.state, pos)
            || self.state.is_locked(pos)
            || self.others(pos, own) & self.unmoved != 0
            || !is_box && self.state.tiles()[pos].is_open_hole() && self.others(pos, own) == 0
    }

    /// Reports each tile that the box `own`, or with `None` the mover, may enter, and whether it may stop there.
    fn slide(&self, from: Pos, mut dir: Dir, own: Option<usize>, mut enter: impl FnMut(Pos, bool)) {
        // After a push the mover stands where the box did.
        let blocks = |pos: Pos| self.blocks(pos, own, own.is_some()) || own.is_some() && pos == from;
        // An endless slide turns on an arrow or passes the wardrobes, and does so again in the same way.
        let mut turns: Vec<(Pos, Dir)> = Vec::new();
        let mut pos = self.state.ahead(from, dir);
        while !blocks(pos) && !turns.contains(&(pos, dir)) {
            let ground = self.state.tiles()[pos].ground();
            let Some(onward) = ground.onward(dir) else { return enter(pos, true) };
            let next = self.state.ahead(pos, onward);
            if ground != Ground::Ice || next != pos.step(onward) {
                turns.push((pos, dir));
            }
            enter(pos, blocks(next) || self.others(next, own) != 0);
            (pos, dir) = (next, onward);
        }
    }

    /// Grows a piece's range by every push that the mover may make, and his own by the tiles that he then stands on.
    fn push_about(&self, index: usize, range: &mut PieceRange, mover: &mut BTreeSet<Pos>) {
        let tiles = self.state.tiles();
        let mut pending: Vec<Placed> = range.places().collect();
        while let Some(placed) = pending.pop() {
            let is_in_hole = tiles[placed.at].is_open_hole() && self.others(placed.at, Some(index)) == 0;
            if is_in_hole || placed.tiles().all(|pos| self.state.rules().locks_on(tiles[pos])) {
                continue;
            }
            for dir in Dir::ALL {
                let is_manned = |&half: &Pos| mover.contains(&self.state.ahead(half, dir.opposite()));
                let rear = placed.beside(dir.opposite()).map(|pos| pos.step(dir));
                let pushed: Vec<Pos> = rear.filter(is_manned).collect();
                let is_sofa_blocked =
                    !placed.piece.is_box() && placed.beside(dir).any(|pos| self.blocks(pos, Some(index), false));
                let is_box_blocked =
                    placed.piece.is_box() && self.blocks(self.state.ahead(placed.at, dir), Some(index), true);
                if pushed.is_empty() || is_sofa_blocked || is_box_blocked {
                    continue;
                }
                mover.extend(pushed);
                let mut enter = |at: Pos, stops: bool| {
                    range.crossed.insert(at);
                    if stops && range.rests.insert(at) {
                        pending.push(Placed { at, ..placed });
                    }
                };
                match placed.piece {
                    Piece::Box(_) => self.slide(placed.at, dir, Some(index), enter),
                    Piece::Sofa(_) => enter(placed.at.step(dir), true),
                }
            }
        }
    }
}
