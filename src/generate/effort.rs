//! A limit on work that does not depend on the machine's speed.

use super::GenerateError;
use crate::cancel::Cancel;

pub struct Effort<'a> {
    left: usize,
    cancel: &'a Cancel,
}

impl Effort<'_> {
    pub fn new(work: usize, cancel: &Cancel) -> Effort<'_> {
        Effort { left: work, cancel }
    }

    pub fn spend(&mut self, work: usize) {
        self.left = self.left.saturating_sub(work);
    }

    pub fn remains(&self) -> Result<bool, GenerateError> {
        if self.cancel.is_cancelled() { Err(GenerateError::Cancelled) } else { Ok(self.left > 0) }
    }
}
