//! Noticing, unasked, that a game is lost.

use std::sync::Arc;

use super::jobs;
use super::loss::Loss;
use super::outlook::Outlook;
use super::plan::Plan;
use super::remark::{Annotation, Offer, Remark};
use crate::job::Job;
use crate::rules::Position;
use crate::session::Session;

/// How many of the moves that stand could have lost the game. `None` in a game that no move can lose.
pub(super) fn risky_moves(session: &Session) -> Option<usize> {
    match session.position() {
        // In a plain room, a step with no push can be walked back.
        Position::Push(state) if state.is_plain() => Some(state.pushes()),
        Position::Push(_) | Position::Warp(..) => Some(session.history().len()),
        Position::Maze(..) => None,
    }
}

/// A point in a game's history. Moves that cannot lose the game do not change it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Situation {
    run: usize,
    risky_moves: usize,
}

#[derive(Default)]
pub(super) struct LossWatch {
    situation: Option<Situation>,
    /// True until a search has finished for this situation, however often one is interrupted.
    is_unchecked: bool,
    check: Option<Job<Outlook>>,
    loss: Option<Loss>,
}

impl LossWatch {
    pub fn follow(&mut self, session: &Session) {
        let Some(risky_moves) = risky_moves(session) else { return };
        let now = Situation { run: session.record().run, risky_moves };
        let before = self.situation.replace(now);
        if before == Some(now) {
            return;
        }
        let has_played_on = before.is_some_and(|before| before.run == now.run && before.risky_moves < risky_moves);
        match &mut self.loss {
            // Playing on cannot save a lost game, so the old reason stays until the new one is found.
            Some(loss) if has_played_on && !session.is_won() => loss.tiles.clear(),
            _ => self.loss = None,
        }
        self.check = None;
        self.is_unchecked = !session.is_won();
    }

    /// Stops the search, to leave the processor to another. The next `poll` starts it again.
    pub fn interrupt(&mut self) {
        self.check = None;
    }

    /// Starts the search if it is due, and takes its answer. True if it has just ended.
    pub fn poll(&mut self, session: &Session, plan: &Option<Arc<Plan>>) -> bool {
        if !self.is_unchecked {
            return false;
        }
        self.check.get_or_insert_with(|| jobs::check_for_loss(session.position().clone(), plan.clone()));
        match Job::take(&mut self.check) {
            Some(Outlook::Lost(loss)) => self.loss = Some(loss),
            Some(Outlook::Winnable(_)) => self.loss = None,
            Some(Outlook::Unknown) | None => {}
        }
        self.is_unchecked = self.check.is_some();
        !self.is_unchecked
    }

    /// Takes what another search found out about this situation.
    pub fn conclude(&mut self, loss: Option<Loss>) {
        self.loss = loss;
        self.is_unchecked = false;
    }

    pub fn is_unchecked(&self) -> bool {
        self.is_unchecked
    }

    pub fn remark(&self) -> Option<Remark> {
        let has_a_mistake = self.situation.is_some_and(|situation| situation.risky_moves > 0);
        Some(Remark { text: self.loss.as_ref()?.reason.clone(), offer: has_a_mistake.then_some(Offer::Rewind) })
    }

    pub fn picture(&self) -> impl Iterator<Item = Annotation> {
        self.loss.iter().flat_map(|loss| &loss.tiles).copied().map(Annotation::Fault)
    }
}
