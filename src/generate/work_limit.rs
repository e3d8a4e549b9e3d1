//! How long a generator goes on trying. Unlike a `SearchBudget` it looks at neither clock nor memory, so that a code
//! gives the same puzzle on every machine.

use super::error::GenerateError;
use crate::cancel::Cancel;

pub struct WorkLimit<'a> {
    left: usize,
    cancel: &'a Cancel,
}

impl WorkLimit<'_> {
    pub fn new(work: usize, cancel: &Cancel) -> WorkLimit<'_> {
        WorkLimit { left: work, cancel }
    }

    pub fn spend(&mut self, work: usize) {
        self.left = self.left.saturating_sub(work);
    }

    pub fn remains(&self) -> Result<bool, GenerateError> {
        if self.cancel.is_cancelled() { Err(GenerateError::Cancelled) } else { Ok(self.left > 0) }
    }
}
