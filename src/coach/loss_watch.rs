//! Noticing, unasked, that a game is lost, and choosing when to say so.

use std::sync::Arc;

use super::jobs::{self, LossCheck};
use super::loss::Loss;
use super::plan::Plan;
use super::remark::{Offer, Remark};
use super::saying::{Advice, Saying};
use crate::grid::Dir;
use crate::job::Job;
use crate::rules::Position;
use crate::session::Session;

/// How many moves the player may make in a subtly lost game before the coach speaks.
pub(super) const MOVES_TO_THINK: usize = 12;

/// When the coach tells a player who has not asked that the game is lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WarningTime {
    AtOnce,
    /// At once only for a corner or frozen boxes. Being told of every mistake would let a player probe, not reason.
    #[default]
    AfterAWhile,
    Never,
}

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
    pub time: WarningTime,
    situation: Option<Situation>,
    /// How many moves stand, and how many stood when the situation began.
    moves: usize,
    situation_began: usize,
    can_move: bool,
    /// True until a search has finished for this situation, however often one is interrupted.
    is_unchecked: bool,
    check: Option<Job<LossCheck>>,
    /// The search for fewer boxes to blame.
    narrowing: Option<Job<Loss>>,
    /// Why this situation is lost.
    loss: Option<Loss>,
    /// The game is known to be lost from this many moves on.
    lost_since: Option<usize>,
    /// Whether the player has heard. It lasts until a position proves winnable, so undoing too little is told at once.
    is_told: bool,
    /// A solution from the latest position that proved winnable.
    pub last_safe: Option<Arc<Plan>>,
}

impl LossWatch {
    pub fn follow(&mut self, session: &Session) {
        let Some(risky_moves) = risky_moves(session) else { return };
        let now = Situation { run: session.full_history().run, risky_moves };
        let before = self.situation.replace(now);
        self.moves = session.history().len();
        self.can_move = Dir::ALL.into_iter().any(|dir| session.position().step(dir).is_ok());
        if before != Some(now) {
            let is_same_run = before.is_some_and(|before| before.run == now.run);
            self.lost_since = self.lost_since.filter(|&since| is_same_run && since <= self.moves);
            self.is_told &= is_same_run && self.time != WarningTime::Never;
            self.situation_began = self.moves;
            // The old reason may not be true of the new position.
            self.loss = None;
            self.interrupt();
            self.is_unchecked = !session.is_won();
        }
        // Undoing a walk leaves the same pushes standing.
        self.situation_began = self.situation_began.min(self.moves);
        self.lost_since = self.lost_since.map(|since| since.min(self.moves));
        self.tell_if_due();
    }

    fn tell_if_due(&mut self) {
        let Some(since) = self.lost_since else { return };
        self.is_told |= match self.time {
            WarningTime::AtOnce => true,
            WarningTime::AfterAWhile => {
                let is_obvious = self.loss.as_ref().is_some_and(|loss| loss.is_obvious);
                is_obvious || !self.can_move || !self.has_a_mistake() || self.moves >= since + MOVES_TO_THINK
            }
            WarningTime::Never => false,
        };
    }

    fn has_a_mistake(&self) -> bool {
        self.situation.is_some_and(|situation| situation.risky_moves > 0)
    }

    /// Stops the searches, to leave the processor to another. The next `poll` starts the check again.
    pub fn interrupt(&mut self) {
        self.check = None;
        self.narrowing = None;
    }

    /// Starts the search if it is due, and takes its answer. True if there may be something new to show.
    pub fn poll(&mut self, session: &Session, plan: &Option<Arc<Plan>>) -> bool {
        let was_told = self.is_told;
        let mut has_news = false;
        if let Some(loss) = Job::take(&mut self.narrowing) {
            self.loss = Some(Loss { can_narrow: false, ..loss });
            has_news = true;
        }
        if self.is_due() {
            let plans = || plan.iter().chain(&self.last_safe).cloned().collect();
            self.check.get_or_insert_with(|| jobs::check_for_loss(session.into(), plans()));
            match Job::take(&mut self.check) {
                Some(LossCheck::Lost(loss)) => self.note_loss(loss),
                Some(LossCheck::Safe(plan)) => self.note_safe(Some(plan)),
                Some(LossCheck::Undecided) | None => {}
            }
            self.is_unchecked = self.check.is_some();
            has_news |= !self.is_unchecked;
        }
        self.tell_if_due();
        if let Some(loss) = self.loss.as_mut().filter(|loss| loss.can_narrow && self.is_told) {
            loss.can_narrow = false;
            self.narrowing = Some(jobs::narrow(session.into(), loss.boxes.clone()));
        }
        has_news || was_told != self.is_told
    }

    fn is_due(&self) -> bool {
        self.is_unchecked && self.time != WarningTime::Never
    }

    fn note_loss(&mut self, loss: Loss) {
        self.lost_since.get_or_insert(self.situation_began);
        self.loss = Some(loss);
        self.is_unchecked = false;
    }

    /// Takes what another search found out about this situation.
    pub fn note_safe(&mut self, plan: Option<Arc<Plan>>) {
        self.last_safe = plan.or(self.last_safe.take());
        self.loss = None;
        self.lost_since = None;
        self.is_told = false;
        self.is_unchecked = false;
    }

    /// The player has asked. False if no reason is known, and none is given.
    pub fn tell(&mut self, loss: Option<Loss>) -> bool {
        loss.into_iter().for_each(|loss| self.note_loss(loss));
        self.is_told |= self.loss.is_some();
        self.loss.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.is_due() || self.narrowing.is_some() || self.told().is_some_and(|loss| loss.can_narrow)
    }

    pub fn is_known_lost(&self) -> bool {
        self.lost_since.is_some()
    }

    /// The reason that is on show.
    pub fn told(&self) -> Option<&Loss> {
        if self.is_told { self.loss.as_ref() } else { None }
    }

    pub fn remark(&self) -> Option<Remark> {
        if self.lost_since.is_none() || !self.is_told {
            return None;
        }
        let saying = self.loss.as_ref().map_or(Advice::Lost.into(), |loss| Saying::Reason(loss.reason));
        Some(Remark { saying, offer: self.has_a_mistake().then_some(Offer::Rewind) })
    }
}
