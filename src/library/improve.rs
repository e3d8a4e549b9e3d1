//! Improving the player's record on every solved level of a collection, one level after another.

use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use super::pack::Pack;
use crate::cancel::Cancel;
use crate::job::Job;
use crate::rules::Position;
use crate::session::{Provenance, RecordKind, SavedGame};
use crate::solve::{self, Limits, Metric, Optimised, OptimiserTask};
use crate::store::Store;

pub const SECONDS_A_LEVEL: u64 = 10;

/// The record that an optimiser with this aim starts from.
pub fn record_for(metric: Metric) -> RecordKind {
    match metric {
        Metric::Moves => RecordKind::Moves,
        Metric::Pushes => RecordKind::Pushes,
    }
}

/// The search runs on other threads, and each gain is kept as it comes. Dropping this stops the work.
pub struct CollectionImprover {
    pub pack: Arc<Pack>,
    pub metric: Metric,
    /// The indices of the levels to try.
    levels: Vec<usize>,
    /// How many of them have been tried.
    pub tried: usize,
    pub improved: usize,
    /// The moves, or the pushes, saved in all.
    pub saved: u64,
    search: Option<Job<Option<Optimised>>>,
    /// Unlike the job's own flag, this one leaves the answer to be taken.
    stop: Cancel,
}

impl CollectionImprover {
    /// It does nothing until `advance` is called.
    pub fn new(pack: Arc<Pack>, metric: Metric, store: &mut Store) -> CollectionImprover {
        let has_record = |&index: &usize| {
            pack.entry(index).and_then(|entry| store.record_counts(entry.puzzle)).is_some_and(|it| it.is_solved)
        };
        let levels = (0..pack.entries.len()).filter(has_record).collect();
        CollectionImprover {
            pack,
            metric,
            levels,
            tried: 0,
            improved: 0,
            saved: 0,
            search: None,
            stop: Cancel::default(),
        }
    }

    pub fn levels(&self) -> usize {
        self.levels.len()
    }

    /// What the level under way has gained so far is still kept.
    pub fn stop(&self) {
        self.stop.cancel();
    }

    pub fn is_over(&self) -> bool {
        self.search.is_none() && (self.tried == self.levels.len() || self.stop.is_cancelled())
    }

    /// Keeps what has been found, and goes on to the next level. True if a level has been finished.
    pub fn advance(&mut self, store: &mut Store) -> bool {
        let found = match self.search.as_ref().map(Job::poll) {
            Some(Poll::Pending) => return false,
            Some(Poll::Ready(found)) => found.flatten(),
            None if self.is_over() => return false,
            None => {
                self.start_next(store);
                return false;
            }
        };
        self.search = None;
        found.into_iter().for_each(|found| self.keep(&found, store));
        self.tried += 1;
        if !self.is_over() {
            self.start_next(store);
        }
        true
    }

    fn record(&self, store: &mut Store) -> Option<SavedGame> {
        let board = &self.pack.entry(self.levels[self.tried])?.loaded.level.board;
        store.saved_games(board).best(record_for(self.metric)).cloned()
    }

    fn start_next(&mut self, store: &mut Store) {
        let (record, pack, index, metric) =
            (self.record(store), self.pack.clone(), self.levels[self.tried], self.metric);
        let limits = Limits { time: Some(Duration::from_secs(SECONDS_A_LEVEL)), cancel: self.stop.clone() };
        self.search = Some(Job::spawn(move |_| {
            let task = OptimiserTask { threads: solve::spare_cores(), ..OptimiserTask::new(metric) };
            solve::optimise(&Position::start(&pack.entry(index)?.loaded.level.board), &record?.dirs(), &task, &limits)
        }));
    }

    /// The record is read again, since the player may have beaten it meanwhile.
    fn keep(&mut self, found: &Optimised, store: &mut Store) {
        let Some(entry) = self.pack.entry(self.levels[self.tried]) else { return };
        let before = self.record(store);
        if store.keep_solution(&entry.loaded.level.board, &found.moves, Provenance::Optimised).is_empty() {
            return;
        }
        let count = |game: SavedGame| self.metric.rank(game.counts.moves, game.counts.pushes).0;
        let saved = before.zip(self.record(store)).map(|(before, after)| count(before).saturating_sub(count(after)));
        self.improved += 1;
        self.saved += u64::from(saved.unwrap_or(0));
    }
}

impl Drop for CollectionImprover {
    fn drop(&mut self) {
        self.stop();
    }
}
