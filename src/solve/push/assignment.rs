//! Minimum-cost matching of boxes to homes, by the Hungarian method.

use super::bitboard::{Bitboard, CellIndex};
use crate::solve::budget::{OutOfBudget, SearchBudget};

/// With more boxes than this, one assignment takes too long to be left uninterrupted.
pub const MOST_BOXES: usize = 64;

/// The last matching. Its costs come from a table with a row for each cell and a column for each home.
#[derive(Default)]
pub struct Assignment {
    homes: Vec<Home>,
}

#[derive(Clone, Copy, Default)]
struct Home {
    column: u32,
    /// The row of the box that is assigned to it.
    row: Option<u32>,
    potential: i64,
    /// During `augment`, the least reduced cost of a path to this home. `via` is the home before it on that path.
    slack: i64,
    via: Option<u16>,
    visited: bool,
}

impl Assignment {
    /// The cost of the cheapest matching. A row of `costs` has `homes` entries, and there must be no more boxes.
    pub fn least_cost(&mut self, costs: &[u16], homes: usize, boxes: impl Iterator<Item = usize>) -> u32 {
        self.homes.clear();
        self.homes.extend((0..homes as u32).map(|column| Home { column, ..Home::default() }));
        boxes.for_each(|row| _ = self.augment(costs, homes, row));
        self.pairs().map(|(row, column)| u32::from(costs[row * homes + column])).sum()
    }

    /// Turns the last matching into the cheapest of these boxes and as many homes, which is quick if few have changed.
    /// `costs` has a column for each of the `cells`.
    pub fn update<const N: usize>(
        &mut self,
        costs: &[u16],
        cells: usize,
        [mut boxes, mut homes]: [Bitboard<N>; 2],
        budget: &SearchBudget,
    ) -> Result<(), OutOfBudget> {
        self.homes.retain(|home| homes.contains(home.column as usize));
        for home in &mut self.homes {
            home.row = home.row.filter(|&row| boxes.contains(row as usize));
            boxes = home.row.map_or(boxes, |row| boxes.without(row as usize));
            homes = homes.without(home.column as usize);
        }
        for column in homes.cells() {
            // No box may prefer the new home to its own.
            let most = |home: &Home| {
                let row = &costs[home.row? as usize * cells..];
                Some(home.potential + i64::from(row[column]) - i64::from(row[home.column as usize]))
            };
            let potential = self.homes.iter().filter_map(most).min().unwrap_or(0);
            self.homes.push(Home { column: column as u32, potential, ..Home::default() });
        }
        let work = |rows: usize, homes: usize| (rows * homes / 32) as u64;
        budget.spend(6 + work(4 + homes.count(), self.homes.len()))?;
        boxes.cells().try_for_each(|row| budget.spend(work(self.augment(costs, cells, row), self.homes.len())))
    }

    /// The row and the column of each box and its home.
    pub fn pairs(&self) -> impl Iterator<Item = (CellIndex, usize)> {
        self.homes.iter().filter_map(|home| Some((home.row? as usize, home.column as usize)))
    }

    /// The dual value of each home after `least_cost`. None is above 0.
    pub fn home_potentials(&self) -> impl Iterator<Item = i32> {
        self.homes.iter().map(|home| home.potential as i32)
    }

    /// Adds a box to the matching along the cheapest augmenting path, which moves other boxes on until one takes a free
    /// home. Returns the number of rows that it read.
    fn augment(&mut self, costs: &[u16], width: usize, new_row: usize) -> usize {
        self.homes.iter_mut().for_each(|home| (home.slack, home.visited) = (i64::MAX, false));
        let (mut row, mut so_far, mut via) = (&costs[new_row * width..], 0, None);
        let mut rows_read = 1;
        let mut last = loop {
            let (mut least, mut nearest) = (i64::MAX, 0);
            for (n, home) in self.homes.iter_mut().enumerate().filter(|(_, home)| !home.visited) {
                let slack = so_far + i64::from(row[home.column as usize]) - home.potential;
                if slack < home.slack {
                    (home.slack, home.via) = (slack, via);
                }
                // Among equals a free home comes first, because it ends the path.
                let rank = 2 * home.slack + i64::from(home.row.is_some());
                if rank < least {
                    (least, nearest) = (rank, n);
                }
            }
            let home = &mut self.homes[nearest];
            let Some(next_row) = home.row else { break nearest };
            home.visited = true;
            row = &costs[next_row as usize * width..];
            so_far = home.slack + home.potential - i64::from(row[home.column as usize]);
            via = Some(nearest as u16);
            rows_read += 1;
        };
        let length = self.homes[last].slack;
        self.homes.iter_mut().filter(|home| home.visited).for_each(|home| home.potential += home.slack - length);
        while let Some(via) = self.homes[last].via.map(usize::from) {
            self.homes[last].row = self.homes[via].row;
            last = via;
        }
        self.homes[last].row = Some(new_row as u32);
        rows_read
    }
}
