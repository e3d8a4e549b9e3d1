//! The optimiser's first pass: it saves moves by local changes, joining macro moves and changing their order.

use std::ops::Range;

use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::TryGrow;
use crate::solve::push::bitboard::CellIndex;
use crate::solve::push::direction::SearchDirection;
use crate::solve::push::route::{self, ExactPosition, MacroGoal, SinglePush};

/// A run of pushes may be moved past at most this many other runs.
const REORDER_SPAN: usize = 6;
/// The limit on effort: how many pushes may be replayed for each push of the solution as it was found.
const EFFORT_PER_PUSH: usize = 200;

/// Consecutive pushes of one box, which make one macro move.
struct PushRun<const N: usize> {
    pushes: Range<usize>,
    from: CellIndex,
    to: CellIndex,
    /// The position before the run. `moves` is the number of moves made until then.
    position: ExactPosition<N>,
    moves: usize,
}

struct RunEditor<'a, const N: usize> {
    direction: &'a SearchDirection<N>,
    budget: &'a SearchBudget,
    pushes: &'a mut Vec<SinglePush>,
    /// The last run is an empty one that marks the end.
    runs: Vec<PushRun<N>>,
    effort_left: usize,
}

/// Improves `pushes` until no change helps or the effort is spent. They are a solution at every moment.
pub fn join_and_reorder<const N: usize>(
    direction: &SearchDirection<N>,
    pushes: &mut Vec<SinglePush>,
    budget: &SearchBudget,
) -> Result<(), OutOfBudget> {
    let effort_left = EFFORT_PER_PUSH * pushes.len();
    let mut editor = RunEditor { direction, budget, pushes, runs: Vec::new(), effort_left };
    editor.find_runs(0)?;
    loop {
        let joined = editor.sweep(RunEditor::join)?;
        if !(joined || editor.sweep(RunEditor::reorder)?) {
            return Ok(());
        }
    }
}

impl<const N: usize> RunEditor<'_, N> {
    /// Tries a change at every run, and says whether any helped.
    fn sweep(&mut self, change: fn(&mut Self, usize) -> Result<bool, OutOfBudget>) -> Result<bool, OutOfBudget> {
        let mut run = 0;
        let mut helped = false;
        while run + 1 < self.runs.len() && self.effort_left > 0 {
            if change(self, run)? {
                helped = true;
            } else {
                run += 1;
            }
        }
        Ok(helped)
    }

    /// Lists the runs anew, from the one with this number on.
    fn find_runs(&mut self, first: usize) -> Result<(), OutOfBudget> {
        let floor = &self.direction.floor;
        let resume = |run: &PushRun<N>| (run.pushes.start, run.position, run.moves);
        let (mut at, mut position, mut moves) =
            self.runs.get(first).map_or((0, ExactPosition::start(floor), 0), resume);
        self.runs.truncate(first);
        while at < self.pushes.len() {
            let to = |n: usize| self.direction.ahead(self.pushes[n].cell, self.pushes[n].side);
            let end = (at + 1..self.pushes.len()).find(|&n| self.pushes[n].cell != to(n - 1));
            let end = end.unwrap_or(self.pushes.len());
            self.runs.try_push(PushRun {
                pushes: at..end,
                from: self.pushes[at].cell,
                to: to(end - 1),
                position,
                moves,
            })?;
            self.budget.check()?;
            moves += position.replay(self.direction, &self.pushes[at..end], usize::MAX).expect("a solution replays");
            at = end;
        }
        self.runs.try_push(PushRun { pushes: at..at, from: 0, to: 0, position, moves })?;
        Ok(())
    }

    fn pushes_of(&self, runs: Range<usize>) -> &[SinglePush] {
        &self.pushes[self.runs[runs.start].pushes.start..self.runs[runs.end].pushes.start]
    }

    /// Tries a better route for a run. Failing that, tries to make one macro move of it and a later run that takes its
    /// box further, or that brings another box to where it started.
    fn join(&mut self, first: usize) -> Result<bool, OutOfBudget> {
        let PushRun { from, to, .. } = self.runs[first];
        if self.try_macro_move(first..first + 1, (from, to), &[], &[])? {
            return Ok(true);
        }
        let later = || first + 1..self.runs.len() - 1;
        let continues = later().find(|&n| self.runs[n].from == to).map(|n| (n, (from, self.runs[n].to)));
        let refills = later().find(|&n| self.runs[n].to == from).map(|n| (n, (self.runs[n].from, to)));
        for (last, macro_move) in [continues, refills].into_iter().flatten() {
            let between = self.pushes_of(first + 1..last).to_vec();
            let runs = first..last + 1;
            if self.try_macro_move(runs.clone(), macro_move, &between, &[])?
                || self.try_macro_move(runs, macro_move, &[], &between)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves a run to after some later ones, or a later one to before it.
    fn reorder(&mut self, first: usize) -> Result<bool, OutOfBudget> {
        for end in (first + 2..self.runs.len()).take(REORDER_SPAN) {
            for cut in [first + 1, end - 1].into_iter().take(end - first - 1) {
                let swapped = [self.pushes_of(cut..end), self.pushes_of(first..cut)].concat();
                if self.try_instead(first..end, swapped)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Tries to replace some runs with one macro move, and the given pushes before and after it.
    fn try_macro_move(
        &mut self,
        runs: Range<usize>,
        (from, to): (CellIndex, CellIndex),
        before: &[SinglePush],
        after: &[SinglePush],
    ) -> Result<bool, OutOfBudget> {
        let floor = &self.direction.floor;
        let mut position = self.runs[runs.start].position;
        self.spend(before.len())?;
        if position.replay(self.direction, before, usize::MAX).is_none() {
            return Ok(false);
        }
        if from == to && self.try_instead(runs.clone(), [before, after].concat())? {
            return Ok(true);
        }
        let others = position.boxes.without(from);
        let next = after.first().or(self.pushes.get(self.runs[runs.end].pushes.start));
        let next_push_from = next.map(|push| floor.beside(push.cell, push.side));
        if !position.boxes.contains(from)
            || others.contains(to)
            || next_push_from.is_some_and(|push_from| others.with(to).contains(push_from))
        {
            return Ok(false);
        }
        let end = next_push_from.map_or(floor.open, |push_from| floor.reach(push_from, &others.with(to)));
        self.spend(20)?;
        match route::pushes_for(self.direction, &position, &MacroGoal { from, to, end }, self.budget)? {
            Some(macro_move) => self.try_instead(runs, [before, &macro_move, after].concat()),
            None => Ok(false),
        }
    }

    /// Replaces some runs with other pushes, if those leave the boxes in the same places and finish the next run in
    /// fewer moves.
    fn try_instead(&mut self, runs: Range<usize>, mut pushes: Vec<SinglePush>) -> Result<bool, OutOfBudget> {
        let end = (runs.end + 1).min(self.runs.len() - 1);
        pushes.extend(self.pushes_of(runs.end..end));
        self.spend(pushes.len())?;
        let start = &self.runs[runs.start];
        let goal = &self.runs[end];
        let mut position = start.position;
        let is_better = position.replay(self.direction, &pushes, goal.moves - start.moves - 1).is_some()
            && position.boxes == goal.position.boxes
            && pushes.len() + start.pushes.start > 0;
        if is_better {
            self.pushes.splice(start.pushes.start..goal.pushes.start, pushes);
            self.find_runs(runs.start.saturating_sub(1))?;
        }
        Ok(is_better)
    }

    fn spend(&mut self, effort: usize) -> Result<(), OutOfBudget> {
        self.effort_left = self.effort_left.saturating_sub(effort);
        self.budget.check()
    }
}
