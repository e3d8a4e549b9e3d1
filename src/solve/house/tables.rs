//! The two large tables of the search: the cost of each position seen, and the positions that wait.

use rustc_hash::FxHashMap;

use crate::solve::memory::{OutOfMemory, TryGrow};

/// The cost of a position that has not been reached.
pub const UNSEEN: u32 = u32::MAX;
/// In a room with up to this many tiles, each layout has a cost for every tile.
const MOST_TILES_FOR_ROWS: usize = 128;
/// In a larger room, a layout gets its costs in pages of this many tiles, as the avatar comes to them.
const PAGE: usize = 32;

/// The least cost at which each position has been reached.
pub struct PositionCosts {
    tiles: usize,
    costs: Vec<u32>,
    /// Where the costs begin for a layout and a page of tiles.
    pages: FxHashMap<(u32, u32), u32>,
}

impl PositionCosts {
    pub fn new(tiles: usize) -> PositionCosts {
        PositionCosts { tiles, costs: Vec::new(), pages: FxHashMap::default() }
    }

    #[inline]
    pub fn of(&mut self, layout: u32, tile: u32) -> Result<&mut u32, OutOfMemory> {
        let at = if self.tiles <= MOST_TILES_FOR_ROWS {
            layout as usize * self.tiles + tile as usize
        } else {
            self.page((layout, tile / PAGE as u32))? + tile as usize % PAGE
        };
        if at >= self.costs.len() {
            self.grow((at + 1).next_multiple_of(PAGE))?;
        }
        Ok(&mut self.costs[at])
    }

    fn page(&mut self, key: (u32, u32)) -> Result<usize, OutOfMemory> {
        if let Some(&start) = self.pages.get(&key) {
            return Ok(start as usize);
        }
        self.pages.try_push((key, self.costs.len() as u32))?;
        Ok(self.costs.len())
    }

    #[cold]
    fn grow(&mut self, length: usize) -> Result<(), OutOfMemory> {
        self.costs.try_grow(length - self.costs.len())?;
        self.costs.resize(length, UNSEEN);
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.costs[..]) + self.pages.capacity() * size_of::<[u32; 4]>()
    }
}

/// A priority queue for keys that are few and near the least. Of equal keys the newest comes first.
pub struct StackedQueue<T> {
    /// The least key is last.
    buckets: Vec<(u32, Vec<T>)>,
    /// How many items the buckets have room for.
    capacity: usize,
}

impl<T> StackedQueue<T> {
    pub fn new() -> StackedQueue<T> {
        StackedQueue { buckets: Vec::new(), capacity: 0 }
    }

    #[inline]
    pub fn push(&mut self, key: u32, item: T) -> Result<(), OutOfMemory> {
        let after = self.buckets.iter().rposition(|bucket| bucket.0 >= key).map_or(0, |at| at + 1);
        match self.buckets[..after].last_mut() {
            Some((found, items)) if *found == key && items.len() < items.capacity() => items.push(item),
            _ => self.make_room(key, after)?.push(item),
        }
        Ok(())
    }

    #[cold]
    fn make_room(&mut self, key: u32, mut after: usize) -> Result<&mut Vec<T>, OutOfMemory> {
        if self.buckets[..after].last().is_none_or(|bucket| bucket.0 != key) {
            self.buckets.try_grow(1)?;
            self.buckets.insert(after, (key, Vec::new()));
            after += 1;
        }
        let items = &mut self.buckets[after - 1].1;
        let before = items.capacity();
        items.try_grow(1)?;
        self.capacity += items.capacity() - before;
        Ok(items)
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(u32, T)> {
        loop {
            let (key, items) = self.buckets.last_mut()?;
            if let Some(item) = items.pop() {
                return Some((*key, item));
            }
            self.capacity -= items.capacity();
            self.buckets.pop();
        }
    }

    pub fn bytes(&self) -> usize {
        self.capacity * size_of::<T>()
    }
}
