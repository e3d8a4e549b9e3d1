//! The index of a transposition table: an open-addressing hash table that maps a digest to the number of an entry. The
//! entries themselves are in the caller's list, which keeps the table small.

use crate::solve::memory::{OutOfMemory, try_filled};

/// Each slot holds the upper half of a digest and the entry's number plus one. An empty slot is 0.
pub struct HashIndex {
    slots: Vec<u64>,
    used: usize,
}

impl HashIndex {
    pub fn new() -> HashIndex {
        HashIndex { slots: vec![0; 64], used: 0 }
    }

    #[inline]
    pub fn find(&self, digest: u64, mut is_wanted: impl FnMut(usize) -> bool) -> Option<usize> {
        let mut at = (digest >> 32) as usize;
        loop {
            let slot = self.slots[at & (self.slots.len() - 1)];
            let number = (slot as u32).checked_sub(1)? as usize;
            if slot >> 32 == digest >> 32 && is_wanted(number) {
                return Some(number);
            }
            at += 1;
        }
    }

    pub fn insert(&mut self, digest: u64, number: usize) -> Result<(), OutOfMemory> {
        if (self.used + 1) * 2 > self.slots.len() {
            let larger = try_filled(0, self.slots.len() * 2)?;
            let old = std::mem::replace(&mut self.slots, larger);
            old.into_iter().filter(|&slot| slot != 0).for_each(|slot| self.place(slot));
        }
        self.place(digest >> 32 << 32 | (number as u64 + 1));
        self.used += 1;
        Ok(())
    }

    fn place(&mut self, slot: u64) {
        let mask = self.slots.len() - 1;
        let mut at = (slot >> 32) as usize & mask;
        while self.slots[at] != 0 {
            at = (at + 1) & mask;
        }
        self.slots[at] = slot;
    }

    pub fn clear(&mut self) {
        self.slots.truncate(64);
        self.slots.fill(0);
        self.used = 0;
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }
}
