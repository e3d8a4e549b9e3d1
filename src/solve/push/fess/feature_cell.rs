//! A cell of FESS's feature space: the queue of untried macro moves from all positions with the same features.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::search_params::FeatureKey;
use crate::solve::memory::{OutOfMemory, TryGrow};
use crate::solve::push::direction::MacroMove;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct QueuedMove {
    pub rank: Reverse<i32>,
    /// The visit of the position that the move is made from. Among equal ranks, the latest visit comes first.
    pub visit: u32,
    pub macro_move: MacroMove,
    pub move_cost: u8,
}

/// The queued moves of one feature key. They are kept in buckets, one for each square that a box may end on, so that a
/// penalty can be put on all the moves to a square that has been tried often.
pub struct FeatureCell {
    pub key: FeatureKey,
    buckets: Vec<Bucket>,
    /// The rank of each bucket's best move, including the bucket's penalty.
    best_ranks: Vec<i32>,
    waiting: usize,
}

#[derive(Clone, Default)]
struct Bucket {
    queue: BinaryHeap<QueuedMove>,
    uses: u32,
    penalty: i32,
}

impl FeatureCell {
    pub fn new(key: FeatureKey, buckets: usize) -> Self {
        let best_ranks = vec![i32::MAX; buckets];
        let buckets = vec![Bucket::default(); buckets];
        FeatureCell { key, buckets, best_ranks, waiting: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting == 0
    }

    /// The memory in use, allowing for the spare capacity of the buckets.
    pub fn bytes(&self) -> usize {
        self.waiting * size_of::<QueuedMove>() * 2 + size_of_val(&self.buckets[..]) + size_of_val(&self.best_ranks[..])
    }

    #[inline]
    pub fn try_push(&mut self, bucket: usize, queued: QueuedMove) -> Result<(), OutOfMemory> {
        self.best_ranks[bucket] = self.best_ranks[bucket].min(queued.rank.0 + self.buckets[bucket].penalty);
        self.buckets[bucket].queue.try_push(queued)?;
        self.waiting += 1;
        Ok(())
    }

    pub fn pop(&mut self) -> Option<QueuedMove> {
        let best = self.best_ranks.iter().copied().fold(i32::MAX, i32::min);
        let bucket = self.best_ranks.iter().position(|&rank| rank == best)?;
        let queued = self.buckets[bucket].queue.pop()?;
        self.waiting -= 1;
        self.refresh(bucket);
        Some(queued)
    }

    /// Counts one more box put on a bucket's square. Each doubling of that count adds `weight` to the bucket's penalty.
    pub fn note_use(&mut self, bucket: usize, weight: i32) {
        self.buckets[bucket].uses += 1;
        if self.buckets[bucket].uses.is_power_of_two() {
            self.buckets[bucket].penalty += weight;
            self.refresh(bucket);
        }
    }

    /// Drops the worse half of every bucket, to save memory.
    pub fn drop_worse_half(&mut self) {
        for bucket in self.buckets.iter_mut().filter(|bucket| bucket.queue.len() > 1) {
            let mut queue = std::mem::take(&mut bucket.queue).into_vec();
            let half = queue.len() / 2;
            queue.select_nth_unstable(half);
            queue.drain(..half);
            queue.shrink_to_fit();
            bucket.queue = queue.into();
            self.waiting -= half;
        }
    }

    fn refresh(&mut self, number: usize) {
        let bucket = &self.buckets[number];
        self.best_ranks[number] = bucket.queue.peek().map_or(i32::MAX, |queued| queued.rank.0 + bucket.penalty);
    }
}
