//! The fewest pushes and moves that a layout could need, by matching its pieces to targets in the relaxed room.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::freeze::FreezeTest;
use super::graph::TileGraph;
use super::layout::{KINDS, Occupant, kind};
use super::relaxed::{NO_WAY, RelaxedRoom};
use crate::level::Piece;
use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::{TryGrow, try_filled};
use crate::solve::push::assignment::{Assignment, MOST_BOXES};

/// The most entries in one table of costs. A room that needs more sends each piece to its nearest target.
const MOST_COSTS: usize = 4 << 20;
/// When the tables hold this much, a layout with a new fixed part is measured by the first table.
const MOST_TABLE_BYTES: usize = 48 << 20;
const UNMATCHED: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub struct LayoutBound {
    pub pushes: u32,
    /// The pushes, each priced as 1 plus how much nearer it takes the avatar to the targets.
    priced: u32,
    table: u32,
}

/// The costs in the relaxed room for one fixed part. A row is a kind of piece on a tile, and a column is a target.
/// They count in halves, so that each half of a sofa carries half of its cost.
struct TargetCosts {
    columns: usize,
    /// Whether there is a column for each target, and not one for the nearest.
    is_matched: bool,
    pushes: Vec<u16>,
    priced: Vec<u16>,
    /// For each tile, the moves that the avatar needs to get there from beside the nearest target.
    remoteness: Vec<u32>,
    regions: Vec<u32>,
    /// How many layouts it has measured.
    layouts: u32,
}

pub struct HouseBounds {
    pub freeze: FreezeTest,
    graph: Rc<TileGraph>,
    has_lock: bool,
    counts_walks: bool,
    /// One piece of each kind that the room has, and for each kind its first row in a table.
    pieces: Vec<Piece>,
    first_rows: [usize; KINDS],
    tables: Vec<TargetCosts>,
    table_of: FxHashMap<Vec<Occupant>, u32>,
    bytes: usize,
    reported_bytes: usize,
    fixed: Vec<Occupant>,
    rows: Vec<usize>,
    assignment: Assignment,
}

impl HouseBounds {
    /// With `counts_walks` off, `moves` is no higher than `pushes`, which saves half of the work.
    pub fn new(
        graph: &Rc<TileGraph>,
        first: &[Occupant],
        has_lock: bool,
        counts_walks: bool,
        budget: &SearchBudget,
    ) -> Result<HouseBounds, OutOfBudget> {
        let mut pieces: Vec<Piece> = first.iter().filter_map(|occupant| occupant.piece()).collect();
        pieces.sort_unstable_by_key(|&piece| kind(piece));
        pieces.dedup();
        let mut first_rows = [0; KINDS];
        pieces.iter().enumerate().for_each(|(n, &piece)| first_rows[kind(piece)] = n * graph.size());
        let mut bounds = HouseBounds {
            freeze: FreezeTest::new(graph, first, has_lock),
            graph: graph.clone(),
            has_lock,
            counts_walks,
            pieces,
            first_rows,
            tables: Vec::new(),
            table_of: FxHashMap::default(),
            bytes: 0,
            reported_bytes: 0,
            fixed: Vec::new(),
            rows: Vec::new(),
            assignment: Assignment::default(),
        };
        bounds.table(first, budget)?;
        Ok(bounds)
    }

    /// `None` if the layout is lost.
    pub fn of(&mut self, layout: &[Occupant], budget: &SearchBudget) -> Result<Option<LayoutBound>, OutOfBudget> {
        self.freeze.fixed_part(layout, &mut self.fixed);
        if self.fixed.iter().any(|occupant| occupant.is_loose(&self.graph)) {
            return Ok(None);
        }
        let number = self.table(layout, budget)?;
        let left_out: &[Occupant] = if number == 0 { &[] } else { &self.fixed };
        let row = |occupant: &Occupant| Some(self.first_rows[kind(occupant.piece()?)] + occupant.tile());
        self.rows.clear();
        self.rows.extend(layout.iter().filter(|occupant| left_out.binary_search(occupant).is_err()).filter_map(row));
        let table = &mut self.tables[number as usize];
        table.layouts += 1;
        if table.is_matched {
            budget.spend((self.rows.len().pow(2) * table.columns / 512) as u64)?;
        }
        let Some(pushes) = table.least_cost(&table.pushes, &self.rows, &mut self.assignment) else { return Ok(None) };
        let priced = self.counts_walks.then(|| table.least_cost(&table.priced, &self.rows, &mut self.assignment));
        Ok(Some(LayoutBound { pushes, priced: priced.flatten().unwrap_or(0), table: number }))
    }

    /// The fewest moves that could win with the avatar on this tile.
    pub fn moves(&self, bound: LayoutBound, avatar: usize) -> u32 {
        bound.pushes.max(bound.priced.saturating_sub(self.tables[bound.table as usize].remoteness[avatar]))
    }

    /// Whether what never moves again parts a loose piece from the avatar.
    pub fn is_walled_off(&self, bound: LayoutBound, layout: &[Occupant], avatar: usize) -> bool {
        let regions = &self.tables[bound.table as usize].regions;
        layout.iter().any(|occupant| regions[occupant.tile()] != regions[avatar] && occupant.is_loose(&self.graph))
    }

    /// How many layouts with the same fixed part have been measured.
    pub fn layouts_like(&self, bound: LayoutBound) -> u32 {
        self.tables[bound.table as usize].layouts
    }

    /// How much the tables have grown since the last call.
    pub fn take_new_bytes(&mut self) -> usize {
        self.bytes - std::mem::replace(&mut self.reported_bytes, self.bytes)
    }

    /// The number of the table for `self.fixed`.
    fn table(&mut self, layout: &[Occupant], budget: &SearchBudget) -> Result<u32, OutOfBudget> {
        if let Some(&known) = self.table_of.get(&self.fixed) {
            return Ok(known);
        }
        if self.bytes > MOST_TABLE_BYTES {
            return Ok(0);
        }
        let table = self.new_table(layout, budget)?;
        self.bytes += size_of_val(&table.pushes[..]) + size_of_val(&table.priced[..]) + size_of::<TargetCosts>();
        self.bytes += 2 * size_of_val(&table.remoteness[..]) + size_of_val(&self.fixed[..]);
        let number = self.tables.len() as u32;
        self.tables.try_push(table)?;
        self.table_of.try_push((self.fixed.clone(), number))?;
        Ok(number)
    }

    fn new_table(&self, layout: &[Occupant], budget: &SearchBudget) -> Result<TargetCosts, OutOfBudget> {
        let room = RelaxedRoom::new(&self.graph, layout, &self.fixed, self.has_lock);
        let targets = room.targets();
        let rows = self.pieces.len() * self.graph.size();
        let is_matched =
            layout.len() <= MOST_BOXES && targets.len() <= MOST_BOXES && rows * targets.len() <= MOST_COSTS;
        let columns: Vec<&[usize]> = if is_matched { targets.chunks(1).collect() } else { vec![&targets] };
        // No sum of a matching's costs may be mistaken for a piece with no way.
        let highest = u32::from(UNMATCHED - 1) / if is_matched { layout.len() as u32 } else { 1 };
        let fill = |price: &dyn Fn(usize, usize) -> u32| -> Result<Vec<u16>, OutOfBudget> {
            let mut table = try_filled(UNMATCHED, rows * columns.len())?;
            for &piece in &self.pieces {
                let halves = if piece.is_box() { 2 } else { 1 };
                for (column, &ends) in columns.iter().enumerate() {
                    budget.spend(1 + self.graph.size() as u64 / 8)?;
                    let costs = room.costs(piece, ends, price).from_tile;
                    let cells = table[self.first_rows[kind(piece)] * columns.len() + column..].iter_mut();
                    for (cell, cost) in cells.step_by(columns.len()).zip(costs).filter(|(_, cost)| *cost != NO_WAY) {
                        *cell = (cost * halves).min(highest) as u16;
                    }
                }
            }
            Ok(table)
        };
        let remoteness: Vec<u32> = room.moves_from(&targets).into_iter().map(|moves| moves.saturating_sub(1)).collect();
        let price = |behind: usize, entered: usize| 1 + remoteness[behind] - remoteness[entered];
        let priced = if self.counts_walks { fill(&price)? } else { Vec::new() };
        Ok(TargetCosts {
            columns: columns.len(),
            is_matched,
            pushes: fill(&|_, _| 1)?,
            priced,
            remoteness,
            regions: room.regions(),
            layouts: 0,
        })
    }
}

impl TargetCosts {
    fn least_cost(&self, costs: &[u16], rows: &[usize], assignment: &mut Assignment) -> Option<u32> {
        let halves = if !self.is_matched {
            rows.iter().map(|&row| (costs[row] != UNMATCHED).then_some(u32::from(costs[row]))).sum::<Option<u32>>()
        } else if rows.len() <= self.columns {
            Some(assignment.least_cost(costs, self.columns, rows.iter().copied())).filter(|&sum| sum < UNMATCHED.into())
        } else {
            None
        };
        halves.map(|halves| halves.div_ceil(2))
    }
}
