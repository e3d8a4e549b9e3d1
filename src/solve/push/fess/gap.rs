//! The gap between a position of the forward search and one of the backward search: how far they are from being the
//! same. It only guides the repair search.

use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::try_filled;
use crate::solve::push::assignment::Assignment;
use crate::solve::push::bitboard::{Bitboard, CellIndex};
use crate::solve::push::direction::{NormalizedPosition, SearchDirection};
use crate::solve::push::floor::Floor;

/// The weights of a box that only one position has, and of each push from it to its partner.
const BOX: i32 = 96;
const PUSH: i32 = 80;
/// The weights of a cell where they differ that an avatar cannot get next to, and of avatars that share no floor.
const OUT_OF_REACH: i32 = 20;
const APART: i32 = 100;
/// The distance between two cells that no pushes join.
const NO_WAY: u16 = 500;

pub struct Gap<const N: usize> {
    floor: Floor<N>,
    /// The fewest pushes from each cell to each other, for a lone box.
    distances: Vec<u16>,
    assignment: Assignment,
    /// For each box that only one of the last two positions had, the box of the other that it is matched with.
    partners: Vec<CellIndex>,
    /// What is added for each cell where the positions differ. It grows where they keep differing.
    pub penalties: Vec<i32>,
}

impl<const N: usize> Gap<N> {
    pub fn new(forward: &SearchDirection<N>, budget: &SearchBudget) -> Result<Self, OutOfBudget> {
        let (open, cells) = (forward.floor.open, forward.floor.cells());
        let mut distances = try_filled(NO_WAY, cells * cells)?;
        for to in open.cells() {
            budget.spend(32)?;
            for (pushes, layer) in (0..).zip(forward.layers_toward(Bitboard::only(to), &open)) {
                layer.cells().for_each(|from| distances[from * cells + to] = pushes);
            }
        }
        let (partners, penalties) = (vec![0; cells], vec![0; cells]);
        Ok(Gap { floor: forward.floor, distances, assignment: Assignment::default(), partners, penalties })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.distances[..])
    }

    fn pushes(&self, from: CellIndex, to: CellIndex) -> i32 {
        self.distances[from * self.floor.cells() + to].into()
    }

    /// The boxes that both positions have are left out of the matching, which never makes it dearer.
    pub fn between(
        &mut self,
        [forward, backward]: [&NormalizedPosition<N>; 2],
        budget: &SearchBudget,
    ) -> Result<i32, OutOfBudget> {
        let unmatched = [forward.boxes - backward.boxes, backward.boxes - forward.boxes];
        self.assignment.update(&self.distances, self.floor.cells(), unmatched, budget)?;
        let mut gap = APART * i32::from(!forward.reach.intersects(&backward.reach));
        let differences = unmatched[0] | unmatched[1];
        for position in [forward, backward] {
            gap += OUT_OF_REACH * (differences - self.floor.with_neighbours(&position.reach)).count() as i32;
        }
        for (from, to) in self.assignment.pairs() {
            (self.partners[from], self.partners[to]) = (to, from);
            gap += BOX + PUSH * self.pushes(from, to) + self.penalties[from] + self.penalties[to];
        }
        Ok(gap)
    }

    /// About how much one step of a box changes the last gap, if the box keeps its partner. `others` are the boxes of
    /// the position that stands still.
    pub fn change(&self, pulls: bool, [from, to]: [CellIndex; 2], others: &Bitboard<N>) -> i32 {
        let partner = if others.contains(from) { from } else { self.partners[from] };
        let [before, after] =
            [from, to].map(|cell| if pulls { self.pushes(partner, cell) } else { self.pushes(cell, partner) });
        PUSH * (after - before).min(1) + BOX * (i32::from(others.contains(from)) - i32::from(others.contains(to)))
    }
}
