//! A *stage* is the room from one parcel's delivery to the next. Its ground and its doors do not change.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::graph::TileGraph;
use super::layout::{DeliveryUse, Occupant, Workbench};
use super::lower_bound::HouseBounds;
use super::walk::ClearMoves;
use crate::level::{Piece, Tile};
use crate::rules::Step;
use crate::rules::push::PushState;
use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::TryGrow;

/// About what a stage holds for each tile of the board, its tables of costs aside.
const BYTES_PER_TILE: usize = 192;

pub struct Stage {
    pub graph: Rc<TileGraph>,
    pub bench: Workbench,
    /// The number of the layout that is set up on `bench`.
    pub layout_on_bench: Option<u32>,
    pub clear_moves: ClearMoves,
    pub bounds: HouseBounds,
    /// The search's first layout, less the parcels that have been delivered. No layout of the stage has more.
    pieces: Vec<Occupant>,
}

/// The stages that a search has come to, each made once. They number the tiles alike.
pub struct Stages {
    pub list: Vec<Stage>,
    /// By the bare tiles and the pieces.
    numbers: FxHashMap<(Vec<Tile>, Vec<Occupant>), u32>,
    without: Option<DeliveryUse>,
    /// See `HouseBounds::new`.
    counts_walks: bool,
}

impl Stages {
    pub fn new(
        state: &PushState,
        graph: Rc<TileGraph>,
        first: &[Occupant],
        without: Option<DeliveryUse>,
        counts_walks: bool,
        budget: &SearchBudget,
    ) -> Result<Stages, OutOfBudget> {
        let mut stages = Stages { list: Vec::new(), numbers: FxHashMap::default(), without, counts_walks };
        stages.add(state, graph, first.to_vec(), budget)?;
        Ok(stages)
    }

    /// The stage that follows when a step on the bench of stage `from` delivers a parcel.
    pub fn after(&mut self, from: u32, step: &Step, parcel: Piece, budget: &SearchBudget) -> Result<u32, OutOfBudget> {
        let stage = &self.list[from as usize];
        let mut pieces = stage.pieces.clone();
        if let Some(at) = pieces.iter().position(|occupant| occupant.piece() == Some(parcel)) {
            pieces.remove(at);
        }
        let key = (stage.bench.bare_after(step), pieces);
        if let Some(&known) = self.numbers.get(&key) {
            return Ok(known);
        }
        budget.spend(stage.graph.area() as u64 / 4)?;
        let mut state = stage.bench.state.clone();
        (0..stage.graph.size()).for_each(|tile| state.set_tile(stage.graph.pos(tile), key.0[tile]));
        let number = self.list.len() as u32;
        self.add(&state, Rc::new(stage.graph.changed_to(&state)), key.1.clone(), budget)?;
        self.numbers.try_push((key, number))?;
        Ok(number)
    }

    fn add(
        &mut self,
        state: &PushState,
        graph: Rc<TileGraph>,
        pieces: Vec<Occupant>,
        budget: &SearchBudget,
    ) -> Result<(), OutOfBudget> {
        // Where pieces vanish, a home that has had its piece locks no other.
        let has_lock = state.rules().has_lock() && self.without != Some(DeliveryUse::Stopper);
        Ok(self.list.try_push(Stage {
            bench: Workbench::new(state, &graph, self.without),
            layout_on_bench: None,
            clear_moves: ClearMoves::new(state, &graph)?,
            bounds: HouseBounds::new(&graph, &pieces, has_lock, self.counts_walks, budget)?,
            graph,
            pieces,
        })?)
    }

    /// What they hold, their tables of costs aside.
    pub fn bytes(&self) -> usize {
        self.list.len() * (size_of::<Stage>() + BYTES_PER_TILE * self.list[0].graph.area())
    }
}
