//! The coach of one game: it follows the session, takes questions, and hands out replies as its searches end.

use std::sync::Arc;

use super::jobs::{self, Finding, Question, Reply};
use super::ladder::Ladder;
use super::loss_watch::{LossWatch, risky_moves};
use super::pieces::Placed;
use super::plan::Plan;
use super::remark::{Annotation, Offer, Remark};
use crate::grid::Dir;
use crate::job::Job;
use crate::rules::{Position, Step};
use crate::session::Session;

/// The move that lost the game, just after a rewind to it.
struct Mistake {
    step: Step,
    /// How many moves stood before the rewind.
    rewound_from: usize,
    undone: usize,
}

/// Nothing here waits. Call `follow` after each change of the session, and `poll` while `is_busy`.
#[derive(Default)]
pub struct Coach {
    /// Whether to look for a loss unasked.
    warns: bool,
    par_search: Option<Job<Option<Vec<Dir>>>>,
    /// The solution last found, which answers with no search while the player keeps to it.
    plan: Option<Arc<Plan>>,
    watch: LossWatch,
    /// The search for the question last asked.
    search: Option<Job<Finding>>,
    reply: Option<Reply>,
    ladder: Option<Ladder>,
    /// Hints asked for and not yet given.
    hints_owed: usize,
    mistake: Option<Mistake>,
}

impl Coach {
    /// `solution` is one that is known to win from the level's start.
    pub fn new(session: &Session, solution: Option<&[Dir]>, warns: bool) -> Coach {
        let plan = solution.map(|moves| plan_from_start(session, moves));
        let mut coach = Coach { warns, plan, ..Coach::default() };
        coach.follow(session);
        coach
    }

    pub fn set_warnings(&mut self, warns: bool) {
        self.warns = warns;
        if !warns {
            self.watch.interrupt();
        }
    }

    /// Starts to look for the level's par. `take_shortest` gives the result.
    pub fn find_par(&mut self, session: &Session) {
        self.par_search = Some(jobs::find_shortest(Position::start(&session.level().board)));
    }

    /// A solution that is proven shortest, once, when the search for par has found it.
    pub fn take_shortest(&mut self, session: &Session) -> Option<Vec<Dir>> {
        let moves = Job::take(&mut self.par_search)??;
        self.plan.get_or_insert_with(|| plan_from_start(session, &moves));
        Some(moves)
    }

    /// The session has changed, so every question about the old position is dropped.
    pub fn follow(&mut self, session: &Session) {
        self.search = None;
        self.reply = None;
        self.ladder = None;
        self.hints_owed = 0;
        self.mistake = None;
        self.watch.follow(session);
    }

    /// `follow`, after carrying out a `Reply::Play`. Hints asked for meanwhile go on from the new position.
    pub fn follow_hint(&mut self, session: &Session, hints_owed: usize) {
        self.follow(session);
        (0..hints_owed).for_each(|_| self.ask(Question::Hint, session));
    }

    pub fn hints_owed(&self) -> usize {
        self.hints_owed
    }

    pub fn ask(&mut self, question: Question, session: &Session) {
        match question {
            Question::Hint | Question::Rewind if session.is_won() => return,
            Question::Rewind if risky_moves(session).is_none() => return,
            Question::Rewind | Question::Solution => self.hints_owed = 0,
            Question::Hint => {
                self.hints_owed += 1;
                self.mistake = None;
                if self.hints_owed > 1 || self.ladder.is_some() {
                    // The hint is known or on its way, so all that remains is to climb its ladder.
                    self.search.take_if(|_| self.ladder.is_some());
                    return;
                }
            }
        }
        self.watch.interrupt();
        self.search = Some(jobs::answer(question, session.clone(), self.plan.clone()));
    }

    /// Takes the answers of searches that have ended. True if one has.
    pub fn poll(&mut self, session: &Session) -> bool {
        if self.search.is_none() {
            return self.warns && self.watch.poll(session, &self.plan);
        }
        match Job::take(&mut self.search) {
            Some(Finding::Hint(hint, plan)) => {
                self.ladder = Some(Ladder::new(hint));
                self.plan = plan.or(self.plan.take());
                self.watch.conclude(None);
            }
            Some(Finding::Lost(loss)) => {
                self.watch.conclude(Some(loss));
                self.reply = Some(Reply::Shown);
            }
            Some(Finding::Reply(reply)) => self.reply = Some(reply),
            None if self.search.is_none() => self.reply = Some(Reply::TooHard),
            None => return false,
        }
        if self.reply.is_some() {
            self.hints_owed = 0;
        }
        true
    }

    /// Call until it gives `None`, after `ask` and after `poll`.
    pub fn next_reply(&mut self) -> Option<Reply> {
        self.reply.take().or_else(|| {
            let ladder = self.ladder.as_mut()?;
            self.hints_owed = self.hints_owed.checked_sub(1)?;
            Some(ladder.climb())
        })
    }

    /// After a rewind from a game of `rewound_from` moves, the next move to redo is the one that lost it.
    pub fn show_mistake(&mut self, session: &Session, rewound_from: usize) {
        let kept = session.history().len();
        let step = session.run().moves.get(kept).and_then(|next| session.position().step(next.dir()).ok());
        self.mistake = step.map(|step| Mistake { step, rewound_from, undone: rewound_from - kept });
    }

    /// Straight after a rewind, how many moves stood before it.
    pub fn rewound_from(&self) -> Option<usize> {
        self.mistake.as_ref().map(|mistake| mistake.rewound_from)
    }

    /// Whether the player is waiting for an answer.
    pub fn is_answering(&self) -> bool {
        self.search.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.is_answering() || self.par_search.is_some() || self.warns && self.watch.is_unchecked()
    }

    /// Why the game is lost, once that is certain.
    pub fn loss(&self) -> Option<Remark> {
        self.watch.remark()
    }

    /// The rung of the hint being given, or the mistake just rewound to.
    pub fn advice(&self) -> Option<Remark> {
        self.ladder.as_ref().and_then(Ladder::remark).or_else(|| {
            let Mistake { step, undone, .. } = self.mistake.as_ref()?;
            let deed = match Placed::pushed_by(step) {
                Some((piece, _)) => format!("Pushing this {}", piece.noun()),
                None if step.distance > 1 => "Sliding".to_owned(),
                None => "Going".to_owned(),
            };
            let text = format!("{deed} {} lost the game. You can win from here.", step.dir.name());
            Some(Remark { text, offer: Some(Offer::Redo(*undone)) })
        })
    }

    /// What `loss` and `advice` point at, in the order to draw it.
    pub fn picture(&self) -> Vec<Annotation> {
        let wrong_move = self.mistake.as_ref().map(|Mistake { step, .. }| {
            Annotation::WrongMove(if step.push.is_some() { step.to } else { step.from }, step.dir)
        });
        self.watch.picture().chain(wrong_move).chain(self.ladder.iter().flat_map(Ladder::picture)).collect()
    }
}

fn plan_from_start(session: &Session, moves: &[Dir]) -> Arc<Plan> {
    Arc::new(Plan::new(&Position::start(&session.level().board), moves))
}

#[cfg(test)]
mod tests;
