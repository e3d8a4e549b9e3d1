//! Running one search on several threads.

use std::sync::Mutex;
use std::thread;

use super::budget::{OutOfBudget, SearchBudget};
use crate::cancel::Cancel;

/// Each thread has tables of its own, so more than this would ask too much of a computer's memory.
const MOST_SPARE_CORES: usize = 8;

/// The threads that a search may use beside a window, which keeps one core for itself.
pub fn spare_cores() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, MOST_SPARE_CORES)
}

/// Runs `search` with each thread's number and gives the first answer, which stops the other threads. It fails only
/// if all of them fail.
pub fn race<T: Send>(
    threads: usize,
    budget: &SearchBudget,
    search: impl Fn(usize, &SearchBudget) -> Result<T, OutOfBudget> + Sync,
) -> Result<T, OutOfBudget> {
    if threads <= 1 {
        return search(0, budget);
    }
    let answered = Cancel::default();
    let first = Mutex::new(None);
    let run = |number: usize, budget: SearchBudget| {
        if let Ok(answer) = search(number, &budget)
            && let Ok(mut first) = first.lock()
        {
            first.get_or_insert(answer);
            answered.cancel();
        }
    };
    thread::scope(|scope| {
        for number in 1..threads {
            let budget = budget.for_thread(&answered);
            // The search can do without a thread that cannot start.
            let _ = thread::Builder::new().name("search".into()).spawn_scoped(scope, move || run(number, budget));
        }
        run(0, budget.for_thread(&answered));
    });
    first.into_inner().ok().flatten().ok_or(OutOfBudget)
}
