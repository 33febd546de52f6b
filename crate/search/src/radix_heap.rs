//! A radix heap: a fast priority queue for Dijkstra's algorithm. It requires that no key is pushed that is
//! smaller than the last key popped.

pub struct RadixHeap<T> {
    /// The last key that was popped.
    pub last: u64,
    /// Bucket 0 has the keys that equal `last`. Bucket i has those whose highest bit that differs from `last`
    /// is bit i − 1.
    buckets: [Vec<(u64, T)>; 65],
    /// One bit for each bucket after the first that is not empty.
    filled: u64,
}

impl<T> Default for RadixHeap<T> {
    fn default() -> Self {
        Self { last: 0, buckets: [const { Vec::new() }; 65], filled: 0 }
    }
}

impl<T: Copy> RadixHeap<T> {
    pub fn clear(&mut self) {
        self.buckets.iter_mut().for_each(Vec::clear);
        (self.last, self.filled) = (0, 0);
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T) {
        let bucket = 64 - (key ^ self.last).leading_zeros() as usize;
        self.buckets[bucket].push((key, item));
        // Sets bit `bucket - 1` without a branch, and no bit for bucket 0.
        self.filled |= u64::from(bucket > 0).wrapping_shl((bucket as u32).wrapping_sub(1));
    }

    /// Of equal keys, the latest is popped first.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        self.lowest().pop()
    }

    /// The entries with the lowest key, from the oldest to the latest.
    #[inline(always)]
    pub fn lowest(&mut self) -> &mut Vec<(u64, T)> {
        if self.buckets[0].is_empty() {
            self.redistribute();
        }
        &mut self.buckets[0]
    }

    /// Empties the first bucket that has entries into the buckets before it. Its smallest key goes to bucket
    /// 0.
    fn redistribute(&mut self) {
        let Some(bucket) = self.buckets.get_mut(self.filled.trailing_zeros() as usize + 1) else { return };
        let (index, mut entries) = (self.filled.trailing_zeros() as usize + 1, std::mem::take(bucket));
        self.filled &= self.filled - 1;
        self.last = entries.iter().fold(u64::MAX, |min, entry| min.min(entry.0));
        for &(key, item) in &entries {
            self.push(key, item);
        }
        entries.clear();
        self.buckets[index] = entries;
    }
}
