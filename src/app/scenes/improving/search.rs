//! The optimiser on worker threads, with its progress.

use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::time::Duration;

use super::savings::{Saving, savings};
use crate::cancel::Cancel;
use crate::grid::Dir;
use crate::job::Job;
use crate::rules::Position;
use crate::solve::{self, Limits, Metric, Optimised, OptimiserTask};

const TIME: Duration = Duration::from_secs(15);

pub struct Improvement {
    pub best: Optimised,
    pub savings: Vec<Saving>,
}

/// Dropping it stops the work.
pub struct ImprovementSearch {
    job: Job<Option<Improvement>>,
    /// Unlike the job's own flag, this one leaves the answer to be taken.
    stop: Cancel,
    /// The moves and the pushes of the best solution so far.
    counts: Arc<Mutex<Option<(usize, usize)>>>,
    seconds: f32,
}

impl ImprovementSearch {
    /// Shortens `best`, and compares the result with `original`.
    pub fn start(start: Position, original: Vec<Dir>, best: Vec<Dir>, metric: Metric) -> ImprovementSearch {
        let stop = Cancel::default();
        let limits = Limits { time: Some(TIME), cancel: stop.clone() };
        let counts = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&counts);
        let job = Job::spawn(move |_| {
            let note = |moves: usize, pushes: usize| {
                if let Ok(mut counts) = shared.lock() {
                    *counts = Some((moves, pushes));
                }
            };
            let task =
                OptimiserTask { threads: solve::spare_cores(), on_better: Some(&note), ..OptimiserTask::new(metric) };
            let best = solve::optimise(&start, &best, &task, &limits)?;
            Some(Improvement { savings: savings(&start, &original, &best.moves, metric), best })
        });
        ImprovementSearch { job, stop, counts, seconds: 0.0 }
    }

    /// The best so far then arrives as the answer.
    pub fn stop(&self) {
        self.stop.cancel();
    }

    pub fn advance(&mut self, elapsed: f32) -> Poll<Option<Improvement>> {
        self.seconds += elapsed;
        self.job.poll().map(Option::flatten)
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        (self.seconds / TIME.as_secs_f32()).min(1.0)
    }

    pub fn best_counts(&self) -> Option<(usize, usize)> {
        *self.counts.lock().ok()?
    }
}

impl Drop for ImprovementSearch {
    fn drop(&mut self) {
        self.stop();
    }
}
