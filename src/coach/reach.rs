//! Where the mover can go with no push, by the game's own rules, and so on any ground.

use crate::grid::{Dir, Grid, Pos};
use crate::rules::Step;
use crate::rules::push::PushState;

pub struct MoverReach {
    start: Pos,
    /// The last move of a shortest walk to each tile.
    arrival: Grid<Option<Step>>,
    /// The tiles on which he can come to rest, nearest first.
    pub rests: Vec<Pos>,
    /// The pushes that he can make from them, nearest first.
    pub pushes: Vec<Step>,
}

impl MoverReach {
    pub fn new(state: &PushState) -> MoverReach {
        let start = state.avatar();
        let arrival = Grid::filled(state.tiles().width(), state.tiles().height(), None);
        let mut walks = MoverReach { start, arrival, rests: vec![start], pushes: Vec::new() };
        let mut probe = state.clone();
        let mut done = 0;
        while let Some(&pos) = walks.rests.get(done) {
            done += 1;
            walks.arrival[pos].iter().for_each(|step| probe.apply(step));
            for step in Dir::ALL.into_iter().filter_map(|dir| probe.step(dir).ok()) {
                if step.push.is_some() {
                    walks.pushes.push(step);
                } else if !walks.reaches(step.to) {
                    walks.arrival[step.to] = Some(step);
                    walks.rests.push(step.to);
                }
            }
        }
        walks
    }

    pub fn reaches(&self, pos: Pos) -> bool {
        pos == self.start || self.arrival.get(pos).is_some_and(Option::is_some)
    }

    /// A shortest walk to a tile that he reaches.
    pub fn steps_to(&self, pos: Pos) -> Vec<Step> {
        let mut steps: Vec<Step> = std::iter::successors(self.arrival[pos], |step| self.arrival[step.from]).collect();
        steps.reverse();
        steps
    }
}
