//! The limits on a search: its time, its memory and the cancel flag. The budget also counts the work done.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::memory::{OutOfMemory, check_headroom};
use crate::cancel::Cancel;

/// The most that the large tables of one search may hold. The rest of 512 MB is for caches and for growing a table.
pub const MOST_BYTES: usize = 280 << 20;
/// The clock is read once in this many units of work.
const WORK_PER_CHECK: u64 = 32;
/// The free memory is checked once in this many readings of the clock.
const CHECKS_PER_MEMORY_CHECK: u64 = 16;

/// When a search gives up.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub time: Option<Duration>,
    pub cancel: Cancel,
}

impl Limits {
    pub fn time(time: Duration) -> Limits {
        Limits { time: Some(time), cancel: Cancel::default() }
    }
}

/// The time or the memory ran out, or the search was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

impl From<OutOfMemory> for OutOfBudget {
    fn from(_: OutOfMemory) -> OutOfBudget {
        OutOfBudget
    }
}

pub struct SearchBudget {
    deadline: Option<Instant>,
    cancel: Cancel,
    /// Set when another thread has found the answer.
    answered: Cancel,
    work: Cell<u64>,
    checks: Cell<u64>,
}

impl SearchBudget {
    pub fn new(limits: &Limits) -> SearchBudget {
        // Growing a table and freeing it cannot be interrupted, and both take longer the longer a search has run.
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time - time / 20));
        let cancel = limits.cancel.clone();
        SearchBudget { deadline, cancel, answered: Cancel::default(), work: Cell::new(0), checks: Cell::new(0) }
    }

    /// The same limits for one of several threads, which all stop once `answered` is set.
    pub fn for_thread(&self, answered: &Cancel) -> SearchBudget {
        let cancel = self.cancel.clone();
        SearchBudget {
            deadline: self.deadline,
            cancel,
            answered: answered.clone(),
            work: Cell::new(0),
            checks: Cell::new(0),
        }
    }

    pub fn has_deadline(&self) -> bool {
        self.deadline.is_some()
    }

    /// Fails if the time or the memory has run out, or the search was cancelled.
    pub fn check(&self) -> Result<(), OutOfBudget> {
        self.checks.set(self.checks.get() + 1);
        if self.checks.get().is_multiple_of(CHECKS_PER_MEMORY_CHECK) {
            check_headroom()?;
        }
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if late || self.cancel.is_cancelled() || self.answered.is_cancelled() { Err(OutOfBudget) } else { Ok(()) }
    }

    /// The work done so far. One unit is about the cost of looking at one position. Searches share their turns by work,
    /// never by the clock, so a position gets the same solution on every machine.
    pub fn work(&self) -> u64 {
        self.work.get()
    }

    #[inline]
    pub fn spend(&self, work: u64) -> Result<(), OutOfBudget> {
        let before = self.work.replace(self.work() + work);
        if before / WORK_PER_CHECK == self.work() / WORK_PER_CHECK { Ok(()) } else { self.check() }
    }
}
