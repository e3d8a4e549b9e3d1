//! The hauls that wait to be tried, filed by how their positions look.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::search_params::FeatureKey;
use crate::solve::push::bitboard::Bitboard;
use crate::solve::push::direction::MacroMove;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct QueuedMove {
    pub rank: Reverse<i32>,
    /// The visit that it goes on from. Of equal ranks, the latest comes first.
    pub visit: u32,
    pub macro_move: MacroMove,
    pub move_cost: u8,
}

/// The choices of one label. They wait in lanes, one for each cell that a box may be put on, so that a whole lane
/// falls behind when its cell has been tried often.
pub struct FeatureCell<const N: usize> {
    pub key: FeatureKey,
    /// All the floor that the avatar has reached in the file's positions.
    pub visited_floor: Bitboard<N>,
    buckets: Vec<Bucket>,
    /// The rank of each lane's best choice, with the lane's handicap.
    best_ranks: Vec<i32>,
    waiting: usize,
}

#[derive(Clone, Default)]
struct Bucket {
    queue: BinaryHeap<QueuedMove>,
    uses: u32,
    penalty: i32,
}

impl<const N: usize> FeatureCell<N> {
    pub fn new(key: FeatureKey, buckets: usize) -> Self {
        let (buckets, best_ranks) = (vec![Bucket::default(); buckets], vec![i32::MAX; buckets]);
        FeatureCell { key, visited_floor: Bitboard::EMPTY, buckets, best_ranks, waiting: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting == 0
    }

    /// With room for the spare capacity of the lanes.
    pub fn bytes(&self) -> usize {
        self.waiting * size_of::<QueuedMove>() * 2 + size_of_val(&self.buckets[..]) + size_of_val(&self.best_ranks[..])
    }

    #[inline]
    pub fn push(&mut self, bucket: usize, queued: QueuedMove) {
        self.best_ranks[bucket] = self.best_ranks[bucket].min(queued.rank.0 + self.buckets[bucket].penalty);
        self.buckets[bucket].queue.push(queued);
        self.waiting += 1;
    }

    pub fn pop(&mut self) -> Option<QueuedMove> {
        let best = self.best_ranks.iter().copied().fold(i32::MAX, i32::min);
        let bucket = self.best_ranks.iter().position(|&rank| rank == best)?;
        let queued = self.buckets[bucket].queue.pop()?;
        self.waiting -= 1;
        self.refresh(bucket);
        Some(queued)
    }

    /// Notes one more box put on a lane's cell. Each doubling of that count costs the lane `weight`.
    pub fn note_use(&mut self, bucket: usize, weight: i32) {
        self.buckets[bucket].uses += 1;
        if self.buckets[bucket].uses.is_power_of_two() {
            self.buckets[bucket].penalty += weight;
            self.refresh(bucket);
        }
    }

    /// Forgets the worse half of every lane.
    pub fn drop_worse_half(&mut self) {
        for bucket in self.buckets.iter_mut().filter(|bucket| bucket.queue.len() > 1) {
            let mut queue = std::mem::take(&mut bucket.queue).into_vec();
            let half = queue.len() / 2;
            queue.select_nth_unstable(half);
            bucket.queue = queue[half..].iter().copied().collect();
            self.waiting -= half;
        }
    }

    fn refresh(&mut self, number: usize) {
        let bucket = &self.buckets[number];
        self.best_ranks[number] = bucket.queue.peek().map_or(i32::MAX, |queued| queued.rank.0 + bucket.penalty);
    }
}
