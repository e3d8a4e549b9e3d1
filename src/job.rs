//! Work on another thread, cancelled when dropped.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::task::Poll;

use crate::cancel::Cancel;

/// Work that is running on another thread. Dropping the job drops its answer too, so a stale answer can never arrive.
#[derive(Debug)]
pub struct Job<T> {
    answer: Receiver<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Job<T> {
        let (sender, answer) = channel();
        let cancel = Cancel::default();
        let flag = cancel.clone();
        // A thread that cannot start drops the sender, which `poll` reports as no answer.
        let _ = std::thread::Builder::new().name("job".into()).spawn(move || sender.send(work(&flag)).is_ok());
        Job { answer, cancel }
    }

    /// Never waits. `Ready(None)` means that the work ended with no answer.
    pub fn poll(&self) -> Poll<Option<T>> {
        match self.answer.try_recv() {
            Ok(answer) => Poll::Ready(Some(answer)),
            Err(TryRecvError::Empty) => Poll::Pending,
            Err(TryRecvError::Disconnected) => Poll::Ready(None),
        }
    }

    /// The answer of the job in `slot`, once there is one. A job that has ended leaves the slot empty.
    pub fn take(slot: &mut Option<Job<T>>) -> Option<T> {
        let Poll::Ready(answer) = slot.as_ref()?.poll() else { return None };
        *slot = None;
        answer
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
