//! The open list of A*: a bucket for each estimated total, of which only the lowest is kept in order.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::vicinity::NearestLayout;
use crate::solve::memory::{OutOfMemory, TryGrow};

/// A push that waits to be made. The position after it is worked out only when its turn comes.
#[derive(Clone, Copy)]
pub struct OpenPush {
    /// Within a bucket, the lowest goes first.
    pub order: u32,
    pub parent: u32,
    /// Whose quota it draws on.
    pub class: u32,
    pub nearest_number: u32,
    pub cell: u16,
    pub walked: u16,
    pub side: u8,
    pub differing: u8,
    /// Whether its estimate includes the matchings, which are too dear to work out for every push.
    pub is_matched: bool,
}

impl OpenPush {
    pub fn nearest(&self) -> NearestLayout {
        NearestLayout { number: self.nearest_number, differing: self.differing }
    }
}

impl Ord for OpenPush {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (other.order, self.parent).cmp(&(self.order, other.parent))
    }
}

impl PartialOrd for OpenPush {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for OpenPush {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for OpenPush {}

#[derive(Default)]
pub struct BucketQueue {
    /// The estimated total of the bucket that is being emptied. Lower estimates join it.
    pub total: u32,
    lowest: BinaryHeap<OpenPush>,
    buckets: Vec<Vec<OpenPush>>,
    waiting: usize,
}

impl BucketQueue {
    #[inline]
    pub fn push(&mut self, total: u32, push: OpenPush) -> Result<(), OutOfMemory> {
        if total <= self.total {
            return self.lowest.try_push(push);
        }
        let total = total as usize;
        if total >= self.buckets.len() {
            self.buckets.try_grow(total + 1 - self.buckets.len())?;
            self.buckets.resize_with(total + 1, Vec::new);
        }
        self.waiting += 1;
        self.buckets[total].try_push(push)
    }

    #[inline]
    pub fn pop(&mut self) -> Option<OpenPush> {
        self.lowest.pop()
    }

    /// Goes on to the next bucket, keeping only the pushes that are wanted. False if there is none.
    pub fn advance(&mut self, is_wanted: impl FnMut(&OpenPush) -> bool) -> bool {
        self.total += 1;
        let Some(mut bucket) = self.buckets.get_mut(self.total as usize).map(std::mem::take) else { return false };
        self.waiting -= bucket.len();
        bucket.retain(is_wanted);
        self.lowest = bucket.into();
        true
    }

    pub fn bytes(&self) -> usize {
        (self.waiting + self.lowest.capacity()) * size_of::<OpenPush>() + size_of_val(&self.buckets[..])
    }
}
