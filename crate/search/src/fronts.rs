//! Lists of labels of which none is as good as another in every way that is compared.

use crate::rules::{Graph, State};

/// What is compared of a label: its steps, turns and doors, and the readings of its gauges.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub counts: [u32; 3],
    pub gauges: u64,
}

impl Score {
    #[inline(always)]
    pub fn of(graph: &Graph, state: State, counts: [u32; 3]) -> Self {
        Self { counts, gauges: graph.gauges(state) }
    }
}

/// Names a list. The default is the empty one.
pub type Front = u32;

#[derive(Clone, Copy, Default)]
struct Entry {
    gauges: u64,
    counts: [u32; 3],
    next: Front,
}

pub struct Fronts {
    /// Entry 0 ends every list.
    entries: Vec<Entry>,
    /// All ones for each count that is compared.
    compared: [u32; 3],
    guards: u64,
}

impl Fronts {
    pub fn new(graph: &Graph, compared: [bool; 3]) -> Self {
        Self {
            entries: vec![Entry::default()],
            compared: compared.map(|on| if on { u32::MAX } else { 0 }),
            guards: graph.guards(),
        }
    }

    /// Subtracting a larger gauge borrows its guard bit.
    #[inline(always)]
    fn no_worse(&self, one: Score, other: Score) -> bool {
        let ([a, b, c], [x, y, z]) = (one.counts, other.counts);
        (a <= x)
            & (b <= y)
            & (c <= z)
            & (((other.gauges | self.guards) - one.gauges) & self.guards == self.guards)
    }

    pub fn dominates(&self, mut front: Front, score: Score) -> bool {
        while front != 0 {
            let Entry { gauges, counts, next } = self.entries[front as usize];
            if self.no_worse(Score { counts, gauges }, score) {
                return true;
            }
            front = next;
        }
        false
    }

    /// Adds to a list, unlinking the entries that no later label needs to be checked against.
    pub fn add(&mut self, front: &mut Front, Score { counts, gauges }: Score) {
        let counts =
            [counts[0] & self.compared[0], counts[1] & self.compared[1], counts[2] & self.compared[2]];
        let mut kept = self.entries.len();
        self.entries.push(Entry { gauges, counts, next: *front });
        let mut entry = std::mem::replace(front, kept as Front);
        while entry != 0 {
            let held = self.entries[entry as usize];
            if self.no_worse(Score { counts, gauges }, Score { counts: held.counts, gauges: held.gauges }) {
                self.entries[kept].next = held.next;
            } else {
                kept = entry as usize;
            }
            entry = held.next;
        }
    }
}
