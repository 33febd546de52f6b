//! A min-heap of items with sort keys. Only the keys are compared.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

struct Entry<K, T>(K, T);

impl<K: Ord, T> Ord for Entry<K, T> {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.cmp(&self.0)
    }
}

impl<K: Ord, T> PartialOrd for Entry<K, T> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    #[inline(always)]
    fn le(&self, other: &Self) -> bool {
        other.0 <= self.0
    }
}

impl<K: Ord, T> PartialEq for Entry<K, T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<K: Ord, T> Eq for Entry<K, T> {}

pub struct Heap<K, T>(BinaryHeap<Entry<K, T>>);

impl<K: Ord, T> Default for Heap<K, T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Ord, T> Heap<K, T> {
    pub fn new() -> Self {
        Self(BinaryHeap::new())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    pub fn push(&mut self, key: K, item: T) {
        self.0.push(Entry(key, item));
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(K, T)> {
        self.0.pop().map(|Entry(key, item)| (key, item))
    }

    pub fn min_key(&self) -> Option<&K> {
        self.0.peek().map(|entry| &entry.0)
    }

    /// Pops every item, in order.
    pub fn drain(&mut self) -> impl Iterator<Item = T> {
        std::iter::from_fn(|| self.pop().map(|(_, item)| item))
    }
}
