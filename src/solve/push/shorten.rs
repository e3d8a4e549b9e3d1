//! Making a solution shorter by joining hauls and changing their order.

use std::ops::Range;

use super::bits::Cell;
use super::route::{self, Leg, Scene, Shove};
use super::way::Way;
use crate::solve::budget::{Budget, Spent};

/// How many hauls a haul may be moved past.
const REORDER_SPAN: usize = 6;
/// How many pushes may be replayed, for each push of the solution as found.
const EFFORT_PER_PUSH: usize = 200;

/// Pushes of one box in a row.
struct Run<const N: usize> {
    shoves: Range<usize>,
    from: Cell,
    to: Cell,
    /// The scene and the count of moves before it.
    scene: Scene<N>,
    moves: usize,
}

struct Shortener<'a, const N: usize> {
    way: &'a Way<N>,
    budget: &'a Budget,
    shoves: &'a mut Vec<Shove>,
    /// The last run is an empty one that marks the end.
    runs: Vec<Run<N>>,
    effort_left: usize,
}

/// Improves `shoves` until no change helps or the effort is spent. They are a solution at every moment.
pub fn shorten<const N: usize>(way: &Way<N>, shoves: &mut Vec<Shove>, budget: &Budget) -> Result<(), Spent> {
    let effort_left = EFFORT_PER_PUSH * shoves.len();
    let mut shortener = Shortener { way, budget, shoves, runs: Vec::new(), effort_left };
    shortener.find_runs(0)?;
    loop {
        let joined = shortener.sweep(Shortener::join)?;
        if !(joined || shortener.sweep(Shortener::reorder)?) {
            return Ok(());
        }
    }
}

impl<const N: usize> Shortener<'_, N> {
    /// Tries a change at every run, and says whether any helped.
    fn sweep(&mut self, change: fn(&mut Self, usize) -> Result<bool, Spent>) -> Result<bool, Spent> {
        let (mut run, mut helped) = (0, false);
        while run + 1 < self.runs.len() && self.effort_left > 0 {
            if change(self, run)? { helped = true } else { run += 1 }
        }
        Ok(helped)
    }

    /// Lists the runs anew, from the one with this number on.
    fn find_runs(&mut self, first: usize) -> Result<(), Spent> {
        let floor = &self.way.floor;
        let resume = |run: &Run<N>| (run.shoves.start, run.scene, run.moves);
        let (mut at, mut scene, mut moves) = self.runs.get(first).map_or((0, Scene::start(floor), 0), resume);
        self.runs.truncate(first);
        while at < self.shoves.len() {
            let to = |n: usize| self.way.ahead(self.shoves[n].cell, self.shoves[n].side);
            let end = (at + 1..self.shoves.len()).find(|&n| self.shoves[n].cell != to(n - 1));
            let end = end.unwrap_or(self.shoves.len());
            self.runs.push(Run { shoves: at..end, from: self.shoves[at].cell, to: to(end - 1), scene, moves });
            self.budget.check()?;
            moves += scene.replay(self.way, &self.shoves[at..end], usize::MAX).expect("a solution replays");
            at = end;
        }
        self.runs.push(Run { shoves: at..at, from: 0, to: 0, scene, moves });
        Ok(())
    }

    fn shoves_of(&self, runs: Range<usize>) -> &[Shove] {
        &self.shoves[self.runs[runs.start].shoves.start..self.runs[runs.end].shoves.start]
    }

    /// Routes a run afresh, or makes one haul of it and a later run that empties its end or refills its start.
    fn join(&mut self, first: usize) -> Result<bool, Spent> {
        let Run { from, to, .. } = self.runs[first];
        if self.try_haul(first..first + 1, (from, to), &[], &[])? {
            return Ok(true);
        }
        let later = || first + 1..self.runs.len() - 1;
        let carries_on = later().find(|&n| self.runs[n].from == to).map(|n| (n, (from, self.runs[n].to)));
        let refills = later().find(|&n| self.runs[n].to == from).map(|n| (n, (self.runs[n].from, to)));
        for (last, haul) in [carries_on, refills].into_iter().flatten() {
            let between = self.shoves_of(first + 1..last).to_vec();
            let runs = first..last + 1;
            if self.try_haul(runs.clone(), haul, &between, &[])? || self.try_haul(runs, haul, &[], &between)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves a run to after some later ones, or a later one to before it.
    fn reorder(&mut self, first: usize) -> Result<bool, Spent> {
        for end in (first + 2..self.runs.len()).take(REORDER_SPAN) {
            for cut in [first + 1, end - 1].into_iter().take(end - first - 1) {
                let swapped = [self.shoves_of(cut..end), self.shoves_of(first..cut)].concat();
                if self.try_instead(first..end, swapped)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Tries one haul, with pushes before and after it, in place of some runs.
    fn try_haul(
        &mut self,
        runs: Range<usize>,
        (from, to): (Cell, Cell),
        before: &[Shove],
        after: &[Shove],
    ) -> Result<bool, Spent> {
        let (floor, mut scene) = (&self.way.floor, self.runs[runs.start].scene);
        self.spend(before.len())?;
        if scene.replay(self.way, before, usize::MAX).is_none() {
            return Ok(false);
        }
        if from == to && self.try_instead(runs.clone(), [before, after].concat())? {
            return Ok(true);
        }
        let others = scene.boxes.without(from);
        let next = after.first().or(self.shoves.get(self.runs[runs.end].shoves.start));
        let next_stand = next.map(|shove| floor.beside(shove.cell, shove.side));
        if !scene.boxes.has(from) || others.has(to) || next_stand.is_some_and(|stand| others.with(to).has(stand)) {
            return Ok(false);
        }
        let end = next_stand.map_or(floor.open, |stand| floor.reach(stand, &others.with(to)));
        self.spend(20)?;
        match route::shoves(self.way, &scene, &Leg { from, to, end }, self.budget)? {
            Some(haul) => self.try_instead(runs, [before, &haul, after].concat()),
            None => Ok(false),
        }
    }

    /// Puts other pushes in place of some runs, if they leave the same boxes and get on to the next run sooner.
    fn try_instead(&mut self, runs: Range<usize>, mut shoves: Vec<Shove>) -> Result<bool, Spent> {
        let end = (runs.end + 1).min(self.runs.len() - 1);
        shoves.extend(self.shoves_of(runs.end..end));
        self.spend(shoves.len())?;
        let (start, goal) = (&self.runs[runs.start], &self.runs[end]);
        let mut scene = start.scene;
        let is_better = scene.replay(self.way, &shoves, goal.moves - start.moves - 1).is_some()
            && scene.boxes == goal.scene.boxes
            && shoves.len() + start.shoves.start > 0;
        if is_better {
            self.shoves.splice(start.shoves.start..goal.shoves.start, shoves);
            self.find_runs(runs.start.saturating_sub(1))?;
        }
        Ok(is_better)
    }

    fn spend(&mut self, effort: usize) -> Result<(), Spent> {
        self.effort_left = self.effort_left.saturating_sub(effort);
        self.budget.check()
    }
}
