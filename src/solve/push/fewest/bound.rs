//! Lower bounds on the moves that are left.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::solve::budget::{Budget, Spent};
use crate::solve::push::assignment::{Assignment, MOST_BOXES};
use crate::solve::push::bits::{Bits, Cell};
use crate::solve::push::floor::sides_in;
use crate::solve::push::way::{FAR, Way};

const MOST_BYTES: usize = 32 << 20;

/// What a layout of boxes needs, wherever the avatar stands.
#[derive(Clone, Copy)]
pub struct Bound {
    pushes: u32,
    /// The pushes, and the walks back out from the homes that they make necessary.
    round_trips: u32,
    chart: u32,
}

/// Costs on the floor that some frozen boxes leave.
struct Chart {
    homes: usize,
    /// Steps from each cell to the nearest home.
    height: Vec<u16>,
    /// The least height at which a game can end.
    last_height: u16,
    /// For each cell a row: what it costs to bring a lone box from there to each home.
    pushes: Vec<u16>,
    round_trips: Vec<u16>,
}

#[derive(Default)]
pub struct Bounds<const N: usize> {
    charts: Vec<Chart>,
    chart_of: FxHashMap<Bits<N>, usize>,
    bytes: usize,
    assignment: Assignment,
}

impl<const N: usize> Bounds<N> {
    /// `frozen` boxes are on homes and can never move. The first call must have none.
    pub fn of(&mut self, way: &Way<N>, boxes: &Bits<N>, frozen: &Bits<N>, budget: &Budget) -> Result<Bound, Spent> {
        let number = match self.chart_of.get(frozen) {
            Some(&number) => number,
            None if self.bytes > MOST_BYTES => return self.of(way, boxes, &Bits::EMPTY, budget),
            None => {
                let chart = Chart::new(way, way.floor.open - *frozen, budget)?;
                self.bytes += 2 * (chart.height.len() + 2 * chart.pushes.len());
                self.chart_of.insert(*frozen, self.charts.len());
                self.charts.push(chart);
                self.charts.len() - 1
            }
        };
        let chart = &self.charts[number];
        // Leaving boxes out only lowers a bound.
        let loose = || (*boxes - *frozen).cells().take(MOST_BOXES);
        Ok(Bound {
            pushes: self.assignment.least_cost(&chart.pushes, chart.homes, loose()),
            round_trips: self.assignment.least_cost(&chart.round_trips, chart.homes, loose()),
            chart: number as u32,
        })
    }

    /// At least this many moves are left in a game that is not yet won.
    #[inline]
    pub fn moves_left(&self, bound: Bound, avatar: Cell) -> u32 {
        let chart = &self.charts[bound.chart as usize];
        let with_walks = (bound.round_trips + u32::from(chart.last_height)).saturating_sub(chart.height[avatar].into());
        with_walks.max(bound.pushes)
    }
}

impl Chart {
    fn new<const N: usize>(way: &Way<N>, space: Bits<N>, budget: &Budget) -> Result<Chart, Spent> {
        let floor = &way.floor;
        let homes = floor.homes & space;
        let mut height = vec![0; floor.cells()];
        for (steps, ripple) in floor.ripples(homes, space).enumerate() {
            ripple.cells().for_each(|cell| height[cell] = steps as u16);
        }
        let last_height = u16::from(floor.lock || homes.cells().all(|home| floor.sides_within(home, &homes) == 0));
        let mut joined_sides = vec![[0_u8; 4]; floor.cells()];
        for cell in space.cells() {
            budget.check()?;
            for side in sides_in(floor.sides_within(cell, &space)) {
                joined_sides[cell][side] = floor.stand(cell, side, &space).sides;
            }
        }
        let table = |cost: &dyn Fn(Cell, Cell) -> u16| {
            let mut table = vec![FAR; floor.cells() * homes.count()];
            for (n, home) in homes.cells().enumerate() {
                budget.check()?;
                let column = costs_to(way, home, &joined_sides, cost);
                table.iter_mut().skip(n).step_by(homes.count()).zip(column).for_each(|(entry, cost)| *entry = cost);
            }
            Ok(table)
        };
        let (pushes, round_trips) = (table(&|_, _| 1)?, table(&|from, to| 1 + height[from] - height[to])?);
        Ok(Chart { homes: homes.count(), height, last_height, pushes, round_trips })
    }
}

/// The least cost of bringing a lone box home from each cell, where a push has the `cost` of the avatar's step.
fn costs_to<const N: usize>(
    way: &Way<N>,
    home: Cell,
    joined_sides: &[[u8; 4]],
    cost: &dyn Fn(Cell, Cell) -> u16,
) -> impl Iterator<Item = u16> {
    let floor = &way.floor;
    let mut least = vec![[FAR; 4]; floor.cells()];
    least[home] = [0; 4];
    let mut pending: BinaryHeap<_> = (0..4_u8).map(|side| Reverse((0, home as u16, side))).collect();
    while let Some(Reverse((so_far, cell, side))) = pending.pop() {
        let (cell, side) = (Cell::from(cell), usize::from(side));
        let from = floor.beside(cell, side);
        if so_far > least[cell][side] || !way.steps[side].has(from) || joined_sides[from][side] == 0 {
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
