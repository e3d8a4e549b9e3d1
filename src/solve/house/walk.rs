//! Where the avatar can get to with no push, found by the game's own rules.

use super::graph::TileGraph;
use crate::grid::Dir;
use crate::rules::push::PushState;
use crate::rules::{Refusal, Step};
use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::{OutOfMemory, TryGrow};

/// Entering this many tiles is one unit of work.
const TILES_PER_WORK: usize = 32;
/// The most that `WalkMemory` holds.
const MOST_REMEMBERED: usize = 8 << 20;

/// A breadth-first search over the avatar's moves, with its working space.
pub struct WalkSearch<'a> {
    graph: &'a TileGraph,
    /// The tiles in the order found.
    stops: Vec<WalkStop>,
    is_found: Vec<bool>,
    /// Each push that can be made, and the moves before it.
    pub pushes: Vec<(Step, u32)>,
}

#[derive(Clone, Copy)]
struct WalkStop {
    tile: u32,
    moves: u32,
    /// The place in `stops` of the tile before, and the move from there.
    before: u32,
    dir: Dir,
}

impl<'a> WalkSearch<'a> {
    pub fn new(graph: &'a TileGraph) -> WalkSearch<'a> {
        WalkSearch { graph, stops: Vec::new(), is_found: vec![false; graph.size()], pushes: Vec::new() }
    }

    /// Finds the pushes that follow fewer than `radius` moves, going on only from tiles that are `worth` it after so
    /// many moves. It says whether the radius left anything out.
    pub fn run(
        &mut self,
        state: &mut PushState,
        start: usize,
        radius: u32,
        mut worth: impl FnMut(usize, u32) -> bool,
        budget: &SearchBudget,
    ) -> Result<bool, OutOfBudget> {
        self.stops.drain(..).for_each(|stop| self.is_found[stop.tile as usize] = false);
        self.pushes.clear();
        self.stops.push(WalkStop { tile: start as u32, moves: 0, before: 0, dir: Dir::Up });
        self.is_found[start] = true;
        let mut entered: usize = 0;
        let mut done: u32 = 0;
        while let Some(&WalkStop { tile, moves, .. }) = self.stops.get(done as usize).filter(|stop| stop.moves < radius)
        {
            let tile = tile as usize;
            if worth(tile, moves) {
                state.set_avatar(self.graph.pos(tile));
                for dir in Dir::ALL.into_iter().filter(|&dir| self.graph.next(tile, dir) != self.graph.outside()) {
                    match state.step(dir) {
                        Ok(step) => {
                            entered += step.distance as usize;
                            self.note(step, done, moves)?;
                        }
                        Err(Refusal::EndlessLoop) => entered += self.graph.size(),
                        Err(_) => {}
                    }
                }
                if entered >= TILES_PER_WORK {
                    budget.spend((std::mem::take(&mut entered) / TILES_PER_WORK) as u64)?;
                }
            }
            done += 1;
        }
        Ok((done as usize) < self.stops.len())
    }

    #[inline]
    fn note(&mut self, step: Step, before: u32, moves: u32) -> Result<(), OutOfMemory> {
        if step.push.is_some() {
            return self.pushes.try_push((step, moves));
        }
        let tile = self.graph.number(step.to);
        if !std::mem::replace(&mut self.is_found[tile], true) {
            self.stops.push(WalkStop { tile: tile as u32, moves: moves + 1, before, dir: step.dir });
        }
        Ok(())
    }

    /// The moves to a tile that the last run found, last move first.
    pub fn way_back(&self, tile: usize) -> Option<impl Iterator<Item = Dir>> {
        let last = self.stops.iter().find(|stop| stop.tile as usize == tile)?;
        let stops = std::iter::successors(Some(last), |stop| Some(&self.stops[stop.before as usize]));
        Some(stops.take(last.moves as usize).map(|stop| stop.dir))
    }
}

/// For recent layouts, the least cost at which each tile has been walked from. When full it forgets the oldest.
pub struct WalkMemory {
    tiles: usize,
    costs: Vec<u32>,
    /// The layout of each row of `costs`.
    owners: Vec<u32>,
    rows_given: usize,
}

impl WalkMemory {
    pub fn new(tiles: usize) -> WalkMemory {
        WalkMemory { tiles, costs: Vec::new(), owners: Vec::new(), rows_given: 0 }
    }

    /// The costs for a layout. `row` is where they were last time, and is changed if they are not there now.
    pub fn costs(&mut self, layout: u32, row: &mut u32) -> Result<&mut [u32], OutOfMemory> {
        if self.owners.get(*row as usize) != Some(&layout) {
            let next = self.rows_given % (MOST_REMEMBERED / self.tiles);
            if next == self.owners.len() {
                self.owners.try_push(layout)?;
                self.costs.try_grow(self.tiles)?;
                self.costs.resize((next + 1) * self.tiles, u32::MAX);
            } else {
                self.owners[next] = layout;
                self.costs[next * self.tiles..][..self.tiles].fill(u32::MAX);
            }
            self.rows_given += 1;
            *row = next as u32;
        }
        Ok(&mut self.costs[*row as usize * self.tiles..][..self.tiles])
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.costs[..]) + size_of_val(&self.owners[..])
    }
}
