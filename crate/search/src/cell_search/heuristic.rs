//! A lower bound on the cost from a cell to the goal.

use super::steps::{Moves, Steps};
use mazelab_grid::indexes::Landmarks;
use mazelab_grid::{Cell, Point};

/// The rates of jumps are fractions with this many binary places.
const FRACTION_BITS: u32 = 16;
/// Each further landmark tightens the bound less, and costs as much to look up.
const LANDMARKS_USED: usize = 4;

/// With `long` and `short` as the larger and the smaller difference in coordinates, the bound is the larger of
/// `long * per_long + short * per_short` and `(long + short) * per_either`, or what a landmark gives.
pub struct Heuristic<'a> {
    goal: Point,
    per_long: u64,
    per_short: u64,
    per_either: u64,
    /// Each table comes with its value at the goal.
    landmarks: Vec<(&'a [i32], i32)>,
    /// What a difference of 1 in those tables costs.
    per_difference: u64,
}

impl<'a> Heuristic<'a> {
    pub const ZERO: Self = Self {
        goal: Point::new(0, 0),
        per_long: 0,
        per_short: 0,
        per_either: 0,
        landmarks: Vec::new(),
        per_difference: 0,
    };

    pub fn toward(steps: &Steps, goal: Point) -> Self {
        let (mut per_long, mut per_short, mut per_either) = (steps.unit << FRACTION_BITS, 0, 0);
        match steps.moves {
            _ if steps.is_priced && steps.maze.stats().zeros > 0 => return Self::ZERO,
            Moves::Straight => per_short = per_long,
            Moves::Diagonal(_) => per_short = (steps.table[4].length - steps.unit) << FRACTION_BITS,
            Moves::Jumps => {
                (per_long, per_either) = (u64::MAX, u64::MAX);
                for step in &steps.table {
                    let (dx, dy) = (u64::from(step.dx.unsigned_abs()), u64::from(step.dy.unsigned_abs()));
                    per_long = per_long.min((step.length << FRACTION_BITS) / dx.max(dy));
                    per_either = per_either.min((step.length << FRACTION_BITS) / (dx + dy));
                }
            }
        }
        Self { goal, per_long, per_short, per_either, landmarks: Vec::new(), per_difference: 0 }
    }

    /// Adds the maze's landmarks that give the highest bounds at the start.
    pub fn with_landmarks(mut self, steps: &Steps<'a>, [start, goal]: [Point; 2]) -> Self {
        let (maze, has_diagonals) = (steps.maze, steps.moves != Moves::Straight);
        let tables = if steps.suits_landmarks() { &maze.landmarks(has_diagonals).tables[..] } else { &[] };
        self.per_difference = steps.unit / u64::from(Landmarks::lengths(has_diagonals)[0]);
        self.landmarks = tables.iter().map(|table| (&table[..], table[maze.cell(goal).index()])).collect();
        while self.landmarks.len() > LANDMARKS_USED {
            let bounds =
                self.landmarks.iter().map(|&(table, at_goal)| table[maze.cell(start).index()] - at_goal);
            let weakest = bounds.zip(0..).min().map_or(0, |(_, index)| index);
            self.landmarks.swap_remove(weakest);
        }
        self
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell, at: Point) -> u64 {
        let (dx, dy) = (at.x.abs_diff(self.goal.x), at.y.abs_diff(self.goal.y));
        let (long, short) = (u64::from(dx.max(dy)), u64::from(dx.min(dy)));
        let exact = (long * self.per_long + short * self.per_short).max((long + short) * self.per_either);
        let mut difference = 0;
        for &(table, at_goal) in &self.landmarks {
            difference = difference.max(table[cell.index()] - at_goal);
        }
        // Costs are whole numbers, so the bound can be rounded up.
        ((exact + (1 << FRACTION_BITS) - 1) >> FRACTION_BITS).max(difference as u64 * self.per_difference)
    }
}
