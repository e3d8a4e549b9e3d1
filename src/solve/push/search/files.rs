//! The hauls that wait to be tried, filed by how their positions look.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::style::Label;
use crate::solve::push::bits::Bits;
use crate::solve::push::way::Haul;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    pub rank: Reverse<i32>,
    /// The visit that it goes on from. Of equal ranks, the latest comes first.
    pub visit: u32,
    pub haul: Haul,
    pub detour: u8,
}

/// The choices of one label. They wait in lanes, one for each cell that a box may be put on, so that a whole lane
/// falls behind when its cell has been tried often.
pub struct File<const N: usize> {
    pub label: Label,
    /// All the floor that the avatar has reached in the file's positions.
    pub ground: Bits<N>,
    lanes: Vec<Lane>,
    /// The rank of each lane's best choice, with the lane's handicap.
    fronts: Vec<i32>,
    waiting: usize,
}

#[derive(Clone, Default)]
struct Lane {
    choices: BinaryHeap<Choice>,
    uses: u32,
    handicap: i32,
}

impl<const N: usize> File<N> {
    pub fn new(label: Label, lanes: usize) -> Self {
        let (lanes, fronts) = (vec![Lane::default(); lanes], vec![i32::MAX; lanes]);
        File { label, ground: Bits::EMPTY, lanes, fronts, waiting: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting == 0
    }

    /// With room for the spare capacity of the lanes.
    pub fn bytes(&self) -> usize {
        self.waiting * size_of::<Choice>() * 2 + size_of_val(&self.lanes[..]) + size_of_val(&self.fronts[..])
    }

    #[inline]
    pub fn push(&mut self, lane: usize, choice: Choice) {
        self.fronts[lane] = self.fronts[lane].min(choice.rank.0 + self.lanes[lane].handicap);
        self.lanes[lane].choices.push(choice);
        self.waiting += 1;
    }

    pub fn pop(&mut self) -> Option<Choice> {
        let best = self.fronts.iter().copied().fold(i32::MAX, i32::min);
        let lane = self.fronts.iter().position(|&front| front == best)?;
        let choice = self.lanes[lane].choices.pop()?;
        self.waiting -= 1;
        self.refresh(lane);
        Some(choice)
    }

    /// Notes one more box put on a lane's cell. Each doubling of that count costs the lane `weight`.
    pub fn note_use(&mut self, lane: usize, weight: i32) {
        self.lanes[lane].uses += 1;
        if self.lanes[lane].uses.is_power_of_two() {
            self.lanes[lane].handicap += weight;
            self.refresh(lane);
        }
    }

    /// Forgets the worse half of every lane.
    pub fn thin_out(&mut self) {
        for lane in self.lanes.iter_mut().filter(|lane| lane.choices.len() > 1) {
            let mut choices = std::mem::take(&mut lane.choices).into_vec();
            let half = choices.len() / 2;
            choices.select_nth_unstable(half);
            lane.choices = choices[half..].iter().copied().collect();
            self.waiting -= half;
        }
    }

    fn refresh(&mut self, number: usize) {
        let lane = &self.lanes[number];
        self.fronts[number] = lane.choices.peek().map_or(i32::MAX, |choice| choice.rank.0 + lane.handicap);
    }
}
