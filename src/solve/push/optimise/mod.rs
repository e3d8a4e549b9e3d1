//! The optimiser of plain rooms: which passes run, and in what order.

mod open_list;
mod runs;
mod search;
mod solution;
mod vicinity;

use super::bound::PushBounds;
use super::deadlock::Deadlocks;
use super::direction::SearchDirection;
use crate::solve::answer::Metric;
use crate::solve::budget::{OutOfBudget, SearchBudget};
use search::{PassEnd, PassFocus, PassTools, SearchPass, WORK_PER_NODE, run_pass};
pub use solution::Incumbent;
use solution::first_count;

/// How long the optimiser goes on, if it has no proof yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// For a small amount of work.
    Brief,
    /// Until the budget runs out.
    Full,
    /// The same, but most of the time goes into an exact search.
    Proof,
}

const FIRST_QUOTA: u32 = 2;
/// The quota grows this many times after a pass that gains nothing.
const WIDENING: u32 = 3;
/// One vicinity search in this many estimates walks. Each kind finds gains that the other turns away.
const WALKS_EVERY: usize = 2;
/// A beam search has few classes, so its quota is this many times larger.
const BEAM_FACTOR: u32 = 8;
/// At each new quota the exact search gets the work done so far, divided by this.
const EXACT_SHARE: u64 = 16;
const EXACT_SHARE_FEW: u64 = 4;
/// The work of `Effort::Brief`, in positions for each cell that a box can use, and at most.
const BRIEF_NODES_PER_CELL: u64 = 60;
const MOST_BRIEF_NODES: u64 = 12_000;
/// `Effort::Proof` first shortens for this many times as long.
const BRIEF_SHARES_BEFORE_PROOF: u64 = 3;
/// With more boxes than this, a beam search seldom beats the solution in hand.
const FEW_BOXES: usize = 8;

struct Optimiser<'a, const N: usize> {
    tools: PassTools<'a, N>,
    incumbent: &'a Incumbent<'a, N>,
    first_work: u64,
    last_work: u64,
    /// Counts the passes, so that each differs from the one before.
    turn: usize,
}

/// Improves the incumbent, and succeeds once it is proven that none has a lower first count.
pub fn improve<const N: usize>(
    direction: &SearchDirection<N>,
    deadlocks: Deadlocks<N>,
    incumbent: &Incumbent<N>,
    effort: Effort,
    thread: usize,
    budget: &SearchBudget,
) -> Result<(), OutOfBudget> {
    let mut pushes = incumbent.best().pushes.clone();
    let joined = runs::join_and_reorder(direction, &mut pushes, budget);
    incumbent.offer(direction, pushes);
    joined?;
    let tools = PassTools { direction, deadlocks, bounds: PushBounds::new(direction, budget)?, budget };
    let mut optimiser = Optimiser { tools, incumbent, first_work: budget.work(), last_work: u64::MAX, turn: thread };
    let brief_work = optimiser.brief_work();
    let is_proven = match effort {
        Effort::Brief => optimiser.shorten(brief_work)?,
        Effort::Full => optimiser.shorten(u64::MAX)?,
        Effort::Proof => {
            optimiser.shorten(BRIEF_SHARES_BEFORE_PROOF * brief_work)?
                || optimiser.exact(u64::MAX)?
                || (budget.has_deadline() && optimiser.shorten(u64::MAX)?)
        }
    };
    if is_proven && incumbent.metric == Metric::Pushes {
        // The proof stands even if this runs out of time.
        let _ = optimiser.save_moves(brief_work * 8);
    }
    if is_proven { Ok(()) } else { Err(OutOfBudget) }
}

impl<const N: usize> Optimiser<'_, N> {
    fn has_few_boxes(&self) -> bool {
        self.tools.direction.floor.boxes.count() <= FEW_BOXES
    }

    /// The more floor a box can use, the more ways there are to be compared.
    fn brief_work(&self) -> u64 {
        let live = self.tools.direction.live.count() as u64;
        (live * BRIEF_NODES_PER_CELL).min(MOST_BRIEF_NODES) * WORK_PER_NODE
    }

    fn work_left(&self) -> u64 {
        self.last_work.saturating_sub(self.tools.budget.work())
    }

    fn pass(&mut self, focus: PassFocus, quota: u32, most_work: u64) -> Result<PassEnd, OutOfBudget> {
        let is_vicinity = focus == PassFocus::Vicinity;
        self.turn += usize::from(is_vicinity);
        let estimates_walks = !is_vicinity || self.turn.is_multiple_of(WALKS_EVERY);
        let merges_walks = self.incumbent.metric == Metric::Pushes;
        let pass = SearchPass { focus, quota, estimates_walks, merges_walks, most_work };
        run_pass(&mut self.tools, self.incumbent, pass)
    }

    fn exact(&mut self, most_work: u64) -> Result<bool, OutOfBudget> {
        Ok(self.pass(PassFocus::Exact, 0, most_work)? == PassEnd::Proven)
    }

    /// Repeats the vicinity search while it gains, and widens it when it does not. Says whether it ended with a proof.
    fn shorten(&mut self, most_work: u64) -> Result<bool, OutOfBudget> {
        let budget = self.tools.budget;
        self.last_work = budget.work().saturating_add(most_work);
        let mut quota = FIRST_QUOTA;
        let mut widest = 0;
        let mut most_quota = u32::MAX / 64;
        while self.work_left() > 0 {
            let before = first_count(self.incumbent.best().cost());
            if quota > widest {
                widest = quota;
                if self.has_few_boxes()
                    && self.pass(PassFocus::Beam, quota * BEAM_FACTOR, self.work_left())? == PassEnd::Proven
                {
                    return Ok(true);
                }
                let share = (budget.work() - self.first_work)
                    / if self.has_few_boxes() { EXACT_SHARE_FEW } else { EXACT_SHARE };
                if self.exact(share.min(self.work_left()))? {
                    return Ok(true);
                }
            }
            match self.pass(PassFocus::Vicinity, quota, self.work_left())? {
                PassEnd::Proven => return Ok(true),
                PassEnd::Full if !budget.has_deadline() => break,
                PassEnd::Full => most_quota = (quota - quota / 4).max(FIRST_QUOTA),
                PassEnd::Unproven => {}
            }
            let has_gained = first_count(self.incumbent.best().cost()) < before;
            quota = if has_gained { quota } else { quota * WIDENING };
            quota = quota.clamp(FIRST_QUOTA, most_quota);
        }
        Ok(false)
    }

    /// Once the pushes are the fewest, looks for fewer moves with as many pushes.
    fn save_moves(&mut self, most_work: u64) -> Result<(), OutOfBudget> {
        self.last_work = self.tools.budget.work().saturating_add(most_work);
        let mut quota = FIRST_QUOTA;
        while self.work_left() > 0 && quota < 1 << 16 {
            let before = self.incumbent.best().cost();
            let most_work = self.work_left();
            let pass =
                SearchPass { focus: PassFocus::Vicinity, quota, estimates_walks: true, merges_walks: false, most_work };
            run_pass(&mut self.tools, self.incumbent, pass)?;
            if self.incumbent.best().cost() == before {
                quota *= 8;
            }
        }
        Ok(())
    }
}
