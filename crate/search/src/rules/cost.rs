//! The measures of a path, and how paths are compared by them.

use mazelab_grid::Direction;
use serde::{Deserialize, Serialize};

/// A quantity that is measured along a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Measure {
    Steps,
    Turns,
    Doors,
    Cost,
    /// The highest cell, and the largest height difference in one step. These two are called peaks, because
    /// they are a maximum and not a sum.
    Highest,
    Steepest,
    /// The steps in one direction. They can be limited but not minimized.
    North,
    East,
    South,
    West,
}

impl Measure {
    /// The measures that apply to every maze.
    pub const ALL: [Self; 4] = [Self::Steps, Self::Turns, Self::Doors, Self::Cost];
    /// The measures that trade-offs are made of.
    pub const COUNTED: [Self; 3] = [Self::Steps, Self::Turns, Self::Doors];
}

#[doc(hidden)]
impl Measure {
    pub const SUMMED: [Self; 4] = [Self::Steps, Self::Turns, Self::Doors, Self::Cost];
    /// Links store an index into this list, so add new entries only at the end.
    pub const MINIMIZED: [Self; 6] =
        [Self::Steps, Self::Turns, Self::Doors, Self::Cost, Self::Highest, Self::Steepest];

    /// Whether it is steps, turns, doors or cost.
    pub fn is_summed(self) -> bool {
        Self::SUMMED.contains(&self)
    }

    #[inline(always)]
    pub fn is_peak(self) -> bool {
        matches!(self, Self::Highest | Self::Steepest)
    }

    pub fn counted_direction(self) -> Option<Direction> {
        (self as usize).checked_sub(Self::North as usize).map(Direction::from_index)
    }
}

/// Inclusive limits on steps, turns and doors.
pub type Limits = [Option<u32>; 3];

/// A larger cost exceeds the budget. The margin allows adding an estimate and one more move without overflow.
pub const MAX_COST: u64 = u64::MAX - (1 << 56);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PathCost {
    /// Steps, turns and doors, indexed by [`Measure`].
    pub counts: [u32; 3],
    /// The first peak that is minimized, if any is.
    pub peak: u32,
    pub cost: u64,
}

impl PathCost {
    #[inline(always)]
    pub fn get(&self, measure: Measure) -> u64 {
        match self.counts.get(measure as usize) {
            Some(&count) => count.into(),
            None if measure.is_peak() => self.peak.into(),
            None => self.cost,
        }
    }

    /// Replaces the value of a summed measure. A count saturates at `u32::MAX`.
    pub fn with(mut self, measure: Measure, value: u64) -> Self {
        match self.counts.get_mut(measure as usize) {
            Some(count) => *count = value.try_into().unwrap_or(u32::MAX),
            None => self.cost = value,
        }
        self
    }

    #[inline(always)]
    pub fn plus(&self, other: &Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.counts, other.counts);
        Self {
            counts: [a + x, b + y, c + z],
            peak: self.peak.max(other.peak),
            cost: self.cost.saturating_add(other.cost),
        }
    }

    /// The cost that was added since an earlier point of the same path.
    #[inline(always)]
    pub fn since(&self, earlier: &Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.counts, earlier.counts);
        Self { counts: [a - x, b - y, c - z], peak: self.peak, cost: self.cost - earlier.cost }
    }
}

/// The minimized measures, packed with the most important first, so that comparing ranks compares paths. The
/// last word has the peak in its upper half, and a queue's tie-breaker in its lower half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub u64, pub u64, pub u64, pub u64);

impl Rank {
    /// `None` when a cost has grown past [`MAX_COST`].
    #[inline(always)]
    pub fn plus(self, other: Self) -> Option<Self> {
        let sums =
            [self.0.saturating_add(other.0), self.1.saturating_add(other.1), self.2.saturating_add(other.2)];
        (sums[0].max(sums[1]).max(sums[2]) <= MAX_COST).then_some(Self(
            sums[0],
            sums[1],
            sums[2],
            self.3.max(other.3),
        ))
    }

    #[inline(always)]
    pub fn with_tie_breaker(self, number: u32) -> Self {
        Self(self.0, self.1, self.2, self.3 >> 32 << 32 | u64::from(number))
    }
}

/// Where each measure goes in a [`Rank`]. Counts take half a word and cost a whole one, so any order
/// of the four fits three words.
///
/// A rank ends at the first peak. A path with a lower peak may tie later, so the measures after a peak cannot
/// be compared during the search. The solver handles them with a second search.
#[derive(Clone, Debug)]
pub struct Order {
    pub measures: Vec<Measure>,
    /// The word and the shift of each summed measure. Word 3 means that it is not used.
    positions: [(usize, u32); 4],
}

impl Order {
    pub fn new(measures: Vec<Measure>) -> Self {
        let mut positions = [(3, 0); 4];
        let mut half: usize = 0;
        for &measure in measures.iter().take_while(|measure| !measure.is_peak()) {
            if measure == Measure::Cost {
                half = half.next_multiple_of(2) + 1;
            }
            positions[measure as usize] = (half / 2, if half.is_multiple_of(2) { 32 } else { 0 });
            half += 1;
        }
        Self { measures, positions }
    }

    #[inline(always)]
    pub fn first(&self) -> Measure {
        self.measures[0]
    }

    #[inline(always)]
    pub fn rank(&self, path_cost: &PathCost) -> Rank {
        let mut words = [0; 4];
        let [steps, turns, doors] = path_cost.counts.map(u64::from);
        for (value, (word, shift)) in [steps, turns, doors, path_cost.cost].into_iter().zip(self.positions) {
            words[word & 3] |= value << shift;
        }
        Rank(words[0], words[1], words[2], u64::from(path_cost.peak) << 32)
    }

    /// How far the first measure is shifted within the first word.
    pub fn first_shift(&self) -> u32 {
        self.positions.get(self.first() as usize).map_or(0, |place| place.1)
    }

    #[inline(always)]
    pub fn first_of(&self, rank: Rank) -> u64 {
        if self.first().is_peak() { rank.3 >> 32 } else { rank.0 >> self.first_shift() }
    }
}
