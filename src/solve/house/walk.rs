//! The avatar's moves that push nothing.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::graph::TileGraph;
use super::layout::{Occupant, Workbench};
use crate::grid::{Dir, Pos};
use crate::rules::push::PushState;
use crate::rules::{Refusal, Step};
use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::{OutOfMemory, TryGrow, try_filled};

/// A longer slide would set most bits of its mask, so it is not remembered.
const LONGEST_REMEMBERED: u32 = 32;

/// What a move does in the empty room. It does the same in any layout that has nothing on its way.
#[derive(Clone, Copy)]
pub struct ClearMove {
    /// The tiles on its way, as a `tile_mask`.
    pub way: u64,
    /// Where it ends. A move into a wall ends where it began.
    pub to: u32,
}

/// One bit for each tile. In a large room tiles share bits, which only makes a clear way look blocked.
fn tile_mask(tiles: impl Iterator<Item = usize>) -> u64 {
    tiles.fold(0, |mask, tile| mask | 1 << (tile % 64))
}

pub fn layout_mask(layout: &[Occupant]) -> u64 {
    tile_mask(layout.iter().map(|occupant| occupant.tile()))
}

/// Remembers what the rules said about each move in the empty room, because most moves of a search meet no piece.
pub struct ClearMoves {
    graph: Rc<TileGraph>,
    empty: PushState,
    holes: u64,
    known: Vec<Option<[ClearMove; 4]>>,
}

impl ClearMoves {
    pub fn new(state: &PushState, graph: &Rc<TileGraph>) -> Result<ClearMoves, OutOfMemory> {
        let mut bench = Workbench::new(state, graph, None);
        bench.set_up(&[]);
        let holes = tile_mask((0..graph.size()).filter(|&tile| graph.bare()[tile].is_open_hole()));
        Ok(ClearMoves { graph: graph.clone(), empty: bench.state, holes, known: try_filled(None, graph.size())? })
    }

    #[inline]
    pub fn from(&mut self, tile: usize) -> [ClearMove; 4] {
        self.known[tile].unwrap_or_else(|| self.learn(tile))
    }

    #[cold]
    fn learn(&mut self, tile: usize) -> [ClearMove; 4] {
        self.empty.set_avatar(self.graph.pos(tile));
        let moves = Dir::ALL.map(|dir| match self.empty.step(dir) {
            _ if self.graph.next(tile, dir) == self.graph.outside() => ClearMove { way: 0, to: tile as u32 },
            Ok(step) if step.distance <= LONGEST_REMEMBERED => {
                let way = tile_mask(self.empty.path(&step).into_iter().map(|pos| self.graph.number(pos)));
                // What stops a slide on slippery ground may be a hole, which a layout can fill.
                let was_stopped = self.empty.tiles()[step.to].ground().onward(dir).is_some();
                ClearMove {
                    way: if was_stopped { way | self.holes } else { way },
                    to: self.graph.number(step.to) as u32,
                }
            }
            Ok(_) | Err(_) => ClearMove { way: u64::MAX, to: tile as u32 },
        });
        self.known[tile] = Some(moves);
        moves
    }
}

/// The most tiles that the rules entered to give this outcome, which is what the move cost to work out.
pub fn effort(outcome: &Result<Step, Refusal>, graph: &TileGraph) -> usize {
    match outcome {
        Ok(step) => step.distance as usize,
        Err(Refusal::EndlessLoop) => graph.size(),
        Err(_) => 1,
    }
}

/// Appends the fewest moves from `from` to `to`, last move first. There must be a way.
pub fn append_walk_backwards(
    state: &mut PushState,
    (from, to): (Pos, Pos),
    moves: &mut Vec<Dir>,
    budget: &SearchBudget,
) -> Result<(), OutOfBudget> {
    let mut arrivals: FxHashMap<Pos, (Pos, Dir)> = FxHashMap::default();
    let mut pending = VecDeque::from([from]);
    while to != from && !arrivals.contains_key(&to) {
        budget.spend(1)?;
        state.set_avatar(pending.pop_front().ok_or(OutOfBudget)?);
        for step in Dir::ALL.into_iter().filter_map(|dir| state.step(dir).ok()) {
            if step.push.is_none() && !arrivals.contains_key(&step.to) {
                arrivals.try_push((step.to, (step.from, step.dir)))?;
                pending.push_back(step.to);
            }
        }
    }
    let mut pos = to;
    while pos != from {
        let (before, dir) = arrivals[&pos];
        moves.try_push(dir)?;
        pos = before;
    }
    Ok(())
}
