//! The simplest reasoning in a clue maze: one number at a time.

use std::collections::{BTreeMap, BTreeSet};

use crate::grid::{Dir, Grid, Pos};
use crate::level::Side;
use crate::session::SideMark;

/// What one room's number leaves no choice about.
pub(super) struct Deduction {
    pub room: Pos,
    pub number: usize,
    /// The room's sides that were undecided, and what they all are.
    pub sides: Vec<Side>,
    pub mark: SideMark,
    /// The sides that it rests on.
    premises: Vec<Side>,
}

/// All that follows by counting, with whatever takes fewer steps first.
pub(super) struct Counting {
    deductions: Vec<Deduction>,
    /// Each decided side, with the deduction that decided it unless it was given.
    decided: BTreeMap<Side, (SideMark, Option<usize>)>,
}

impl Counting {
    pub fn new(numbers: &Grid<usize>, given: impl IntoIterator<Item = (Side, SideMark)>) -> Counting {
        let decided = given.into_iter().map(|(side, mark)| (side, (mark, None))).collect();
        let mut counting = Counting { deductions: Vec::new(), decided };
        loop {
            let mut round: Vec<Deduction> = numbers.positions().filter_map(|it| counting.deduce(numbers, it)).collect();
            if round.is_empty() {
                return counting;
            }
            round.sort_by_key(|deduction| deduction.premises.len());
            for deduction in round {
                for &side in &deduction.sides {
                    counting.decided.entry(side).or_insert((deduction.mark, Some(counting.deductions.len())));
                }
                counting.deductions.push(deduction);
            }
        }
    }

    fn deduce(&self, numbers: &Grid<usize>, room: Pos) -> Option<Deduction> {
        let those = |mark: Option<SideMark>| -> Vec<Side> {
            let sides = Dir::ALL.into_iter().filter_map(|dir| Side::of(room, dir, numbers.width()));
            sides.filter(|&side| self.mark(side) == mark).collect()
        };
        let number = numbers[room];
        let (sides, walls) = (those(None), those(Some(SideMark::Wall)));
        match walls.len() {
            _ if sides.is_empty() => None,
            found if found == number => Some(Deduction { room, number, sides, mark: SideMark::Open, premises: walls }),
            found if found + sides.len() == number => {
                Some(Deduction { room, number, sides, mark: SideMark::Wall, premises: those(Some(SideMark::Open)) })
            }
            _ => None,
        }
    }

    pub fn mark(&self, side: Side) -> Option<SideMark> {
        self.decided.get(&side).map(|&(mark, _)| mark)
    }

    /// The deductions that lead to this side, each after those that it rests on.
    pub fn chain(&self, side: Side) -> Vec<&Deduction> {
        let mut used: BTreeSet<usize> = BTreeSet::new();
        let mut pending = vec![side];
        while let Some(side) = pending.pop() {
            if let Some(&(_, Some(index))) = self.decided.get(&side)
                && used.insert(index)
            {
                pending.extend(&self.deductions[index].premises);
            }
        }
        used.into_iter().map(|index| &self.deductions[index]).collect()
    }
}
