//! The priority queue of `best_first`. It holds ids, each with a 64-bit *key*.
//!
//! Most searches never push a key below the last one popped, and break ties by age. A radix heap then does all the
//! work. A binary heap holds only the entries for which that is not enough.

use crate::heap::Heap;
use crate::radix_heap::RadixHeap;
use crate::rules::Rank;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Which of the entries with equal keys is popped first.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum TieOrder {
    #[default]
    Latest,
    Oldest,
    /// The one with the lowest tie-breaker, which has nothing but its middle part and its age.
    ByMiddle,
    /// The one with the lowest tie-breaker.
    ByRank,
}

#[derive(Default)]
pub struct OpenList {
    ties: TieOrder,
    later: RadixHeap<u32>,
    /// For [`TieOrder::Oldest`]: entries with the lowest key, with the oldest at the end.
    oldest: Vec<(u64, u32)>,
    /// For [`TieOrder::ByMiddle`]: entries with the lowest key, as the middle part, and the age followed by the id.
    by_middle: BinaryHeap<Reverse<(u64, u64)>>,
    /// Entries that come before all others.
    sorted: Heap<(u64, Rank), u32>,
}

impl OpenList {
    pub fn reset(&mut self, ties: TieOrder) {
        self.later.clear();
        self.oldest.clear();
        self.by_middle.clear();
        (self.ties, self.sorted) = (ties, Heap::new());
    }

    /// `tie_breaker` must agree with the order of ties.
    #[inline(always)]
    pub fn push(&mut self, key: u64, id: u32, tie_breaker: &dyn Fn(u32) -> Rank) {
        if key > self.later.last
            || (key == self.later.last && matches!(self.ties, TieOrder::Latest | TieOrder::Oldest))
        {
            self.later.push(key, id);
        } else {
            self.push_sorted(key, id, tie_breaker);
        }
    }

    #[inline(never)]
    fn push_sorted(&mut self, key: u64, id: u32, tie_breaker: &dyn Fn(u32) -> Rank) {
        let rank = tie_breaker(id);
        if self.ties == TieOrder::ByMiddle && key == self.later.last {
            self.by_middle.push(Reverse((rank.middle, rank.peak_and_tie << 32 | u64::from(id))));
        } else {
            self.sorted.push((key, rank), id);
        }
    }

    #[inline(always)]
    pub fn pop(&mut self, tie_breaker: &dyn Fn(u32) -> Rank) -> Option<u32> {
        let popped = match self.ties {
            _ if self.sorted.len() > 0 => return self.pop_sorted(),
            TieOrder::Latest => self.later.pop(),
            TieOrder::Oldest => {
                if self.oldest.is_empty() {
                    std::mem::swap(&mut self.oldest, self.later.lowest());
                    self.oldest.reverse();
                }
                self.oldest.pop()
            }
            TieOrder::ByMiddle | TieOrder::ByRank => {
                let count = if self.by_middle.is_empty() { self.later.lowest().len() } else { 0 };
                for _ in 0..count {
                    let (key, id) = self.later.pop()?;
                    self.push_sorted(key, id, tie_breaker);
                }
                return self.pop_sorted();
            }
        };
        popped.map(|(_, id)| id)
    }

    #[inline(never)]
    fn pop_sorted(&mut self) -> Option<u32> {
        self.sorted.pop().map(|(_, id)| id).or_else(|| self.by_middle.pop().map(|entry| entry.0.1 as u32))
    }
}
