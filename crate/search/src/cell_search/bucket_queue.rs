//! A priority queue for small whole keys that never fall: a ring with one stack for each key.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const RING: usize = 256;

pub struct BucketQueue {
    buckets: Box<[Vec<u64>; RING]>,
    /// The lowest key that may still have entries.
    pub key: u64,
    /// The highest key in the ring so far.
    last_key: u64,
    /// The keys and entries that lie beyond the ring, as after a very high price.
    far: BinaryHeap<Reverse<(u64, u64)>>,
}

impl Default for BucketQueue {
    fn default() -> Self {
        Self { buckets: Box::new([const { Vec::new() }; RING]), key: 0, last_key: 0, far: BinaryHeap::new() }
    }
}

impl BucketQueue {
    /// Empties the queue. No key will be lower than `first_key`.
    pub fn reset(&mut self, first_key: u64) {
        for key in self.key..self.last_key + 1 {
            self.buckets[key as usize % RING].clear();
        }
        self.far.clear();
        (self.key, self.last_key) = (first_key, first_key);
    }

    /// A key that is too low counts as the current one.
    #[inline(always)]
    pub fn push(&mut self, key: u64, entry: u64) {
        let key = key.max(self.key);
        if key - self.key < RING as u64 {
            self.last_key = self.last_key.max(key);
            self.buckets[key as usize % RING].push(entry);
        } else {
            self.push_far(key, entry);
        }
    }

    #[cold]
    fn push_far(&mut self, key: u64, entry: u64) {
        self.far.push(Reverse((key, entry)));
    }

    /// Of the entries with the lowest key, this takes the latest. A* then follows one of several equal routes.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<u64> {
        self.buckets[self.key as usize % RING].pop().or_else(|| self.pop_from_next_key())
    }

    #[inline(never)]
    fn pop_from_next_key(&mut self) -> Option<u64> {
        loop {
            let next_far = self.far.peek().map(|first| first.0.0);
            if next_far == Some(self.key) {
                return self.far.pop().map(|first| first.0.1);
            }
            self.key = if self.key < self.last_key { self.key + 1 } else { next_far? };
            if let Some(entry) = self.buckets[self.key as usize % RING].pop() {
                return Some(entry);
            }
        }
    }
}
