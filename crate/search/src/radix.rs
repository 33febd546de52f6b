//! A radix heap: a priority queue for keys that never fall below the last one taken.

pub struct Radix<T> {
    last: u64,
    /// By the highest bit in which a key differs from the last.
    buckets: [Vec<(u64, T)>; 65],
    /// A bit for each later bucket that is not empty.
    filled: u64,
}

impl<T: Copy> Radix<T> {
    pub fn new() -> Self {
        Self { last: 0, buckets: std::array::from_fn(|_| Vec::new()), filled: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T) {
        let bucket = 64 - (key ^ self.last).leading_zeros() as usize;
        self.buckets[bucket].push((key, item));
        self.filled |= u64::from(bucket > 0).wrapping_shl((bucket as u32).wrapping_sub(1));
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        if self.buckets[0].is_empty() {
            self.spread_least();
        }
        self.buckets[0].pop()
    }

    fn spread_least(&mut self) {
        let Some(bucket) = self.buckets.get_mut(self.filled.trailing_zeros() as usize + 1) else { return };
        let (place, mut entries) = (self.filled.trailing_zeros() as usize + 1, std::mem::take(bucket));
        self.filled &= self.filled - 1;
        self.last = entries.iter().fold(u64::MAX, |least, entry| least.min(entry.0));
        for &(key, item) in &entries {
            self.push(key, item);
        }
        entries.clear();
        self.buckets[place] = entries;
    }
}
