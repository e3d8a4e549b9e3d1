//! One time limit, shared out among several searches.

use std::time::{Duration, Instant};

use crate::solve::Limits;

pub struct Allowance {
    limits: Limits,
    began: Instant,
}

impl Allowance {
    pub fn new(limits: &Limits) -> Allowance {
        Allowance { limits: limits.clone(), began: Instant::now() }
    }

    fn left(&self) -> Duration {
        self.limits.time.map_or(Duration::MAX, |time| time.saturating_sub(self.began.elapsed()))
    }

    pub fn is_spent(&self) -> bool {
        self.left().is_zero() || self.limits.cancel.is_cancelled()
    }

    /// Limits for a search of at most `most`, out of what is left.
    pub fn slice(&self, most: Duration) -> Limits {
        Limits { time: Some(most.min(self.left())), cancel: self.limits.cancel.clone() }
    }

    /// As `slice`, but with no limit if the whole has none, so that the answer does not then depend on the clock.
    pub fn trial(&self, most: Duration) -> Limits {
        Limits { time: self.limits.time.map(|_| most.min(self.left())), cancel: self.limits.cancel.clone() }
    }

    /// Limits for a search that may take this part of what is left.
    pub fn share(&self, part: f32) -> Limits {
        self.trial(self.left().min(Duration::from_secs(3600)).mul_f32(part))
    }

    /// Limits for a search that may take all that is left.
    pub fn rest(&self) -> Limits {
        Limits { time: self.limits.time.map(|_| self.left()), cancel: self.limits.cancel.clone() }
    }
}
