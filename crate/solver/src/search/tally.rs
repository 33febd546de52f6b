//! A partial route's measures, and their order.

use crate::question::Measure;

/// A straight and a diagonal move's lengths in cost units, when diagonals are allowed. Their ratio is
/// a convergent of √2: no fraction with a smaller denominator lies between it and √2, so sums in these
/// units order exactly as the real sums do while their diagonal parts differ by less than `STRAIGHT`.
pub const STRAIGHT: u64 = 543_339_720;
pub const DIAGONAL: u64 = 768_398_401;

/// A cost past this is out of budget. It leaves room to add an estimate and one more move.
pub const MAX_COST: u64 = u64::MAX - (1 << 56);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Steps, turns and doors, indexed by [`Measure`].
    pub counts: [u32; 3],
    pub cost: u64,
}

impl Tally {
    #[inline(always)]
    pub fn get(&self, measure: Measure) -> u64 {
        self.counts.get(measure as usize).map_or(self.cost, |&count| count.into())
    }

    #[inline(always)]
    pub fn plus(&self, other: &Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.counts, other.counts);
        Self { counts: [a + x, b + y, c + z], cost: self.cost.saturating_add(other.cost) }
    }
}

/// The minimized measures packed most significant first, so that comparing words compares routes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub u64, pub u64, pub u64);

impl Rank {
    /// `None` when a cost has grown past [`MAX_COST`].
    #[inline(always)]
    pub fn plus(self, other: Self) -> Option<Self> {
        let sum = Self(self.0 + other.0, self.1 + other.1, self.2 + other.2);
        (sum.0.max(sum.1).max(sum.2) <= MAX_COST).then_some(sum)
    }
}

/// Where each measure goes in a [`Rank`]. Counts take half a word and cost a whole one, so any order
/// of the four fits three words.
#[derive(Clone, Debug)]
pub struct Order {
    pub measures: Vec<Measure>,
    /// By measure: its word, and its shift. Word 3 is thrown away.
    places: [(usize, u32); 4],
}

impl Order {
    pub fn new(measures: Vec<Measure>) -> Self {
        let mut places = [(3, 0); 4];
        let mut half: usize = 0;
        for &measure in &measures {
            if measure == Measure::Cost {
                half = half.next_multiple_of(2) + 1;
            }
            places[measure as usize] = (half / 2, if half.is_multiple_of(2) { 32 } else { 0 });
            half += 1;
        }
        Self { measures, places }
    }

    #[inline(always)]
    pub fn first(&self) -> Measure {
        self.measures[0]
    }

    #[inline(always)]
    pub fn rank(&self, tally: &Tally) -> Rank {
        let mut words = [0; 4];
        let [steps, turns, doors] = tally.counts.map(u64::from);
        for (value, (word, shift)) in [steps, turns, doors, tally.cost].into_iter().zip(self.places) {
            words[word & 3] |= value << shift;
        }
        Rank(words[0], words[1], words[2])
    }

    /// How far the first measure is shifted within the first word.
    pub fn first_shift(&self) -> u32 {
        self.places[self.first() as usize].1
    }
}
