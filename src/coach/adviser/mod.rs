//! The coach of one game: it follows the session, takes questions, and hands out replies as its searches end.

use std::sync::Arc;

use super::jobs::{self, Finding, Known, Question, Reply, RewindProof};
use super::ladder::Ladder;
use super::loss_watch::{LossWatch, WarningTime, risky_moves};
use super::pieces::Placed;
use super::plan::Plan;
use super::remark::{Annotation, Offer, Remark};
use super::rung::Rung;
use super::saying::{Advice, Saying};
use crate::grid::Dir;
use crate::job::Job;
use crate::rules::{Position, Step};
use crate::session::Session;

/// The move that lost the game, just after a rewind to it.
struct Mistake {
    step: Step,
    proof: RewindProof,
    /// How many moves stood before the rewind.
    rewound_from: usize,
}

/// Nothing here waits. Call `follow` after each change of the session, and `poll` while `is_busy`.
#[derive(Default)]
pub struct Coach {
    par_search: Option<Job<Option<Vec<Dir>>>>,
    /// The solution last found, which answers with no search while the player keeps to it.
    plan: Option<Arc<Plan>>,
    /// The solution from the level's start that the coach began with.
    stored: Option<Arc<Plan>>,
    /// The optimiser's work on the solution last given out. Nothing waits for it.
    shortening: Option<Job<Arc<Plan>>>,
    watch: LossWatch,
    /// The search for the question last asked.
    search: Option<Job<Finding>>,
    reply: Option<Reply>,
    ladder: Option<Ladder>,
    /// The ideas that the player has had in this run, and asked beyond.
    passed: Vec<Rung>,
    run: usize,
    /// Hints asked for and not yet given.
    hints_owed: usize,
    /// Whether the last move was a hint's, so that the game is known to be winnable.
    is_after_hint: bool,
    mistake: Option<Mistake>,
}

impl Coach {
    /// `solution` is one that is known to win from the level's start.
    pub fn new(session: &Session, solution: Option<&[Dir]>, warning_time: WarningTime) -> Coach {
        let plan = solution.map(|moves| plan_from_start(session, moves));
        let mut coach = Coach { stored: plan.clone(), plan, ..Coach::default() };
        coach.set_warning_time(warning_time);
        coach.follow(session);
        coach
    }

    pub fn set_warning_time(&mut self, time: WarningTime) {
        if std::mem::replace(&mut self.watch.time, time) != time {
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
        self.is_after_hint = false;
        self.mistake = None;
        if std::mem::replace(&mut self.run, session.full_history().run) != self.run {
            self.passed.clear();
        }
        self.watch.follow(session);
    }

    /// `follow`, after carrying out a `Reply::Play`. Hints asked for meanwhile go on from the new position.
    pub fn follow_hint(&mut self, session: &Session, hints_owed: usize) {
        self.follow(session);
        self.is_after_hint = true;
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
            Question::Hint if self.can_show() => {
                self.reply = self.watch.told().map(|loss| Reply::ShowMe(loss.attempts.clone()));
                return;
            }
            Question::Hint if self.watch.tell(None) => {
                self.reply = Some(Reply::Told);
                self.mistake = None;
                return;
            }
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
        self.take_shorter_plan(session);
        let nudge = session.level().notes.nudge.clone();
        let known = Known {
            plan: self.plan.clone(),
            plans: [&self.plan, &self.stored, &self.watch.last_safe].into_iter().flatten().cloned().collect(),
            is_lost: self.watch.is_known_lost(),
            nudge: nudge
                .filter(|nudge| self.passed.iter().all(|idea| idea.saying != Saying::LevelNudge(nudge.clone()))),
        };
        self.search = Some(jobs::answer(question, session.clone(), known));
    }

    /// Follows the optimiser's plan if it is ready, and wins sooner from here.
    fn take_shorter_plan(&mut self, session: &Session) {
        let Some(shorter) = Job::take(&mut self.shortening) else { return };
        let left = |plan: &Arc<Plan>| plan.moves_from(session.position()).map_or(usize::MAX, |moves| moves.len());
        if left(&shorter) < self.plan.as_ref().map_or(usize::MAX, left) {
            self.plan = Some(shorter);
        }
    }

    /// Starts to shorten the solution of a finding. The moves of a hint stay, because the player is about to make them.
    fn shorten_later(&mut self, finding: &Finding, session: &Session) {
        let position = session.position();
        let (moves, hinted) = match finding {
            Finding::Hint(hint, Some(plan)) => (plan.moves_from(position).unwrap_or_default(), &hint.moves[..]),
            Finding::Reply(Reply::Watch { from_start: false, moves }) => (moves.clone(), &[][..]),
            Finding::Hint(_, None) | Finding::Lost(_) | Finding::Reply(_) => return,
        };
        let kept = if moves.starts_with(hinted) { hinted.len() } else { 0 };
        self.shortening = Some(jobs::shorten(position.clone(), moves, kept));
    }

    /// Takes the answers of searches that have ended. True if one has.
    pub fn poll(&mut self, session: &Session) -> bool {
        if self.search.is_none() {
            return self.watch.poll(session, &self.plan);
        }
        match Job::take(&mut self.search).inspect(|finding| self.shorten_later(finding, session)) {
            Some(Finding::Hint(hint, plan)) => {
                self.ladder = Some(Ladder::new(hint, &self.passed, self.is_after_hint));
                self.watch.note_safe(plan.clone());
                self.plan = plan.or(self.plan.take());
            }
            Some(Finding::Lost(loss)) => {
                self.watch.tell(Some(loss));
                self.reply = Some(Reply::Told);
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
            Some(ladder.climb(&mut self.passed))
        })
    }

    /// After a rewind from a game of `rewound_from` moves, the next move to redo is the one that `proof` speaks of.
    pub fn show_mistake(&mut self, session: &Session, rewound_from: usize, proof: RewindProof) {
        let kept = session.history().len();
        let step = session.run().moves.get(kept).and_then(|next| session.position().step(next.dir()).ok());
        self.mistake = step.map(|step| Mistake { step, proof, rewound_from });
        if proof != RewindProof::LostBy {
            self.watch.note_safe(None);
        }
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
        self.is_answering() || self.par_search.is_some() || self.watch.is_busy()
    }

    /// Whether asking for a hint now has a ghost show why the game is lost.
    pub fn can_show(&self) -> bool {
        self.watch.told().is_some_and(|loss| !loss.attempts.is_empty())
    }

    /// Why the game is lost, once that is certain and it is time to say so.
    pub fn loss(&self) -> Option<Remark> {
        self.watch.remark()
    }

    /// The rung of the hint being given, or the mistake just rewound to.
    pub fn advice(&self) -> Option<Remark> {
        self.ladder.as_ref().and_then(Ladder::remark).or_else(|| {
            let Mistake { step, proof, .. } = self.mistake.as_ref()?;
            let (dir, is_first) = (step.dir, *proof == RewindProof::Mistake);
            let advice = match (proof, Placed::pushed_by(step)) {
                (RewindProof::Safe, _) => Advice::LastSafe { is_lost: true },
                (RewindProof::SafeInDoubt, _) => Advice::LastSafe { is_lost: false },
                (RewindProof::Mistake | RewindProof::LostBy, None) => Advice::LosingMove { dir, is_first },
                (RewindProof::Mistake | RewindProof::LostBy, Some((placed, _))) => {
                    Advice::LosingPush { piece: placed.noun(), dir, is_first }
                }
            };
            Some(Remark { saying: advice.into(), offer: Some(Offer::Redo) })
        })
    }

    /// What `loss` and `advice` point at, in the order to draw it.
    pub fn picture(&self) -> Vec<Annotation> {
        let mut picture = self.watch.told().map(|loss| loss.picture.clone()).unwrap_or_default();
        let is_shown = |mistake: &&Mistake| [RewindProof::Mistake, RewindProof::LostBy].contains(&mistake.proof);
        if let Some(Mistake { step, .. }) = self.mistake.as_ref().filter(is_shown) {
            let culprit = Placed::pushed_by(step).map_or(step.from.into(), |(piece, _)| piece.into());
            let from = if step.push.is_some() { step.to } else { step.from };
            picture.extend([Annotation::Fault(culprit), Annotation::WrongMove(from, step.dir)]);
        }
        picture.extend(self.ladder.iter().flat_map(Ladder::picture).cloned());
        picture
    }
}

fn plan_from_start(session: &Session, moves: &[Dir]) -> Arc<Plan> {
    Arc::new(Plan::new(&Position::start(&session.level().board), moves))
}

#[cfg(test)]
mod tests;
