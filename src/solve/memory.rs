//! Growing tables without aborting when memory is short.
//!
//! Rust ends the process when an ordinary allocation fails. So every table that grows with a search grows through
//! [`TryGrow`], which reports the failure. Everything else that a search allocates is small, and is covered by keeping
//! `HEADROOM` free.

use std::collections::{BinaryHeap, HashMap, HashSet, TryReserveError};
use std::hash::{BuildHasher, Hash};

/// The bytes that must be free for a search to go on. Setting up the largest board takes less than half of this.
const HEADROOM: usize = 8 << 20;
/// After a table has grown to this many bytes or more, the headroom is checked at once.
const LARGE_TABLE: usize = 64 << 10;

/// The system has no more memory for this process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> OutOfMemory {
        OutOfMemory
    }
}

/// Asks the allocator for the headroom and gives it back untouched. That respects every kind of limit on every system.
pub fn check_headroom() -> Result<(), OutOfMemory> {
    let mut probe: Vec<u8> = Vec::new();
    probe.try_reserve_exact(HEADROOM)?;
    // The optimiser would otherwise remove the allocation, and assume that it succeeds.
    std::hint::black_box(&probe);
    Ok(())
}

/// `vec![value; length]` that can fail.
pub fn try_filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut table = Vec::new();
    table.try_grow(length)?;
    table.resize(length, value);
    Ok(table)
}

pub trait TryGrow {
    type Item;

    /// Makes room for `more` items, so that adding them allocates nothing.
    fn try_grow(&mut self, more: usize) -> Result<(), OutOfMemory>;

    fn try_push(&mut self, item: Self::Item) -> Result<(), OutOfMemory>;
}

macro_rules! try_grow {
    ([$($generics:tt)*] $table:ty, $item:ty, $push:expr) => {
        impl<$($generics)*> TryGrow for $table {
            type Item = $item;

            #[inline]
            fn try_grow(&mut self, more: usize) -> Result<(), OutOfMemory> {
                if self.capacity() - self.len() >= more {
                    return Ok(());
                }
                self.try_reserve(more)?;
                if self.capacity() * size_of::<$item>() >= LARGE_TABLE { check_headroom() } else { Ok(()) }
            }

            #[inline]
            fn try_push(&mut self, item: $item) -> Result<(), OutOfMemory> {
                self.try_grow(1)?;
                $push(self, item);
                Ok(())
            }
        }
    };
}

try_grow!([T] Vec<T>, T, Vec::push);
try_grow!([T: Ord] BinaryHeap<T>, T, BinaryHeap::push);
try_grow!([T: Eq + Hash, S: BuildHasher] HashSet<T, S>, T, HashSet::insert);
try_grow!([K: Eq + Hash, V, S: BuildHasher] HashMap<K, V, S>, (K, V), |map: &mut Self, (k, v)| map.insert(k, v));
