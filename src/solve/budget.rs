//! The time that a search may still use.

use std::time::Instant;

use super::Limits;
use crate::cancel::Cancel;

/// The time or the memory ran out, or the search was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

pub struct Budget {
    deadline: Option<Instant>,
    cancel: Cancel,
}

impl Budget {
    pub fn new(limits: &Limits) -> Budget {
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        Budget { deadline, cancel: limits.cancel.clone() }
    }

    pub fn check(&self) -> Result<(), Spent> {
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if late || self.cancel.is_cancelled() { Err(Spent) } else { Ok(()) }
    }
}
