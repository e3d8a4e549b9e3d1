//! Admissible lower bounds on the moves that are left, from minimum-cost matchings of boxes to homes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::potential::Potential;
use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::{TryGrow, try_filled};
use crate::solve::push::assignment::{Assignment, MOST_BOXES};
use crate::solve::push::bitboard::{Bitboard, CellIndex};
use crate::solve::push::direction::{SearchDirection, UNREACHABLE};
use crate::solve::push::floor::sides_in;

const MOST_BYTES: usize = 32 << 20;

/// The part of the lower bound that depends only on the boxes.
#[derive(Clone, Copy)]
pub struct LowerBound {
    pub pushes: u32,
    /// The cost when a push toward a home counts twice, because the avatar must also walk back out. docs/solver.md has
    /// the proof.
    round_trips: u32,
    table: u32,
}

/// Push costs for one set of frozen boxes, which count as walls.
struct MatchingCosts {
    homes: usize,
    /// Steps from each cell to the nearest home.
    home_distance: Vec<u16>,
    /// The least distance from a home at which the avatar can stand when the game ends.
    final_home_distance: u16,
    /// A row for each cell, with the cost of bringing a lone box from there to each home.
    pushes: Vec<u16>,
    round_trips: Vec<u16>,
}

#[derive(Default)]
pub struct LowerBounds<const N: usize> {
    tables: Vec<MatchingCosts>,
    table_of: FxHashMap<Bitboard<N>, usize>,
    bytes: usize,
    assignment: Assignment,
}

impl<const N: usize> LowerBounds<N> {
    /// The bound for a layout. `frozen` boxes are on homes and can never move. The first call must have none, because
    /// its table is the fallback once the cache is full.
    pub fn of(
        &mut self,
        direction: &SearchDirection<N>,
        boxes: &Bitboard<N>,
        frozen: &Bitboard<N>,
        budget: &SearchBudget,
    ) -> Result<LowerBound, OutOfBudget> {
        let number = match self.table_of.get(frozen) {
            Some(&number) => number,
            None if self.bytes > MOST_BYTES => return self.of(direction, boxes, &Bitboard::EMPTY, budget),
            None => {
                let table = MatchingCosts::new(direction, direction.floor.open - *frozen, budget)?;
                self.bytes += 2 * (table.home_distance.len() + 2 * table.pushes.len());
                self.table_of.try_push((*frozen, self.tables.len()))?;
                self.tables.try_push(table)?;
                self.tables.len() - 1
            }
        };
        let table = &self.tables[number];
        // Leaving boxes out only lowers a bound.
        let loose = || (*boxes - *frozen).cells().take(MOST_BOXES);
        Ok(LowerBound {
            pushes: self.assignment.least_cost(&table.pushes, table.homes, loose()),
            round_trips: self.assignment.least_cost(&table.round_trips, table.homes, loose()),
            table: number as u32,
        })
    }

    /// The two bounds as potentials that are exact for the boxes at the start: for the pushes, and for the round trips.
    pub fn potentials(
        &mut self,
        direction: &SearchDirection<N>,
        budget: &SearchBudget,
    ) -> Result<[Potential; 2], OutOfBudget> {
        let boxes = direction.floor.boxes;
        self.of(direction, &boxes, &Bitboard::EMPTY, budget)?;
        let table = &self.tables[0];
        let mut potential = |costs: &[u16], of_avatar: Vec<i32>| {
            self.assignment.least_cost(costs, table.homes, boxes.cells().take(MOST_BOXES));
            Potential::new(costs, &Vec::from_iter(self.assignment.home_potentials()), of_avatar)
        };
        let walk_back = |&distance: &u16| i32::from(table.final_home_distance) - i32::from(distance);
        Ok([
            potential(&table.pushes, vec![0; table.home_distance.len()]),
            potential(&table.round_trips, table.home_distance.iter().map(walk_back).collect()),
        ])
    }

    /// At least this many moves are left in a game that is not yet won.
    #[inline]
    pub fn moves_left(&self, bound: LowerBound, avatar: CellIndex) -> u32 {
        let table = &self.tables[bound.table as usize];
        let with_walks = (bound.round_trips + u32::from(table.final_home_distance))
            .saturating_sub(table.home_distance[avatar].into());
        with_walks.max(bound.pushes)
    }
}

impl MatchingCosts {
    fn new<const N: usize>(
        direction: &SearchDirection<N>,
        space: Bitboard<N>,
        budget: &SearchBudget,
    ) -> Result<MatchingCosts, OutOfBudget> {
        let floor = &direction.floor;
        let homes = floor.homes & space;
        let mut home_distance = vec![0; floor.cells()];
        for (steps, layer) in floor.distance_layers(homes, space).enumerate() {
            layer.cells().for_each(|cell| home_distance[cell] = steps as u16);
        }
        let final_home_distance =
            u16::from(floor.has_lock || homes.cells().all(|home| floor.sides_within(home, &homes) == 0));
        let mut joined_sides = vec![[0_u8; 4]; floor.cells()];
        for cell in space.cells() {
            budget.check()?;
            for side in sides_in(floor.sides_within(cell, &space)) {
                joined_sides[cell][side] = floor.side_access(cell, side, &space).sides;
            }
        }
        let table = |cost: &dyn Fn(CellIndex, CellIndex) -> u16| -> Result<Vec<u16>, OutOfBudget> {
            let mut table = try_filled(UNREACHABLE, floor.cells() * homes.count())?;
            for (n, home) in homes.cells().enumerate() {
                budget.check()?;
                let column = costs_to(direction, home, &joined_sides, cost);
                table.iter_mut().skip(n).step_by(homes.count()).zip(column).for_each(|(entry, cost)| *entry = cost);
            }
            Ok(table)
        };
        let pushes = table(&|_, _| 1)?;
        let round_trips = table(&|from, to| 1 + home_distance[from] - home_distance[to])?;
        Ok(MatchingCosts { homes: homes.count(), home_distance, final_home_distance, pushes, round_trips })
    }
}

/// The least cost of bringing a lone box home from each cell, where a push has the `cost` of the avatar's step.
fn costs_to<const N: usize>(
    direction: &SearchDirection<N>,
    home: CellIndex,
    joined_sides: &[[u8; 4]],
    cost: &dyn Fn(CellIndex, CellIndex) -> u16,
) -> impl Iterator<Item = u16> {
    let floor = &direction.floor;
    let mut least = vec![[UNREACHABLE; 4]; floor.cells()];
    least[home] = [0; 4];
    let mut pending: BinaryHeap<_> = (0..4_u8).map(|side| Reverse((0, home as u16, side))).collect();
    while let Some(Reverse((so_far, cell, side))) = pending.pop() {
        let cell = CellIndex::from(cell);
        let side = usize::from(side);
        let from = floor.beside(cell, side);
        if so_far > least[cell][side] || !direction.steps[side].contains(from) || joined_sides[from][side] == 0 {
            continue;
        }
        let total = so_far + cost(floor.beside(from, side), from);
        for other in sides_in(joined_sides[from][side]) {
            if total < least[from][other] {
                least[from][other] = total;
                pending.push(Reverse((total, from as u16, other as u8)));
            }
        }
    }
    least.into_iter().map(|[a, b, c, d]| a.min(b).min(c).min(d))
}
