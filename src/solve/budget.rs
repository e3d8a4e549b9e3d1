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

/// `Limits` whose clock has started. One search spends it, or several take their limits out of it.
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
        SearchBudget { deadline: self.deadline, answered: answered.clone(), ..SearchBudget::new(&self.rest()) }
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
        if self.is_spent() { Err(OutOfBudget) } else { Ok(()) }
    }

    pub fn is_spent(&self) -> bool {
        self.left().is_some_and(|left| left.is_zero()) || self.cancel.is_cancelled() || self.answered.is_cancelled()
    }

    fn left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Limits for a search that may take all that is left.
    pub fn rest(&self) -> Limits {
        Limits { time: self.left(), cancel: self.cancel.clone() }
    }

    /// Limits for a search that may take this part of what is left.
    pub fn share(&self, part: f32) -> Limits {
        Limits { time: self.left().map(|left| left.min(Duration::from_secs(3600)).mul_f32(part)), ..self.rest() }
    }

    /// Limits for a search of at most `most`, out of what is left.
    pub fn slice(&self, most: Duration) -> Limits {
        Limits { time: Some(self.left().map_or(most, |left| left.min(most))), ..self.rest() }
    }

    /// As `slice`, but with no limit if the whole has none, so that the answer does not then depend on the clock.
    pub fn trial(&self, most: Duration) -> Limits {
        Limits { time: self.left().map(|left| left.min(most)), ..self.rest() }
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
