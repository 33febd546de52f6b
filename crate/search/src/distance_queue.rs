//! The queue and the distance table of Dijkstra's algorithm, for integer distances between numbered nodes.
//! The caller pops a node, and calls `relax` for each move out of it.

use crate::radix_heap::RadixHeap;

pub const UNREACHED: u64 = u64::MAX;

/// Each queued node carries a `T`, which [`Self::pop`] gives back.
pub struct DistanceQueue<T> {
    distances: Vec<u64>,
    /// Boxed so that calls into the heap do not force `distances` out of registers.
    heap: Box<RadixHeap<(u32, T)>>,
}

impl<T: Copy> DistanceQueue<T> {
    #[inline(always)]
    pub fn new(nodes: usize) -> Self {
        Self { distances: vec![UNREACHED; nodes], heap: Box::default() }
    }

    /// The best distance so far, which is final once the node is popped.
    #[inline(always)]
    pub fn distance(&self, node: usize) -> u64 {
        self.distances[node]
    }

    #[inline(always)]
    pub fn into_distances(self) -> Vec<u64> {
        self.distances
    }

    pub fn nodes(&self) -> usize {
        self.distances.len()
    }

    /// Makes the queue as good as new, given all the nodes that were popped.
    pub fn reset(&mut self, popped: impl Iterator<Item = usize>) {
        popped.for_each(|node| self.distances[node] = UNREACHED);
        while let Some((_, (node, _))) = self.heap.pop() {
            self.distances[node as usize] = UNREACHED;
        }
        self.heap.clear();
    }

    /// Queues a node if `distance` improves it, and returns whether it did. The distance must not be less
    /// than the last one popped.
    #[inline(always)]
    pub fn relax(&mut self, node: usize, distance: u64, data: T) -> bool {
        let is_better = distance < self.distance(node);
        if is_better {
            self.distances[node] = distance;
            self.heap.push(distance, (node as u32, data));
        }
        is_better
    }

    /// The nearest node that has not been popped yet, with its distance and data.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(usize, u64, T)> {
        loop {
            let (distance, (node, data)) = self.heap.pop()?;
            if self.distance(node as usize) == distance {
                return Some((node as usize, distance, data));
            }
        }
    }
}
