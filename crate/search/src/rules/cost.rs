//! The *measures* of a path, such as its steps and turns, and how paths are compared by them.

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
    /// The measures that are sums over the steps of a route.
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

/// A search gives up at a larger cost. The margin allows adding an estimate and one more move without
/// overflow.
pub const MAX_COST: u64 = u64::MAX - (1 << 56);

/// The measures of a path, or of one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PathCost {
    /// Steps, turns and doors, indexed by [`Measure`].
    pub counts: [u32; 3],
    /// The highest cell or the steepest step, whichever is minimized first. It is 0 if neither is minimized.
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

/// The minimized measures of a path, packed into 64-bit parts with the most important first. Comparing two
/// ranks therefore compares the paths, and the lower rank is better. For example, minimizing turns and then
/// steps gives `high = turns << 32 | steps`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub high: u64,
    pub middle: u64,
    pub low: u64,
    /// The peak in the upper 32 bits, and a queue's tie-breaker in the lower 32.
    pub peak_and_tie: u64,
}

impl Rank {
    /// `None` when a cost has grown past [`MAX_COST`].
    #[inline(always)]
    pub fn plus(self, other: Self) -> Option<Self> {
        let [high, middle, low] = [
            self.high.saturating_add(other.high),
            self.middle.saturating_add(other.middle),
            self.low.saturating_add(other.low),
        ];
        let peak_and_tie = self.peak_and_tie.max(other.peak_and_tie);
        (high.max(middle).max(low) <= MAX_COST).then_some(Self { high, middle, low, peak_and_tie })
    }

    #[inline(always)]
    pub fn with_tie_breaker(self, number: u32) -> Self {
        Self { peak_and_tie: self.peak_and_tie >> 32 << 32 | u64::from(number), ..self }
    }
}

/// The measures to minimize, most important first, and where each goes in a [`Rank`]. Steps, turns and doors
/// take 32 bits each and cost takes 64, so any order of the four fits in three parts.
///
/// The measures after a peak are left out of the rank. Of two paths, the one with the lower peak may lose
/// that advantage at a later cell that is higher than both, so the later measures cannot be compared during
/// the search. The solver handles them with a second search.
#[derive(Clone, Debug)]
pub struct Order {
    pub measures: Vec<Measure>,
    /// For each summed measure, the index of its part and its shift. Index 3 means that it is not minimized.
    positions: [(usize, u32); 4],
    /// What each summed measure is multiplied by in [`Rank::high`].
    weights: [u64; 4],
    /// How many parts the summed measures take.
    parts: usize,
    first: Measure,
    first_shift: u32,
}

impl Order {
    pub fn new(measures: Vec<Measure>) -> Self {
        let mut positions = [(3, 0); 4];
        // Counts the 32-bit halves of the rank that are taken. Cost needs both halves of one part.
        let mut half: usize = 0;
        for &measure in measures.iter().take_while(|measure| !measure.is_peak()) {
            if measure == Measure::Cost {
                half = half.next_multiple_of(2) + 1;
            }
            positions[measure as usize] = (half / 2, if half.is_multiple_of(2) { 32 } else { 0 });
            half += 1;
        }
        let first = measures.first().copied().unwrap_or(Measure::Steps);
        let first_shift = positions.get(first as usize).map_or(0, |place| place.1);
        let weights = positions.map(|(part, shift)| u64::from(part == 0) << shift);
        Self { measures, positions, weights, parts: half.div_ceil(2), first, first_shift }
    }

    #[inline(always)]
    pub fn first(&self) -> Measure {
        self.first
    }

    #[inline(always)]
    pub fn rank(&self, path_cost: &PathCost) -> Rank {
        let (values, weights) = (path_cost.counts, &self.weights);
        let high = u64::from(values[0]) * weights[0]
            + u64::from(values[1]) * weights[1]
            + u64::from(values[2]) * weights[2]
            + path_cost.cost * weights[3];
        let [middle, low] = if self.parts > 1 { self.later_parts(values, path_cost.cost) } else { [0; 2] };
        Rank { high, middle, low, peak_and_tie: u64::from(path_cost.peak) << 32 }
    }

    #[inline(never)]
    fn later_parts(&self, [steps, turns, doors]: [u32; 3], cost: u64) -> [u64; 2] {
        let mut parts = [0; 4];
        for (value, &(part, shift)) in
            [steps.into(), turns.into(), doors.into(), cost].iter().zip(&self.positions)
        {
            parts[part & 3] |= value << shift;
        }
        [parts[1], parts[2]]
    }

    /// The most important part of a rank.
    #[inline(always)]
    pub fn leading_part(&self, rank: Rank) -> u64 {
        if self.first.is_peak() { rank.peak_and_tie >> 32 } else { rank.high }
    }

    /// How many parts of a rank it takes to order the ranks, counted from [`Self::leading_part`].
    pub fn parts_compared(&self) -> usize {
        match self.measures.iter().position(|measure| measure.is_peak()) {
            Some(0) => 1,
            Some(_) => 4,
            None => self.parts,
        }
    }

    /// How far the first measure is shifted within [`Rank::high`].
    #[inline(always)]
    pub fn first_shift(&self) -> u32 {
        self.first_shift
    }

    /// Extracts the value of the first measure from a rank.
    #[inline(always)]
    pub fn first_of(&self, rank: Rank) -> u64 {
        self.leading_part(rank) >> self.first_shift
    }
}
