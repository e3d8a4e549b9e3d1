//! Moving through a session's history: undo, redo, restart and loading a save.

use super::Session;
use super::cursor::{Cursor, KEPT_STEPS};
use super::history::{Aids, Continuation, Move, Origin, Run};
use crate::level::Board;
use crate::rules::Step;

/// A redo list of at least this many moves is kept as a snapshot when it is cut off.
const LONG_LINE: usize = 20;

/// What an undo or a redo did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// These steps were taken back, or made again, in this order.
    Steps(Vec<Step>),
    /// A restart or a load was taken back or made again.
    Jump,
}

impl Session {
    pub fn can_undo(&self) -> bool {
        self.history.cursor > 0 || self.history.run > 0
    }

    pub fn can_redo(&self) -> bool {
        self.history.cursor < self.run().moves.len() || self.history.run + 1 < self.history.runs.len()
    }

    pub fn undo(&mut self) -> Option<Change> {
        if self.history.run > 0 && (self.history.cursor == 0 || self.run().just_loaded) {
            let earlier = self.history.run - 1;
            self.cross_to(earlier, self.history.runs[earlier].moves.len());
            return Some(Change::Jump);
        }
        let joined = self.history().iter().rev().take_while(|made| made.joined()).count();
        let moves = (joined + 1).min(self.history.cursor);
        if moves > KEPT_STEPS {
            self.seek(self.history.cursor - moves);
            return Some(Change::Jump);
        }
        if moves > self.now.steps_kept() {
            self.enter_run(self.history.run, self.history.cursor);
        }
        let steps: Vec<Step> = (0..moves).map_while(|_| self.step_back()).collect();
        (!steps.is_empty()).then_some(Change::Steps(steps))
    }

    pub fn redo(&mut self) -> Option<Change> {
        let Some(first) = self.step_forward() else {
            let later = self.history.runs.get(self.history.run + 1)?;
            self.cross_to(self.history.run + 1, if later.just_loaded { later.moves.len() } else { 0 });
            return Some(Change::Jump);
        };
        self.run_mut().just_loaded = false;
        let mut steps = vec![first];
        while self.run().moves.get(self.history.cursor).is_some_and(|next| next.joined()) {
            steps.push(self.step_forward()?);
        }
        Some(Change::Steps(steps))
    }

    /// Goes back or forward within this run until `moves` of them stand. Nothing is forgotten.
    pub fn seek(&mut self, moves: usize) {
        self.run_mut().just_loaded = false;
        if self.history.cursor.saturating_sub(moves) > self.now.steps_kept() {
            return self.enter_run(self.history.run, moves);
        }
        while self.history.cursor > moves && self.step_back().is_some() {}
        while self.history.cursor < moves && self.step_forward().is_some() {}
    }

    /// Goes back to the level's start as one more entry in the history. False if that would change nothing.
    pub fn restart(&mut self) -> bool {
        let aids = if self.aids_outlast_restart() { self.aids() } else { Aids::default() };
        if self.history.cursor == 0 && self.run().origin == Default::default() && aids == self.aids() {
            return false;
        }
        self.begin(Run { aids, ..Run::default() });
        true
    }

    /// Goes on from a save as one more entry in the history. False, and no change, if it does not fit.
    pub fn load(&mut self, save: &Continuation) -> bool {
        let Some(run) = self.loaded_run(&save.origin, save.history.iter().map(|&dir| dir.into()), save.aids) else {
            return false;
        };
        self.learn(&save.discoveries);
        if self.run().origin == save.origin && self.dirs() == save.history {
            self.run_mut().aids.merge(save.aids);
        } else if self.can_undo() || self.can_redo() {
            self.begin(run);
        } else {
            // With no game to go back to, undo steps back through the save's own moves.
            let cursor = run.moves.len();
            self.history.runs = vec![Run { just_loaded: false, ..run }];
            self.enter_run(0, cursor);
        }
        true
    }

    /// `None` if the moves do not fit.
    pub(super) fn loaded_run(&self, origin: &Origin, moves: impl Iterator<Item = Move>, mut aids: Aids) -> Option<Run> {
        let mut cursor = Cursor::new(&self.level, origin);
        let replay = |made: Move| Some(Move::new(made.dir(), cursor.advance(made).ok()?.push.is_some(), false));
        let moves = moves.map(replay).collect::<Option<Vec<Move>>>()?;
        if self.aids_outlast_restart() {
            aids.merge(self.aids());
        }
        Some(Run { origin: origin.clone(), moves, aids, just_loaded: true })
    }

    /// In a maze what was bumped or seen still helps after a restart, so the attempt lasts until the win.
    fn aids_outlast_restart(&self) -> bool {
        match self.level.board {
            Board::Maze(_) => !self.is_won(),
            Board::Push(_) | Board::Warp(_) => false,
        }
    }

    pub(super) fn begin(&mut self, run: Run) {
        // A game that was undone to its start is all redo list, so that list is what has to be kept.
        if self.can_undo() {
            self.forget_undone();
        }
        self.forget_later_runs();
        let cursor = run.moves.len();
        self.history.runs.push(run);
        self.enter_run(self.history.run + 1, cursor);
    }

    /// Enters another run by undo or redo.
    fn cross_to(&mut self, run: usize, cursor: usize) {
        let lasting = self.aids_outlast_restart().then(|| self.aids());
        self.enter_run(run, cursor);
        if !self.is_won()
            && let Some(aids) = lasting
        {
            self.run_mut().aids.merge(aids);
        }
    }

    /// Replays the first `cursor` moves of a run from its start.
    pub(super) fn enter_run(&mut self, run: usize, cursor: usize) {
        self.history.run = run;
        self.history.cursor = 0;
        self.now = Cursor::new(&self.level, &self.run().origin);
        while self.history.cursor < cursor && self.step_forward().is_some() {}
        self.last_wall_found_at = self.history.cursor;
    }

    pub(super) fn forget_undone(&mut self) {
        let cursor = self.history.cursor;
        if self.run().moves.len() >= cursor + LONG_LINE {
            self.cut_off.push(self.run().clone());
        }
        self.forget_later_runs();
        let run = self.run_mut();
        run.moves.truncate(cursor);
        run.just_loaded = false;
    }

    fn forget_later_runs(&mut self) {
        let later = self.history.runs.drain(self.history.run + 1..);
        self.cut_off.extend(later.filter(|run| run.moves.len() >= LONG_LINE));
    }

    fn step_back(&mut self) -> Option<Step> {
        let step = self.now.retreat()?;
        self.history.cursor -= 1;
        Some(step)
    }

    fn step_forward(&mut self) -> Option<Step> {
        let next = *self.run().moves.get(self.history.cursor)?;
        let step = self.now.advance(next).ok()?;
        self.history.cursor += 1;
        Some(step)
    }
}
